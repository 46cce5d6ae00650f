/** The deals that a name stands for, as `dealing/named.py` gives them, for ever. */
import { LAST_DEAL } from "./deck.js";

const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((number, at, all) =>
  all.slice(0, at).every((divisor) => number % divisor),
);
/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} by */
const turned = (word, by) => (word >>> by) | (word << (32 - by));

/** Its first eight bytes. Over plain HTTP, a browser has no `crypto.subtle`. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array((((bytes.length + 8) >> 6) + 1) << 6);
  const message = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  message.setUint32(padded.length - 4, 8 * bytes.length);
  const [sums, words] = [Int32Array.from(START), new Int32Array(64)];
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = sums;
    for (let at = 0; at < 64; at++) {
      if (at < 16) words[at] = message.getInt32(block + 4 * at);
      else {
        const [x, y] = [words[at - 15], words[at - 2]];
        words[at] = words[at - 16] + words[at - 7] + (turned(x, 7) ^ turned(x, 18) ^ (x >>> 3));
        words[at] += turned(y, 17) ^ turned(y, 19) ^ (y >>> 10);
      }
      const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const most = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + ROUNDS[at] + words[at];
      [a, b, c, d, e, f, g, h] = [(sum + most) | 0, a, b, c, (d + sum) | 0, e, f, g];
    }
    for (const [at, word] of [a, b, c, d, e, f, g, h].entries()) sums[at] += word;
  }
  return (BigInt(sums[0] >>> 0) << 32n) | BigInt(sums[1] >>> 0);
}

/** The name's deal is the first that can be won. @param {string} name @param {number} attempt from 0 */
export const candidate = (name, attempt) =>
  1 + Number(sha256(`holeinone ${name} ${attempt}`) % BigInt(LAST_DEAL));

/** A check that needs no solver: it is one of the name's first candidates. @param {string} name @param {number} deal */
export function standsFor(name, deal, most = 2000) {
  for (let at = 0; at < most; at++) if (candidate(name, at) === deal) return true;
  return false;
}
