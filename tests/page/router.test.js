import assert from "node:assert/strict";
import { test } from "node:test";
import { isCutShort, withCheck } from "../../src/holeinone/web/static/js/navigation/addresses.js";
import { queryOf, Router, readQuery } from "../../src/holeinone/web/static/js/navigation/router.js";

/** A tab's history. As in a browser, a step back takes effect later. */
class Tab {
  entries;
  at = 0;
  steps = 0;
  location = { pathname: "/", search: "" };
  history = {
    state: null,
    replaceState: (state, _, url) => this.#put(state, url),
    pushState: (state, _, url) => {
      this.entries.length = ++this.at;
      this.#put(state, url);
    },
    back: () => this.steps++,
  };

  constructor(search) {
    this.entries = [];
    this.#put(null, search);
    this.reload();
  }

  addEventListener = (_, listener) => {
    this.listener = listener;
  };

  #put(state, url) {
    this.entries[this.at] = { state: structuredClone(state), search: url === "/" ? "" : url };
    this.#show();
  }

  #show() {
    ({ state: this.history.state, search: this.location.search } = this.entries[this.at]);
  }

  reload() {
    this.router = new Router(this);
    return this.router;
  }

  go(entries) {
    this.at += entries;
    this.#show();
    this.listener();
  }

  settle() {
    for (; this.steps > 0; this.steps--) this.go(-1);
  }
}

test("no link ends in a sign that a chat app would drop", () => {
  for (const line of ["7S.", "AB--", "x_", "a b ", "a*", "æ"]) {
    const query = queryOf({ game: "golf", line });
    assert.match(query, /[a-z\d]$/i);
    assert.equal(readQuery(query).activity.line, line);
  }
});

test("leaving returns to the game, also after a reload and through other lessons", () => {
  const tab = new Tab("?play=a");
  tab.router.open({ lesson: "runs" });
  tab.router.proceed({ lesson: "runs", place: "2" });
  tab.router.open({ lesson: "hole" });
  tab.reload().leave();
  assert.equal(tab.location.search, "?play=a");
});

test("practice returns to its review as it was left, and the review to the game", () => {
  const { router, location } = new Tab("?play=a");
  router.open({ review: "b" });
  router.amend({ review: "b", move: "7" });
  router.descend({ mistakes: "b" });
  router.leave();
  assert.equal(location.search, "?review=b&move=7");
  router.leave();
  assert.equal(location.search, "?play=a");
});

test("an activity that was opened by its address leaves for its own home", () => {
  const { router, location } = new Tab("?mistakes=b");
  router.leave({ review: "b" });
  assert.equal(location.search, "?review=b");
});

test("Back closes a sheet, and the activity under it carries on", () => {
  const tab = new Tab("?watch=a&move=1");
  const { router } = tab;
  const { visit } = router.place;
  router.openSheet("menu");
  router.openSheet("history", { outcome: "won" });
  router.amend({ watch: "a", move: "9" });
  tab.go(-1);
  assert.deepEqual([router.place.sheet, router.place.visit], [null, visit]);
  assert.equal(tab.location.search, "?watch=a&move=9");
});

test("a sheet that leads to an activity leaves no entry of its own", () => {
  const tab = new Tab("?play=a");
  tab.router.openSheet("new");
  tab.router.play({ play: "b" });
  tab.go(-1);
  assert.deepEqual(tab.router.place.activity, { play: "a" });
  assert.equal(tab.router.place.sheet, null);
});

test("what follows at once on closing a sheet waits for the browser's step back", () => {
  const tab = new Tab("?play=a");
  for (const name of ["menu", "rules"]) {
    tab.router.openSheet(name);
    tab.router.closeSheet();
  }
  tab.router.open({ guide: "1" });
  tab.settle();
  assert.deepEqual(
    tab.entries.map(({ search }) => search),
    ["?play=a", "?guide=1"],
  );
  assert.deepEqual(tab.router.place.activity, { guide: "1" });
});

test("closing a sheet that was opened by its address does not leave the site", () => {
  const tab = new Tab("?sheet=history");
  tab.router.closeSheet();
  assert.deepEqual([tab.steps, tab.location.search], [0, ""]);
});

test("a sheet's choices are apart from the activity's", () => {
  assert.deepEqual(readQuery("?game=golf&deal=1&sheet=daily&game=tripeaks"), {
    activity: { game: "golf", deal: "1" },
    sheet: { sheet: "daily", game: "tripeaks" },
  });
});

test("a link that is cut anywhere after its check begins is known to be", () => {
  const addresses = [
    { game: "golf-wrap", deal: "711945860926", strict: "1" },
    { round: "golf.9.7" },
  ];
  for (const address of addresses) {
    const query = String(new URLSearchParams(withCheck(address)));
    const read = (text) => readQuery(text).activity;
    assert.ok(!isCutShort(read(`${query}&utm_source=chat`)));
    for (let length = "check".length; length < query.length; length++)
      assert.ok(isCutShort(read(query.slice(0, length))), query.slice(0, length));
  }
});
