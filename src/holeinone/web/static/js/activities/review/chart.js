/** Expected strokes and the chance of winning through a game. Good is up. A slider scrubs the table. */

import { mistakesIn } from "../../games/reviewing.js";
import { number } from "../../text/formats.js";
import { t } from "../../text/i18n.js";
import { h, svg } from "../../ui/dom.js";
import { isLucky, SIGNS } from "./moments.js";

/** @import { Step } from "../../engine/judging.js" */
/** @import { Replay } from "../../games/replays.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT] = [320, 112, 28, 312];
const STROKES = { top: 19, bottom: 59 };
const WIN = { top: 81, bottom: 102 };

export class Chart {
  /** @param {Replay} line @param {Step[]} steps those judged so far */
  constructor(line, steps) {
    this.line = line;
    this.steps = steps;
    this.last = line.frames.length - 1;
  }

  /** @param {number} moves */
  #x = (moves) => LEFT + ((RIGHT - LEFT) * moves) / Math.max(1, this.last);

  /** @param {number} at @param {string} description @param {(moves: number, isHeld: boolean) => unknown} scrub */
  draw(at, description, scrub) {
    const draws = this.line.frames.flatMap(({ last_move }, moves) =>
      last_move === "draw" ? `M${this.#x(moves)} ${WIN.bottom + 2}v5` : [],
    );
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
      svg("text", { x: LEFT, y: 9 }, t("review.expected")),
      svg("text", { x: LEFT, y: WIN.top - 4 }, t("meter")),
      ...this.#lane(WIN, "100", "0"),
      svg("path", { class: "draws", d: draws.join("") }),
      svg("path", { class: "cursor", d: `M${this.#x(at)} 12V${WIN.top - 13}m0 13V${HEIGHT - 2}` }),
      ...(this.steps.length ? this.#curves(this.steps) : []),
    );
    const slider = h("input", {
      type: "range",
      min: 0,
      max: this.last,
      value: at,
      "aria-label": t("review.slider"),
      "aria-valuetext": description,
      oninput: ({ target }) => scrub(target.valueAsNumber, true),
      onchange: ({ target }) => scrub(target.valueAsNumber, false),
    });
    return h("div", { class: "chart scrubbed" }, picture, slider);
  }

  /** @param {{top: number, bottom: number}} lane @param {string} high @param {string} low */
  #lane({ top, bottom }, high, low) {
    return [
      svg("path", { class: "rule", d: `M${LEFT} ${top}H${RIGHT}M${LEFT} ${bottom}H${RIGHT}` }),
      svg("text", { class: "scale", x: LEFT - 7, y: top + 3 }, high),
      svg("text", { class: "scale", x: LEFT - 7, y: bottom + 3 }, low),
    ];
  }

  /** @param {Step[]} steps */
  #curves(steps) {
    const end = this.line.frames[this.last];
    const final = {
      start: this.last,
      expected_strokes: end.strokes,
      win_chance: Number(!end.left),
    };
    const isWhole = end.status !== "playing" && steps.at(-1)?.end === this.last;
    const points = isWhole ? [...steps, final] : steps;
    const all = points.map((point) => point.expected_strokes);
    const [low, high] = [Math.floor(Math.min(...all) - 0.2), Math.ceil(Math.max(...all) + 0.2)];
    const y = (/** @type {number} */ strokes) =>
      STROKES.top + ((strokes - low) / (high - low)) * (STROKES.bottom - STROKES.top);
    const line = points.map((p) => `${this.#x(p.start)} ${y(p.expected_strokes)}`).join("L");
    const wins = points.map(
      (p) => `${this.#x(p.start)} ${WIN.bottom - p.win_chance * (WIN.bottom - WIN.top)}`,
    );
    const place = (/** @type {number} */ moves) => {
      const after = points.find((point) => point.start >= moves) ?? points[points.length - 1];
      const before = points.findLast((point) => point.start <= moves) ?? after;
      const share = (moves - before.start) / (after.start - before.start || 1);
      const strokes = before.expected_strokes * (1 - share) + after.expected_strokes * share;
      return `translate(${this.#x(moves)} ${y(strokes)})`;
    };
    const reach = this.#x(points[points.length - 1].start);
    return [
      ...this.#lane(STROKES, number(low), number(high)),
      svg("path", {
        class: "area",
        d: `M${LEFT} ${WIN.bottom}L${wins.join("L")}L${reach} ${WIN.bottom}z`,
      }),
      svg("path", { class: "curve", d: `M${line}` }),
      ...steps
        .flatMap(({ turns }) => turns)
        .flatMap((turn) => {
          const lucky = isLucky(turn);
          const d = lucky ? "M-4 3h8l-4-7z" : "M-4-3h8l-4 7z";
          return lucky === null
            ? []
            : svg("path", { class: lucky ? "lucky" : "unlucky", d, transform: place(turn.move) });
        }),
      ...mistakesIn(steps).map(({ label, move }) =>
        svg(
          "g",
          { class: `slip ${label}`, transform: place(move - 1) },
          svg("circle", { r: 6 }),
          svg("text", { y: 2.8 }, SIGNS[label]),
        ),
      ),
    ];
  }
}

export const legend = () =>
  h(
    "p",
    { class: "note legend" },
    h("span", { class: "lucky" }, `▲ ${t("review.lucky")}`),
    h("span", { class: "unlucky" }, `▼ ${t("review.unlucky")}`),
    ...Object.entries(SIGNS).map(([label, sign]) =>
      h("span", {}, h("b", {}, sign), ` ${t(`label.${label}`)}`),
    ),
    h("span", {}, `| ${t("move.draw")}`),
  );
