import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * Something to play, one tap away.
 * @param {string} key @param {import("../ui/dom.js").Child} picture
 * @param {string[]} words a title, and lines under it @param {() => unknown} onclick
 */
export const tile = (key, picture, [title, ...lines], onclick, look = "") =>
  h(
    "button",
    { type: "button", class: `tile ${look}`, "data-key": key, onclick },
    picture,
    h("span", {}, h("b", { dir: "auto" }, title), ...lines.map((line) => h("small", {}, line))),
    icon("forward"),
  );
