// The package's own coach, compiled: this fills its question, runs it, and reads its answer.

/**
 * @typedef {object} View What a player can see.
 * @property {(string | null)[]} tableau by slot: "??" face down, null once played
 * @property {string[]} waste the top card last
 * @property {number} draws
 *
 * @typedef {object} Run
 * @property {string[]} moves cards, and perhaps a last "draw"
 * @property {number} win_chance
 * @property {number} expected_strokes from the start of the game
 *
 * @typedef {object} Advice The best run, and its figures.
 * @property {string[]} run
 * @property {number} win_chance
 * @property {number} expected_strokes
 * @property {boolean} exact
 * @property {Run[]} runs the best first, and at least one for each legal move
 *
 * @typedef {object} Layout Written by scripts/build_coach.py. Places are in bytes.
 * @property {string} ranks
 * @property {number} emptyWaste
 * @property {number} drawSlot
 * @property {number} weights
 * @property {number} presetBytes
 * @property {Record<string, number>} question
 * @property {Record<string, number>} answer
 * @property {Record<string, number>} line
 * @property {number} lineBytes
 *
 * @typedef {{network: Float32Array, presets: Uint8Array}} GameData
 * @typedef {(file: string) => Promise<Uint8Array<ArrayBuffer>>} Read
 */

const FACE_DOWN = "??";
const WORD = 8;
const LIBM = { exp: Math.exp, expf: Math.exp, log: Math.log };
/** The least module that needs SIMD: one function, with one local of type v128. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 0x7b, 0x0b],
);

export const bestModule = () => (WebAssembly.validate(SIMD_PROBE) ? "simd.wasm" : "scalar.wasm");

/** @param {number} bits a finite number in half precision */
function fromHalf(bits) {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return bits >> 15 ? -size : size;
}

export class Kernel {
  /** @param {Read} read gives a file of static/coach/ */
  static async load(read, module = bestModule()) {
    const [layout, code] = await Promise.all([read("layout.json"), read(module)]);
    const { instance } = await WebAssembly.instantiate(code, { env: LIBM });
    return new Kernel(JSON.parse(new TextDecoder().decode(layout)), instance.exports);
  }

  /**
   * @param {Layout} layout
   * @param {any} exports
   */
  constructor(layout, { run, memory, question, answer }) {
    this.layout = layout;
    /** @type {() => number} */
    this.run = run;
    this.question = new DataView(memory.buffer, question.value);
    this.answer = new DataView(memory.buffer, answer.value);
  }

  /**
   * @param {Uint8Array} file the low bytes of the weights, the high ones, and each rule's preset
   * @returns {GameData}
   */
  unpack(file) {
    const { weights, presetBytes } = this.layout;
    if (file.length !== 2 * (weights + presetBytes)) throw new Error("not a file of this coach");
    const weight = (/** @type {number} */ at) => fromHalf(file[at] | (file[weights + at] << 8));
    const network = new Float32Array(weights).map((_, at) => weight(at));
    return { network, presets: file.slice(2 * weights) };
  }

  /**
   * @param {GameData} game
   * @param {boolean} strict
   * @param {View} view
   * @returns {Advice}
   */
  advise(game, strict, view) {
    this.#setGame(game, strict);
    this.#setView(view);
    if (this.run() !== 0) throw new Error("the coach failed");
    const { answer: at, lineBytes } = this.layout;
    const lineAt = (/** @type {number} */ n) => this.#line(view, at.lines + n * lineBytes);
    const runs = Array.from({ length: this.#whole(at.count) }, (_, n) => lineAt(n));
    if (!runs[0]?.moves.length) throw new Error("there is no move to advise");
    const [{ moves, ...figures }] = runs;
    return { run: moves, ...figures, exact: this.#whole(at.exact) !== 0, runs };
  }

  /**
   * @param {GameData} game
   * @param {boolean} strict
   */
  #setGame({ network, presets }, strict) {
    const { question: at, presetBytes } = this.layout;
    const { buffer, byteOffset } = this.question;
    const preset = strict ? presets.subarray(presetBytes) : presets.subarray(0, presetBytes);
    new Float32Array(buffer, byteOffset + at.network, network.length).set(network);
    new Uint8Array(buffer, byteOffset + at.preset, presetBytes).set(preset);
  }

  /**
   * Adds to the preset, which has an empty table and waste, a full stock, and every card unseen.
   * @param {View} view
   */
  #setView({ tableau, waste, draws }) {
    const { question: at, emptyWaste } = this.layout;
    for (const [slot, card] of tableau.entries()) {
      if (card) this.#add(at.occupied, 2 ** slot);
      if (card === FACE_DOWN) this.#add(at.hidden, 2 ** slot);
      else if (card) this.#add(at.rank + WORD * slot, this.#rank(card));
    }
    for (const card of new Set([...tableau, ...waste])) {
      if (card && card !== FACE_DOWN) this.#add(at.unseen + WORD * this.#rank(card), -1);
    }
    const top = waste.at(-1);
    if (top) this.#add(at.top, this.#rank(top) - emptyWaste);
    this.#add(at.stock, -draws);
  }

  /**
   * @param {number} place
   * @param {number} change
   */
  #add(place, change) {
    const sum = this.question.getBigInt64(place, true) + BigInt(change);
    if (sum < 0n) throw new Error("not a view of this game");
    this.question.setBigInt64(place, sum, true);
  }

  /** @param {string} card */
  #rank(card) {
    const rank = this.layout.ranks.indexOf(card[0]);
    if (rank < 0) throw new Error(`${card} is not a card`);
    return rank;
  }

  /** @param {number} place in the answer */
  #whole(place) {
    return Number(this.answer.getBigInt64(place, true));
  }

  /**
   * @param {View} view
   * @param {number} start
   * @returns {Run}
   */
  #line({ tableau, draws }, start) {
    const { line: at, drawSlot } = this.layout;
    const slotAt = (/** @type {number} */ n) => this.#whole(start + at.slots + WORD * n);
    const slots = Array.from({ length: this.#whole(start + at.length) }, (_, n) => slotAt(n));
    return {
      moves: slots.map((slot) => (slot === drawSlot ? "draw" : String(tableau[slot]))),
      win_chance: this.answer.getFloat64(start + at.win, true),
      expected_strokes: 1 + draws + this.answer.getFloat64(start + at.strokes, true),
    };
  }
}
