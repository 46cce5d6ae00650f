/** One function for each route that the page uses. */
import { ask, askOnce, THINKING_MS } from "./http.js";

/** @import * as Api from "./schema.js" */
/** @import { Query } from "./http.js" */
/** @typedef {{id: string, revision: number}} Position a stored game, as it stood */

const part = encodeURIComponent;
/** @param {string} path @param {Query} [query] */
const get = (path, query) => ask(`api/${path}`, { query });
/** @param {string} path @param {object} [body] @param {Query} [query] */
const post = (path, body = {}, query = {}) => ask(`api/${path}`, { body, query });
/** For the solver or the coach. @param {string} path @param {object} [body] @param {Query} [query] */
const think = (path, body, query) => ask(`api/${path}`, { body, query, patience: THINKING_MS });
/** For what cannot be taken back: it happens now, or not at all. @param {string} path @param {object} body */
const once = (path, body) => askOnce(`api/${path}`, { body });
/** @param {string} id */
const game = (id) => `games/${part(id)}`;

/** @returns {Promise<Api.Setup>} */
export const setup = () => get("setup");

/** @param {Partial<Api.DealChoice>} choice @returns {Promise<Api.GameState>} */
export const newGame = (choice) => post("games", { ...choice, keep_unfinished: true });
/** @param {Partial<Api.DealChoice>} choice @returns {Promise<Api.GameState>} */
export const resume = (choice) => post("resume", choice);
/** @param {string} id @returns {Promise<Api.GameState>} */
export const gameState = (id) => get(game(id));
/** @param {string} id @returns {Promise<Api.GameState>} */
export const openGame = (id) => post(`${game(id)}/open`);
/** @param {string} id @param {Api.Action} action @returns {Promise<Api.GameState>} */
export const act = (id, action) => post(`${game(id)}/actions`, action);
/** @param {Position} at @param {number} moves @returns {Promise<Api.GameState>} */
export const rewind = ({ id, revision }, moves) => post(`${game(id)}/rewind`, { revision, moves });
/** @param {Position} at @returns {Promise<Api.GameState>} */
export const giveUp = ({ id, revision }) => once(`${game(id)}/give-up`, { revision });
/** Also from a page that is closing. @param {Position} at @param {number} elapsed_ms */
export const saveClock = ({ id, revision }, elapsed_ms) =>
  askOnce(`api/${game(id)}/clock`, { body: { revision, elapsed_ms }, keepalive: true });
/** @param {string} id @returns {Promise<Api.GameState>} */
export const findPar = (id) => think(`${game(id)}/par`, {});

/** @param {Position} at @returns {Promise<Api.Hint>} */
export const hint = ({ id, revision }) => think(`${game(id)}/hint`, { revision });
/** @param {Position} at @returns {Promise<Api.Outlook>} */
export const outlook = ({ id, revision }) => think(`${game(id)}/outlook`, { revision });
/** @param {Position} at @returns {Promise<Api.Replay>} */
export const coachLine = ({ id, revision }) => think(`${game(id)}/coach-line`, { revision });
/** @param {string} id @returns {Promise<Api.Replay>} */
export const bestLine = (id) => think(`${game(id)}/best-line`);
/** @param {string} id @param {number} attempt @returns {Promise<Api.Replay>} */
export const replay = (id, attempt) => get(`${game(id)}/replay`, { attempt });
/** @param {string} code @param {boolean} ask_first @returns {Promise<Api.Replay>} */
export const sharedGame = (code, ask_first) => get(`replays/${part(code)}`, { ask_first });
/** @param {string} id @param {number} attempt @returns {Promise<Api.Account>} */
export const reviewFurther = (id, attempt) => think(`${game(id)}/review`, {}, { attempt });

/** @param {string} id @param {number} attempt @param {number} moves @returns {Promise<Api.GameState>} */
export const practise = (id, attempt, moves) =>
  post(`${game(id)}/practice`, { moves }, { attempt, resume: true });
/** @param {Position} at @param {number} since @returns {Promise<Api.Verdict>} */
export const verdict = ({ id, revision }, since) =>
  think(`${game(id)}/verdict`, { revision, since });
/** @param {Position} at @returns {Promise<Api.Guidance>} */
export const guidance = ({ id }) => get(`${game(id)}/guide`);
/** @returns {Promise<Record<string, Api.Progress>>} */
export const progress = () => get("progress");
/** @param {string} name @param {number} place from 0 @returns {Promise<Api.GameState>} */
export const openLesson = (name, place) =>
  post(`lessons/${part(name)}/${place}`, {}, { resume: true });

/** @param {string} game @param {string} today @returns {Promise<Api.Calendar>} */
export const calendar = (game, today) => get("daily", { game, today });
/** @param {Api.DayChoice} choice @returns {Promise<Api.GameState>} */
export const openDaily = (choice) => think("daily", choice);
/** @param {string} game @param {string} day @returns {Promise<Api.Entry[]>} */
export const leaderboard = (game, day) => get("daily/leaderboard", { game, day });
/** @param {Api.DayChoice} choice @returns {Promise<Api.Standing>} */
export const standing = (choice) => get("daily/standing", { ...choice });
/** @returns {Promise<Api.Scorecard[]>} */
export const rounds = () => get("rounds");
/** @param {Partial<Api.RoundChoice>} choice @returns {Promise<Api.GameState>} */
export const openRound = (choice) => think("rounds", choice);
/** @param {string} id @returns {Promise<Api.Scorecard>} */
export const scorecard = (id) => think(`rounds/${part(id)}`);
/** @returns {Promise<Api.Ace[]>} */
export const aces = () => get("aces");
/** @param {number} deal @returns {Promise<Api.GameState>} */
export const openAce = (deal) => post(`aces/${deal}`);

/** @param {string} game @param {boolean} strict @returns {Promise<Api.Statistics>} */
export const statistics = (game, strict) => get("statistics", { game, strict });
/**
 * @param {{game?: string, deal?: number, outcome?: string, skip: number}} search
 * @returns {Promise<Api.History>}
 */
export const history = (search) => get("history", search);
/** @returns {Promise<Api.Unfinished>} */
export const unfinished = () => get("unfinished");

/** @returns {Promise<Api.Me>} */
export const player = () => get("player");
/** @param {string} nickname @returns {Promise<Api.Me>} */
export const chooseNickname = (nickname) => once("player/nickname", { nickname });
/** @param {Api.Joining} joining */
export const join = (joining) => once("player/join", joining);
/** @param {string} code @returns {Promise<Api.Added>} */
export const takeOver = (code) =>
  askOnce("api/player/take-over", { body: { code }, patience: THINKING_MS });
export const deleteEverything = () => once("player/delete", {});
/** @param {Blob} file @returns {Promise<Api.Imported>} */
export const importFile = (file) => askOnce("api/import", { body: file, patience: THINKING_MS });
/** @param {"json" | "csv"} kind */
export const exportUrl = (kind) => `api/export.${kind}`;

/** @param {string} language @returns {Promise<import("../text/i18n.js").Messages>} */
export const messages = (language) => ask(`static/messages/${language}.json`);
/** The figures of `docs/study.md`. @returns {Promise<any>} */
export const study = () => ask("static/study.json");
