import { el } from "../dom.js";

const fileId = ({ id, url }) => id ?? url.match(/\/files-pri\/\w+-(F\w+)\//)[1];

/** The page loads nothing from other hosts, so a remote image is shown by its description. */
export const picture = ({ slack_file: file, alt_text: alt }) =>
  file
    ? el("img.picture", { src: "files/" + fileId(file), alt })
    : el(
        "span.picture.remote",
        { role: "img", title: alt, "aria-label": alt },
        el("small", {}, "Remote image, not loaded"),
        el("span", {}, alt),
      );

export const imageBlock = (block) => el("figure", {}, block.title && el("figcaption", {}, block.title.text), picture(block));
