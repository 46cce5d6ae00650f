/** What a review has to say about each move, in words. */

import { number, percent, signed } from "../../text/formats.js";
import { capitalised, cardName, inOurLanguage, moveName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { grid } from "../../ui/widgets.js";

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

/** @param {Judged} decision */
export const verdictOn = ({ label, move, cost, win_cost }) =>
  t("review.slip", {
    label: capitalised(t(`label.${label}`)),
    move,
    cost: signed(cost, 1),
    win: signed(-win_cost * 100),
  });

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
    .map((turn) =>
      t(isLucky(turn) ? "review.luckyCard" : "review.unluckyCard", {
        card: cardName(turn.card),
        luck: signed(turn.luck, 1),
      }),
    );

/** The chart as a table. @param {Account} account */
export function textForm(account) {
  const rows = account.points.map(({ start, expected_strokes, win_chance }, at) => {
    const end = account.points[at + 1]?.start ?? Infinity;
    const isHere = (/** @type {number} */ move) => move > start && move <= end;
    const slips = mistakes(account).filter(({ move }) => isHere(move));
    const events = [...slips.map(verdictOn), ...luckAt(account, isHere)].join(" ");
    return [String(start + 1), number(expected_strokes, 1), percent(win_chance), events];
  });
  const head = [t("review.move"), t("score.strokes"), t("review.win"), t("review.events")];
  return h("details", {}, h("summary", {}, t("review.text")), grid(head, rows));
}
