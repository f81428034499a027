import { el } from "../dom.js";
import { nameOf, world } from "../session.js";

export const isWebAddress = (url) => /^https?:\/\//i.test(url);

export function link(url, label) {
  const text = label || url;
  return isWebAddress(url) ? el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, text) : text;
}

export const follow = (url) => isWebAddress(url) && open(url, "_blank", "noopener,noreferrer");

export const mention = (text) => el("span.mention", {}, text);

export const user = (id) => el(id === world.as ? "span.mention.me" : "span.mention", {}, "@" + nameOf(id));

export const channel = (id) => mention("#" + (world.conversations.find((it) => it.id === id)?.name ?? "private"));

export const undrawn = (type) => el("span.stand-in", {}, `The preview cannot draw a ${type}.`);
