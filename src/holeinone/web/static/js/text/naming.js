/** Games and results in words. */
import { dayName } from "./formats.js";
import { hasMessage, language, t } from "./i18n.js";

/** @import { GameSummary, Result } from "../games/state.js" */

const LONGEST_SHOWN = 999_999;
const NAMED_SCORES = ["albatross", "eagle", "birdie", "par", "bogey", "double", "triple"];

/** @param {number} over */
const againstPar = (over) =>
  over ? t(over < 0 ? "golf.under" : "golf.over", { count: Math.abs(over) }) : t("golf.par");

/** Only a win has a golfer's name, since an eagle sounds like one. @param {number} strokes @param {number} par @param {boolean} isWon */
export function golfName(strokes, par, isWon) {
  if (strokes === 1) return t("golf.ace");
  const name = isWon && NAMED_SCORES[strokes - par + 3];
  return name ? t(`golf.${name}`) : againstPar(strokes - par);
}

/** As in "Eagle, 2 under par". @param {number} strokes @param {number} par @param {boolean} isWon */
export const scoreInFull = (strokes, par, isWon) =>
  [...new Set([golfName(strokes, par, isWon), againstPar(strokes - par)])].join(", ");

/** @param {GameSummary} game */
export function occasionName({ played_as: { kind, day, late, hole, holes, grade } }) {
  if (day) return t(late ? "daily.of.late" : "daily.of", { day: dayName(day) });
  if (hole && holes) return t("round.hole", { number: hole, count: holes });
  return grade ? t(`kind.${grade}`) : kind === "deal" ? "" : t(`source.${kind}`);
}

/** @param {{game: string, strict: boolean}} rules */
export const gameName = ({ game, strict }) =>
  t(`game.${game}`) + (strict ? `, ${t("strict.tag")}` : "");

/** A long number is left to Share: nobody reads it, or says it to a friend. @param {number | null} deal */
export const dealName = (deal) =>
  deal !== null && deal <= LONGEST_SHOWN && t("deal", { number: deal });

/** @param {(string | number | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Result} result @param {number | null} par */
export const resultName = ({ outcome, strokes, assisted }, par) =>
  dotted(
    t(`outcome.${outcome}`),
    strokes && t("strokes", { count: strokes }),
    strokes && par && golfName(strokes, par, outcome === "won"),
    assisted && t("assisted"),
  );

/** @param {Pick<GameSummary, "assists">} game */
function causesOf({ assists }) {
  // A restart alone has no name among them, and a file may bring names of its own.
  const known = assists.filter((name) => hasMessage(`assist.${name}`));
  return known.length ? known : ["repeat"];
}

/** As in "Assisted, because you took a hint." @param {Pick<GameSummary, "assists">} game */
export function whyAssisted(game) {
  const causes = causesOf(game).map((name) => t(`assist.${name}`));
  return t("assisted.because", { causes: new Intl.ListFormat(language()).format(causes) });
}

/** As in "assisted: hint". @param {Pick<GameSummary, "assists">} game */
export const assistedTag = (game) =>
  `${t("assisted")}: ${causesOf(game)
    .map((name) => t(`assist.${name}.brief`))
    .join(", ")}`;

/** Attempt 0 is the one that counts. @param {GameSummary} game */
export const resultOf = ({ result, other_attempts }, attempt = 0) =>
  other_attempts[attempt - 1] ?? result;

/** @param {GameSummary} game */
export function attemptName(game, attempt = 0) {
  const result = resultOf(game, attempt);
  const { outcome, strokes } = result;
  if (game.terms.puzzle)
    return dotted(t(`outcome.puzzle.${outcome}`), strokes && t("strokes", { count: strokes }));
  if (attempt && !strokes) return t("outcome.left");
  return resultName({ ...result, assisted: result.assisted && !attempt }, game.par);
}
