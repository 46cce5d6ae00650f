/** Requests. Only one that the server turned away unread is ever sent again from here. */
import { isRefusal, Refused } from "../refusal.js";
import { Signal } from "../signal.js";

const RETRY_MS = 700;
const BUSY_TRIES = 12;
/** With the sync's pause, a server that comes back is found within ten seconds. */
const PATIENCE_MS = 7000;
const TOO_MANY = 429;
const GATEWAY_ERRORS = [502, 503, 504];

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {{query?: Query, body?: object, patience?: number, keepalive?: boolean}} Request */

/** A static site has no server, and never will. */
export const hasServer = !globalThis.document?.documentElement.hasAttribute("data-site");
/** How the server is hosted. @type {{public_url: string | null, share_url: string | null, shared: boolean}} */
export const hosting = { public_url: null, share_url: null, shared: false };

/** @type {Signal<boolean>} */
export const connectionChanged = new Signal();
let connected = true;
export const isConnected = () => connected;

/** How requests are made as the player. The sync sets it. */
export const asker = {
  /** Their private code, which outlasts a cookie that the browser has cut short. @type {() => string | undefined} */
  code: () => undefined,
  /** The server must have heard of every move before it is asked anything. @type {() => Promise<unknown>} */
  catchUp: async () => {},
};

/** One of the page's own files, which says nothing of the server. @param {string} name @returns {Promise<any>} */
export async function file(name) {
  const reply = await fetch(new URL(`../../${name}`, import.meta.url)).catch(() => null);
  if (!reply?.ok) throw new Refused("offline");
  return reply.json();
}

export const pause = (milliseconds = RETRY_MS) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for a busy server. @param {string} path @param {Request} [request] @returns {Promise<any>} */
export async function ask(path, request) {
  for (let tries = 1; ; tries++) {
    try {
      return await askOnce(path, request);
    } catch (error) {
      if (tries === BUSY_TRIES || !isRefusal(error, "busy", "too-fast")) throw error;
    }
    await pause();
  }
}

/** @param {string} path @param {Request} [request] @returns {Promise<any>} */
export async function askOnce(path, { query = {}, body, patience, keepalive } = {}) {
  if (!hasServer) throw new Refused("no-server");
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const code = asker.code();
  const reply = await fetch(given.length ? `${path}?${search}` : path, {
    headers: {
      "content-type": "application/json",
      ...(code && { authorization: `Bearer ${code}` }),
    },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    keepalive,
    signal: AbortSignal.timeout(patience ?? PATIENCE_MS),
  })
    .then(read)
    .catch(() => null);
  setConnected(reply !== null);
  if (!reply) throw new Refused("offline");
  if (reply.ok) return reply.content;
  const unnamed = reply.status === TOO_MANY ? "busy" : "unknown";
  throw new Refused(reply.content.code ?? unnamed, reply.content.message);
}

/** A proxy's word that there is no answer is the same as none. @param {Response} response */
async function read(response) {
  if (GATEWAY_ERRORS.includes(response.status)) return null;
  const isJson = response.headers.get("content-type")?.includes("json");
  return { ok: response.ok, status: response.status, content: isJson ? await response.json() : {} };
}

/** @param {boolean} now */
function setConnected(now) {
  if (now === connected) return;
  connected = now;
  connectionChanged.send(now);
}
