import { el } from "../dom.js";
import { follow } from "./inline.js";

const GAP = 4;
const STEPS = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" };

export function overflow({ element, enter }) {
  const item = (option) => {
    const onclick = () => {
      menu.hidePopover();
      enter([option.value], () => follow(option.url));
    };
    return el("button", { type: "button", role: "menuitem", onclick }, option.text.text);
  };
  const menu = el("div.menu", { popover: "auto", role: "menu" }, element.options.map(item));
  menu.onkeydown = (event) => {
    // Escape is for the menu alone, and not for a thread around it.
    event.stopPropagation();
    if (!STEPS[event.key]) return;
    event.preventDefault();
    event.target[STEPS[event.key]]?.focus();
  };
  const place = () => {
    const { right, top, bottom } = opener.getBoundingClientRect();
    const fitsBelow = bottom + GAP + menu.offsetHeight < innerHeight;
    menu.style.left = Math.max(GAP, right - menu.offsetWidth) + "px";
    menu.style.top = (fitsBelow ? bottom + GAP : top - GAP - menu.offsetHeight) + "px";
  };
  const onclick = () => {
    menu.showPopover();
    place();
    // Only one menu is open at a time, so one handler is enough.
    window.onresize = place;
    menu.firstChild.focus();
  };
  const opener = el(
    "button.button.more",
    { type: "button", onclick, "aria-label": "More options", "aria-haspopup": "menu" },
    "•••",
  );
  return el("div", {}, opener, menu);
}
