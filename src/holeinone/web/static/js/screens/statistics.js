import { record } from "../games/record-store.js";
import { router } from "../navigation/current-router.js";
import * as recorded from "../record/statistics.js";
import { number, percent, signed } from "../text/formats.js";
import { duration, t } from "../text/i18n.js";
import { h, svg } from "../ui/dom.js";
import { button, buttons, figure, figures, grid, note } from "../ui/widgets.js";
import { gameChooser, rulesFor, strictToggle } from "./screen.js";

/** @import { Statistics, Sums } from "../record/statistics.js" */

const NONE = "–";
/** @type {Record<string, (sums: Sums) => string>} */
const ROWS = {
  played: (sums) => number(sums.played),
  won: (sums) => number(sums.won),
  streak: (sums) => number(sums.streak),
  bestStreak: (sums) => number(sums.best_streak),
  strokes: (sums) => (sums.finished ? number(sums.strokes / sums.finished, 1) : NONE),
  overPar: (sums) => (sums.with_par ? signed(sums.over_par / sums.with_par, 1) : NONE),
  bestStrokes: (sums) => (sums.best_strokes ? number(sums.best_strokes) : NONE),
  bestTime: (sums) => (sums.best_time_ms ? duration(sums.best_time_ms) : NONE),
  longestRun: (sums) => number(sums.longest_run),
};

/** @type {import("./screen.js").Screen} */
export const statistics =
  ({ beneath }) =>
  () => {
    const rule = rulesFor(beneath);
    const sums = recorded.statistics(record().summaries(), rule);
    const parts = [gameChooser(rule.game), strictToggle(rule.strict), ...content(sums)];
    return { title: t("statistics"), content: parts };
  };

/** @param {Statistics} statistics */
function content({ unassisted, assisted, unfinished, handicaps }) {
  const rows = Object.entries(ROWS).map(([name, of]) => [
    t(`stat.${name}`),
    of(unassisted),
    of(assisted),
  ]);
  const handicap = handicaps.length ? number(handicaps[handicaps.length - 1], 1) : NONE;
  return [
    figures(
      figure(
        t("stat.winShare"),
        unassisted.played ? percent(unassisted.won / unassisted.played) : NONE,
      ),
      figure(t("stat.overPar"), ROWS.overPar(unassisted)),
      figure(t("stat.handicap"), handicap, "handicap"),
    ),
    grid(["", t("stat.unassisted"), t("stat.assisted")], rows),
    unfinished > 0 &&
      h("p", { "data-score": "unfinished" }, t("stat.unfinished", { count: unfinished })),
    unfinished > 0 && buttons(button(t("unfinished"), () => router.openSheet("unfinished"))),
    ...trend(t("stat.trend"), unassisted.trend ?? [], 0),
    note(t("stat.about")),
    buttons(button(t("progress.ask"), () => router.coverSheet("progress"))),
  ];
}

/** Fewer strokes are higher up. @param {string} title @param {number[]} values @param {number} digits */
function trend(title, values, digits) {
  if (values.length < 2) return [];
  const [low, high] = [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(1, ...values))];
  const y = (/** @type {number} */ value) => 8 + (74 * (value - low)) / (high - low);
  const points = values.map((value, at) => `${30 + (284 * at) / (values.length - 1)} ${y(value)}`);
  const label = `${title}: ${values
    .slice(-10)
    .map((value) => signed(value, digits))
    .join("; ")}`;
  const marks = [...new Set([low, 0, high])].filter(
    (mark) => !mark || Math.abs(y(mark) - y(0)) > 9,
  );
  const picture = svg(
    "svg",
    { viewBox: "0 0 320 90", role: "img", "aria-label": label },
    ...marks.flatMap((mark) => [
      svg("path", { class: mark ? "rule" : "draws", d: `M28 ${y(mark)}H316` }),
      svg("text", { class: "scale", x: 22, y: y(mark) + 3 }, signed(mark)),
    ]),
    svg("path", { class: "curve", d: `M${points.join("L")}` }),
  );
  return [h("h3", {}, title), h("div", { class: "chart" }, picture)];
}
