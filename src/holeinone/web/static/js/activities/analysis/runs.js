/** The ranked runs as a list. */
import { number, percent } from "../../text/formats.js";
import { moveName, t } from "../../text/i18n.js";
import { chip } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { spokenAs } from "../../ui/widgets.js";

/** @import { Sentence } from "../../backend/schema.js" */
/** @import { View } from "../../rules/view.js" */
/** @typedef {import("../../coach/kernel.js").Run & {reason?: Sentence}} Run */
/** @typedef {{exact: boolean, runs: Run[], against?: string[] | null}} Ranking */

/** Two orders of the same cards, with the same figures, are one choice. @param {Run} run */
const effectOf = ({ moves, win_chance, expected_strokes }) =>
  [[...moves].sort(), win_chance, expected_strokes].join();

/** Its figures are then no estimate. @param {View} view @param {Run} run */
function endsGame(view, { moves }) {
  const isOpen = (/** @type {string} */ move) => move === "draw" || view.turnedBy(move).length > 0;
  for (const move of moves) {
    if (isOpen(move)) return false;
    view = view.after(move, []);
  }
  return true;
}

/** @param {View} view @param {Ranking} ranking @param {Run} chosen @param {(run: Run) => unknown} choose */
export function runList(view, { exact, runs, against }, chosen, choose) {
  const rows = [...new Set(runs.map(effectOf))].map((effect) => {
    const alike = runs.filter((run) => effectOf(run) === effect);
    const run = alike.includes(chosen) ? chosen : alike[0];
    const figures = { win: percent(run.win_chance), strokes: number(run.expected_strokes, 1) };
    const isExact = exact || endsGame(view, run);
    const isRival =
      chosen === runs[0] && alike.some(({ moves }) => moves.join() === against?.join());
    const spoken = t(isExact ? "hint.odds.exact" : "hint.odds", figures);
    return h(
      "button",
      {
        type: "button",
        class: "run",
        "data-moves": run.moves.join(" "),
        "aria-pressed": String(run === chosen),
        onclick: () => choose(run),
      },
      ...spokenAs(
        `${run.moves.map(moveName).join(", ")}. ${spoken}`,
        h(
          "span",
          { class: "chips" },
          ...run.moves.map(chip),
          isExact && tag("analysis.exact"),
          isRival && tag("analysis.rival"),
        ),
        h("b", {}, figures.win),
        h("b", {}, figures.strokes),
      ),
    );
  });
  const head = ["analysis.run", "review.win", "score.strokes"].map((key) => h("span", {}, t(key)));
  return h(
    "div",
    { class: "runs" },
    h("div", { class: "run note", "aria-hidden": "true" }, ...head),
    ...rows,
  );
}

/** @param {string} key */
const tag = (key) => h("small", { class: "tag" }, t(key));

/** What picking this run asks of the coach. @param {Run} run @param {Run[]} runs the best first */
export function questionOn(run, runs) {
  const [[best], [first]] = [runs, run.moves];
  if (run === best) return "";
  if (effectOf(run) === effectOf(best)) return t("analysis.alike");
  if (runs.find(({ moves }) => moves[0] === first) !== run) return t("analysis.whyNotRun");
  if (first === "draw") return t("analysis.whyNotDraw");
  return t("analysis.whyNot", { card: moveName(first) });
}
