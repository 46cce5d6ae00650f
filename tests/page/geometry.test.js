import assert from "node:assert/strict";
import { test } from "node:test";
import { around, faceOf, moved } from "../../src/holeinone/web/static/js/table/boxes.js";
import { arrange } from "../../src/holeinone/web/static/js/table/geometry.js";
import { FANNED } from "../../src/holeinone/web/static/js/table/plans.js";
import { tethers } from "../../src/holeinone/web/static/js/table/tethers.js";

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

/** The table's room on phones, upright and on their sides, and then beside an open panel. */
const PHONES = ["320x364", "360x436", "360x500", "390x640", "430x720", "502x240", "674x280"];
const WITH_PANEL = ["360x330", "320x230", "440x290"];
const LARGE = ["768x856", "1024x600", "1280x592", "2560x1270"];
const EVERY_ROOM = [
  ...PHONES,
  ...WITH_PANEL,
  ...LARGE,
  ...range(9).flatMap((i) => range(7).map((j) => `${150 + 83 * i}x${90 + 97 * j}`)),
];

function lay(slots, room, choices = {}) {
  const [width, height] = room.split("x").map(Number);
  const chosen = { leftHanded: false, singleRow: false, ...choices };
  const label = `${room} ${JSON.stringify(chosen)}`;
  return { ...arrange({ slots }, width, height, chosen), ...chosen, width, height, label };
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

  test(`${name}: a cover either lies on its card, below the index, or is tied to it`, () => {
    for (const table of tables) {
      const tied = tethers(slots, table).map(({ covered, cover }) => `${covered} ${cover}`);
      const faces = table.slots.map(faceOf);
      slots.forEach(({ covered_by }, place) => {
        for (const cover of covered_by) {
          const liesOn = overlap(faces[place], faces[cover]);
          assert.notEqual(liesOn, tied.includes(`${place} ${cover}`), table.label);
          const index = faces[place].width * (table.isNarrow ? 0.55 : 0.32);
          assert.ok(!liesOn || faces[cover].y - faces[place].y >= index, table.label);
        }
      });
    }
  });

  test(`${name}: the stock is on the thumb's side, and in scale with the cards`, () => {
    for (const { stock, slots: boxes, width, leftHanded, label } of tables) {
      assert.equal(stock.x + stock.width / 2 < width / 2, leftHanded, label);
      const scale = faceOf(stock).width / faceOf(boxes[0]).width;
      assert.ok(scale > 0.85 && scale < 1.75, label);
    }
  });
}

for (const [name, slots] of Object.entries(GAMES)) {
  test(`${name}: every target on a phone is 44 px each way, around a card with a gap`, () => {
    for (const table of bothHands(slots, [...PHONES, ...WITH_PANEL])) {
      for (const { width, height, inset } of [...table.slots, table.stock]) {
        assert.ok(width >= 44 && height >= 44 && inset >= 2, table.label);
      }
    }
  });

  test(`${name}: the cards use an upright phone's width`, () => {
    for (const table of bothHands(slots, ["320x364", "360x436", "360x500", "390x640"])) {
      assert.ok(around(table.slots).width > table.width * 0.88, table.label);
      assert.ok(faceOf(table.slots[0]).width >= 40, table.label);
    }
  });

  test(`${name}: there is one row on a large screen, and wherever it is asked for`, () => {
    for (const table of [...bothHands(slots, LARGE), ...bothHands(slots, EVERY_ROOM, true)]) {
      const free = table.slots.filter((_, place) => slots[place].covered_by.length === 0);
      assert.equal(new Set(free.map((box) => box.y)).size, 1, table.label);
    }
  });

  test(`${name}: columns come in reading order`, () => {
    for (const table of bothHands(slots, EVERY_ROOM)) {
      const free = table.slots.filter((_, place) => slots[place].covered_by.length === 0);
      const read = free.toSorted((a, b) => a.y - b.y || a.x - b.x);
      assert.deepEqual(read, free, table.label);
    }
  });
}

test("a single row of ten shares out the whole width", () => {
  const { slots } = lay(GAMES.tripeaks, "360x500", { singleRow: true });
  assert.ok(slots[0].width > 35.99);
});

test("the hole card lies under its two columns, and only one TriPeaks card is tied", () => {
  const tied = (name) => tethers(GAMES[name], lay(GAMES[name], "360x500")).length;
  assert.deepEqual([tied("hole-in-one"), tied("tripeaks")], [0, 1]);
});

test("a hidden table has cards of no size", () => {
  for (const slots of Object.values(GAMES)) {
    const table = lay(slots, "0x0");
    const { width, height } = around([...table.slots, table.stock, table.waste]);
    assert.deepEqual([width, height], [0, 0]);
  }
});
