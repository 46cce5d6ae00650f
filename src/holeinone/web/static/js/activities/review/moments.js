/** What a review has to say about each move, in words. */

import { number, percent, signed } from "../../text/formats.js";
import { capitalised, cardName, inOurLanguage, moveName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { grid, stack } from "../../ui/widgets.js";

/** @import { Account, Judged } from "../../backend/schema.js" */

/** @type {Record<string, string>} */
export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const NOTABLE = { strokes: 0.75, win: 0.12 };

/** @param {Account} account */
export const mistakes = (account) => account.decisions.filter(({ label }) => label !== "fine");

/** Null for a card that made little difference. @param {Account["turns"][number]} turn */
export function isLucky({ luck, win_luck }) {
  if (Math.abs(luck) >= NOTABLE.strokes) return luck < 0;
  return Math.abs(win_luck) >= NOTABLE.win ? win_luck > 0 : null;
}

/** What it cost, of strokes and of winning chance, where it cost any. @param {Judged} decision */
export function costOf({ cost, win_cost }) {
  const points = Math.round(win_cost * 100);
  const parts = [
    cost >= 0.05 && t("cost.strokes", { strokes: number(cost, 1) }),
    points > 0 && t("cost.points", { count: points }),
  ];
  return parts.filter(Boolean).join(t("cost.and"));
}

/** @param {Judged} decision */
export const verdictOn = (decision) =>
  t("review.slip", {
    label: capitalised(t(`label.${decision.label}`)),
    move: decision.move,
    cost: costOf(decision),
  });

/** What the solver finds. It never excuses a move that the account counts. @param {Account} account @param {boolean} isWon */
export function hindsight({ lost_at, points, decisions }, isWon) {
  if (lost_at === null) return t(isWon ? "hindsight.won" : "hindsight.kept");
  if (!lost_at) return t("hindsight.never");
  const start = points.findLast((point) => point.start < lost_at)?.start ?? 0;
  const end = points.find((point) => point.start >= lost_at)?.start ?? Infinity;
  const run = decisions.find(({ move }) => move > start && move <= end);
  const isFree = !run || (run.label === "fine" && run.cost < 0.05);
  const isNamed = run && run.label !== "fine" && run.move <= lost_at;
  const verdict = isFree ? t("hindsight.sound") : isNamed ? t(`hindsight.${run.label}`) : "";
  return `${t("hindsight.lost", { move: lost_at })} ${verdict}`.trim();
}

/** @param {Judged} slip */
export function slipText(slip) {
  const [played, best] = [slip.played, slip.best].map((run) => run.map(moveName).join(", "));
  const reason = slip.reason ? inOurLanguage(slip.reason) : "";
  return `${verdictOn(slip)} ${t("review.runs", { played, best })} ${reason}`;
}

/** @param {Account} account @param {(move: number) => boolean} isWanted */
export const luckAt = (account, isWanted) =>
  account.turns
    .filter((turn) => isWanted(turn.move) && isLucky(turn) !== null)
    .map((turn) => {
      const [card, kind] = [cardName(turn.card), isLucky(turn) ? "lucky" : "unlucky"];
      return Math.abs(turn.luck) >= NOTABLE.strokes
        ? t(`review.${kind}Card`, { card, strokes: number(Math.abs(turn.luck), 1) })
        : t(`review.${kind}Odds`, { card, points: Math.round(Math.abs(turn.win_luck) * 100) });
    });

/** The coach's own error, and the chart as a table. @param {Account} account */
export function details(account) {
  const rows = account.points.map(({ start, expected_strokes, win_chance }, at) => {
    const end = account.points[at + 1]?.start ?? Infinity;
    const isHere = (/** @type {number} */ move) => move > start && move <= end;
    const slips = mistakes(account).filter(({ move }) => isHere(move));
    const events = [...slips.map(verdictOn), ...luckAt(account, isHere)].join(" ");
    return [String(start + 1), number(expected_strokes, 1), percent(win_chance), events];
  });
  const head = [t("review.move"), t("score.strokes"), t("review.win"), t("review.events")];
  const { expected_strokes, strokes, residual } = account;
  const sums = residual !== null && {
    expected: number(expected_strokes, 1),
    strokes,
    rest: signed(-residual, 1),
  };
  const error = sums && h("p", { "data-score": "residual" }, t("review.residual", sums));
  return h("details", {}, h("summary", {}, t("review.text")), stack(error, grid(head, rows)));
}
