import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../../src/holeinone/web/static/js/rules/deck.js";
import { readSighting, writeSighting } from "../../src/holeinone/web/static/js/rules/sighting.js";

/** A face-down card under two others. */
const RULES = {
  name: "peak",
  slots: [
    { covered_by: [1, 2], face_down: true },
    { covered_by: [], face_down: false },
    { covered_by: [], face_down: false },
  ],
  follows: [...Array(13).keys()].map(
    (rank) => (1 << ((rank + 1) % 13)) | (1 << ((rank + 12) % 13)),
  ),
  stock_size: DECK.length - 4,
  waste_starts_empty: false,
  strict: false,
};

test("a line is read back as it was written", () => {
  const [table, line] = ["xx2C3C.AH", "2C.d4D.3CKS"];
  const positions = readSighting(RULES, table, line);
  assert.deepEqual(positions.at(-1).view.tableau, ["KS", null, null]);
  const frames = positions.map((position) => position.frame());
  assert.deepEqual(writeSighting(3, frames), { table, line });
});

test("what no game could show is refused", () => {
  for (const [table, line] of [
    ["xx2C2C.AH", ""],
    ["xx----.AH2C3C", ""],
    ["--2C3C.AH5S", ""],
    ["xx2C3C", ""],
    ["xx2C3C.AH", "3C"],
    ["xx2C3C.AH", "d"],
    ["xx2C3C.AH", "d2C"],
    ["xx2C3C.AH", "2C.3C"],
  ])
    assert.equal(readSighting(RULES, table, line), null, `${table} ${line}`);
});
