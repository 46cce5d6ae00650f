/** The games and deals that come with the page, and how its server is hosted. */

/** @import { Catalogue, Setup } from "./schema.js" */

/** @type {Catalogue} */
export const catalogue = { games: [], picks: {}, aces: [], guide: { deal: 1, line: [] } };
/** @type {Pick<Setup, "public_url" | "share_url" | "shared">} */
export const hosting = { public_url: null, share_url: null, shared: false };

/** @param {string} name */
export const isGame = (name) => catalogue.games.some((game) => game.name === name);

/** @param {string} [name] the first game is the default */
export const gameNamed = (name) =>
  catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];
