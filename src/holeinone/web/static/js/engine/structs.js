/** The engine's records as plain objects and arrays, by the offsets that its build wrote. */

/**
 * Its offset, its kind (a NumPy code, or the fields of a record), its size, and its dimensions.
 * @typedef {[number, string | {[name: string]: Field}, number, ...number[]]} Field
 */

/** @type {Record<string, string>} */
const NUMBERS = {
  ...{ i1: "Int8", i2: "Int16", i4: "Int32", i8: "BigInt64", f4: "Float32", f8: "Float64" },
  ...{ b1: "Uint8", u1: "Uint8", u2: "Uint16", u4: "Uint32", u8: "BigUint64" },
};

/** @param {Field} field an array @param {number} index @returns {Field} */
function itemOf([at, kind, size, length, ...rest], index) {
  return [at + (index * size) / length, kind, size / length, ...rest];
}

/** @param {Field} field a record @param {string} name @returns {Field} */
function fieldOf([start, fields], name) {
  const [at, ...rest] = /** @type {Record<string, Field>} */ (fields)[name];
  return [start + at, ...rest];
}

export class Records {
  /** @type {Field} */
  #all;

  /** @param {Record<string, Field>} records @param {DataView} memory */
  constructor(records, memory) {
    this.#all = [0, records, 0];
    this.memory = memory;
  }

  /** A record, or the part that a path of fields and indices leads to. @param {(string | number)[]} path @returns {any} */
  read(...path) {
    const into = (/** @type {Field} */ field, /** @type {string | number} */ step) =>
      typeof step === "number" ? itemOf(field, step) : fieldOf(field, step);
    return this.#get(path.reduce(into, this.#all));
  }

  /** Only the fields that are given change, and only as much of an array. @param {string} name @param {object} fields */
  write(name, fields) {
    this.#set(fieldOf(this.#all, name), fields);
  }

  /** @param {Field} field @returns {unknown} */
  #get(field) {
    const [at, kind, , length] = field;
    if (length) return Array.from({ length }, (_, index) => this.#get(itemOf(field, index)));
    if (typeof kind === "string")
      return Number(/** @type {any} */ (this.memory)[`get${NUMBERS[kind]}`](at, true));
    return Object.fromEntries(Object.keys(kind).map((n) => [n, this.#get(fieldOf(field, n))]));
  }

  /** @param {Field} field @param {any} value */
  #set(field, value) {
    const [at, kind, , length] = field;
    if (length) {
      if (value.length > length) throw new RangeError(`${value.length} items do not fit ${length}`);
      for (const [index, item] of value.entries()) this.#set(itemOf(field, index), item);
    } else if (typeof kind === "string") {
      const number = NUMBERS[kind].startsWith("Big") ? BigInt(value) : Number(value);
      /** @type {any} */ (this.memory)[`set${NUMBERS[kind]}`](at, number, true);
    } else for (const name in value) this.#set(fieldOf(field, name), value[name]);
  }
}
