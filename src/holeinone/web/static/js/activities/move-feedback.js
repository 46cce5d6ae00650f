/** What answers a move: its sound and sparks, the celebration of a win, and why one is refused. */
import { RANKS, rankOf } from "../rules/deck.js";
import { topCard } from "../table/labels.js";
import { table } from "../table/table.js";
import { burstAt, celebrate, PUTT_MS } from "../table/triumph.js";
import { errorText, t, template } from "../text/i18n.js";
import { golfName } from "../text/naming.js";
import { chip } from "../ui/chips.js";
import { sounds } from "../ui/sound.js";

/** @import { Game } from "../rules/view.js" */
/** @import { Triumph } from "../table/triumph.js" */
/** @import { Frame } from "../rules/position.js" */
/** @import { Intent } from "../games/live-game.js" */
/** @import { Activity } from "./activity.js" */

/** A run throws sparks at every so many cards. */
const MILESTONE = 5;
const LANDING_MS = 250;

/** @param {Frame} frame @param {number | null} par @returns {Triumph | null} */
export function triumphOf({ status, strokes }, par) {
  if (status !== "won") return null;
  const grade = strokes === 1 ? 5 : Math.max(1, Math.min(4, 2 + (par ?? strokes) - strokes));
  return { grade, title: par ? golfName(strokes, par, true) : t("end.won") };
}

/** The sound and the sparks of a move that the player has made. @param {Frame} before @param {Frame} after @param {Triumph | null} triumph */
export function showMove(before, after, triumph) {
  if (after.last_move === "draw") return sounds.draw();
  const hole = table.game?.hole ?? -1;
  const isUnveiled = after.cards[hole] && !before.cards[hole];
  sounds.play(after.run);
  if (isUnveiled) sounds.unveil();
  if (triumph) sounds.win(triumph.grade, PUTT_MS / 1000);
  // Once the move is drawn.
  requestAnimationFrame(() => {
    if (isUnveiled) burstAt(hole, 1.6, LANDING_MS);
    if (triumph) celebrate(triumph.grade);
    else if (after.run % MILESTONE === 0)
      burstAt(Number(after.waste.at(-1)), 0.8 + after.run / 20, LANDING_MS);
  });
}

/** @param {Game} game @param {Frame} frame @param {number} place @returns {number[]} */
const coversOf = (game, frame, place) =>
  game.slots[place].covered_by.filter((cover) => !frame.waste.includes(cover));

/** The cards that are the cause. @param {Game} game @param {Frame} frame @param {string} code @param {number | "draw"} target */
function causeOf(game, frame, code, target) {
  if (code === "covered" && target !== "draw") return coversOf(game, frame, target);
  if (target !== "draw") return frame.waste.slice(-1);
  return frame.free.filter((place) => frame.legal.includes(String(frame.cards[place])));
}

/** As in "Only a 6 or an 8 fits". @param {Game} game @param {string} top */
function whatFits({ follows }, top) {
  const [low, high] = [-1, 1]
    .map((step) => (rankOf(top) + step + RANKS.length) % RANKS.length)
    .flatMap((rank) => ((follows[rankOf(top)] >> rank) & 1 ? RANKS[rank] : []));
  const cards = new Map(Object.entries({ "{low}": low, "{high}": high, "{top}": top }));
  return template(high ? "fits.two" : "fits.one")
    .split(/(\{\w+\})/)
    .map((piece) => (cards.has(piece) ? chip(String(cards.get(piece))) : piece));
}

/** @param {Activity} activity @param {Frame} frame @param {string} code @param {Intent} [intent] */
export function refuse(activity, frame, code, intent) {
  const [{ game }, top] = [table, topCard(frame)];
  const fits = game && top && ["not-adjacent", "no-wrap"].includes(code);
  activity.say(() => [
    code !== "not-adjacent" && `${errorText(code)} `,
    ...(fits ? whatFits(game, top) : []),
  ]);
  if (!game || (typeof intent !== "number" && intent !== "draw")) return;
  table.shake(intent);
  table.blame(causeOf(game, frame, code, intent));
  sounds.refuse();
}
