/** Games and results in words. */
import { dayName } from "./formats.js";
import { t } from "./i18n.js";

/** @import { GameSummary, Result } from "../backend/schema.js" */

const NAMED_SCORES = ["albatross", "eagle", "birdie", "par", "bogey", "double", "triple"];

/** @param {number} strokes @param {number} par */
export function golfName(strokes, par) {
  if (strokes === 1) return t("golf.ace");
  const over = strokes - par;
  const name = NAMED_SCORES[over + 3];
  if (name) return t(`golf.${name}`);
  return t(over < 0 ? "golf.under" : "golf.over", { count: Math.abs(over) });
}

/** @param {GameSummary} game */
export function occasionName({ played_as: { kind, day, late, hole, grade } }) {
  if (day) return t(late ? "daily.of.late" : "daily.of", { day: dayName(day) });
  if (hole) return t("round.hole", { number: hole });
  return grade ? t(`kind.${grade}`) : kind === "deal" ? "" : t(`source.${kind}`);
}

/** @param {{game: string, strict: boolean}} rules */
export const gameName = ({ game, strict }) =>
  t(`game.${game}`) + (strict ? `, ${t("strict.tag")}` : "");

/** @param {(string | number | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Result} result @param {number | null} par */
export const resultName = ({ outcome, strokes, assisted }, par) =>
  dotted(
    t(`outcome.${outcome}`),
    strokes && t("strokes", { count: strokes }),
    strokes && par && golfName(strokes, par),
    assisted && t("assisted"),
  );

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
