import assert from "node:assert/strict";
import { test } from "node:test";
import { upgrade } from "../../src/holeinone/web/static/js/settings.js";
import { isDay, readDealNumber } from "../../src/holeinone/web/static/js/text/formats.js";

test("a deal number is read however it is grouped", () => {
  const spellings = [
    ...["711945860926", "7119 4586 0926", "711,945,860,926", "711.945.860.926", "711-945-860-926"],
    ...["711\u00a0945\u202f860\u2009926", "711’945’860’926", "# 711945860926", "７１１945860926"],
    ...["Deal 711,945,860,926", "Utlegg nr. 711 945 860 926", "\u200e711945860926 \n"],
  ];
  for (const text of spellings) assert.equal(readDealNumber(text), 711945860926, text);
  assert.equal(readDealNumber("32.001"), 32001);
});

test("what is no deal number is refused", () => {
  for (const text of ["", "0", "1.5", "1,25", "-3", "1e3", "12a", "1000000000000", "711,945,"])
    assert.equal(readDealNumber(text), undefined, text);
});

test("a day is a real date, whole", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-01-1", "2027-01", ""];
  assert.deepEqual(texts.map(isDay), [true, false, false, false, false]);
});

test("whoever had switched off motion and sound together still has neither", () => {
  assert.deepEqual(upgrade({ effects: false, sound: true, theme: "dark" }), {
    motion: false,
    sound: false,
    theme: "dark",
  });
  assert.deepEqual(upgrade({ effects: true, sound: false }), { sound: false });
});
