import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { bestModule, Kernel } from "../../src/holeinone/web/static/js/coach/kernel.js";

const FILES = new URL("../../src/holeinone/web/static/coach/", import.meta.url);
const read = (file) => readFile(new URL(file, FILES));
const kernel = await Kernel.load(read);
const golf = kernel.unpack(await read("golf.bin"));

test("SIMD is used where there is any", (context) => {
  assert.equal(bestModule(), "simd.wasm");
  context.mock.method(WebAssembly, "validate", () => false);
  assert.equal(bestModule(), "scalar.wasm");
});

test("a file that is not a game's is refused", () => {
  assert.throws(() => kernel.unpack(new TextEncoder().encode("<!doctype html>")), /not a file/);
});

test("a view that has no advice is refused, and does no harm to the next", () => {
  const deck = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const waste = [...deck.filter((card) => !["4C", "5C", "KS"].includes(card)), "4C"];
  const last = { tableau: ["5C", ...Array(34).fill(null)], waste, draws: 15 };
  const advise = (change) => kernel.advise(golf, false, { ...last, ...change });
  assert.throws(() => advise({ tableau: [null] }), /no move/);
  assert.throws(() => advise({ tableau: ["XX"] }), /not a card/);
  assert.throws(() => advise({ draws: 99 }), /not a view/);
  const { runs, ...best } = advise({});
  assert.deepEqual(best, { run: ["5C"], win_chance: 1, expected_strokes: 16, exact: true });
  assert.deepEqual(
    runs.map(({ moves }) => moves),
    [["5C"], ["draw"]],
  );
});
