/** Time spent on a game. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} isRunning @param {number} [milliseconds] */
  set(isRunning, milliseconds = this.elapsed) {
    this.#banked = milliseconds;
    this.#since = isRunning ? performance.now() : null;
  }
}
