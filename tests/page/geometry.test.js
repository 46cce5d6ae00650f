import assert from "node:assert/strict";
import { test } from "node:test";
import { around, faceOf, moved } from "../../src/holeinone/web/static/js/table/boxes.js";
import { arrange } from "../../src/holeinone/web/static/js/table/geometry.js";
import { FANNED } from "../../src/holeinone/web/static/js/table/layouts.js";

const range = (length) => [...Array(length).keys()];
const ROUNDING = 1e-6;

function columns(across, down, first = 0, top = 0) {
  return range(across * down).map((at) => ({
    x: at % across,
    row: top + Math.floor(at / across),
    covered_by: at + across < across * down ? [first + at + across] : [],
  }));
}

/** Rows of x, in which each card is covered by the two that are half a column away below it. */
function peaks(rows) {
  const slots = rows.flatMap((xs, row) => xs.map((x) => ({ x, row })));
  const covers = (a, b) => a.row === b.row + 1 && Math.abs(a.x - b.x) === 0.5;
  return slots.map((slot) => ({
    ...slot,
    covered_by: range(slots.length).filter((other) => covers(slots[other], slot)),
  }));
}

const GAMES = {
  "hole-in-one": [{ x: 4.5, row: 0, covered_by: [5, 6] }, ...columns(10, 3, 1, 1)],
  "hole-in-one-deep": [
    { x: 4.5, row: 0, covered_by: range(10).map((x) => x + 1), lifted: true },
    ...columns(10, 3, 1),
  ],
  golf: columns(7, 5),
  tripeaks: peaks([[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], range(9).map((x) => x + 0.5), range(10)]),
};
/** Shapes that no game has yet. */
const OTHERS = {
  pyramid: peaks(range(7).map((row) => range(row + 1).map((at) => 3 - row / 2 + at))),
  "nine columns": columns(9, 4),
  "thirteen columns": columns(13, 2),
};

/** The table's room on upright phones, and wide ones with the width and height of the piles' berth. */
const PHONES = ["320x272", "360x344", "360x420", "390x492", "430x560"];
const WIDE = ["506x320+120x140", "678x360+145x148", "1024x492+256x216", "1440x792+364x324"];
const EVERY_ROOM = [
  ...PHONES,
  ...WIDE,
  "768x610",
  ...range(9).flatMap((i) => range(7).map((j) => `${150 + 83 * i}x${90 + 97 * j}`)),
];

function lay(slots, room, choices = {}) {
  const [width, height, wide, high] = room.split(/[x+]/).map(Number);
  const chosen = { leftHanded: false, singleRow: false, ...choices };
  const label = `${room} ${JSON.stringify(chosen)}`;
  const berth = wide && { x: (width - wide) / 2, y: height - high, width: wide, height: high };
  const table = arrange({ slots }, { width, height }, berth || null, chosen);
  return { ...table, ...chosen, width, height, label };
}

const bothHands = (slots, rooms, singleRow = false) =>
  rooms.flatMap((room) =>
    [false, true].map((leftHanded) => lay(slots, room, { leftHanded, singleRow })),
  );

const shared = (a, b, start, length) =>
  Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
const overlap = (a, b) =>
  shared(a, b, "x", "width") > ROUNDING && shared(a, b, "y", "height") > ROUNDING;
const fanned = ({ waste, fan }) => moved(waste, fan.x * FANNED, fan.y * FANNED);
const above = (slots, place) =>
  slots[place].covered_by.flatMap((cover) => [cover, ...above(slots, cover)]);

for (const [name, slots] of Object.entries({ ...GAMES, ...OTHERS })) {
  const tables = [...bothHands(slots, EVERY_ROOM), ...bothHands(slots, EVERY_ROOM, true)];

  test(`${name}: nothing lies outside the room`, () => {
    for (const table of tables) {
      const piles = [table.stock, fanned(table), table.tray ?? table.waste];
      const { x, y, width, height } = around([...table.slots, ...piles]);
      assert.ok(x > -0.01 && x + width < table.width + 0.01, table.label);
      assert.ok(y >= 0 && y + height <= table.height, table.label);
    }
  });

  test(`${name}: a target is overlapped only by cards that must go first`, () => {
    const covers = slots.map((_, place) => new Set(above(slots, place)));
    for (const table of tables) {
      const piles = [table.stock, table.waste, table.tray ?? fanned(table)];
      assert.ok(!overlap(table.stock, table.waste), table.label);
      table.slots.forEach((box, place) => {
        assert.ok(!piles.some((pile) => overlap(box, pile)), table.label);
        for (let later = place + 1; later < slots.length; later++) {
          assert.ok(covers[place].has(later) || !overlap(box, table.slots[later]), table.label);
        }
      });
    }
  });

  test(`${name}: every cover lies on its card, below the index`, () => {
    const INDEX = { whole: 0.32, narrow: 0.55, slim: 1.35 };
    for (const table of tables) {
      const faces = table.slots.map(faceOf);
      slots.forEach(({ covered_by, lifted }, place) => {
        for (const cover of covered_by) {
          // A lifted card is drawn as wide as its covers.
          assert.ok(lifted || overlap(faces[place], faces[cover]), table.label);
          const [down, { width, height }] = [faces[cover].y - faces[place].y, faces[place]];
          assert.ok(down >= width * INDEX[table.size.shape] && down < height, table.label);
        }
      });
    }
  });

  test(`${name}: the stock is on the thumb's side of the waste`, () => {
    for (const { stock, waste, leftHanded, label } of tables)
      assert.equal(stock.x < waste.x, leftHanded, label);
  });
}

const freeOf = (slots, table) => table.slots.filter((_, at) => !slots[at].covered_by.length);

for (const [name, slots] of Object.entries(GAMES)) {
  test(`${name}: from 360 px, a target is 44 px each way, or 34 by 64`, () => {
    for (const table of bothHands(slots, [...PHONES.slice(1), ...WIDE.slice(1)]))
      for (const { width, height } of [...table.slots, table.stock])
        assert.ok(Math.min(width, height) >= 44 || (width >= 34 && height >= 64), table.label);
  });

  test(`${name}: the cards fill an upright phone`, () => {
    for (const table of bothHands(slots, PHONES)) {
      const { width, height } = around([...table.slots, table.stock]);
      assert.ok(width > table.width * 0.88 && height > table.height * 0.8, table.label);
    }
  });

  test(`${name}: only Hole in One folds, on a phone, and not if one row is asked for`, () => {
    const tiers = (table) => new Set(freeOf(slots, table).map((box) => box.y)).size;
    for (const table of bothHands(slots, PHONES))
      assert.equal(tiers(table), name === "hole-in-one" ? 2 : 1, table.label);
    for (const table of [...bothHands(slots, WIDE), ...bothHands(slots, EVERY_ROOM, true)])
      assert.equal(tiers(table), 1, table.label);
  });

  test(`${name}: the tableau is its own mirror image`, () => {
    for (const table of bothHands(slots, EVERY_ROOM)) {
      const { x, width } = around(table.slots);
      const keys = (xOf) => table.slots.map((box) => `${Math.round(xOf(box) + 0.123)} ${box.y}`);
      const mirrored = keys((box) => x + width - box.x - box.width);
      assert.deepEqual(keys((box) => box.x - x).sort(), mirrored.sort(), table.label);
    }
  });
}

test("a hidden table has cards of no size", () => {
  for (const slots of Object.values(GAMES)) {
    const table = lay(slots, "0x0");
    const { width, height } = around([...table.slots, table.stock, table.waste]);
    assert.deepEqual([width, height], [0, 0]);
  }
});
