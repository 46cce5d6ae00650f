/** Playing a competition's hole. A run stays on the device until a move turns up a card. */
import { connectionChanged } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { deckOf, holeAddress, keepRun, keptRun } from "../games/sealed-holes.js";
import { countIn } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { isRefusal } from "../refusal.js";
import { settings } from "../settings.js";
import { optionsLabel, wasteLabel } from "../table/labels.js";
import { t } from "../text/i18n.js";
import { dotted, scoreInFull } from "../text/naming.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons } from "../ui/widgets.js";
import { Activity } from "./activity.js";
import { tableKeys } from "./keyboard.js";
import { refuse, showMove, triumphOf } from "./move-feedback.js";
import { welcomePanel } from "./play/welcome.js";

/** @import { Refused } from "../refusal.js" */
/** @import { SealedHole } from "../backend/schema.js" */
/** @import { RealDeck } from "../rules/real-deck.js" */
/** @import { MenuItem } from "../screens/screen.js" */
/** @import { Tool } from "./activity.js" */

/** After this, a move that waits says so. */
const QUIET_MS = 400;
const REASONS = ["not-entered", "removed", "out-of-turn"];

export class SealedHoleGame extends Activity {
  #id = this.address.sealed;
  #number = countIn(this.address.hole);
  /** @type {{hole: SealedHole, run: string[], deck: RealDeck} | null} */
  #now = null;
  /** @type {string[]} */
  #undone = [];
  /** The move that the server has yet to answer. @type {number | "draw" | null} */
  #awaited = null;

  /** @override */
  async open() {
    const hole = await routes.ownHole(this.#id, this.#number);
    this.#show(hole, keptRun(this.#id, hole));
    connectionChanged.listen((isBack) => isBack && this.#catchUp(), this.left);
  }

  /** @override @param {Refused} error */
  excuse(error) {
    if (error.code === "not-found") return "no-competition";
    return REASONS.includes(error.code) ? error.code : super.excuse(error);
  }

  /** @param {SealedHole} hole @param {string[]} run */
  #show(hole, run) {
    const deck = deckOf(hole, run);
    this.#now = { hole, run, deck };
    keepRun(this.#id, hole, run);
    this.say(null);
    announce(wasteLabel(deck.frame), optionsLabel(deck.frame));
  }

  /** A run may have arrived though its answer did not, or been played in another tab. */
  async #catchUp() {
    const hole = await routes.ownHole(this.#id, this.#number).catch((error) => this.report(error));
    if (!hole || !this.#now || hole.moves.length < this.#now.hole.moves.length) return;
    const isSame = hole.moves.length === this.#now.hole.moves.length;
    if (!isSame) this.#undone = [];
    this.#show(hole, isSame ? this.#now.run : []);
  }

  /** @override @param {number | "draw"} target */
  choose(target) {
    const [now, position] = [this.#now, this.#now?.deck.position];
    if (!now || !position || this.#awaited !== null) return;
    const { frame } = now.deck;
    const move = target === "draw" ? target : frame.cards[target];
    const code = now.hole.is_closed ? "closed" : move ? position.view.refusal(move) : "covered";
    if (code || !move) return refuse(this, frame, code ?? "covered", target);
    this.#undone = move === this.#undone[0] ? this.#undone.slice(1) : [];
    const isForGood =
      position.placesTurnedBy(move).length > 0 || position.play(move).view.status !== "playing";
    if (isForGood) return this.#send(now.hole, [...now.run, move], target);
    this.#show(now.hole, [...now.run, move]);
    this.#showMove(frame);
  }

  /** @param {import("../rules/position.js").Frame} before */
  #showMove(before) {
    const scene = this.scene();
    if (scene && !this.left.aborted) showMove(before, scene.frame, scene.triumph);
  }

  /** @param {SealedHole} hole @param {string[]} moves @param {number | "draw"} target the last of them */
  async #send(hole, moves, target) {
    const before = this.#now?.deck.frame;
    const waiting = setTimeout(() => this.say(() => [t("sealed.waiting")]), QUIET_MS);
    this.#awaited = target;
    redraw();
    try {
      const run = { made: hole.moves.length, moves };
      this.#show(await routes.playRun(this.#id, this.#number, run), []);
      if (before) this.#showMove(before);
    } catch (error) {
      if (isRefusal(error, "stale", "closed")) await this.#catchUp();
      this.report(error);
      if (isRefusal(error, "removed") && !this.left.aborted) this.#showCard();
    } finally {
      clearTimeout(waiting);
      this.#awaited = null;
      redraw();
    }
  }

  #undo() {
    const now = this.#now;
    if (!now || this.#awaited !== null) return;
    if (!now.run.length) return this.say(() => [t("sealed.noUndo")]);
    this.#undone = [...now.run.slice(-1), ...this.#undone];
    this.#show(now.hole, now.run.slice(0, -1));
  }

  #redo() {
    const place = this.#now?.hole.cards.indexOf(this.#undone[0]) ?? -1;
    if (place >= 0) this.choose(place);
  }

  #showCard() {
    router.openSheet("competition", { id: this.#id });
  }

  /** @override */
  subject() {
    const hole = this.#now?.hole;
    return hole ? { game: hole.game, strict: hole.strict, deal: null } : null;
  }

  /** Each hole is a deal of its own to the table. @override */
  scene() {
    const [subject, now] = [this.subject(), this.#now];
    if (!subject || !now) return null;
    const [{ frame }, awaited] = [now.deck, this.#awaited];
    const triumph = triumphOf(frame, now.hole.par);
    return { ...subject, deal: -this.#number, frame, awaited, triumph };
  }

  /** @override */
  scores() {
    return this.#now ? { par: this.#now.hole.par } : {};
  }

  /** @override */
  details() {
    if (!this.#now) return "";
    const { number, hole_count: count, name, strict } = this.#now.hole;
    return dotted(t("round.hole", { number, count }), strict && t("strict.tag"), name);
  }

  /** @override */
  idleMessage() {
    if (!this.#now) return super.idleMessage();
    const { frame } = this.#now.deck;
    return frame.played ? [] : [t(frame.waste.length ? "sealed.begin" : "opening")];
  }

  /** @override @returns {Tool[]} */
  tools() {
    const [canUndo, canRedo] = [this.#now?.run.length, this.#undone.length];
    return [
      this.closer(),
      {
        name: "undo",
        icon: "undo",
        label: t("tool.undo"),
        use: () => this.#undo(),
        isIdle: !canUndo,
        repeats: true,
      },
      {
        name: "redo",
        icon: "redo",
        label: t("tool.redo"),
        use: () => this.#redo(),
        isIdle: !canRedo,
        repeats: true,
      },
      { name: "card", icon: "result", label: t("round.card"), use: () => this.#showCard() },
    ];
  }

  /** @override @returns {MenuItem[]} */
  menu() {
    return [["result", "round.card", () => this.#showCard()]];
  }

  /** @override */
  keys() {
    const scene = this.scene();
    const steps = { u: () => this.#undo(), r: () => this.#redo() };
    return scene ? { ...tableKeys(scene, (target) => this.choose(target)), ...steps } : {};
  }

  /** @override */
  panel() {
    if (!this.#now) return super.panel();
    const [{ hole, deck }, close] = [this.#now, () => this.#showCard()];
    const { status, left, strokes } = deck.frame;
    const hasNext = status !== "playing" && !hole.is_closed && hole.number < hole.hole_count;
    const next = () => router.proceed(holeAddress(this.#id, hole.number + 1));
    const onward = buttons(
      hasNext && button(t("round.next"), next, "primary"),
      button(t("round.card"), close, hasNext ? "" : "primary"),
    );
    if (status === "playing" && !hole.is_closed)
      return settings.welcomed || deck.frame.played ? null : welcomePanel(hole.game);
    if (status === "playing") {
      const content = [h("p", {}, t("sealed.late")), onward];
      return { name: "ending", title: t("competition.closed"), content, close };
    }
    const how = left ? t("end.left", { count: left }) : t("end.cleared", { count: strokes });
    const score = h("b", {}, `${scoreInFull(strokes, hole.par, !left)}.`);
    const content = [h("p", {}, how, " ", score), onward];
    return { name: "ending", title: t(left ? "end.lost" : "end.won"), content, close };
  }
}
