/** Why, and from when, each game of a deal is assisted. It mirrors `record/assistance.py`. */
import { isBlank, isHeadStart } from "./items.js";
import { firstOf, moveOf, positionOf } from "./table.js";

/** @import { Help } from "./items.js" */
/** @import { Story } from "./story.js" */
/** @import { Dealt, Step } from "./table.js" */
/** @typedef {[reason: string, at: number]} Assist */

/** @param {Story} story @param {Story[]} family every game with these cards @param {Help[]} helps @returns {Assist[]} */
export function assistsOf(story, family, helps) {
  const { id, began, steps } = story;
  const others = family.filter((other) => other !== story);
  const labelOf = (/** @type {Help} */ { of, what }) => (of && of !== id ? "repeat" : what);
  const assists = helps.map((help) => /** @type {Assist} */ ([labelOf(help), help.at]));
  if (others.some((other) => toldAt(other) < began)) assists.push(["repeat", 0]);
  for (const { action, at, before } of steps) {
    if (action[0] === "+") assists.push([action.slice(1), at]);
    if (before.restarted.length && (action === "give-up" || moveOf(before, action)))
      assists.push(["repeat", at]);
  }
  // Most games are one line on a deal of their own, and need no look at the cards.
  if (!others.length && story.attempts.length === 1 && !steps.some(isBack)) return assists;
  const undone = steps.find((step) => isBack(step) && turnsDown(step));
  if (undone) assists.push(["undo", undone.at]);
  const knew = firstKnew(story, sightings(family));
  if (knew !== null && !(undone && undone.at <= knew)) assists.push(["repeat", knew]);
  return assists;
}

/** When a game first told the player something of its deal. @param {Story} story */
function toldAt({ attempts: [first], steps, began }) {
  const helped = steps.find(({ action }) => /^\+(?!repeat|undo)/.test(action));
  return Math.min(began, helped?.at ?? began, isHeadStart(first) ? first.at : began);
}

/** @param {Step} step */
const isBack = ({ action }) => action === "undo" || action.startsWith("back-");

/** @param {Dealt} dealt @param {string} moves */
const hiddenAt = (dealt, moves) => positionOf(dealt, moves).view.unseen;

/** @param {Step} step */
const turnsDown = ({ attempt, before, after }) =>
  hiddenAt(attempt, after.moves).length > hiddenAt(attempt, before.moves).length;

/** When each card was first seen. @param {Story[]} family */
function sightings(family) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  const note = (/** @type {Dealt} */ dealt, /** @type {string} */ moves, at = 0) => {
    const { tableau, waste } = positionOf(dealt, moves).view;
    for (const card of [...tableau, ...waste])
      if (card) seen.set(card, Math.min(at, seen.get(card) ?? at));
  };
  for (const { attempts, steps } of family) {
    for (const attempt of attempts.filter((each) => !isBlank(each)))
      note(attempt, firstOf(attempt.start.moves, attempt.given), attempt.at);
    for (const { attempt, action, at, before, after } of steps)
      if (moveOf(before, action)) note(attempt, after.moves, at);
  }
  return seen;
}

/** When the player first had a choice to make while the table hid a card that they had seen. @param {Story} story @param {Map<string, number>} seen */
function firstKnew({ attempts: [first], steps, table }, seen) {
  const knows = (/** @type {string} */ moves, /** @type {number} */ at) =>
    hiddenAt(first, moves).some((card) => (seen.get(card) ?? Infinity) < at);
  const choices = steps.filter(
    ({ action, before }) => action === "give-up" || moveOf(before, action),
  );
  const step = choices.find(({ before, at }) => knows(before.moves, at));
  // A restart that is undone at once has cost nothing.
  return step?.at ?? (!table.restarted.length && knows(table.moves, Infinity) ? Infinity : null);
}
