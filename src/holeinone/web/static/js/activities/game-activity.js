/** What every activity with a game to play has: moves, undo, and telling what happened. */

import { LiveGame } from "../games/live-game.js";
import { noteOpened } from "../games/open-game.js";
import { partedGames, synced } from "../games/sync.js";
import { gameNamed } from "../rules/catalogue.js";
import { optionsLabel, topCard, wasteLabel } from "../table/labels.js";
import { cardName, errorText, t } from "../text/i18n.js";
import { announce } from "../ui/announcer.js";
import { redraw } from "../ui/redraw.js";
import { Activity } from "./activity.js";
import { tableKeys } from "./keyboard.js";
import { refuse, showMove, triumphOf } from "./move-feedback.js";

/** @import { HelpKind } from "../games/game-actions.js" */
/** @import { GameState } from "../games/state.js" */
/** @import { Cause } from "../games/live-game.js" */
/** @import { Tool } from "./activity.js" */

export class GameActivity extends Activity {
  /** @type {LiveGame | null} */
  game = null;
  /** What is left of a run that the coach has shown. @type {string[]} */
  numbered = [];

  /** Returns nothing if the player has left meanwhile. @param {string} id */
  take(id) {
    if (this.left.aborted) return null;
    noteOpened(id);
    const game = new LiveGame(id, this.left);
    const { state } = game;
    this.game = game;
    game.amended.listen(redraw, this.left);
    const tellOfParting = () => partedGames.delete(state.id) && this.say(() => [t("parted")]);
    synced.listen(tellOfParting, this.left);
    tellOfParting();
    game.moved.listen(({ before, cause }) => this.#moved(game, before, cause), this.left);
    game.refused.listen(
      ({ code, intent }) => refuse(this, game.state.frame, code, intent),
      this.left,
    );
    announce(t("spoken.open"), wasteLabel(state.frame), optionsLabel(state.frame));
    return game;
  }

  /** The position has changed. @param {LiveGame} _game @param {Cause} _cause */
  moved(_game, _cause) {}

  /** @param {LiveGame} game @param {GameState} before @param {Cause} cause */
  #moved(game, before, cause) {
    const { frame } = game.state;
    const isFollowed = cause === "play" && frame.last_move === this.numbered[0];
    this.numbered = isFollowed ? this.numbered.slice(1) : [];
    const isElsewhere = cause === "sync" && frame.waste.join() !== before.frame.waste.join();
    this.say(isElsewhere ? () => [errorText("stale")] : null);
    narrate(before, game.state, cause);
    if (cause === "play" || cause === "draw") showMove(before.frame, frame, triumphIn(game.state));
    this.moved(game, cause);
  }

  /** @template Answer @param {(signal: AbortSignal) => Promise<Answer>} work @param {HelpKind} [kind] */
  async askForHelp(work, kind) {
    this.say(() => [t("thinking")]);
    return this.game?.getHelp(work, kind).catch((error) => this.report(error));
  }

  /** @override */
  subject() {
    return this.game?.state ?? null;
  }

  /** @override */
  scene() {
    if (!this.game) return null;
    const { game, deal, frame } = this.game.state;
    return { game, deal, frame, numbered: this.numbered, triumph: triumphIn(this.game.state) };
  }

  /** @override @param {number | "draw"} target */
  choose(target) {
    this.game?.act(target);
  }

  /** @param {"restart" | "undo" | "redo"} step */
  step(step) {
    this.game?.act(step);
  }

  /** Restart, Undo and Redo. @returns {Tool[]} */
  undoTools() {
    return /** @type {const} */ (["restart", "undo", "redo"]).map((name) => ({
      name,
      icon: name,
      label: t(`tool.${name}`),
      use: () => this.step(name),
      repeats: name !== "restart",
      isIdle: !this.game?.state[`can_${name}`],
    }));
  }

  /** @override @returns {Record<string, () => unknown>} */
  keys() {
    const { game } = this;
    if (!game) return {};
    return {
      ...tableKeys(game.state, (target) => this.choose(target)),
      u: () => this.step("undo"),
      r: () => this.step("redo"),
    };
  }
}

/** An ace is won only in one stroke. @param {GameState} state */
const triumphIn = ({ frame, par, terms }) =>
  terms.puzzle && frame.strokes > 1 ? null : triumphOf(frame, par);

/** @param {GameState} before @param {GameState} state @param {Cause} cause */
function narrate(before, { frame, game }, cause) {
  const top = topCard(frame);
  const turnedUp = frame.cards
    .slice(0, gameNamed(game).slots.length)
    .filter((name, place) => name && cause === "play" && !before.frame.cards[place]);
  announce(
    t(`spoken.${cause}`, { card: top ? cardName(top) : "" }),
    cause === "play" || cause === "draw" ? "" : wasteLabel(frame),
    ...turnedUp.map((name) => t("spoken.turnedUp", { card: cardName(String(name)) })),
    optionsLabel(frame),
  );
}
