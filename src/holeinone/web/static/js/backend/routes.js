/** One function for each route that the page uses. */
import { ask, askOnce, file, THINKING_MS, upToDate } from "./http.js";

/** @import * as Api from "./schema.js" */
/** @import { Query, Request } from "./http.js" */
/** @typedef {{id: string, revision: number}} Position a stored game, as it stood */

/** As long as the server waits for a file, and then some for adding it. */
const IMPORT_MS = 15 * 60 * 1000;
const part = encodeURIComponent;
/** @param {string} path @param {Request} request */
const call = (path, request) => upToDate(() => ask(`api/${path}`, request));
/** @param {string} path @param {Query} [query] */
const get = (path, query) => call(path, { query });
/** @param {string} path @param {object} [body] @param {Query} [query] */
const post = (path, body = {}, query = {}) => call(path, { body, query });
/** For the solver or the coach. @param {string} path @param {object} [body] @param {Query} [query] */
const think = (path, body, query) => call(path, { body, query, patience: THINKING_MS });
/** For what cannot be taken back: it happens now, or not at all. @param {string} path @param {object} body @param {number} [patience] */
const once = (path, body, patience) => upToDate(() => askOnce(`api/${path}`, { body, patience }));
/** @param {string} id */
const game = (id) => `games/${part(id)}`;

/** @returns {Promise<Api.Setup>} */
export const setup = () => askOnce("api/setup");
/** @param {Api.Delivery} body @param {boolean} keepalive from a page that is closing @returns {Promise<Api.Receipt>} */
export const deliver = (body, keepalive) => askOnce("api/journal", { body, keepalive });
/** @param {Api.PickChoice} choice @returns {Promise<Api.GradedDeal[]>} */
export const picks = (choice) => think("picks", choice);
/** Each day's deal and par, by game. @param {string} today @returns {Promise<Record<string, Record<string, [number, number]>>>} */
export const comingDays = (today) => think("daily/coming", undefined, { today });

/** @param {string} id @returns {Promise<Api.GameState>} */
export const gameState = (id) => get(game(id));
/** @param {string} id @returns {Promise<Api.GameState>} */
export const findPar = (id) => think(`${game(id)}/par`, {});

/** @param {Position} at @returns {Promise<Api.Hint>} */
export const hint = ({ id, revision }) => think(`${game(id)}/hint`, { revision });
/** @param {Position} at @returns {Promise<Api.Outlook>} */
export const outlook = ({ id, revision }) => think(`${game(id)}/outlook`, { revision });
/** @param {Position} at @returns {Promise<Api.SolversRun>} */
export const solverRun = ({ id, revision }) => think(`${game(id)}/solver-run`, { revision });
/** @param {Api.Seen} seen @returns {Promise<Api.Analysis>} */
export const analysis = (seen) => think("analysis", seen);
/** @param {Api.PastedBoard} board @returns {Promise<Api.ReadDeck>} */
export const readDeck = (board) => post("decks/read", board);
/** @param {Api.RealGame} game @returns {Promise<Api.BestMoves>} */
export const decksBestLine = (game) => think("decks/best-line", game);
/** @param {Api.RealGame} game @returns {Promise<Api.Account>} */
export const decksReview = (game) => think("decks/review", game);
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

/** @param {string} game @param {boolean} strict @returns {Promise<Api.Statistics>} */
export const statistics = (game, strict) => get("statistics", { game, strict });
/**
 * @param {{game?: string, deal?: number, outcome?: string, skip: number}} search
 * @returns {Promise<Api.History>}
 */
export const history = (search) => get("history", search);

/** @returns {Promise<Api.Me>} */
export const player = () => get("player");
/** @param {string} nickname @returns {Promise<Api.Me>} */
export const chooseNickname = (nickname) => once("player/nickname", { nickname });
/** @param {Api.Joining} joining */
export const join = (joining) => once("player/join", joining);
/** @param {string} code @returns {Promise<Api.Added>} */
export const takeOver = (code) => once("player/take-over", { code }, THINKING_MS);
export const deleteEverything = () => once("player/delete", {});
/** @param {string} id */
const competition = (id) => `competitions/${part(id)}`;
/** @returns {Promise<Api.Invitation[]>} */
export const competitions = () => get("competitions");
/** @param {Api.NewCompetition} plan @returns {Promise<Api.Invitation>} */
export const startCompetition = (plan) => once("competitions", plan, THINKING_MS);
/** @param {string} id @param {Api.NextCompetition} plan @returns {Promise<Api.Invitation>} */
export const startNext = (id, plan) => once(`${competition(id)}/next`, plan, THINKING_MS);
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

/** @param {Blob} blob @returns {Promise<Api.Imported>} */
export const importFile = (blob) => once("import", blob, IMPORT_MS);
/** @param {"json" | "csv"} kind */
export const exportUrl = (kind) => `api/export.${kind}`;

/** @param {string} language @returns {Promise<import("../text/i18n.js").Messages>} */
export const messages = (language) => file(`messages/${language}.json`);
/** The figures of `docs/study.md`. @returns {Promise<any>} */
export const study = () => file("study.json");
/** @returns {Promise<Api.Catalogue>} */
export const catalogue = () => file("catalogue.json");
/** A site's daily deals and their par. @param {string} game @returns {Promise<{first: string, deals: [number, number][]}>} */
export const siteDailies = (game) => file(`daily/${game}.json`);
