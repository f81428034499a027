import { blocks } from "../blocks/blocks.js";
import { day, time } from "../blocks/dates.js";
import { sharedFile } from "../blocks/files.js";
import { mrkdwn } from "../blocks/mrkdwn.js";
import { el } from "../dom.js";
import { nameOf, world } from "../session.js";

const TINTS = 4;

function avatar(id) {
  if (id === world.app) return el("img.avatar", { src: "icon.svg", alt: "" });
  const tint = world.people.findIndex((it) => it.id === id) % TINTS;
  return el(`span.avatar.tint-${tint}`, { "aria-hidden": "true" }, nameOf(id)[0]);
}

export const replyCount = ({ replies }) => (replies.length === 1 ? "1 reply" : `${replies.length} replies`);

const draw = (message, footer) =>
  el(
    message.private ? "article.message.private" : "article.message",
    { tabIndex: -1, "data-id": message.id, "data-notification": message.text },
    message.private && el("p.only-you", {}, "Only visible to you"),
    avatar(message.user),
    el(
      "div.content",
      {},
      el(
        "header",
        {},
        el("b", {}, nameOf(message.user)),
        el("span.tag", {}, message.user === world.app ? "app" : "sample"),
        el("time", {}, time(message.at)),
      ),
      message.blocks.length ? blocks(message) : el("div.text", {}, mrkdwn(message.text)),
      message.files.map(sharedFile),
      footer?.(message),
    ),
  );

/** For reconcile. Mentions depend on who is looking, and "tomorrow" on when. */
export const messageItem = (message, footer) => ({
  key: message.id,
  version: [message.edits, footer && message.replies.length, world.as, day(world.now)].join(),
  draw: () => draw(message, footer),
});
