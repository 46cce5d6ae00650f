/** The package's own engine, on this device. It thinks in a worker, so it never delays a move. */
import { Refused } from "../refusal.js";

/** @typedef {typeof import("./jobs.js").jobs} Jobs */
/** @template {keyof Jobs} Name @typedef {Parameters<Jobs[Name]>[1] & {game: string, strict?: boolean}} Question */
/** @template {keyof Jobs} Name @typedef {ReturnType<Jobs[Name]> extends Generator<any, infer A, any> ? A : never} Answer */
/** @typedef {{signal?: AbortSignal, isBackground?: boolean, onProgress?: (progress: any) => unknown}} Options */

/** A worker's memory only grows, so an idle one is ended. */
const IDLE_MS = 30_000;

/** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void} & Options>} */
const waiting = new Map();
/** @type {Worker | null} */
let worker = null;
let [lastId, idleTimer] = [0, 0];

/**
 * Rejects with `dropped` once the signal aborts, and with `no-engine` if the engine cannot run.
 * Background work gives way to any other.
 * @template {keyof Jobs} Name
 * @param {Name} job @param {Question<Name>} question @param {Options} [options]
 * @returns {Promise<Answer<Name>>}
 */
export function think(job, question, options = {}) {
  const [id, { signal, isBackground }] = [++lastId, options];
  const drop = () => {
    worker?.postMessage({ id });
    settle(id)?.reject(new Refused("dropped"));
  };
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(new Refused("dropped"));
    waiting.set(id, { resolve, reject, ...options });
    signal?.addEventListener("abort", drop);
    clearTimeout(idleTimer);
    worker ??= start();
    if (worker) worker.postMessage({ id, job, question, isBackground });
    else stop();
  }).finally(() => signal?.removeEventListener("abort", drop));
}

/** @param {number} id */
function settle(id) {
  const asker = waiting.get(id);
  if (waiting.delete(id) && !waiting.size) idleTimer = setTimeout(stop, IDLE_MS);
  return asker;
}

function start() {
  try {
    const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => {
      if ("progress" in data) waiting.get(data.id)?.onProgress?.(data.progress);
      else if ("answer" in data) settle(data.id)?.resolve(data.answer);
      else settle(data.id)?.reject(new Refused(data.code, data.message));
    };
    started.onerror = stop;
    return started;
  } catch {
    return null;
  }
}

/** The next question starts another. */
function stop() {
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject(new Refused("no-engine"));
  waiting.clear();
}
