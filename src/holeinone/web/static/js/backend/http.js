/** Requests. Only one that the server turned away unread is ever sent again from here. */
import { Signal } from "../signal.js";

const RETRY_MS = 700;
const BUSY_TRIES = 12;
const HEARTBEAT_MS = 3000;
const PATIENCE_MS = 8000;
/** The first answer of the coach or the solver may wait for a compile. */
export const THINKING_MS = 180000;
const TOO_MANY = 429;
const GATEWAY_ERRORS = [502, 503, 504];

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {{query?: Query, body?: object, patience?: number, keepalive?: boolean}} Request */

/** @type {Signal<boolean>} */
export const connectionChanged = new Signal();
let connected = true;
export const isConnected = () => connected;

/** The server's refusal or, with the code `offline`, its silence. */
export class Refused extends Error {
  /** @param {string} code @param {string} [message] in English */
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const isRefusal = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.code);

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
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  const reply = await fetch(given.length ? `${path}?${search}` : path, {
    ...(body && { ...post, body: body instanceof Blob ? body : JSON.stringify(body) }),
    keepalive,
    signal: AbortSignal.timeout(patience ?? PATIENCE_MS),
  })
    .then(read)
    .catch(() => null);
  setConnected(reply !== null);
  if (!reply) throw new Refused("offline");
  if (reply.ok) return reply.content;
  const { code = reply.status === TOO_MANY ? "busy" : "unknown", message } = reply.content;
  throw new Refused(code, message);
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

export function watchConnection() {
  setInterval(() => document.hidden || askOnce("health").catch(() => {}), HEARTBEAT_MS);
}
