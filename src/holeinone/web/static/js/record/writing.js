/** What the player does, as items to add to the record. Nothing here changes what it is given. */
import { canGiveUp } from "./games.js";
import { LAST_TIME, LONGEST_CLOCK, MOST_STEPS, newId, words } from "./items.js";
import { END, faultOf, isOver, lastTableOf, moveOf, tableAfter, tableOf } from "./table.js";

/** @import { PlayedGame } from "./games.js" */
/** @import { Answer, Attempt, Heading, Help, Item, Rating, Round, Score, Source, Verdict } from "./items.js" */
/** @typedef {{action: string, elapsed_ms?: number, today?: string | null}} Action `today` is the player's own date */

/** Leaves room for what follows it. */
const LAST_BELIEVED = 0.95 * LAST_TIME;

/** @param {number} value @param {number} most */
const within = (value, most) => Math.min(Math.max(Math.round(value) || 0, 0), most);

/** @param {Item} item */
const lastTimeOf = (item) =>
  item.at + ("log" in item ? Number(words(item.log).at(-1)?.split(",")[1] ?? 0) : 0);

/** However wrong the clock is, a new item follows all that is known of its deal. @param {Item[]} shelf @param {number} now */
const timeAfter = (shelf, now) =>
  shelf.reduce((at, item) => Math.max(at, lastTimeOf(item) + 1), within(now, LAST_BELIEVED));

/** @param {{game: string, deal: number}} on @param {Item[]} shelf @param {number} now */
const onDeal = ({ game, deal }, shelf, now) => ({
  ...{ id: newId(), at: timeAfter(shelf, now), game, deal },
});

/** @param {Source} source */
export const isPickedWinnable = (source) => !["any", "number", "practice"].includes(source);

/**
 * A new game. Its id is this attempt's.
 * @param {Pick<Heading, "game" | "deal" | "source"> & Partial<Pick<Heading, "strict" | "occasion" | "par">> & {moves?: string, winnable?: boolean}} details `moves` lead to a practice position
 * @param {Item[]} shelf @returns {Attempt}
 */
export function dealt(details, shelf, now = Date.now()) {
  const { source, strict = false, occasion = "", par = null, moves = "" } = details;
  const item = onDeal(details, shelf, now);
  return {
    ...{ kind: "attempt", ...item, of: item.id, strict, source, occasion, par },
    given: words(moves).length,
    known_winnable: Boolean(details.winnable) || isPickedWinnable(source),
    start: { moves, undone: "", elapsed_ms: 0, restarted: [] },
    log: "",
  };
}

/** The code of what forbids an action, if anything does. @param {PlayedGame} game @param {string} action */
export const refusalOf = (game, action) =>
  action === "give-up" && !canGiveUp(game) ? "not-under-way" : faultOf(game, game, action);

/**
 * The attempt with one more step: `own` if that can go on, and otherwise a continuation.
 * @param {PlayedGame} game @param {Attempt | undefined} own what this page last wrote for the game
 * @param {Action} action one that is not refused @param {Item[]} shelf @returns {Attempt}
 */
export function acted(game, own, { action, elapsed_ms = 0, today }, shelf, now = Date.now()) {
  // A daily deal that lay untouched until its day was over is begun late.
  const isLate =
    game.source === "daily" && game.started_at === null && (today ?? "") > game.occasion;
  const source = isLate ? "past-daily" : game.source;
  const at = timeAfter(own ? [...shelf, own] : shelf, now);
  const attempt = own && canGoOn(own, game, source) ? own : continuation(game, source, at);
  const clock = Math.max(game.elapsed_ms, within(elapsed_ms, LONGEST_CLOCK));
  const { moves } = tableAfter(game, game.given, action, clock);
  const end = moveOf(game, action) && isOver(game, moves) ? END : "";
  return { ...attempt, log: `${attempt.log} ${action},${at - attempt.at},${clock}${end}`.trim() };
}

/** The attempt that ended a game grows no more, so a server knows when the ending arrived. @param {Attempt} own @param {PlayedGame} game @param {Source} source */
const canGoOn = (own, game, source) =>
  own.source === source &&
  own.id !== game.ending?.attempt &&
  words(own.log).length < MOST_STEPS &&
  tableOf(lastTableOf(own)) === tableOf(game);

/** @param {PlayedGame} played @param {Source} source @param {number} at @returns {Attempt} */
function continuation(played, source, at) {
  const { id: of, game, deal, strict, occasion, given, par, known_winnable } = played;
  const { moves, undone, elapsed_ms, restarted } = played;
  return {
    ...{ kind: "attempt", id: newId(), at, game, deal, of, strict, source, occasion, given, par },
    ...{ known_winnable, start: { moves, undone, elapsed_ms, restarted }, log: "" },
  };
}

/** @param {{game: string, deal: number, id?: string}} on a game, or only a deal @param {string} what @param {Item[]} shelf @returns {Help} */
export const helped = (on, what, shelf, now = Date.now()) => ({
  ...{ kind: "help", ...onDeal(on, shelf, now), of: on.id ?? null, what },
});

/** @param {PlayedGame} game @param {Verdict} verdict on the line that counts @param {Item[]} shelf @returns {Rating} */
export const rated = (game, verdict, shelf, now = Date.now()) => ({
  ...{ kind: "rating", ...onDeal(game, shelf, now), of: game.id },
  ...{ moves: (game.ending ?? game).moves, ...verdict },
});

/** @param {PlayedGame} game a practice position @param {boolean} passed @param {Item[]} shelf @returns {Answer} */
export const answered = (game, passed, shelf, now = Date.now()) => ({
  ...{ kind: "answer", ...onDeal(game, shelf, now), of: game.id },
  ...{ puzzle: game.occasion, passed, rating: null },
});

/**
 * An answer in training. @param {Pick<Answer, "game" | "puzzle" | "passed" | "rating">} answer
 * @param {Item[]} shelf of the items that name no deal @returns {Answer}
 */
export const trained = (answer, shelf, now = Date.now()) => ({
  ...{ kind: "answer", id: newId(), at: timeAfter(shelf, now), deal: 0, of: null, ...answer },
});

/**
 * Every device finds the same score, and gives it the same id.
 * @param {Pick<Heading, "game" | "strict" | "deal">} on @param {Score["who"]} who @param {number} strokes @param {Item[]} shelf @returns {Score}
 */
export const scored = (on, who, strokes, shelf, now = Date.now()) => ({
  ...{ kind: "score", ...onDeal(on, shelf, now), strict: on.strict, who, strokes },
  id: `${who}.${on.game}${on.strict ? ".strict" : ""}.${on.deal}`,
});

/** @param {string} name @param {Round["holes"]} holes @returns {Round} */
export const roundOpened = (name, holes, now = Date.now()) => ({
  ...{ kind: "round", id: `round.${name}`, at: timeAfter([], now), name },
  holes: holes.map(({ deal, par }) => ({ deal, par })),
});
