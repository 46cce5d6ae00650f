/** The way through a deal, for a player who may restart it. As `planning/plans.py`. */
import { rankOf } from "../rules/deck.js";
import { coachsRun } from "./advice.js";
import { DRAWN, standing } from "./solving.js";

/** @typedef {{restart: boolean, moves: string[], certain: boolean, winnable: boolean | null}} Plan */

const VERDICTS = [null, true, false];

/**
 * @param {import("./kernel.js").Kernel} kernel
 * @param {import("./solving.js").Played & {view: import("./kernel.js").View, mayAsk: boolean}} question an unknown card is "??"
 * @returns {Generator<undefined, Plan>}
 */
export function* plan(kernel, { view, mayAsk, ...played }) {
  yield;
  const [here, start] = [played.moves, []].map((moves) => {
    const { occupied, stock, deck } = standing(kernel, { ...played, moves });
    return { occupied, stock, top: deck.top };
  });
  kernel.write("planning", {
    seen: played.cards.map(rankOf),
    here,
    start,
    asks_coach: Number(mayAsk),
  });
  kernel.run("plan_step");
  const [restart, verdict, asksCoach] = ["restart", "verdict", "asks_coach"].map((name) =>
    kernel.read("planning", name),
  );
  const { line, length } = kernel.read("planning", "ways", 0);
  /** @type {string[]} */
  const moves = asksCoach
    ? coachsRun(kernel, view)
    : line
        .slice(0, length)
        .map((/** @type {number} */ slot) => (slot === DRAWN ? "draw" : played.cards[slot]));
  const after = standing(kernel, {
    ...played,
    moves: [...(restart ? [] : played.moves), ...moves],
  });
  return {
    restart: Boolean(restart),
    moves,
    certain: !after.occupied,
    winnable: VERDICTS[verdict],
  };
}
