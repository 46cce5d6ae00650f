/** What every activity with a table to play on shares: its keys, and saying why a move is refused. */
import { gameNamed } from "../rules/catalogue.js";
import { topCard } from "../table/labels.js";
import { table } from "../table/table.js";
import { cardName, errorText } from "../text/i18n.js";
import { sounds } from "../ui/sound.js";

/** @import { Frame } from "../rules/position.js" */
/** @import { Intent } from "../games/live-game.js" */
/** @import { Activity } from "./activity.js" */

const COLUMN_KEYS = [..."1234567890"];

/** @param {{game: string, frame: Frame}} scene @param {(target: number | "draw") => unknown} choose */
export function tableKeys({ game, frame }, choose) {
  const { slots } = gameNamed(game);
  const playIn = (/** @type {number} */ column) => () => {
    const place = frame.free.find((free) => Math.floor(slots[free].x) === column);
    if (place !== undefined) choose(place);
  };
  const columns = Object.fromEntries(COLUMN_KEYS.map((key, at) => [key, playIn(at)]));
  return { ...columns, d: () => choose("draw") };
}

/** @param {Activity} activity @param {Frame} frame @param {string} code @param {Intent} [intent] */
export function refuse(activity, frame, code, intent) {
  const [card, top] = [typeof intent === "number" && frame.cards[intent], topCard(frame)];
  activity.say(() => [
    errorText(code, { card: card ? cardName(card) : "", top: top ? cardName(top) : "" }),
  ]);
  if (typeof intent !== "number" && intent !== "draw") return;
  table.shake(intent);
  sounds.refuse();
}
