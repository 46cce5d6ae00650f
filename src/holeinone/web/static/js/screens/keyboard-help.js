import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";

/** @type {import("./screen.js").Screen} */
export const keys = () => () => {
  const meanings = [
    ["← →", t("keys.move")],
    ["↑ ↓", t("keys.jump")],
    [t("keys.enter"), t("keys.play")],
    ["1 … 9, 0", t("keys.column")],
    ["D", t("draw")],
    ["U, Ctrl+Z", t("tool.undo")],
    ["R, Ctrl+Y", t("tool.redo")],
    ["H", t("tool.hint")],
    ["N", t("tool.new")],
    ["S", t("keys.say")],
    ["M", t("menu")],
    ["Esc", t("keys.close")],
    ["?", t("keys")],
  ];
  const rows = meanings.flatMap(([key, does]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, does),
  ]);
  return { title: t("keys"), content: [h("dl", { class: "keys" }, ...rows)] };
};
