import { byId } from "../dom.js";
import { text } from "./mrkdwn.js";

const dialog = byId("confirm");

/** Calls back at once when the element has no confirmation dialog. */
export function confirmed({ confirm }, onYes, onNo = () => {}) {
  if (!confirm) return onYes();
  byId("confirm-title").textContent = confirm.title.text;
  byId("confirm-text").replaceChildren(...[text(confirm.text)].flat());
  byId("deny").textContent = confirm.deny.text;
  byId("agree").textContent = confirm.confirm.text;
  byId("agree").className = confirm.style === "danger" ? "button danger" : "button primary";
  const answer = (then) => () => {
    dialog.close();
    then();
  };
  byId("agree").onclick = answer(onYes);
  byId("deny").onclick = dialog.oncancel = answer(onNo);
  dialog.showModal();
}
