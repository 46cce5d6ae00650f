import * as routes from "../backend/routes.js";
import { record } from "../games/record-store.js";
import { router } from "../navigation/current-router.js";
import { GUIDED_GAME, lessonProgress } from "../record/lessons-and-aces.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { STRATEGIES, strategyFinding } from "./findings.js";
import { Fetched } from "./screen.js";

const COURSES = {
  "rules.strategies": STRATEGIES,
  "lessons.beyond": ["set-up", "last-partner", "twins"],
  "lessons.games": ["golf", "tripeaks"],
};

/** Each is a lesson, and a kind of puzzle. */
export const THEMES = Object.values(COURSES).flat();

/** @type {import("./screen.js").Screen} */
export function lessons({ left }) {
  const page = new Fetched(left, () => Promise.all([routes.lessons(), routes.study()]));
  return () => ({
    title: t("lessons"),
    content: [
      item(t("guide"), [t("guide.about")], [GUIDED_GAME], { guide: "1" }),
      page.show([], ([positions, study]) => [
        ...Object.entries(COURSES).flatMap(([heading, names]) => [
          h("h3", {}, t(heading)),
          ...names.map((name) => {
            const finding = STRATEGIES.includes(name) ? [strategyFinding(study, name)] : [];
            const lines = [t(`strategy.${name}.text`), ...finding];
            const ids = positions[name].map(({ id }) => `lesson/${name}/${id}`);
            return item(t(`strategy.${name}`), lines, ids, { lesson: name });
          }),
        ]),
      ]),
    ],
  });
}

/**
 * @param {string} title @param {string[]} lines @param {string[]} ids of its positions
 * @param {import("../navigation/router.js").Address} address
 */
function item(title, lines, ids, address) {
  const { passed, begun } = lessonProgress(record().summaries(), ids);
  const done = passed.filter(Boolean).length;
  const state =
    done === passed.length
      ? `✓ ${t("lessons.done")}`
      : done
        ? t("lessons.progress", { done, count: passed.length })
        : begun && t("lessons.begun");
  return h(
    "button",
    { type: "button", class: "item", onclick: () => router.open(address) },
    h(
      "span",
      { class: "titled" },
      h("b", {}, title),
      state && h("span", { class: "badge" }, state),
    ),
    ...lines.map((line) => h("small", {}, line)),
  );
}
