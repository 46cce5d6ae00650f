/** Thirteen keys, for naming a card by its rank. */
import { RANKS } from "../rules/deck.js";
import { capitalised, t } from "../text/i18n.js";
import { rankSign } from "./chips.js";
import { h } from "./dom.js";
import { spokenAs } from "./widgets.js";

/**
 * @param {number[]} left how many of each rank there are to choose from, ace first
 * @param {(rank: string) => unknown} choose it is told of a rank with none left too
 */
export function rankPad(left, choose) {
  const keys = [...RANKS].map((rank, at) =>
    h(
      "button",
      {
        type: "button",
        "data-rank": rank,
        "data-repeats": true,
        "aria-disabled": !left[at] && "true",
        onclick: () => choose(rank),
      },
      ...spokenAs(
        t("pad.key", { rank: capitalised(t(`rank.${rank}`)), count: left[at] }),
        h("b", {}, rankSign(rank)),
        h("small", {}, "•".repeat(left[at])),
      ),
    ),
  );
  return h("div", { class: "pad", role: "group", "aria-label": t("pad") }, ...keys);
}

/** The same on a keyboard, where 1 is an ace and 0 a ten. @param {(rank: string) => unknown} choose */
export const rankKeys = (choose) =>
  Object.fromEntries(
    [...[...RANKS].map((rank) => [rank.toLowerCase(), rank]), ["1", "A"], ["0", "T"]].map(
      ([key, rank]) => [key, () => choose(rank)],
    ),
  );
