import { el } from "../dom.js";
import { send, world } from "../session.js";
import { picture } from "./images.js";

const MOST_BYTES = 10 * 1024 * 1024;

function sizeOf(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${Math.round(bytes / 1024)} kB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

const card = (file, title, action) =>
  el(
    "div.file",
    {},
    el("span.kind", { "aria-hidden": "true" }, file.filetype.slice(0, 4)),
    el("span.about", {}, el("b", {}, title), el("small", {}, sizeOf(file.size))),
    action,
  );

export function sharedFile(file) {
  const download = el(
    "a.link",
    { href: "files/" + file.id, download: file.name, "aria-label": "Download " + file.name },
    "Download",
  );
  if (!file.mimetype.startsWith("image/")) return card(file, file.title, download);
  return el(
    "figure",
    {},
    el("figcaption", {}, file.title, download),
    picture({ slack_file: file, alt_text: file.alt_txt ?? file.title }),
  );
}

/** It keeps its own list up to date, because attaching a file makes no new version of the view. */
export function fileInput({ element, target, label }) {
  const attached = () => world.modal?.inputs[target.block]?.[target.action]?.files ?? [];
  const most = element.max_files ?? 10;
  const list = el("div.attached");
  const picker = el("input.unseen", {
    type: "file",
    multiple: most > 1,
    accept: element.filetypes?.map((type) => "." + type).join(),
    "aria-label": label,
  });
  const upload = el("label.button.upload", {}, picker, most > 1 ? "Upload Files" : "Upload File");

  function draw() {
    list.replaceChildren(...attached().map((file) => card(file, file.name, removeButton(file))));
    upload.hidden = attached().length >= most;
  }

  function removeButton({ id, name }) {
    const onclick = () => send({ do: "detach", file: id }, { after: draw }).then(() => picker.focus());
    return el("button.icon", { type: "button", onclick, "aria-label": "Remove " + name }, "×");
  }

  picker.onchange = () => {
    const chosen = [...picker.files];
    picker.value = "";
    const tooLarge = chosen.find(({ size }) => size > MOST_BYTES);
    if (tooLarge) {
      picker.closest(".input").classList.add("invalid");
      picker.closest(".input").querySelector(".error").textContent = `${tooLarge.name} is larger than 10 MB.`;
      return;
    }
    chosen.forEach((file) => send({ do: "attach", ...target, name: file.name }, { file, after: draw }));
  };
  draw();
  return el("div", {}, upload, list);
}
