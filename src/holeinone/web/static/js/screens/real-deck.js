/** Beginning a game with real cards: by tapping them in, or from a board that is pasted. */
import * as storage from "../device/storage.js";
import { LAST_DECK, newDeck, TYPED_BOARD } from "../games/real-decks.js";
import { router } from "../navigation/current-router.js";
import { deck } from "../rules/deck.js";
import { linesOf } from "../rules/laying-out.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, field, note, toggle } from "../ui/widgets.js";
import { chosen, gameChooser, rulesFor, strictToggle } from "./screen.js";

const [LONGEST_BOARD, SHOWN_OF_STOCK] = [16000, 4];

/** Deal 1, as a player who sees only its face-up cards would type it. @param {import("../rules/view.js").Rules} rules */
function example(rules) {
  const { slots, hole, stock_size, waste_starts_empty } = rules;
  const cards = deck(1).map((card, place) =>
    slots[place]?.face_down ? "??" : card.replace("T", "10"),
  );
  const lines = linesOf(rules, "rows").map((row) => row.map((place) => cards[place]).join(" "));
  const stock = [...cards.slice(-stock_size).slice(0, SHOWN_OF_STOCK), "…"].join(" ");
  const lone = waste_starts_empty ? "paste.label.hole" : "paste.label.waste";
  return [
    ...lines,
    t(lone, { card: cards[hole ?? slots.length] }),
    t("paste.label.stock", { cards: stock }),
  ].join("\n");
}

/** @type {import("./screen.js").Screen} */
export function realDeck({ beneath }) {
  const typedBefore = storage.read(TYPED_BOARD) ?? "";
  /** What is typed is never thrown away. @param {{target: HTMLTextAreaElement}} event */
  const oninput = ({ target }) => {
    storage.write(TYPED_BOARD, target.value);
    redraw();
  };
  return () => {
    const [rule, last] = [rulesFor(beneath), storage.read(LAST_DECK)];
    const plans = (chosen().plan ?? router.place.activity.plan) === "1";
    const { deck: cards, made, ...named } = newDeck(rule).written;
    const open = (/** @type {Record<string, string>} */ rest) => () =>
      router.open({ ...(plans && { plan: "1" }), ...named, ...rest });
    const board = { id: "board", rows: 7, maxlength: LONGEST_BOARD, spellcheck: "false", oninput };
    const placeholder = example(newDeck(rule).rules);
    const hasText = Boolean(storage.read(TYPED_BOARD)?.trim());
    const choosePlan = (/** @type {boolean} */ on) => router.amendSheet({ plan: on ? "1" : "0" });
    return {
      title: t("deck"),
      content: [
        note(t("deck.about")),
        gameChooser(rule.game),
        h(
          "div",
          {},
          toggle("plan", t("plan"), plans, choosePlan, t("plan.about")),
          strictToggle(rule.strict),
        ),
        field(
          t("deck.paste"),
          h("textarea", { ...board, autocapitalize: "off", placeholder }, typedBefore),
        ),
        last && buttons(button(t("deck.resume"), () => router.open(last))),
      ],
      footer: [
        buttons(
          button(t("deck.begin"), open({ made, deck: cards }), hasText ? "" : "primary"),
          hasText && button(t("paste.lay"), open({ paste: "1" }), "primary"),
        ),
      ],
    };
  };
}
