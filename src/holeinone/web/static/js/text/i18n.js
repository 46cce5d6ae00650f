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

/** @param {string} code */
const isKnown = (code) => Object.hasOwn(LANGUAGES, code);
/** Whoever reads any Norwegian reads Bokmål. @param {string} tag */
const codeOf = (tag) =>
  tag
    .toLowerCase()
    .split("-")[0]
    .replace(/^n[no]$/, "nb");
const DEVICE_LANGUAGE = (globalThis.navigator?.languages ?? []).map(codeOf).find(isKnown) ?? "en";

/** The player's language, or another until its messages have come. */
export function language() {
  const chosen = isKnown(settings.language) ? settings.language : DEVICE_LANGUAGE;
  return chosen in messages ? chosen : (Object.keys(messages)[0] ?? chosen);
}

/** Making one is slow, and every card's label needs it. */
const NUMBERS = Object.fromEntries(
  Object.keys(LANGUAGES).map((code) => [code, new Intl.NumberFormat(code)]),
);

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

/** @param {string} move */
export const moveName = (move) => (move === "draw" ? t("move.draw") : cardName(move));

/** A refusal in words, whatever its code. @param {string} code @param {Values} [values] */
export const errorText = (code, values) =>
  capitalised(t(hasMessage(`error.${code}`) ? `error.${code}` : "error.unknown", values));
