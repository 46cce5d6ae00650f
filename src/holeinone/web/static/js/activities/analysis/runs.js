/** The ranked runs as a list. */
import { number, percent } from "../../text/formats.js";
import { moveName, t } from "../../text/i18n.js";
import { chips, rankSign } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { spokenAs } from "../../ui/widgets.js";
import { oddsText } from "../why/why.js";

/** @import { View } from "../../rules/view.js" */
/** @typedef {import("../../engine/engine.js").Answer<"advise">} Ranking */
/** @typedef {Ranking["runs"][number]} Run */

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

/** @param {View} view @param {Ranking} ranking @param {Run} chosen @param {(run: Run) => unknown} choose @param {boolean} isSuitless */
export function runList(view, ranking, chosen, choose, isSuitless) {
  const { runs } = ranking;
  const closest = Math.min(1, ...runs.map(({ behind }) => 100 * behind || 1));
  const digits = closest < 0.01 ? 3 : closest < 0.1 ? 2 : 1;
  const rows = [...new Set(runs.map(effectOf))].map((effect) => {
    const alike = runs.filter((run) => effectOf(run) === effect);
    const run = alike.includes(chosen) ? chosen : alike[0];
    const exact = ranking.exact || endsGame(view, run);
    const points = number(100 * run.behind, digits);
    const moves = chips(run.moves, { isSuitless });
    if (exact) moves.append(h("small", { class: "tag" }, t("analysis.exact")));
    return h(
      "button",
      {
        type: "button",
        class: "ranked",
        "data-moves": run.moves.join(" "),
        "aria-pressed": String(run === chosen),
        onclick: () => choose(run),
      },
      ...spokenAs(
        `${run.moves.map(moveName).join(", ")}. ${t("analysis.behind")}: ${points}. ${oddsText({ ...run, exact })}`,
        moves,
        h("b", {}, points),
        h("span", {}, percent(run.win_chance)),
        h("span", {}, number(run.expected_strokes, 1)),
      ),
    );
  });
  const head = ["analysis.run", "analysis.behind", "analysis.win", "score.strokes"];
  const names = head.map((key) => h("span", {}, t(key)));
  return [h("div", { class: "ranked note", "aria-hidden": "true" }, ...names), ...rows];
}

/** What picking this run asks of the coach. @param {Run} run @param {Run[]} runs the best first */
export function questionOn(run, runs) {
  const [[best], [first]] = [runs, run.moves];
  if (effectOf(run) === effectOf(best)) return "";
  if (first === "draw") return t("analysis.whyNotDraw");
  const isBestFromIt = runs.find(({ moves }) => moves[0] === first) === run;
  return isBestFromIt ? t("analysis.whyNot", { rank: rankSign(first) }) : t("analysis.whyNotRun");
}
