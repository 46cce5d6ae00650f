/** Am I getting better, and at what? */
import { record } from "../games/record-store.js";
import { reviewOlder, unreviewed } from "../games/reviewing.js";
import { costliestTheme, ownPuzzles } from "../games/training.js";
import { router } from "../navigation/current-router.js";
import * as sums from "../record/progress.js";
import { effortIn } from "../record/training.js";
import { ignoreRefusal } from "../refusal.js";
import { catalogue } from "../rules/catalogue.js";
import { number, ungrouped } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, note } from "../ui/widgets.js";
import { dateChart } from "./date-chart.js";
import { THEMES } from "./lessons.js";
import { chosen, gameChooser, rulesFor } from "./screen.js";

/** So many of the latest games are reviewed again for a new coach. */
const LATEST_GAMES = 500;

/** A title, and the evidence. @param {sums.Rated[]} games */
function verdictOn(games) {
  const count = sums.gamesToCompare(games);
  if (count) return [t("progress.early"), t("progress.needs", { count })];
  const change = sums.changeIn(games);
  if (!change) {
    const more = sums.gamesToTell(games);
    return [t("progress.level"), more ? t("progress.more", { count: more }) : t("progress.many")];
  }
  const [now, before] = [change.now, change.before].map((cost) => number(cost, 1));
  const { recent, earlier } = change;
  return [
    t(change.now < change.before ? "progress.better" : "progress.worse"),
    t("progress.change", { recent, earlier, now, before }),
  ];
}

/** Overall and by theme: the chart of one, and the latest figure of each. @param {sums.Rated[]} games */
function costs(games) {
  if (games.length < 3) return [];
  const costOf = (/** @type {string} */ theme) => (/** @type {sums.Rated} */ game) =>
    theme ? (game.costs[theme] ?? 0) : game.skill;
  const nameOf = (/** @type {string} */ theme) => t(theme ? `strategy.${theme}` : "progress.all");
  const shown = THEMES.find((theme) => theme === chosen().theme) ?? "";
  const latest = (/** @type {string} */ theme) =>
    sums.intervalOf(games.slice(-sums.RECENT).map(costOf(theme)));
  const themes = THEMES.filter((theme) => games.some(costOf(theme))).sort(
    (one, other) => latest(other).mean - latest(one).mean,
  );
  const rows = ["", ...themes].map((theme) => {
    const [{ mean, high }, onclick] = [latest(theme), () => router.amendSheet({ theme })];
    return h(
      "button",
      { type: "button", "data-key": theme, "aria-pressed": String(theme === shown), onclick },
      h("span", {}, nameOf(theme)),
      h("b", {}, number(mean, 1)),
      h("small", {}, `± ${number(high - mean, 1)}`),
    );
  });
  return [
    h("h3", {}, t("progress.cost")),
    dateChart(nameOf(shown), sums.byDay(games, costOf(shown)), 1, 0),
    h("div", { class: "costs" }, ...rows),
    note(t("progress.about", { count: sums.RECENT })),
  ];
}

function puzzleRating() {
  const { answers, rating } = ownPuzzles();
  const points = answers.filter(sums.isDaysLast).map(({ at, rating: mean, deviation }) => {
    return { at, mean, low: mean - 2 * deviation, high: mean + 2 * deviation };
  });
  const title = t("puzzle.rating", { rating: ungrouped(rating) });
  const effort = note(t("progress.effort", effortIn(record().shelf(0))));
  if (points.length)
    return [h("h3", {}, title), dateChart(title, points, 0), note(t("progress.band")), effort];
  return [h("h3", {}, t("puzzles")), note(t("progress.unrated"))];
}

/** The one thing to work on, and the way to start. @param {import("../record/summary.js").GameSummary[]} [games] */
export function advice(games) {
  const [theme] = costliestTheme(games) ?? [];
  const start = () => router.open({ puzzle: "next", ...(theme && { theme }) });
  return [
    theme && h("p", {}, t("progress.dearest", { theme: t(`strategy.${theme}`) })),
    buttons(button(t(theme ? "progress.work" : "progress.puzzles"), start, "primary")),
  ];
}

/** @type {import("./screen.js").Screen} */
export function progress({ beneath, left }) {
  reviewOlder(LATEST_GAMES, left, redraw).catch(ignoreRefusal);
  return () => {
    const [rule, all] = [rulesFor(beneath), record().summaries()];
    const games = sums.ratedGames(all, rule, catalogue.coach);
    const [verdict, evidence] = verdictOn(games);
    const waiting = unreviewed(LATEST_GAMES).length;
    const content = [
      gameChooser(rule.game),
      h("p", { class: "verdict" }, h("b", {}, verdict), evidence),
      waiting > 0 && note(t("progress.reviewing", { count: waiting })),
      ...advice(all.filter(({ game }) => game === rule.game)),
      h("div", { class: "stack" }, ...costs(games)),
      ...puzzleRating(),
    ];
    return { title: t(rule.strict ? "progress.strict" : "progress"), content };
  };
}
