/** All that the first move can do without. It is fetched as soon as there is something to play. */
import { Analysis } from "./analysis/analysis.js";
import { Practice } from "./practice.js";
import { PastedBoard } from "./real-deck/pasted.js";
import { RealDeckGame } from "./real-deck/real-deck.js";
import { Replay } from "./replay.js";
import { Review } from "./review/review.js";
import { SealedHoleGame } from "./sealed-hole.js";
import { Training } from "./training.js";

export { drawSheet } from "../screens/sheet.js";

export const KINDS = {
  analysis: Analysis,
  lesson: Practice,
  mistakes: Practice,
  review: Review,
  watch: Replay,
  replay: Replay,
  paste: PastedBoard,
  deck: RealDeckGame,
  sealed: SealedHoleGame,
  puzzle: Training,
  train: Training,
};
