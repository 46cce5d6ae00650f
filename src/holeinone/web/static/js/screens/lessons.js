import * as routes from "../backend/routes.js";
import { journey } from "../navigation/here.js";
import { number } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, note } from "../ui/widgets.js";
import { STRATEGIES, strategyFinding } from "./findings.js";
import { Fetched, rulesFor } from "./screen.js";

/** @import { Progress } from "../backend/schema.js" */

const COURSES = {
  "rules.strategies": STRATEGIES,
  "lessons.beyond": ["set-up", "last-partner", "twins"],
  "lessons.games": ["golf", "tripeaks"],
};

/** @type {import("./screen.js").Screen} */
export function lessons({ beneath, left }) {
  const page = new Fetched(left, () =>
    Promise.all([
      routes.progress(),
      routes.study(),
      routes.statistics(rulesFor(beneath).game, false),
    ]),
  );
  return () => ({
    title: t("lessons"),
    content: [
      item(t("guide"), [t("guide.about")], page.get()?.[0]["first-game"], { guide: "1" }),
      page.show([], ([progress, study, { strategy_costs }]) => [
        ...Object.entries(COURSES).flatMap(([heading, names]) => [
          h("h3", {}, t(heading)),
          ...names.map((name) => {
            const finding = STRATEGIES.includes(name) ? [strategyFinding(study, name)] : [];
            const lines = [t(`strategy.${name}.text`), ...finding];
            return item(t(`strategy.${name}`), lines, progress[name], { lesson: name });
          }),
        ]),
        ...dearestStrategy(strategy_costs),
      ]),
    ],
  });
}

/**
 * @param {string} title @param {string[]} lines @param {Progress | undefined} progress
 * @param {import("../navigation/journey.js").Address} address
 */
function item(title, lines, progress, address) {
  const { passed, begun } = progress ?? { passed: [false], begun: false };
  const done = passed.filter(Boolean).length;
  const state =
    done === passed.length
      ? `✓ ${t("lessons.done")}`
      : done
        ? t("lessons.progress", { done, count: passed.length })
        : begun && t("lessons.begun");
  return h(
    "button",
    { type: "button", class: "item", onclick: () => journey.open(address) },
    h(
      "span",
      { class: "titled" },
      h("b", {}, title),
      state && h("span", { class: "badge" }, state),
    ),
    ...lines.map((line) => h("small", {}, line)),
  );
}

/** @param {Record<string, number>} costs strokes a game, the dearest first */
export function dearestStrategy(costs) {
  const [lesson, cost] = Object.entries(costs)[0] ?? [];
  if (!lesson) return [note(t("lessons.unknown"))];
  const strategy = t(`strategy.${lesson}`);
  return [
    h("p", {}, t("lessons.dearest", { strategy, cost: number(cost, 1) })),
    buttons(button(t("lessons.take", { strategy }), () => journey.open({ lesson }))),
  ];
}
