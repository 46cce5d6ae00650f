import { DECK } from "../../src/holeinone/web/static/js/rules/deck.js";

/** A face-down card under two others. */
export const PEAK = {
  name: "peak",
  slots: [
    { x: 0, covered_by: [1, 2], face_down: true },
    { x: 0, covered_by: [], face_down: false },
    { x: 0, covered_by: [], face_down: false },
  ],
  follows: [...Array(13).keys()].map(
    (rank) => (1 << ((rank + 1) % 13)) | (1 << ((rank + 12) % 13)),
  ),
  stock_size: DECK.length - 4,
  waste_starts_empty: false,
  strict: false,
};
