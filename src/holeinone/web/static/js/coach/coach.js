// The coach on this device: the best run and its odds, with no server.

/**
 * @typedef {import("./kernel.js").View} View
 * @typedef {import("./kernel.js").Advice} Advice
 * @typedef {{game: string, strict?: boolean, view?: View}} Question
 */

/** @type {Map<number, {resolve: (advice: Advice) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;

function start() {
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data: { id, advice, error } }) => {
    if (error !== undefined) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(advice);
    waiting.delete(id);
  });
  started.addEventListener("error", giveUp);
  return started;
}

/** The worker could not be loaded. The next question starts another. */
function giveUp() {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new Error("the coach could not be started"));
  waiting.clear();
}

/**
 * @param {Question} question
 * @returns {Promise<Advice>}
 */
function ask(question) {
  return new Promise((resolve, reject) => {
    worker ??= start();
    lastId += 1;
    worker.postMessage({ id: lastId, question });
    waiting.set(lastId, { resolve, reject });
  });
}

/**
 * Loads what a hint in this game needs, so that it works later with no network. It never rejects:
 * what failed is tried again at the next call.
 * @param {string} gameName
 * @returns {Promise<void>}
 */
export async function prepare(gameName) {
  await ask({ game: gameName }).catch(() => {});
}

/**
 * Rejects if the worker or its files cannot be had, or if the game is over.
 * @param {string} gameName
 * @param {boolean} strict
 * @param {View} view
 * @returns {Promise<Advice>}
 */
export async function advise(gameName, strict, { tableau, waste, draws }) {
  return ask({ game: gameName, strict, view: { tableau, waste, draws } });
}
