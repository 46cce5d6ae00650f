/** One function for each route and file that the page uses. */
import { ask, asker, askOnce, file } from "./http.js";

/** @import * as Api from "./schema.js" */
/** @import { Item } from "../record/items.js" */
/** @import { Query, Request } from "./http.js" */
/** @typedef {{id: number, game: string, deal: number, moves: string, answer: string, tempting?: string}} Exercise */

/** A competition's deals may wait for the server's solver to compile, and a merge may be large. */
const LONG_MS = 180000;
const EXPORT_MS = 30000;
const part = encodeURIComponent;
/** @param {string} path @param {Request} request */
const call = (path, request) => asker.catchUp().then(() => ask(`api/${path}`, request));
/** @param {string} path @param {Query} [query] */
const get = (path, query) => call(path, { query });
/** @param {string} path @param {object} body */
const post = (path, body) => call(path, { body });
/** For what cannot be taken back: it happens now, or not at all. @param {string} path @param {object} body @param {number} [patience] */
const once = (path, body, patience) =>
  asker.catchUp().then(() => askOnce(`api/${path}`, { body, patience }));

/**
 * @param {{generation: string, closed: string[], cursor: string | null, items: Item[], imported: Item[]}} body
 * @param {boolean} keepalive from a page that is closing
 * @returns {Promise<{items: Item[], more: boolean, cursor: string, refused: Record<string, string>,
 *   resend: boolean, closed: string[], code: string | null, hosting: typeof import("./http.js").hosting}>}
 */
export const sync = (body, keepalive) => askOnce("api/sync", { body, keepalive });

/** @param {string} game @param {string} day @returns {Promise<Api.Entry[]>} */
export const leaderboard = (game, day) => get("daily/leaderboard", { game, day });
/** @param {{game: string, day: string}} choice @returns {Promise<Api.Standing>} */
export const standing = ({ game, day }) => get("daily/standing", { game, day });

/** @returns {Promise<Api.Me>} */
export const player = () => get("player");
/** @param {string} nickname @returns {Promise<Api.Me>} */
export const chooseNickname = (nickname) => once("player/nickname", { nickname });
/** @param {Api.Joining} joining */
export const join = (joining) => once("player/join", joining, LONG_MS);
/** @param {string} code @returns {Promise<Api.Added>} */
export const takeOver = (code) => once("player/take-over", { code }, LONG_MS);
export const deleteEverything = () => once("player/delete", {}, LONG_MS);
/** @param {string} id */
const competition = (id) => `competitions/${part(id)}`;
/** @returns {Promise<Api.Invitation[]>} */
export const competitions = () => get("competitions");
/** @param {Api.NewCompetition} plan @returns {Promise<Api.Invitation>} */
export const startCompetition = (plan) => once("competitions", plan, LONG_MS);
/** @param {string} id @param {Api.NextCompetition} plan @returns {Promise<Api.Invitation>} */
export const startNext = (id, plan) => once(`${competition(id)}/next`, plan, LONG_MS);
/** @param {string} id @returns {Promise<Api.Invitation>} */
export const invitation = (id) => get(competition(id));
/** @param {string} id */
export const qrUrl = (id) => `api/${competition(id)}/qr.svg`;
/** @param {string} id @param {string} nickname @returns {Promise<Api.Invitation>} */
export const joinCompetition = (id, nickname) => post(`${competition(id)}/join`, { nickname });
/** @param {string} id @returns {Promise<Api.CommonCard>} */
export const commonCard = (id) => get(`${competition(id)}/card`);
/** @param {string} id @returns {Promise<Api.SeriesPlace[]>} */
export const series = (id) => get(`${competition(id)}/standing`);
/** @param {string} id @param {number} hole @returns {Promise<Api.SealedHole>} */
export const ownHole = (id, hole) => get(`${competition(id)}/holes/${hole}`);
/** @param {string} id @param {number} hole @param {Api.Run} run @returns {Promise<Api.SealedHole>} */
export const playRun = (id, hole, run) => post(`${competition(id)}/holes/${hole}`, run);
/** @param {string} id @param {number} entry @param {number} hole @returns {Promise<Api.SealedHole>} */
export const anyonesHole = (id, entry, hole) =>
  get(`${competition(id)}/entries/${entry}/holes/${hole}`);
/** @param {string} id @param {number} entry */
export const removeEntry = (id, entry) => once(`${competition(id)}/entries/${entry}/remove`, {});
/** @param {string} id */
export const closeCompetition = (id) => once(`${competition(id)}/close`, {});

/** What only the server knows of the player. @returns {Promise<{nickname: string | null, competitions: object[]}>} */
export const exported = () => call("export.json", { patience: EXPORT_MS });
/** @param {"json" | "csv"} kind */
export const exportUrl = (kind) => `api/export.${kind}`;

/** @param {string} language @returns {Promise<import("../text/i18n.js").Messages>} */
export const messages = (language) => file(`messages/${language}.json`);
/** The figures of `docs/players/study.md`. @returns {Promise<any>} */
export const study = () => file("study.json");
/** @returns {Promise<import("../rules/catalogue.js").Catalogue>} */
export const catalogue = () => file("catalogue.json");
/** The positions of each lesson. @returns {Promise<Record<string, Exercise[]>>} */
export const lessons = () => file("lessons.json");
/** @returns {Promise<{puzzles: import("../games/puzzles.js").Row[]}>} */
export const puzzles = () => file("puzzles.json");
