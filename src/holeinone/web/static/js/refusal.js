/** What cannot be done, by a code that has a message for the player. */

export class Refused extends Error {
  /** @param {string} code @param {string} [message] in English */
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const isRefusal = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.code);

/** For what can be done without. @param {unknown} error */
export function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  return null;
}
