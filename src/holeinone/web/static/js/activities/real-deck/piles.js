/** The stock and the waste as rows of ranks, since the table shows only their tops. */
import { t } from "../../text/i18n.js";
import { chip } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { spokenAs } from "../../ui/widgets.js";

/**
 * @param {import("../../rules/real-deck.js").RealDeck} deck @param {"stock" | "waste"} pile
 * @param {(place: number) => unknown} [choose]
 */
export function pileRow({ stock, frame, told }, pile, choose) {
  const places = pile === "stock" ? stock : [...frame.waste].reverse();
  const cards = places.map((place) => {
    const rank = told.cards[place]?.[0];
    const shown = rank
      ? spokenAs(t(`rank.${rank}`), chip(rank))
      : spokenAs(t("slot.faceDown"), h("span", { class: "chip" }, "?"));
    const onclick = () => choose?.(place);
    return choose ? h("button", { type: "button", onclick }, ...shown) : h("span", {}, ...shown);
  });
  const name = h("small", {}, t(`deck.pile.${pile}`));
  return places.length > 0 && h("div", { class: "pile-row", "data-pile": pile }, name, ...cards);
}
