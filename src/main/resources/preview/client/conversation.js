import { blocks } from "../blocks/blocks.js";
import { day, fillDate } from "../blocks/dates.js";
import { byId, el, reconcile } from "../dom.js";
import { send, world } from "../session.js";
import { messageItem } from "./message.js";
import { reveal, stickToEnd } from "./scrolling.js";
import { titleOf } from "./sidebar.js";
import { threadLink } from "./thread.js";

const list = byId("messages");
let shown = { place: "", ids: new Set() };

stickToEnd(list);
byId("home-tab").onclick = () => send({ do: "look", tab: "home" });
byId("messages-tab").onclick = () => send({ do: "look", tab: "messages" });

export function drawConversation(gesture) {
  const open = world.conversations.find(({ key }) => key === world.in);
  const isApp = open.key === "app";
  const atHome = world.tab === "home";
  byId("title").textContent = titleOf(open);
  byId("subtitle").textContent = isApp ? "" : open.hasApp ? "Studyhall is here" : "Studyhall is not in this channel";
  byId("text").placeholder = `Message ${titleOf(open).replace("# ", "#")}, or type /quiz`;
  byId("tabs").hidden = !isApp;
  byId("home-tab").ariaCurrent = String(atHome);
  byId("messages-tab").ariaCurrent = String(!atHome);
  byId("home").hidden = !atHome;
  list.hidden = byId("composer").hidden = atHome;
  if (atHome) drawHome();
  else drawMessages(isApp, gesture);
}

function drawHome() {
  const draw = () =>
    world.home
      ? blocks(world.home)
      : empty("No Home tab yet", "Studyhall has not published one. Open Messages and type /quiz help.");
  const home = byId("home");
  const hadFocus = home.contains(document.activeElement);
  reconcile(home, [{ key: world.as, version: world.home?.hash, draw }]);
  if (hadFocus && !home.contains(document.activeElement)) home.focus({ preventScroll: true });
  // Hiding the messages loses their scroll position.
  shown = { ...shown, place: "" };
}

function drawMessages(isApp, gesture) {
  const hadFocus = list.contains(document.activeElement);
  const items = world.messages.flatMap((message, at) => [
    ...(at > 0 && day(world.messages[at - 1].at) === day(message.at) ? [] : [dayItem(message.at)]),
    messageItem(message, threadLink),
  ]);
  const hint = isApp
    ? "Type /quiz pmle to practise here, in private."
    : "Type /quiz setup to give this channel a daily question, or /quiz pmle to practise.";
  const fresh = reconcile(list, items.length ? items : [{ key: world.in, draw: () => empty("No messages yet", hint) }]);

  const place = world.as + world.in;
  const arrived = fresh.find(({ dataset }) => dataset.id && !shown.ids.has(dataset.id));
  const rewritten = fresh.find(({ dataset }) => dataset.id === gesture.surface && gesture.surface);
  if (place !== shown.place) reveal(list.lastElementChild);
  else if (gesture.do === "next-week") reveal([...list.querySelectorAll(".day")].at(-1));
  else reveal(rewritten ?? arrived);
  if (place === shown.place) byId("spoken").textContent = (rewritten ?? arrived)?.dataset.notification ?? "";
  // The button that was pressed has gone with the old version of its message.
  if (hadFocus && !list.contains(document.activeElement)) (rewritten ?? list).focus({ preventScroll: true });
  shown = { place, ids: new Set(world.messages.map(({ id }) => id)) };
}

const dayItem = (seconds) => ({
  key: day(seconds),
  version: day(world.now),
  draw: () => el("p.day", {}, el("span", {}, fillDate("{date_long_pretty}", seconds))),
});

const empty = (title, hint) => el("div.empty", {}, el("h2", {}, title), el("p", {}, hint));
