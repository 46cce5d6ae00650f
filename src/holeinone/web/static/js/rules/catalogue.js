/** The games and deals that come with the page. */

/**
 * @typedef {"easy" | "medium" | "hard"} Grade
 * @typedef {object} Catalogue
 * @property {import("./view.js").Game[]} games
 * @property {Record<string, [number, number, Grade][]>} picks by game and rule: a few winnable deals, with their par
 * @property {[number, Grade][]} aces
 * @property {string} coach its version, which a rating names
 * @property {{deal: number, line: string[]}} guide
 */

export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

/** @type {Catalogue} */
export const catalogue = {
  games: [],
  picks: {},
  aces: [],
  coach: "",
  guide: { deal: 1, line: [] },
};

/** @param {string} name */
export const isGame = (name) => catalogue.games.some((game) => game.name === name);

/** @param {string} [name] the first game is the default */
export const gameNamed = (name) =>
  catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];
