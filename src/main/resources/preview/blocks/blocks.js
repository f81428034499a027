import { el } from "../dom.js";
import { control } from "./controls.js";
import { imageBlock, picture } from "./images.js";
import { undrawn } from "./inline.js";
import { text } from "./mrkdwn.js";
import { richText } from "./rich-text.js";

// Slack does not publish where it folds a section, so these err towards folding.
const FOLD_CHARACTERS = 300;
const FOLD_LINES = 5;

function sectionText(block, surface) {
  const body = el("div.text", { tabIndex: -1 }, text(block.text));
  const long = body.textContent.length > FOLD_CHARACTERS || body.textContent.split("\n").length > FOLD_LINES;
  const isView = "hash" in surface;
  if (!long || block.expand || isView) return body;
  body.classList.add("folded");
  const onclick = (event) => {
    body.classList.remove("folded");
    body.focus();
    event.target.remove();
  };
  return [body, el("button.link", { type: "button", onclick }, "See more")];
}

const section = (block, surface) =>
  el(
    "div.section",
    {},
    el(
      "div",
      {},
      block.text && sectionText(block, surface),
      block.fields && el("div.fields", {}, block.fields.map((field) => el("div.text", {}, text(field)))),
    ),
    block.accessory && control(surface, block, block.accessory),
  );

const input = (block, surface) =>
  el(
    "div.input",
    { "data-block": block.block_id },
    el("div.label", {}, block.label.text, block.optional && el("span", {}, " (optional)")),
    control(surface, block, block.element),
    el("p.error", { role: "alert" }),
    block.hint && el("p.hint", {}, block.hint.text),
  );

const BLOCKS = {
  section,
  input,
  rich_text: richText,
  header: (block) => el("h3", {}, block.text.text),
  divider: () => el("hr"),
  image: imageBlock,
  context: (block) =>
    el("div.context", {}, block.elements.map((it) => (it.type === "image" ? picture(it) : el("span.text", {}, text(it))))),
  actions: (block, surface) => el("div.actions", {}, block.elements.map((it) => control(surface, block, it))),
};

/** A surface is a message or a view, with what the viewer has entered in it. */
export const blocks = (surface) =>
  el("div.blocks", {}, surface.blocks.map((block) => BLOCKS[block.type]?.(block, surface) ?? undrawn(block.type)));
