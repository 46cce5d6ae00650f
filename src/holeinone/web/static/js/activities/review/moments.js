/** What a review has to say about each move, in words. */

import { mistakesIn } from "../../games/reviewing.js";
import { number, percent } from "../../text/formats.js";
import { capitalised, cardName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { grid } from "../../ui/widgets.js";

/** @import { Decision, Headline, Step } from "../../engine/judging.js" */
/** @import { Account } from "../../games/reviewing.js" */

/** @type {Record<string, string>} */
export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const NOTABLE = { strokes: 0.75, win: 0.12 };

/** As `Review.summary` in the package. @param {Headline} headline @param {number} score */
export function headlineOf({ expected, parts, worst: { name, move, label } }, score) {
  const error = label === "fine" ? "" : t(`headline.${label}`);
  const rest = [
    ...parts.map(([part, strokes]) => t(`headline.${part}`, { strokes: number(strokes, 1) })),
    capitalised(t(`headline.${name}`, { error, move })),
  ];
  const first = t("headline.score", { expected: number(expected, 1), strokes: score });
  return [h("b", {}, first), ` ${rest.join(" ")}`];
}

/** Null for a card that made little difference. @param {Step["turns"][number]} turn */
export function isLucky({ luck, win_luck }) {
  if (Math.abs(luck) >= NOTABLE.strokes) return luck < 0;
  return Math.abs(win_luck) >= NOTABLE.win ? win_luck > 0 : null;
}

/** What it cost, of strokes and of winning chance, where it cost any. @param {Decision} decision */
function costOf({ cost, win_cost }) {
  const points = Math.round(win_cost * 100);
  const parts = [
    cost >= 0.05 && t("cost.strokes", { strokes: number(cost, 1) }),
    points > 0 && t("cost.points", { count: points }),
  ];
  return parts.filter(Boolean).join(t("cost.and"));
}

/** @param {Decision} decision */
export const verdictOn = (decision, key = "review.at") =>
  t(key, {
    label: capitalised(t(`label.${decision.label}`)),
    move: decision.move,
    cost: costOf(decision),
  });

/** What the solver finds. It never excuses a move that the account counts. @param {Account} account @param {boolean} isWon */
export function hindsight({ lost_at, steps }, isWon) {
  if (lost_at === null) return t(isWon ? "hindsight.won" : "hindsight.kept");
  if (!lost_at) return t("hindsight.never");
  const run = steps.find(({ end }) => end >= lost_at)?.decision;
  const isFree = !run || (run.label === "fine" && run.cost < 0.05);
  const isNamed = run && run.label !== "fine" && run.move <= lost_at;
  const verdict = isFree ? t("hindsight.sound") : isNamed ? t(`hindsight.${run.label}`) : "";
  return `${t("hindsight.lost", { move: lost_at })} ${verdict}`.trim();
}

/** @param {Step[]} steps @param {number} move */
export const luckAt = (steps, move) =>
  steps
    .flatMap(({ turns }) => turns)
    .filter((turn) => turn.move === move && isLucky(turn) !== null)
    .map((turn) => {
      const [card, kind] = [cardName(turn.card), isLucky(turn) ? "lucky" : "unlucky"];
      return Math.abs(turn.luck) >= NOTABLE.strokes
        ? t(`review.${kind}Card`, { card, strokes: number(Math.abs(turn.luck), 1) })
        : t(`review.${kind}Odds`, { card, points: Math.round(Math.abs(turn.win_luck) * 100) });
    });

/** The chart as a table. @param {Step[]} steps */
export function details(steps) {
  const rows = steps.map((step) => {
    const slips = mistakesIn([step]).map((slip) => verdictOn(slip, "review.slip"));
    const events = [...slips, ...luckAt([step], step.end)].join(" ");
    return [
      step.end > step.start + 1 ? `${step.start + 1}–${step.end}` : String(step.end),
      number(step.expected_strokes, 1),
      percent(step.win_chance),
      events,
    ];
  });
  const head = [t("review.move"), t("score.strokes"), t("review.win"), t("review.events")];
  return h("details", {}, h("summary", {}, t("review.text")), grid(head, rows));
}
