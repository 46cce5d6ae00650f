/** All that the first move can do without. It is fetched as soon as there is something to play. */
import { Analysis } from "./analysis/analysis.js";
import { Practice } from "./practice.js";
import { RealDeckGame } from "./real-deck/real-deck.js";
import { Replay } from "./replay.js";
import { Review } from "./review/review.js";
import { SealedHoleGame } from "./sealed-hole.js";

export { drawSheet } from "../screens/sheet.js";

export const KINDS = {
  analysis: Analysis,
  lesson: Practice,
  mistakes: Practice,
  review: Review,
  watch: Replay,
  replay: Replay,
  deck: RealDeckGame,
  sealed: SealedHoleGame,
};
