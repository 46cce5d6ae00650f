/** A competition's tables: the common scorecard, the one with luck taken out, and a series'. */
import { number, signed } from "../../text/formats.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { grid } from "../../ui/widgets.js";

/** @import { CommonCard, EntryCard, Invitation, SeriesPlace } from "../../backend/schema.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @param {number[]} figures */
const sum = (figures) => figures.reduce((total, each) => total + each, 0);

/** @param {number | null | undefined} place @param {string} nickname @param {boolean} isOwn */
const placed = (place, nickname, isOwn) =>
  h(
    "span",
    { class: isOwn ? "entrant own" : "entrant" },
    h("small", {}, place ? number(place) : "–"),
    " ",
    h("bdi", {}, nickname),
  );

/** @param {EntryCard[]} cards @param {"place" | "net_place" | "skill_place"} by */
const inOrder = (cards, by) =>
  [...cards].sort((one, other) => (one[by] ?? cards.length + 1) - (other[by] ?? cards.length + 1));

/** @param {string} label @param {number} total @param {number | null} par @param {number} digits */
const total = (label, total, par, digits = 0) =>
  h(
    "span",
    { class: "total" },
    h("small", {}, label),
    " ",
    h("b", {}, number(total, digits)),
    par !== null && ` (${signed(total - par, digits)})`,
  );

/** The holes wrap in nines under the name, so a phone hides neither. @param {Child[]} head @param {Child[]} scores */
const line = (head, scores, look = "") =>
  h(
    "li",
    { class: look },
    h("p", {}, ...head),
    h(
      "p",
      { class: "holes" },
      ...scores.map((score, at) =>
        h(
          "span",
          {},
          h("small", {}, h("span", { class: "spoken" }, `${t("round.column")} `), number(at + 1)),
          " ",
          score || "–",
        ),
      ),
    ),
  );

/**
 * @param {CommonCard} common @param {Invitation} own @param {"place" | "net_place"} by
 * @param {(card: EntryCard, hole: number) => unknown} replay for after the close
 */
export function scorecard({ pars, cards, is_closed }, own, by, replay) {
  const parOf = (/** @type {unknown[]} */ { length }) => sum(pars.slice(0, length));
  /** @param {EntryCard} card @param {number} at @returns {Child} */
  function score(card, at) {
    const strokes = card.strokes[at];
    if (!strokes) return "";
    const mark = {
      class: `score ${strokes < pars[at] ? "under" : strokes > pars[at] ? "over" : ""}`,
    };
    const onclick = () => replay(card, at + 1);
    const shown = h("span", mark, number(strokes));
    return is_closed ? h("button", { type: "button", onclick }, shown) : shown;
  }
  /** @param {EntryCard} card */
  function entrant(card) {
    const { gross, net, strokes, handicap } = card;
    const differs = number(net, 1) !== number(gross, 1);
    const head = [
      placed(card[by], card.nickname, card.entry === own.entry),
      strokes.length > 0 &&
        total(t(differs ? "competition.gross" : "score.strokes"), gross, parOf(strokes)),
      differs && total(t("competition.net"), net, parOf(strokes), 1),
      handicap > 0 && total(t("competition.handicap"), handicap, null, 1),
    ];
    return line(
      head,
      pars.map((_, at) => score(card, at)),
    );
  }
  const known = own.coach.slice(0, [...own.coach, null].indexOf(null)).map(Number);
  const coach = pars.map((_, at) => (at < own.coach.length ? String(own.coach[at] ?? "…") : ""));
  const named = (/** @type {string} */ key) => h("span", { class: "entrant" }, t(key));
  return h(
    "ul",
    { class: "common-card", "aria-label": t("round.card") },
    line([named("score.par"), total("", sum(pars), null)], pars.map(String), "quiet"),
    ...inOrder(cards, by).map(entrant),
    own.coach.length > 0 &&
      line(
        [named("coach"), known.length > 0 && total("", sum(known), parOf(known))],
        coach,
        "quiet",
      ),
  );
}

/** In strokes gained, as in a review. @param {CommonCard} common @param {Invitation} own */
export function withoutLuck({ cards }, own) {
  const whole = cards.filter(({ place }) => place);
  const gained = (/** @type {number | null | undefined} */ lost) =>
    typeof lost === "number" ? signed(-lost, 1) : "…";
  const head = [
    "competition.player",
    "competition.choices",
    "competition.luck",
    "competition.gross",
  ];
  const rows = inOrder(whole, "skill_place").map((card) => [
    placed(card.skill_place, card.nickname, card.entry === own.entry),
    h("b", {}, gained(card.skill)),
    gained(card.luck),
    number(card.gross),
  ]);
  return grid(
    head.map((key) => t(key)),
    rows,
  );
}

/** @param {SeriesPlace[]} lines */
export const standing = (lines) =>
  grid(
    ["competition.player", "competition.points", "competition.played"].map((key) => t(key)),
    lines.map(({ place, nickname, is_you, points, played }) => [
      placed(place, nickname, is_you),
      h("b", {}, number(points)),
      number(played),
    ]),
  );
