/** The way in to the day's training and the puzzles. */
import { reviewOlder } from "../games/reviewing.js";
import { ownPuzzles, todaysPuzzle, todaysTraining } from "../games/training.js";
import { router } from "../navigation/current-router.js";
import { ignoreRefusal } from "../refusal.js";
import { ungrouped } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/redraw.js";
import { button, note } from "../ui/widgets.js";
import { THEMES } from "./lessons.js";
import { Fetched } from "./screen.js";
import { tile } from "./tile.js";

const LATEST_GAMES = 20;

/** It never tells how much is overdue. */
export function trainingTile(look = "") {
  const { mistakes, done, right, length } = todaysTraining();
  const isDone = done === length;
  const what = done
    ? t("training.partly", { done, count: length })
    : t(mistakes.length ? "training.both" : "training.puzzles");
  const ending = t("training.done", { right, count: length });
  const words = [t("training.day"), isDone ? `✓ ${ending}` : what];
  const open = () => (isDone ? router.openSheet("progress") : router.open({ train: "1" }));
  return tile("train", icon("training"), words, open, isDone ? "" : look);
}

/** @type {import("./screen.js").Screen} */
export function training({ left }) {
  const daily = new Fetched(left, todaysPuzzle);
  reviewOlder(LATEST_GAMES, left, redraw).catch(ignoreRefusal);
  return () => {
    const { rating, answers } = ownPuzzles();
    const answer = answers.find(({ name }) => name === daily.get()?.name);
    const state = answer ? (answer.passed ? "solved" : "tried") : "open";
    const own = answers.length
      ? t("puzzle.rating", { rating: ungrouped(rating) })
      : t("puzzle.first");
    const open = (/** @type {Record<string, string>} */ address) => () => router.open(address);
    const themes = THEMES.map((theme) =>
      button(t(`strategy.${theme}`), open({ puzzle: "next", theme })),
    );
    const content = [
      trainingTile("first"),
      tile(
        "daily",
        icon("daily"),
        [t("puzzle.daily"), t(`puzzle.daily.${state}`)],
        open({ puzzle: "daily" }),
      ),
      tile("puzzles", icon("puzzle"), [t("puzzles"), own], open({ puzzle: "next" })),
      tile("progress", icon("progress"), [t("progress"), t("progress.ask")], () =>
        router.coverSheet("progress"),
      ),
      h("h3", {}, t("puzzle.themes")),
      h("div", { class: "themes" }, ...themes),
      note(t("puzzle.about")),
    ];
    return { title: t("training"), content };
  };
}
