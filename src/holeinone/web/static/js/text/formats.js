/** Numbers and dates as the player's language writes them. */
import { LAST_DEAL } from "../rules/deck.js";
import { language } from "./i18n.js";

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, digits = 0, options = {}) =>
  value
    .toLocaleString(language(), {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      ...options,
    })
    .replace("-", "−");

/** @param {number} value */
export const signed = (value, digits = 0) => number(value, digits, { signDisplay: "exceptZero" });

/** As a rating is written: 1200, not 1,200. @param {number} value */
export const ungrouped = (value, digits = 0) => number(value, digits, { useGrouping: false });

/** Never rounds a doubt to 0% or 100%. @param {number} share */
export function percent(share, digits = 0) {
  const step = 10 ** -(digits + 2);
  const written = (/** @type {number} */ value) => number(value, digits, { style: "percent" });
  if (share > 0 && share < step / 2) return `<${written(step)}`;
  if (share < 1 - 1e-6 && share >= 1 - step / 2) return `>${written(1 - step)}`;
  return written(share);
}

/** A date where the player is, as YYYY-MM-DD. @param {Date} [date] */
export const dayOf = (date = new Date()) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/** At noon, which daylight saving never skips. @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dayName = (day, style = { day: "numeric", month: "long" }) =>
  new Date(`${day}T12:00`).toLocaleDateString(language(), style);

/** A real date as YYYY-MM-DD. @param {string} text */
export const isDay = (text) => dayOf(new Date(`${text}T12:00`)) === text && /^\d{4}-/.test(text);

/** Takes digits however they are grouped, but not what looks like 1.5. @param {string} text */
export function readDealNumber(text) {
  const typed = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^(deal|utlegg)?\s*(#|n[or]\.?)?\s*/i, "");
  const isGrouped = /^\d+((\s+|\s?[,.'’_\p{Pd}]\s?)\d+)*$/u.test(typed);
  const isFraction = /^\d+[,.](\d{1,2}|\d{4,})$/.test(typed);
  const number = Number(typed.replace(/\D/g, ""));
  return isGrouped && !isFraction && number >= 1 && number <= LAST_DEAL ? number : undefined;
}
