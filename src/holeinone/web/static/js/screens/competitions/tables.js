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

/** The names stay in sight while the holes scroll. @param {string} label @param {HTMLElement} table */
const wide = (label, table) =>
  h("div", { class: "wide", role: "region", "aria-label": label, tabindex: 0 }, table);

/**
 * @param {CommonCard} common @param {Invitation} own @param {"place" | "net_place"} by
 * @param {(card: EntryCard, hole: number) => unknown} replay for after the close
 */
export function scorecard({ pars, cards, is_closed }, own, by, replay) {
  /** @param {number} total @param {number} holes played @param {number} digits */
  const withPar = (total, holes, digits) =>
    holes > 0 &&
    h(
      "span",
      {},
      h("b", {}, number(total, digits)),
      h("small", {}, signed(total - sum(pars.slice(0, holes)), digits)),
    );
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
  const hasHandicaps = cards.some(({ handicap }) => handicap > 0);
  /** Without handicaps, a phone has better use for the room. @param {Child[]} row */
  const trimmed = (row) => (hasHandicaps ? row : row.slice(0, -1));
  const rows = inOrder(cards, by).map((card) => [
    placed(card[by], card.nickname, card.entry === own.entry),
    withPar(card.gross, card.strokes.length, 0),
    withPar(card.net, card.strokes.length, 1),
    ...pars.map((_, at) => score(card, at)),
    number(card.handicap, 1),
  ]);
  const known = own.coach.slice(0, [...own.coach, null].indexOf(null)).map(Number);
  const coach = pars.map((_, at) => (at < own.coach.length ? String(own.coach[at] ?? "…") : ""));
  const head = ["competition.player", "competition.gross", "competition.net"].map((key) => t(key));
  const table = grid(
    [
      ...head,
      ...pars.map((_, at) => number(at + 1)),
      ...(hasHandicaps ? [t("competition.handicap")] : []),
    ],
    [
      [t("score.par"), number(sum(pars)), "", ...pars.map((par) => number(par)), ""],
      [t("coach"), withPar(sum(known), known.length, 0), "", ...coach, ""],
      ...rows,
    ].map(trimmed),
  );
  table.className = "common-card";
  return wide(t("round.card"), table);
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
