import { byId } from "./dom.js";

/** The server's latest snapshot. */
export let world;

export const person = (id) => world.people.find((it) => it.id === id);
export const me = () => person(world.as);
export const nameOf = (id) => (id === world.app ? "Studyhall" : (person(id)?.name ?? "unknown"));

const listeners = [];
let place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let queue = Promise.resolve();
let waiting = 0;

export const onChange = (listener) => listeners.push(listener);

/** Resolves when every gesture made so far has been answered. */
export const settled = () => queue;

/**
 * Gestures go one at a time, so that a tick always arrives before the Submit that follows it.
 * A file goes along with its gesture, and `after` runs while the page still counts as busy.
 */
export function send(gesture, { file, after } = {}) {
  waiting++;
  document.body.ariaBusy = "true";
  queue = queue
    .then(() => exchange(gesture, file))
    .then(after)
    .catch((failure) => notify(failure.message))
    .finally(() => (document.body.ariaBusy = String(--waiting > 0)));
  return queue;
}

const underWay = new Set();

/** For a gesture that a double click must not repeat. */
export async function sendOnce(gesture) {
  const key = JSON.stringify(gesture);
  if (underWay.has(key)) return;
  underWay.add(key);
  await send(gesture);
  underWay.delete(key);
}

async function exchange(gesture, file) {
  const json = JSON.stringify({ ...place, ...gesture });
  const address = file ? "attachment?" + new URLSearchParams({ gesture: json }) : "gesture";
  const body = file ? await file.arrayBuffer() : json;
  const response = await fetch(address, { method: "POST", body }).catch(() => {
    throw new Error("The demo has stopped. Start it again with ./studyhall demo, then reload this page.");
  });
  if (!response.ok) throw new Error(await response.text());
  world = await response.json();
  place = { as: world.as, in: world.in, tab: world.tab };
  history.replaceState(null, "", "#" + new URLSearchParams(place));
  listeners.forEach((listener) => listener(gesture));
  notify(world.notice);
}

function notify(text) {
  const inModal = byId("modal").open;
  byId("notice").textContent = inModal ? "" : text;
  byId("modal-notice").textContent = inModal ? text : "";
}
