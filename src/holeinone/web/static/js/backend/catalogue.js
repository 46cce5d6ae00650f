/** The games that there are, and how the server is hosted. */
import { setup } from "./routes.js";

/** @type {import("./schema.js").Setup} */
export const catalogue = { games: [], public_url: null, share_url: null, shared: false };

export const loadCatalogue = async () => Object.assign(catalogue, await setup());

/** @param {string} name */
export const isGame = (name) => catalogue.games.some((game) => game.name === name);

/** @param {string} [name] the first game is the default */
export const gameNamed = (name) =>
  catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];
