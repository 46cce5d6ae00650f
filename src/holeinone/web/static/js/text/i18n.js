import { settings } from "../settings.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {Record<string, string | Record<string, string>>} Messages */
/** @type {Record<string, Messages>} */
const messages = {};
/** @type {Record<string, Promise<Messages>>} */
const asked = {};
export const LANGUAGES = { en: "English", nb: "Norsk bokmål" };

/** @param {string} code @param {() => Promise<Messages>} load */
export async function loadMessages(code, load) {
  asked[code] ??= load();
  messages[code] = await asked[code];
}

/** @param {readonly string[]} tags */
const firstKnown = (tags) =>
  tags.find((tag) => /^(nb|nn|no|en)\b/i.test(tag))?.match(/^n/i) ? "nb" : "en";
const DEVICE_LANGUAGE = firstKnown(globalThis.navigator?.languages ?? []);

/** The player's language, or the other until its messages have come. */
export function language() {
  const chosen =
    settings.language === "en" || settings.language === "nb" ? settings.language : DEVICE_LANGUAGE;
  const other = chosen === "en" ? "nb" : "en";
  return other in messages && !(chosen in messages) ? other : chosen;
}

/** Making one is slow, and every card's label needs it. */
const NUMBERS = { en: new Intl.NumberFormat("en"), nb: new Intl.NumberFormat("nb") };

/** @param {string} key */
export const hasMessage = (key) => key in messages[language()];

/** A message with its `{values}` still open. @param {string} key @param {unknown} [count] picks a plural form */
export function template(key, count) {
  const message = messages[language()][key];
  if (message === undefined) throw new Error(`No message ${key}`);
  return typeof message === "string" ? message : message[count === 1 ? "one" : "other"];
}

/** @param {string} key @param {Values} [values] */
export function t(key, values = {}) {
  return template(key, values.count).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? NUMBERS[language()].format(value) : value;
  });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} card */
export const cardName = (card) =>
  t("card", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {{en: string, nb: string}} sentence */
export const inOurLanguage = (sentence) => sentence[language()];

/** @param {string} move */
export const moveName = (move) => (move === "draw" ? t("move.draw") : cardName(move));

/** A refusal in words, whatever its code. @param {string} code @param {Values} [values] */
export const errorText = (code, values) =>
  capitalised(t(hasMessage(`error.${code}`) ? `error.${code}` : "error.unknown", values));
