/** The package's kernels, compiled: this fills their records, runs an entry, and reads a record. */
import { DECK, rankOf } from "../rules/deck.js";
import { UNSEEN } from "../rules/view.js";
import { Records } from "./structs.js";

/**
 * @typedef {object} View What a player can see.
 * @property {(string | null)[]} tableau by slot: "??" face down, null once played
 * @property {string[]} waste the top card last
 * @property {number} draws
 *
 * @typedef {object} Layout Written by scripts/build_engine.py.
 * @property {Record<string, import("./structs.js").Field>} records
 * @property {Record<string, string[]>} entries the records that each takes
 * @property {[number, number][]} presets the place and size of each
 * @property {{at: number, count: number}} weights
 *
 * @typedef {(file: string) => Promise<Uint8Array<ArrayBuffer>>} Read
 */

const LIBM = { exp: Math.exp, expf: Math.exp, log: Math.log, logf: Math.log, pow: Math.pow };
/** The least module that needs SIMD: one function, with one local of type v128. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 0x7b, 0x0b],
);

const bestModule = () => (WebAssembly.validate(SIMD_PROBE) ? "simd.wasm" : "scalar.wasm");

/** @param {number} bits a finite number in half precision */
function fromHalf(bits) {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return bits >> 15 ? -size : size;
}

export class Kernel extends Records {
  #layout;
  #exports;
  #read;
  /** The game whose network is loaded, and its presets for each rule. */
  #game = { name: "", presets: new Uint8Array() };
  /** The packed view of the game's empty table. @type {any} */
  #blank;

  /** @param {Read} read gives a file of static/engine/ */
  static async load(read, module = bestModule()) {
    const [layout, code] = await Promise.all([read("layout.json"), read(module)]);
    const { instance } = await WebAssembly.instantiate(code, { env: LIBM });
    return new Kernel(JSON.parse(new TextDecoder().decode(layout)), instance.exports, read);
  }

  /** @param {Layout} layout @param {any} exports @param {Read} read */
  constructor(layout, exports, read) {
    super(layout.records, new DataView(exports.memory.buffer, exports.records.value));
    this.#layout = layout;
    this.#exports = exports;
    this.#read = read;
  }

  /** Loads the game's network and presets. @param {string} name */
  async use(name, strict = false) {
    if (name !== this.#game.name) await this.#loadGame(name);
    const { buffer, byteOffset } = this.memory;
    let next = strict ? this.#game.presets.length / 2 : 0;
    for (const [at, size] of this.#layout.presets) {
      new Uint8Array(buffer, byteOffset + at).set(this.#game.presets.subarray(next, next + size));
      next += size;
    }
    const { slots_of, unseen, stock, top } = this.read("question", "packed");
    this.#blank = { slots_of, unseen, stock, top };
  }

  /** Its file has the low bytes of the weights, the high ones, and the presets. @param {string} name */
  async #loadGame(name) {
    const file = await this.#read(`${encodeURIComponent(name)}.bin`);
    const { at, count } = this.#layout.weights;
    const network = new Float32Array(this.memory.buffer, this.memory.byteOffset + at, count);
    for (let n = 0; n < count; n++) network[n] = fromHalf(file[n] | (file[count + n] << 8));
    this.#game = { name, presets: file.slice(2 * count) };
  }

  /** As `coach/packed_view.py` packs one. @param {View} view */
  setView({ tableau, waste, draws }) {
    const [slots_of, unseen] = [[...this.#blank.slots_of], [...this.#blank.unseen]];
    const rank = DECK.map(() => 0);
    let [occupied, hidden] = [0, 0];
    for (const [slot, card] of tableau.entries()) {
      if (card) occupied += 2 ** slot;
      if (card === UNSEEN) hidden += 2 ** slot;
      else if (card) {
        rank[slot] = rankOf(card);
        slots_of[rank[slot]] += 2 ** slot;
      }
    }
    for (const card of new Set([...tableau, ...waste]))
      if (card && card !== UNSEEN) unseen[rankOf(card)]--;
    const last = waste.at(-1);
    const [top, stock] = [last ? rankOf(last) : this.#blank.top, this.#blank.stock - draws];
    this.write("question", { packed: { rank, slots_of, unseen, occupied, hidden, top, stock } });
  }

  /** @param {string} entry */
  run(entry) {
    if (this.#exports[entry]() !== 0) throw new Error(`${entry} failed`);
    // The solver's room lies under the coach's sweep.
    if (this.#layout.entries[entry].includes("mind")) this.write("solver", { prepared: 0 });
  }
}
