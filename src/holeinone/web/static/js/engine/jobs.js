/**
 * What the page may ask the engine. A job is a generator of a kernel and a question. At a `yield`
 * it may be dropped, or another job may run, so no record outlives one.
 */
import { advise, coachsGame } from "./advice.js";
import { namedDeal, par, pick } from "./dealing.js";
import { check, judge, sumUp } from "./judging.js";
import { lastWinnable, solve } from "./solving.js";

export const jobs = {
  advise,
  coachsGame,
  check,
  judge,
  sumUp,
  lastWinnable,
  solve,
  namedDeal,
  par,
  pick,
};
