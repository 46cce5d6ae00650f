import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf } from "../../src/holeinone/web/static/js/games/export-parts.js";

const PADDING = " ".repeat(33 * 1024 * 1024);

test("a file within the limit goes as it is", async () => {
  const file = new Blob(["not even JSON"]);
  assert.deepEqual(await partsOf(file), [file]);
});

test("a larger one goes as exports that have each game, round and competition once", async () => {
  const games = [...Array(7000).keys()];
  const whole = { format: "holeinone", rounds: [1], competitions: [2], games };
  const blobs = await partsOf(new Blob(["\ufeff", JSON.stringify(whole), PADDING]));
  const parts = await Promise.all(blobs.map(async (blob) => JSON.parse(await blob.text())));
  assert.deepEqual(new Set(parts.map(({ format }) => format)), new Set(["holeinone"]));
  assert.equal(parts.length, 3);
  for (const list of ["games", "rounds", "competitions"])
    assert.deepEqual(
      parts.flatMap((part) => part[list]),
      whole[list],
    );
});

test("a larger one that is no export says so", async () => {
  await assert.rejects(partsOf(new Blob(["{", PADDING])), { code: "export-json" });
  await assert.rejects(partsOf(new Blob(["null", PADDING])), { code: "export-foreign" });
});
