/** A pasted board on the table, while the player says in which order it was typed. */
import * as storage from "../../device/storage.js";
import { newDeck, TYPED_BOARD } from "../../games/real-decks.js";
import { countIn } from "../../navigation/addresses.js";
import { router } from "../../navigation/current-router.js";
import { Refused } from "../../refusal.js";
import { gameNamed } from "../../rules/catalogue.js";
import { DECK } from "../../rules/deck.js";
import { DIRECTIONS, laidOut, linesOf, ordersOf } from "../../rules/laying-out.js";
import { typedCards } from "../../rules/typed-cards.js";
import { capitalised, language, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button, buttons, chooser } from "../../ui/widgets.js";
import { Activity } from "../activity.js";
import { pileRow } from "./piles.js";

/** More missing cards than this are no slip. */
const FEW = 4;

/** @param {string[]} ranks */
const listed = (ranks) => new Intl.ListFormat(language()).format(ranks.map((r) => t(`rank.${r}`)));

export class PastedBoard extends Activity {
  #rule = { game: gameNamed(this.address.game).name, strict: this.address.strict === "1" };
  #rules = newDeck(this.#rule).rules;
  #typed = typedCards(storage.read(TYPED_BOARD) ?? "");
  #orders = ordersOf(this.#rules, this.#typed);
  #directions = DIRECTIONS.slice(0, this.#rules.scores_runs ? -1 : undefined);
  #laid = this.#lay();

  /** @override */
  async open() {
    if (!storage.read(TYPED_BOARD)) throw new Refused("link");
  }

  #lay() {
    const { lines } = this.#typed;
    const isInColumns = lines[0]?.length <= linesOf(this.#rules, "columns")[0].length;
    const usual = this.#directions.includes("columns") && isInColumns ? "columns" : "rows";
    const direction = this.#directions.find((each) => each === this.address.lie) ?? usual;
    const order = this.#orders[countIn(this.address.order)] ?? this.#orders[0];
    const found = laidOut(this.#rules, this.#typed, direction, order);
    const deck = newDeck(this.#rule, found.underWay ?? found.dealt);
    return { ...found, direction, order, deck, frame: deck.openFrame };
  }

  /** @param {Record<string, string>} choice */
  #relay(choice) {
    this.note({ ...this.address, ...choice });
    this.#laid = this.#lay();
    redraw();
  }

  #confirm() {
    const { plan } = this.address;
    router.proceed({ ...(plan && { plan }), ...this.#laid.deck.written });
  }

  #edit = () => router.openSheet("deck");

  /** @override */
  subject() {
    return { ...this.#rule, deal: null };
  }

  /** @override */
  scene() {
    return { ...this.subject(), name: "pasted", frame: this.#laid.frame, isWatched: true };
  }

  /** @override */
  details() {
    return t("deck");
  }

  /** What stands in the way, if anything does. */
  #fault() {
    const [{ count, missing, extra, underWay }, [stray]] = [this.#laid, this.#typed.strays];
    if (stray) return t("paste.stray", { word: stray });
    if (extra.length) return t("paste.extra", { ranks: listed(extra) });
    if (underWay || count === DECK.length) return "";
    const names =
      missing.length > 0 && missing.length <= FEW && t("paste.missing", { ranks: listed(missing) });
    return [t("paste.count", { count }), names].filter(Boolean).join(" ");
  }

  /** A card that was left out looks just like a game under way, so the player is asked. */
  #question() {
    const { underWay, missing } = this.#laid;
    if (!underWay) return t("paste.check");
    if (!missing.length || missing.length > FEW) return t("paste.underWay");
    return `${t("paste.missing", { ranks: listed(missing) })} ${t("paste.played", { count: missing.length })}`;
  }

  /** @override */
  panel() {
    const [{ direction, order, deck, underWay, missing }, fault] = [this.#laid, this.#fault()];
    /** @type {[string, string][][]} */
    const [directions, orders] = [
      this.#directions.map((each) => [each, t(`paste.${each}`)]),
      this.#orders.map((parts, at) => [
        String(at),
        capitalised(parts.map((part) => t(`paste.part.${part}`)).join(", ")),
      ]),
    ];
    const isDoubted = Boolean(underWay) && missing.length > 0 && missing.length <= FEW;
    const content = [
      h("p", { class: "caption", role: "status" }, fault || this.#question()),
      h(
        "div",
        { class: "pair" },
        chooser(t("paste.lie"), directions, direction, (lie) => this.#relay({ lie })),
        orders.length > 1 &&
          chooser(t("paste.order"), orders, String(this.#orders.indexOf(order)), (order) =>
            this.#relay({ order }),
          ),
      ),
      buttons(
        button(
          t(isDoubted ? "paste.leftOut" : "paste.edit"),
          this.#edit,
          fault || isDoubted ? "primary" : "",
        ),
        !fault &&
          button(
            t(isDoubted ? "paste.onWaste" : "paste.confirm"),
            () => this.#confirm(),
            isDoubted ? "" : "primary",
          ),
      ),
      pileRow(deck, "stock"),
    ];
    return { name: "paste", title: t("paste"), content, close: () => this.leave(), isBare: true };
  }
}
