/**
 * A game's code, both ways. It is one number in Crockford's base 32, with these digits, the lowest first: a checksum,
 * the format, the game, two flags, the deal, the count of moves, and each move's place among the legal ones.
 */
import { LAST_DEAL } from "./deck.js";
import { Position, rulesOf } from "./position.js";

/** @import { Game } from "./view.js" */

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const FORMAT = 1;
const BASES = [8, 32, 2, 2, LAST_DEAL, 64];
const CHECKSUM = 2 ** 20;
const LONGEST = 100;

/** CRC-32 of the number's decimal digits. @param {bigint} value */
function checksum(value) {
  let crc = ~0;
  for (const digit of String(value)) {
    crc ^= digit.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0) % CHECKSUM;
}

/** @param {Position[]} positions from the start @param {boolean} isFaceUp */
export function codeOf(positions, isFaceUp) {
  const { deal, moves, view } = positions[positions.length - 1];
  const head = [FORMAT, view.rules.in_codes, view.rules.strict, isFaceUp, deal - 1, moves.length];
  const choices = moves.map((move, at) => {
    const { legal } = positions[at].view;
    return [legal.indexOf(move), legal.length];
  });
  const number = [...head.map((digit, at) => [Number(digit), BASES[at]]), ...choices].reduceRight(
    (value, [digit, base]) => value * BigInt(base) + BigInt(digit),
    0n,
  );
  const digits = [...(number * BigInt(CHECKSUM) + BigInt(checksum(number))).toString(32)].reverse();
  const text = digits.map((digit) => DIGITS[Number.parseInt(digit, 32)]).join("");
  return text.replace(/.{4}(?=.)/g, "$&-");
}

/** Null for a code with a mistake in it. @param {string} code @param {Game[]} games */
export function readCode(code, games) {
  const text = code.toUpperCase().replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  const digits = [...text].map((letter) => DIGITS.indexOf(letter));
  if (digits.length > LONGEST || digits.includes(-1)) return null;
  let value = digits.reduceRight((sum, digit) => sum * 32n + BigInt(digit), 0n);
  const take = (/** @type {number} */ base) => {
    const digit = value % BigInt(base);
    value /= BigInt(base);
    return Number(digit);
  };
  if (take(CHECKSUM) !== checksum(value)) return null;
  const [format, named, strict, faceUp, deal, moves] = BASES.map(take);
  const game = games.find(({ in_codes }) => in_codes === named);
  if (format !== FORMAT || !game) return null;
  const positions = [Position.start(rulesOf(game, strict > 0, faceUp > 0), deal + 1)];
  for (let at = 0; at < moves; at++) {
    const { legal } = positions[at].view;
    if (!legal.length) return null;
    positions.push(positions[at].play(legal[take(legal.length)]));
  }
  return { positions, isFaceUp: faceUp > 0 };
}
