import { el } from "../dom.js";
import { send, sendOnce, world } from "../session.js";
import { confirmed } from "./confirm.js";
import { fileInput } from "./files.js";
import { picture } from "./images.js";
import { follow, undrawn } from "./inline.js";
import { text } from "./mrkdwn.js";
import { overflow } from "./overflow.js";

/** What a control holds, as a list of strings. Its state has a type and one value, whose name varies. */
export function held(surface, block, element) {
  const { type, ...named } = surface.inputs[block.block_id]?.[element.action_id] ?? {};
  return [Object.values(named)[0] ?? []].flat().map((it) => it.value ?? it.id ?? it);
}

const offered = (element) => element.options ?? element.option_groups.flatMap((group) => group.options);
const options = (element) => offered(element).map((it) => ({ ...it, label: text(it.text) }));
const people = () => world.people.map(({ id, name }) => ({ value: id, label: name }));
const channels = () =>
  world.conversations.filter(({ key }) => key !== "app").map(({ id, name }) => ({ value: id, label: "#" + name }));

function button({ element, target }) {
  const onclick = () =>
    confirmed(element, () => {
      follow(element.url);
      sendOnce({ do: "press", ...target });
    });
  return el(
    element.style ? `button.button.${element.style}` : "button.button",
    { type: "button", onclick, "aria-label": element.accessibility_label },
    element.text.text,
  );
}

let groups = 0;

const boxes = (type, list, look = "choices") => ({ element, values, enter, label }) => {
  const name = "group-" + groups++;
  const group = el(
    "div." + look,
    { role: type === "radio" ? "radiogroup" : "group", "aria-label": label },
    list(element).map((option) =>
      el(
        "label",
        {},
        el("input", { type, name, value: option.value, checked: values.includes(option.value) }),
        el("span", {}, option.label, option.description && el("small", {}, text(option.description))),
      ),
    ),
  );
  group.onchange = () => enter([...group.querySelectorAll(":checked")].map((box) => box.value));
  return group;
};

const menu = (list) => ({ element, values, enter, label }) =>
  el(
    "select.field",
    { "aria-label": label, onchange: (event) => enter([event.target.value]) },
    el("option", { value: "" }, element.placeholder?.text ?? "Select an item"),
    list(element).map(({ value, label }) => el("option", { value, selected: values.includes(value) }, label)),
  );

const field = (type) => ({ element, values, enter, label }) =>
  el(element.multiline ? "textarea.field" : "input.field", {
    type: element.multiline ? undefined : type,
    value: values[0] ?? "",
    placeholder: element.placeholder?.text,
    // Not maxLength, with which a browser would cut a long paste short without a word.
    "data-most": element.max_length ?? 3000,
    "data-least": element.min_length ?? 0,
    "aria-label": label,
    onchange: (event) => enter([event.target.value]),
  });

const CONTROLS = {
  button,
  image: ({ element }) => picture(element),
  checkboxes: boxes("checkbox", options),
  radio_buttons: boxes("radio", options),
  overflow,
  file_input: fileInput,
  static_select: menu(options),
  users_select: menu(people),
  channels_select: menu(channels),
  conversations_select: menu(channels),
  multi_static_select: boxes("checkbox", options, "chips"),
  multi_users_select: boxes("checkbox", people, "chips"),
  multi_channels_select: boxes("checkbox", channels, "chips"),
  multi_conversations_select: boxes("checkbox", channels, "chips"),
  plain_text_input: field("text"),
  number_input: field("number"),
  email_text_input: field("email"),
  url_text_input: field("url"),
  datepicker: field("date"),
  timepicker: field("time"),
};

export function control(surface, block, element, values = held(surface, block, element)) {
  const target = { surface: surface.id, block: block.block_id, action: element.action_id };
  const enter = (entered, alsoDo) =>
    confirmed(
      element,
      () => {
        values = entered;
        alsoDo?.();
        send({ do: "enter", ...target, values });
      },
      () => node.replaceWith(control(surface, block, element, values)),
    );
  const label = (block.label ?? element.placeholder)?.text;
  const node = CONTROLS[element.type]?.({ element, target, label, values, enter }) ?? undrawn(element.type);
  return node;
}
