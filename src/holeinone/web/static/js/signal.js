/**
 * Something that happens, and those who want to know.
 * @template [Value=void]
 */
export class Signal {
  /** @type {Set<(value: Value) => unknown>} */
  #listeners = new Set();

  /** @param {(value: Value) => unknown} listener @param {AbortSignal} [until] */
  listen(listener, until) {
    if (until?.aborted) return;
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {Value} value */
  send(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
