import { blocks } from "../blocks/blocks.js";
import { held } from "../blocks/controls.js";
import { byId, reconcile } from "../dom.js";
import { sendOnce, settled, world } from "../session.js";

const dialog = byId("modal");
const body = byId("modal-body");

byId("back").onclick = byId("previous").onclick = () => sendOnce({ do: "back" });
byId("dismiss").onclick = dialog.oncancel = () => {
  // Closed here and now, so that it works even if the demo has stopped.
  dialog.close();
  sendOnce({ do: "dismiss" });
};

byId("modal-form").onsubmit = async (event) => {
  event.preventDefault();
  await settled();
  const view = world.modal;
  if (!view?.submit) return;
  const errors = view.blocks
    .filter((block) => block.type === "input")
    .map((block) => [block.block_id, objection(view, block)])
    .filter(([, error]) => error);
  if (errors.length) showErrors(Object.fromEntries(errors));
  else sendOnce({ do: "submit" });
};

function objection(view, block) {
  const field = body.querySelector(`[data-block="${CSS.escape(block.block_id)}"] [data-most]`);
  const length = [...(field?.value ?? "")].length;
  const { most, least } = field?.dataset ?? {};
  if (length > most) return `This takes ${most} characters, and has ${length}.`;
  if (length && length < least) return `This needs at least ${least} characters.`;
  if (block.optional || held(view, block, block.element).join("").trim()) return "";
  return block.element.type === "file_input" ? "Please attach a file." : "Please fill this in.";
}

export function drawModal(gesture) {
  const view = world.modal;
  if (!view) {
    dialog.close();
    reconcile(body, []);
    return;
  }
  byId("modal-title").textContent = view.title.text;
  byId("back").textContent = view.close?.text ?? (view.previous_view_id ? "Back" : "Close");
  byId("previous").hidden = !view.previous_view_id;
  byId("modal-icon").hidden = Boolean(view.previous_view_id);
  byId("submit").textContent = view.submit?.text ?? "";
  byId("submit").hidden = !view.submit;
  const [redrawn] = reconcile(body, [{ key: view.id, version: view.hash, draw: () => blocks(view) }]);
  if (redrawn) {
    if (!dialog.open) dialog.showModal();
    body.scrollTo({ top: 0 });
    body.focus();
  }
  if (redrawn || gesture.do === "submit") showErrors(view.errors);
}

function showErrors(errors) {
  for (const input of body.querySelectorAll(".input")) {
    const error = errors[input.dataset.block] ?? "";
    input.querySelector(".error").textContent = error;
    input.classList.toggle("invalid", Boolean(error));
    input.querySelectorAll("input, select, textarea").forEach((it) => (it.ariaInvalid = String(Boolean(error))));
  }
  const first = body.querySelector(".invalid");
  first?.querySelector("input, select, textarea")?.focus();
  first?.scrollIntoView({ block: "nearest" });
}

body.addEventListener("input", (event) => {
  const input = event.target.closest(".invalid");
  input?.classList.remove("invalid");
  input?.querySelector(".error").replaceChildren();
});
