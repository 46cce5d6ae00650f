/**
 * As much of a browser as the page's record, storage and sync need, for several devices at once.
 * Python gives commands on standard input, and answers each request that a page makes.
 */
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createContext, SourceTextModule } from "node:vm";

const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const hear = async () => JSON.parse((await input.next()).value ?? "null");
const say = (message) => console.log(JSON.stringify(message));
const devices = new Map();
/** A context's globals are slow to look up. */
const FAST =
  "const { Boolean, Infinity, JSON, Map, Math, Number, Object, Set, String } = globalThis;";
let seed = 1;

function getRandomValues(bytes) {
  return bytes.map(() => {
    seed = (seed * 48271) % 2147483647;
    return seed >> 8;
  });
}

class FileReader {
  async readAsText(file) {
    this.result = await file.text();
    this.onloadend();
  }
}

function localStorageOn(values) {
  return Object.setPrototypeOf(values, {
    getItem: (key) => values[key] ?? null,
    setItem: (key, text) => Object.assign(values, { [key]: text }),
    removeItem: (key) => delete values[key],
  });
}

/** A transaction takes effect a moment later, and not at all if its page has been killed by then. */
function indexedDbOn(disk, page) {
  function transaction() {
    const [work, made] = [[], { objectStoreNames: ["batches"] }];
    made.objectStore = () => ({
      add: (text) => work.push(() => disk.batches.push(text)),
      clear: () => work.push(() => disk.batches.splice(0)),
      getAll() {
        const request = {};
        work.push(() => Object.assign(request, { result: [...disk.batches] }).onsuccess());
        return request;
      },
    });
    made.objectStoreNames.contains = made.objectStoreNames.includes;
    setImmediate(() => {
      if (page.isDead) return;
      for (const job of work) job();
      made.oncomplete();
    });
    return made;
  }
  const request = { result: { transaction, objectStoreNames: ["batches"] } };
  return { open: () => setImmediate(() => request.onsuccess()) && request };
}

async function fetchFromPython(path, { headers, body }) {
  say({ request: { path, headers, body } });
  const { status, text } = await hear();
  if (!status) throw new TypeError("no network");
  return new Response(text, { status, headers: { "content-type": "application/json" } });
}

async function load(device, { games, isSite }) {
  const page = {};
  const context = createContext({
    ...{ URL, URLSearchParams, TextEncoder, FileReader, Blob, btoa, performance, navigator: {} },
    ...{ crypto: { getRandomValues }, fetch: fetchFromPython, location: { href: "http://test/" } },
    localStorage: localStorageOn(device.disk.ahead),
    indexedDB: indexedDbOn(device.disk, page),
    // Nothing happens by itself: only what waits for no time goes on.
    setTimeout: (work, wait) => wait || setImmediate(work),
    ...{ clearTimeout() {}, addEventListener() {}, AbortSignal: { timeout() {} } },
    document: { documentElement: { hasAttribute: () => isSite }, addEventListener() {} },
  });
  const modules = new Map();
  function moduleAt(path, from) {
    const identifier = new URL(path, from.identifier).href;
    const options = { context, identifier, importModuleDynamically: run };
    if (!modules.has(identifier))
      modules.set(
        identifier,
        new SourceTextModule(FAST + readFileSync(new URL(identifier), "utf8"), options),
      );
    return modules.get(identifier);
  }
  async function run(path, from) {
    const module = moduleAt(path, from);
    if (module.status === "unlinked") await module.link(moduleAt);
    await module.evaluate();
    return module;
  }
  page.can = (await run("./player.js", { identifier: import.meta.url })).namespace;
  await page.can.start(games);
  return page;
}

const settled = async () => {
  for (let turn = 0; turn < 6; turn++) await new Promise(setImmediate);
};

const setup = await hear();
for (let command = await hear(); command; command = await hear()) {
  const { name, does, given, now, isSite, isKilledAfter } = command;
  if (!does) {
    devices.clear();
    seed = 1;
    continue;
  }
  if (!devices.has(name)) devices.set(name, { disk: { ahead: {}, batches: [] } });
  const device = devices.get(name);
  device.page ??= await load(device, { ...setup, isSite });
  device.page.can.setClock(now);
  try {
    const answer = await device.page.can[does](...given);
    if (!isKilledAfter) await settled();
    say({ answer: answer ?? null });
  } catch (error) {
    say({ code: error.code ?? "crash", message: error.code ? error.message : error.stack });
  }
  if (isKilledAfter || device.page.can.mustReload()) {
    device.page.isDead = true;
    device.page = null;
  }
}
