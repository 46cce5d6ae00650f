import assert from "node:assert/strict";
import { test } from "node:test";
import { RealDeck } from "../../src/holeinone/web/static/js/rules/real-deck.js";
import { PEAK } from "./peak.js";

const named = (deck, ranks) =>
  [...ranks].reduce((each, rank) => each.naming(each.missing, rank), deck);
/** A two and a three lie on a king, and an ace on the waste. */
const BEGUN = named(new RealDeck(PEAK, {}), "23A");
const PLAYED = named(BEGUN.playing(1).playing(2), "K");

test("it asks for the face-up cards, the waste, and each card that turns up", () => {
  assert.deepEqual(new RealDeck(PEAK, {}).opening, [1, 2, 3]);
  assert.deepEqual([BEGUN.missing, BEGUN.playing("draw").missing], [null, 4]);
  assert.deepEqual(PLAYED.position.view.tableau, ["KC", null, null]);
});

test("a correction keeps the moves, even while one of them does not fit", () => {
  const wrong = PLAYED.naming(2, "9");
  assert.deepEqual([wrong.misfit, wrong.position.moves], [2, ["2C"]]);
  assert.deepEqual(wrong.naming(2, "A").position.view.waste, ["AC", "2C", "AD"]);
});

test("a card that was named in an undone move is asked for again, unless it is redone", () => {
  assert.equal(PLAYED.undone.playing(2).missing, 0);
  assert.deepEqual(PLAYED.undone.redone.frame, PLAYED.frame);
});

test("there is no fifth card of a rank", () => {
  const full = named(named(new RealDeck(PEAK, {}), "777").playing("draw"), "7").playing("draw");
  assert.equal(full.naming(full.missing, "7"), null);
  assert.notEqual(full.naming(1, "7"), null);
});

test("its address gives it back, and one that is cut short or impossible gives nothing", () => {
  const { written } = PLAYED;
  assert.deepEqual(RealDeck.read(PEAK, written).told, PLAYED.told);
  for (const change of [
    { deck: written.deck.slice(0, -2) },
    { deck: written.deck.replace("2C", "3C") },
    { made: "3" },
    { steps: "Bz" },
    { pile: "DA" },
    { pile: "DF" },
  ])
    assert.equal(RealDeck.read(PEAK, { ...written, ...change }), null);
});
