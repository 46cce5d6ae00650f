// Thinks off the page's thread. Asked with no view, it only loads the game.

import { Kernel } from "./kernel.js";

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * Loads a thing once, or again if that failed.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function once(name, load) {
  const loading = loads.get(name) ?? load();
  loads.set(name, loading);
  loading.catch(() => loads.delete(name));
  return loading;
}

/** @type {import("./kernel.js").Read} */
async function read(file) {
  const response = await fetch(new URL(`../../coach/${file}`, import.meta.url));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {import("./coach.js").Question} question */
async function answer({ game, strict = false, view }) {
  const kernel = await once("kernel", () => Kernel.load(read));
  const file = `${encodeURIComponent(game)}.bin`;
  const data = await once(file, async () => kernel.unpack(await read(file)));
  return view && kernel.advise(data, strict, view);
}

addEventListener("message", ({ data: { id, question } }) =>
  answer(question).then(
    (advice) => postMessage({ id, advice }),
    (error) => postMessage({ id, error: error.message }),
  ),
);
