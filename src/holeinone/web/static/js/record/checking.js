/** What a file claims is believed only once it has the right shape, and replays. As `record/checking.py`. */

import { Refused } from "../refusal.js";
import { isGame } from "../rules/catalogue.js";
import { LAST_DEAL } from "../rules/deck.js";
import { standsFor } from "../rules/named.js";
import { LAST_TIME, LONGEST_CLOCK, MOST_STEPS, words } from "./items.js";
import * as tables from "./table.js";

/** @import { Attempt, Item, Round } from "./items.js" */
/** @import { OldGame, OldRound } from "./older.js" */
/** @typedef {(value: any, where: string) => any} Shape gives the value, less any unknown field */

/** @param {(value: any) => unknown} fits @returns {Shape} */
const such = (fits) => (value, where) => {
  if (fits(value)) return value;
  throw new Refused("export-field", `${where} is missing or wrong`);
};
/** @param {RegExp} pattern */
const text = (pattern) => such((value) => typeof value === "string" && pattern.test(value));
/** @param {number} least @param {number} most */
const whole = (least, most) => such((n) => Number.isInteger(n) && n >= least && n <= most);
/** @param {number} least @param {number} most */
const between = (least, most) => such((n) => typeof n === "number" && n > least && n < most);
/** @param {Shape} shape @returns {Shape} */
const orNull = (shape) => (value, where) => (value === null ? null : shape(value, where));
/** @param {Shape} shape @param {unknown} otherwise @returns {Shape} */
const optional = (shape, otherwise) => (value, where) => shape(value ?? otherwise, where);
/** @param {Shape} shape @returns {Shape} */
const ifThere = (shape) => (value, where) => (value === undefined ? value : shape(value, where));
/** @param {Shape} shape @param {number} most @returns {Shape} */
const list = (shape, most) => (values, where) =>
  such((value) => Array.isArray(value) && value.length <= most)(values, where).map(
    (/** @type {unknown} */ value, /** @type {number} */ at) => shape(value, `${where} ${at + 1}`),
  );
const OBJECT = such((value) => value && typeof value === "object" && !Array.isArray(value));
/** @param {Record<string, Shape>} shapes @returns {Shape} */
const fields = (shapes) => (value, where) =>
  Object.fromEntries(
    Object.entries(shapes)
      .map(([name, shape]) => [name, shape(OBJECT(value, where)[name], `${where}: ${name}`)])
      .filter(([, field]) => field !== undefined),
  );

const LARGEST_ENTRY = 16 * 1024;
const MOVE = "[A2-9TJQK][CDHS]|draw";
const ACTION = `${MOVE}|undo|redo|restart|back-\\d\\d?|give-up|clock|resume|\\+[\\w.-]{1,40}`;
const ROUND = /^([a-z-]{1,32})(\.strict)?\.(9|18)\.[1-9]\d{0,11}$/;
/** @param {string} word @param {number} most */
const spaced = (word, most) => text(new RegExp(`^((${word})( (${word})){0,${most - 1}})?$`));

const FLAG = such((value) => typeof value === "boolean");
const [WORD, GAME_ID] = [text(/^[\w.-]{1,40}$/), text(/^[\w-]{1,40}$/)];
const [CLOCK, STROKES, DEAL] = [whole(0, LONGEST_CLOCK), whole(1, 60), whole(1, LAST_DEAL)];
const [SECONDS, COST] = [between(0, 1e11), between(-1000, 1000)];
const OCCASION = text(/^[\w./-]{0,80}$/);
const LINE = { moves: spaced(MOVE, 52), elapsed_ms: CLOCK };
const LINES = list(fields(LINE), tables.MOST_RESTARTS);
const UNDONE = spaced(`${MOVE}|restart`, 1200);
const NAMED = { id: text(/^[\w.-]{1,64}$/), at: whole(0, LAST_TIME) };
const ON_DEAL = { game: such(isGame), deal: DEAL };
const HEADING = {
  ...{ ...ON_DEAL, strict: FLAG, occasion: OCCASION, par: orNull(STROKES) },
  source: text(/^(any|winnable|easy|medium|hard|number|daily|past-daily|round|ace|practice)$/),
};
/** @type {Shape} */
const COSTS = (costs, where) => {
  const names = list(WORD, 32)(Object.keys(OBJECT(costs, where)), where);
  return fields(Object.fromEntries(names.map((/** @type {string} */ n) => [n, COST])))(
    costs,
    where,
  );
};
const VERDICT = { coach: WORD, skill: COST, costs: COSTS };
const HOLE = { deal: DEAL, par: STROKES };

/** @type {Record<string, Record<string, Shape>>} */
const KINDS = {
  attempt: {
    ...{ ...HEADING, of: GAME_ID, given: whole(0, 52), known_winnable: FLAG },
    start: fields({ ...LINE, undone: UNDONE, restarted: LINES }),
    log: spaced(`(${ACTION}),\\d{1,15},\\d{1,10}(,end)?`, MOST_STEPS),
  },
  help: { ...ON_DEAL, of: orNull(GAME_ID), what: WORD },
  rating: {
    ...{ ...ON_DEAL, of: GAME_ID, moves: LINE.moves, ...VERDICT },
    ...{ luck: ifThere(COST), mistakes: ifThere(list(whole(0, 52), 52)), slips: ifThere(COST) },
  },
  answer: {
    ...{ ...ON_DEAL, deal: whole(0, LAST_DEAL), of: orNull(GAME_ID) },
    puzzle: OCCASION,
    passed: FLAG,
    rating: orNull(between(0, 1e4)),
  },
  score: { ...ON_DEAL, strict: FLAG, who: text(/^(par|coach)$/), strokes: STROKES },
  round: { name: text(ROUND), holes: list(fields(HOLE), 18) },
  nickname: { nickname: text(/^.{1,200}$/su) },
  entry: {
    entry: such(
      (entry) =>
        isShallow(entry, 4) &&
        JSON.stringify(entry).length <= LARGEST_ENTRY &&
        entry?.constructor === Object,
    ),
  },
};
const KIND = such((kind) => typeof kind === "string" && Object.hasOwn(KINDS, kind));

/** @param {unknown} value @param {number} depth @returns {boolean} */
const isShallow = (value, depth) =>
  !value ||
  typeof value !== "object" ||
  (depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1)));

/** @type {(value: unknown, where: string) => OldGame} */
export const oldGame = fields({
  ...{ ...HEADING, ...LINE, id: GAME_ID, opened_at: SECONDS, started_at: SECONDS, undone: UNDONE },
  ...{ assists: list(WORD, 16), revision: whole(0, 2 ** 30), rating: orNull(fields(VERDICT)) },
  ending: orNull(fields({ ...LINE, at: SECONDS, assisted: FLAG, abandoned: FLAG })),
  ...{ given: optional(whole(0, 52), 0), passed: optional(FLAG, false) },
  ...{ restarted: optional(LINES, []), others: optional(LINES, []) },
});

/** @type {(value: unknown, where: string) => OldRound} */
export const oldRound = fields({
  id: text(ROUND),
  holes: list(fields({ ...HOLE, coach: orNull(STROKES) }), 18),
});

/** @param {unknown} value @param {string} where in the file @returns {Item} */
export function checked(value, where) {
  const kind = KIND(OBJECT(value, where).kind, `${where}: kind`);
  /** @type {Item} */
  const item = fields({ kind: KIND, ...NAMED, ...KINDS[kind] })(value, where);
  const fault =
    (item.kind === "attempt" && (headingFault(item) ?? startFault(item) ?? logFault(item))) ||
    (item.kind === "round" && roundFault(item));
  if (fault) throw new Refused("export-game", `${where}: ${fault}`);
  return item;
}

/** @param {string} name a round's */
function holesOf(name) {
  const [, game, , holes] = ROUND.exec(name) ?? [];
  return isGame(game) ? Number(holes) : -1;
}

/** @param {Round} round */
function roundFault({ name, holes }) {
  const areNamed = holes.every(({ deal }, at) => standsFor(`round ${name} ${at + 1}`, deal));
  return areNamed && holes.length === holesOf(name) ? null : `it is not round ${name}`;
}

/** @param {Attempt} attempt */
function headingFault({ game, deal, source, occasion, given }) {
  const [, round, hole] = /^(.*)\/([1-9]\d?)$/.exec(occasion) ?? [];
  const isDay = new Date(occasion).toJSON()?.slice(0, 10) === occasion;
  if (source.endsWith("daily") && !(isDay && standsFor(`daily ${game} ${occasion}`, deal)))
    return `it is not the daily deal of ${occasion}`;
  const isHole = Number(hole) <= holesOf(round);
  if (source === "round" && !(isHole && standsFor(`round ${round} ${hole}`, deal)))
    return "it is not the deal of that hole of its round";
  return given && source !== "practice" ? "only practice comes with moves made" : null;
}

/** @param {Attempt} attempt */
function startFault(attempt) {
  const { start, given } = attempt;
  const position = tables.firstOf(start.moves, given);
  const lines = [start, ...start.restarted].map(({ moves }) => moves);
  if (words(position).length < given || !lines.every((line) => tables.beginsWith(line, position)))
    return "it does not begin at its practice position";
  const [undone, ...afterRestarts] = start.undone.split("restart");
  lines.push(`${start.moves} ${undone}`, ...afterRestarts.map((line) => `${position} ${line}`));
  for (const line of lines) {
    let now = tables.positionOf(attempt, "");
    for (const move of line.match(/\S+/g) ?? []) {
      if (now.view.refusal(move)) return `${move} cannot be played as move ${now.moves.length + 1}`;
      now = now.play(move);
    }
  }
  return null;
}

/** @param {Attempt} attempt */
function logFault(attempt) {
  let [table, latest] = [attempt.start, 0];
  for (const [at, step] of words(attempt.log).entries()) {
    const [action, when, clock, end] = step.split(",");
    if (tables.faultOf(attempt, table, action)) return `${action} cannot be step ${at + 1}`;
    if (
      Number(when) < latest ||
      attempt.at + Number(when) > LAST_TIME ||
      Number(clock) > LONGEST_CLOCK
    )
      return `step ${at + 1} has an impossible time`;
    const isMove = tables.moveOf(table, action);
    [table, latest] = [tables.tableAfter(table, attempt.given, action, 0), Number(when)];
    if (Boolean(end) !== Boolean(isMove && tables.isOver(attempt, table.moves)))
      return "its moves do not lead to the ending that it claims";
  }
  return null;
}
