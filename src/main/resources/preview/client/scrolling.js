/** Keeps a list that is scrolled to its end there when its size changes, as when a thread or a keyboard opens. */
export function stickToEnd(list) {
  const size = () => `${list.clientWidth}x${list.clientHeight}`;
  let known = size();
  let atEnd = false;
  list.addEventListener("scroll", () => {
    if (size() === known) atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 2;
  });
  new ResizeObserver(() => {
    known = size();
    if (atEnd) list.scrollTo({ top: list.scrollHeight });
  }).observe(list);
}

/** By its top, since a long message is read from there. */
export function reveal(node) {
  const list = node?.parentElement;
  const scroll = () => node.isConnected && list.scrollTo({ top: node.offsetTop - 8 });
  if (!list) return;
  scroll();
  // A picture has no height until it has loaded.
  for (const image of list.querySelectorAll("img.picture")) {
    if (!image.complete) image.onload = scroll;
  }
}
