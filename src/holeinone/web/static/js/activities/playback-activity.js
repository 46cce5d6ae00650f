/** What a replay and a review share: a line of play on the table, a move at a time. */

import { countIn } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { topCard } from "../table/labels.js";
import { cardName, t } from "../text/i18n.js";
import { redraw } from "../ui/redraw.js";
import { Activity } from "./activity.js";
import { analysisAddress } from "./analysis/address.js";

/** @import { Replay } from "../games/replays.js" */
/** @import { MenuItem } from "../screens/screen.js" */
/** @import { Scene, Tool } from "./activity.js" */

export class PlaybackActivity extends Activity {
  /** @type {Replay | null} */
  line = null;
  /** How many of its moves have been made. */
  at = 0;

  get last() {
    return (this.line?.frames.length ?? 1) - 1;
  }

  /** @param {Replay} line @param {number} at unless the address names a move */
  take(line, at) {
    this.line = line;
    this.at = Math.min(this.last, "move" in this.address ? countIn(this.address.move) : at);
  }

  /** @param {number} moves */
  show(moves) {
    this.at = Math.max(0, Math.min(this.last, moves));
    this.message = null;
    this.note({ ...this.address, move: String(this.at) });
    redraw();
  }

  /** The player's own step. @param {number} moves */
  go(moves) {
    this.show(moves);
  }

  /** What comes later in the line stays out of it. */
  analyse() {
    if (this.line)
      router.descend(analysisAddress(this.line, this.line.frames.slice(0, this.at + 1)));
  }

  /** @override @returns {MenuItem[]} */
  menu() {
    /** @type {MenuItem[]} */
    const sharing = this.line?.code ? [["share", "share.game", () => this.share()]] : [];
    return this.line ? [["analysis", "analysis", () => this.analyse()], ...sharing] : [];
  }

  share() {
    router.openSheet("share", { code: this.line?.code ?? "" });
  }

  moveText() {
    const frame = this.line?.frames[this.at];
    const place = t("watch.at", { move: this.at, moves: this.last });
    if (!frame?.last_move) return place;
    const card = cardName(String(topCard(frame)));
    return `${place} ${t(frame.last_move === "draw" ? "spoken.draw" : "spoken.play", { card })}`;
  }

  /** @override */
  subject() {
    return this.line;
  }

  /** @override @returns {Scene | null} */
  scene() {
    if (!this.line) return null;
    const { game, deal, frames } = this.line;
    return { game, deal, frame: frames[this.at], isWatched: true };
  }

  /** @override */
  choose() {
    this.say(() => [t("watch.only")]);
  }

  /** @param {"first" | "back" | "forward" | "last"} name @param {number} to @returns {Tool} */
  stepper(name, to) {
    return {
      name,
      icon: name,
      label: t(`tool.${name}`),
      use: () => this.go(to),
      repeats: true,
      isIdle: to === this.at || to < 0 || to > this.last,
    };
  }

  /** @override @returns {Record<string, () => unknown>} */
  keys() {
    return {
      arrowleft: () => this.go(this.at - 1),
      arrowright: () => this.go(this.at + 1),
      home: () => this.go(0),
      end: () => this.go(this.last),
    };
  }
}
