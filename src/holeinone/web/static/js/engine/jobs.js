/**
 * What the page may ask the engine. A job is a generator of a kernel and a question. At a `yield`
 * it may be dropped, or another job may run, so no record outlives one.
 */
export { advise, coachsGame } from "./advice.js";
export { namedDeal, par, pick } from "./dealing.js";
export { check, judge } from "./judging.js";
export { lastWinnable, solve } from "./solving.js";
