/** The items of a player's record, and their union. `docs/programmers/record.md` describes the format. */

/**
 * @typedef {"any" | "winnable" | "easy" | "medium" | "hard" | "number" | "daily" | "past-daily" | "round" | "ace" | "practice"} Source
 * @typedef {{moves: string, elapsed_ms: number}} Line moves from the start of a deal, and their time
 * @typedef {Line & {undone: string, restarted: Line[]}} Table all that the next action depends on
 * @typedef {{id: string, at: number, game: string, deal: number}} OnDeal
 *
 * @typedef {object} Heading What a game is, whichever attempt tells of it.
 * @property {string} game
 * @property {boolean} strict
 * @property {number} deal
 * @property {Source} source
 * @property {string} occasion a daily deal's date, a round and its hole, or the position practised
 * @property {number} given how many moves came with a practice position
 * @property {number | null} par
 * @property {boolean} known_winnable
 *
 * @typedef {OnDeal & Heading & {kind: "attempt", of: string, start: Table, log: string}} Attempt
 * @typedef {OnDeal & {kind: "help", of: string | null, what: string}} Help
 * @typedef {{coach: string, skill: number, costs: Record<string, number>, luck?: number, mistakes?: number[], slips?: number}} Verdict
 * @typedef {OnDeal & Verdict & {kind: "rating", of: string, moves: string}} Rating
 * @typedef {OnDeal & {kind: "answer", of: string | null, puzzle: string, passed: boolean, rating: number | null}} Answer
 * @typedef {OnDeal & {kind: "score", strict: boolean, who: "par" | "coach", strokes: number}} Score
 * @typedef {{kind: "round", id: string, at: number, name: string, holes: {deal: number, par: number}[]}} Round
 * @typedef {{kind: "nickname", id: string, at: number, nickname: string}} Nickname
 * @typedef {{kind: "entry", id: string, at: number, entry: object}} Entry
 * @typedef {Attempt | Help | Rating | Answer | Score | Round | Nickname | Entry} Item
 */

export const LAST_TIME = 2e14;
export const LONGEST_CLOCK = 2 ** 31 - 1;
export const MOST_STEPS = 1000;
const PRIME = 2 ** 44 - 17;

/** @param {string} line */
export const words = (line) => (line ? line.split(" ") : []);

export const newId = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))))
    .replaceAll("+", "-")
    .replaceAll("/", "_");

/** What counts on a deal depends on no item of another shelf. @param {Item} item */
export const shelfOf = (item) => ("deal" in item ? item.deal : 0);

/** @template {Item["kind"]} Kind @param {Kind} kind @param {Item[]} items @returns the earliest first */
export const ofKind = (kind, items) =>
  /** @type {Extract<Item, {kind: Kind}>[]} */ (items.filter((item) => item.kind === kind)).sort(
    (one, other) => one.at - other.at || (one.id < other.id ? -1 : 1),
  );

/** A puzzle and a practice position show more than a new deal does. @param {Heading} heading */
export const isHeadStart = ({ given, source }) => given > 0 || source === "ace";

/** An untouched deal, which tells nothing. An open game shows what its siblings hide. @param {Item} item */
export const isBlank = (item) =>
  item.kind === "attempt" && !item.log && !isHeadStart(item) && !item.game.endsWith("-open");

/** The same text as Python makes of it. @param {unknown} value @returns {string} */
function canonical(value) {
  if (typeof value === "number") return value.toFixed(6);
  if (!value || typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const fields = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${fields.map(([name, field]) => `${name}:${canonical(field)}`)}}`;
}

/** @template {Item} Kind @param {string} prefix @param {Kind} item @returns {Kind} with an id that its content decides */
export function namedByContent(prefix, item) {
  const bytes = new TextEncoder().encode(canonical({ ...item, id: "" }));
  const hash = bytes.reduce((sum, byte) => (sum * 256 + byte) % PRIME, 0);
  return { ...item, id: `${prefix}.${hash.toString(16)}` };
}

/** The whole of union: whether an item takes the place of the one with its id. @param {Item} item @param {Item | undefined} known */
export function supersedes(item, known) {
  if (!known) return true;
  const [ours, theirs] = [item, known].map((each) => ("log" in each ? each.log.length : 0));
  const lead = ours - theirs || known.at - item.at;
  return lead ? lead > 0 : canonical(item) > canonical(known);
}
