/**
 * What the page may ask the engine. A job is a generator of a kernel and a question. At a `yield`
 * it may be dropped, or another job may run, so no record outlives one.
 */
import { advise, coachsGame } from "./advice.js";
import { namedDeal, par, pick } from "./dealing.js";
import { check, judge, sumUp, tryRun } from "./judging.js";
import { plan } from "./planning.js";
import { lastWinnable, solve } from "./solving.js";

export const jobs = {
  advise,
  coachsGame,
  check,
  judge,
  tryRun,
  sumUp,
  lastWinnable,
  solve,
  plan,
  namedDeal,
  par,
  pick,
};
