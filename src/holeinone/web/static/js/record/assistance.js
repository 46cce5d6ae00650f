/** Why a game is assisted. It mirrors `record/assistance.py`. */
import { isBlank, isHeadStart } from "./items.js";
import { firstOf, moveOf, positionOf } from "./table.js";

/** @import { Help } from "./items.js" */
/** @import { Story } from "./story.js" */
/** @import { Dealt, Step } from "./table.js" */

/** Only what came before its ending counts. @param {Story} story @param {Story[]} family every game with these cards @param {Help[]} helps */
export function assistsOf(story, family, helps) {
  const { id, began, ending } = story;
  const isInTime = (/** @type {{at: number}} */ { at }) => !ending || at <= ending.at;
  const [steps, others] = [story.steps.filter(isInTime), family.filter((each) => each !== story)];
  const assists = new Set(
    helps.filter(isInTime).map(({ of, what }) => (of && of !== id ? "repeat" : what)),
  );
  if (others.some((other) => toldAt(other) < began)) assists.add("repeat");
  for (const step of steps) {
    if (step.action[0] === "+") assists.add(step.action.slice(1));
    else if (step.before.restarted.length && isChoice(step)) assists.add("repeat");
    else if (isBack(step) && !assists.has("undo") && turnsDown(step)) assists.add("undo");
  }
  // Most games are one line on a deal of their own, and need no look at the cards.
  const isAlone = !others.length && story.attempts.length === 1;
  const isExplained = assists.has("repeat") || assists.has("undo");
  if (!isAlone && !isExplained && knewHiddenCard(story, steps, sightings(family, isInTime)))
    assists.add("repeat");
  return [...assists].sort();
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

/** @param {Step} step */
const isChoice = ({ action, before }) => action === "give-up" || moveOf(before, action);

/** When each card was first seen. @param {Story[]} family @param {(step: Step) => boolean} isInTime */
function sightings(family, isInTime) {
  /** @type {Map<string | null, number>} */
  const seen = new Map();
  /** @param {Dealt} dealt @param {string} moves @param {number} at */
  function note(dealt, moves, at) {
    const { tableau, waste } = positionOf(dealt, moves).view;
    for (const card of [...tableau, ...waste]) seen.set(card, Math.min(at, seen.get(card) ?? at));
  }
  for (const { attempts, steps } of family) {
    for (const attempt of attempts.filter((each) => !isBlank(each)))
      note(attempt, firstOf(attempt.start.moves, attempt.given), attempt.at);
    for (const { attempt, action, at, before, after } of steps.filter(isInTime))
      if (moveOf(before, action)) note(attempt, after.moves, at);
  }
  return seen;
}

/** Whether the player had a choice to make while the table hid a card that they had seen. @param {Story} story @param {Step[]} steps @param {Map<string | null, number>} seen */
function knewHiddenCard({ heading, table, ending }, steps, seen) {
  const knows = (/** @type {string} */ moves, /** @type {number} */ at) =>
    hiddenAt(heading, moves).some((card) => (seen.get(card) ?? Infinity) < at);
  // A restart that is undone at once has cost nothing.
  const isChoosing = !ending && !table.restarted.length;
  return (
    steps.filter(isChoice).some(({ before, at }) => knows(before.moves, at)) ||
    (isChoosing && knows(table.moves, Infinity))
  );
}
