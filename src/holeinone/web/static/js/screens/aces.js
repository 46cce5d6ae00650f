import { record } from "../games/record-store.js";
import { router } from "../navigation/current-router.js";

import * as recorded from "../record/lessons-and-aces.js";
import { catalogue, GRADES } from "../rules/catalogue.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, note } from "../ui/widgets.js";

/** @typedef {ReturnType<typeof recorded.aces>[number]} Ace */

/** @param {Ace} ace */
const play =
  ({ deal }) =>
  () =>
    router.play({ ace: String(deal) });

/** @type {import("./screen.js").Screen} */
export const aces = () => () => {
  const all = recorded.aces(record().summaries(), catalogue.aces);
  const unsolved = all.filter(({ solved }) => !solved);
  const next = unsolved.find(({ begun }) => begun) ?? unsolved[0];
  const ofGrade = (/** @type {string} */ grade) => all.filter((ace) => ace.grade === grade);
  const content = [
    note(t("aces.about")),
    next && buttons(button(t("aces.next"), play(next), "primary")),
    ...GRADES.map((grade) => shelf(grade, ofGrade(grade))),
  ];
  return { title: t("aces"), content };
};

/** @param {string} grade @param {Ace[]} aces */
function shelf(grade, aces) {
  const solved = aces.filter((ace) => ace.solved).length;
  const puzzles = aces.map((ace, at) => {
    const state = ace.solved ? "solved" : ace.begun ? "begun" : "puzzle";
    const attributes = {
      type: "button",
      onclick: play(ace),
      "data-outcome": ace.solved && "won",
      "aria-label": t(`aces.${state}`, { number: at + 1 }),
    };
    const mark = ace.begun && h("small", {}, ace.solved ? "✓" : "…");
    return h("button", attributes, String(at + 1), mark);
  });
  const title = t("aces.shelf", { grade: t(`kind.${grade}`), solved, count: aces.length });
  return h("details", {}, h("summary", {}, title), h("div", { class: "calendar" }, ...puzzles));
}
