import * as records from "../games/records.js";
import { journey } from "../navigation/here.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, note } from "../ui/widgets.js";
import { Fetched } from "./screen.js";

/** @import { Ace } from "../backend/schema.js" */

/** @param {Ace} ace */
const play =
  ({ deal }) =>
  () =>
    journey.play({ ace: String(deal) });

/** @type {import("./screen.js").Screen} */
export function aces({ left }) {
  const all = new Fetched(left, records.aces);
  return () => ({ title: t("aces"), content: [note(t("aces.about")), all.show([], shelves)] });
}

/** @param {Ace[]} aces */
function shelves(aces) {
  const unsolved = aces.filter(({ solved }) => !solved);
  const next = unsolved.find(({ begun }) => begun) ?? unsolved[0];
  const ofGrade = (/** @type {string} */ grade) => aces.filter((ace) => ace.grade === grade);
  return [
    next && buttons(button(t("aces.next"), play(next), "primary")),
    ...["easy", "medium", "hard"].map((grade) => shelf(grade, ofGrade(grade))),
  ];
}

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
