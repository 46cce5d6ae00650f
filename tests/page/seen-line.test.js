import assert from "node:assert/strict";
import { test } from "node:test";
import { readSighting, writeSighting } from "../../src/holeinone/web/static/js/rules/seen-line.js";
import { PEAK } from "./peak.js";

test("a line is read back as it was written", () => {
  const [table, line] = ["xx2C3C.AH", "2C.d4D.3CKS"];
  const positions = readSighting(PEAK, table, line);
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
    assert.equal(readSighting(PEAK, table, line), null, `${table} ${line}`);
});
