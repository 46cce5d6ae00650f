import { unfinished } from "../games/games.js";
import { dealAddress, newGameAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { catalogue, gameNamed } from "../rules/catalogue.js";
import { change, settings } from "../settings.js";
import { readDealNumber } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { byId, h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, fault, field, note, radios } from "../ui/widgets.js";
import { rulesFor, strictToggle } from "./screen.js";

const KINDS = /** @type {const} */ (["winnable", "any", "easy", "medium", "hard"]);

/** @type {import("./screen.js").Screen} */
export function newGame({ beneath }) {
  let isMistyped = false;

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (byId("deal-number"));
    const deal = readDealNumber(input.value);
    isMistyped = input.value.trim() !== "" && !deal;
    const rule = rulesFor(beneath);
    if (!isMistyped)
      return journey.play(deal ? dealAddress({ ...rule, deal }) : newGameAddress(rule));
    input.focus();
    input.scrollIntoView({ block: "center" });
    redraw();
  }

  return () => {
    const [{ game, strict }, subject] = [rulesFor(beneath), beneath.subject()];
    const games = catalogue.games.map(({ name }) => ({
      value: name,
      label: t(`game.${name}`),
      detail: t(`game.${name}.brief`),
    }));
    const kinds = KINDS.map((value) => ({ value, label: t(`kind.${value}`) }));
    const number = h("input", {
      id: "deal-number",
      name: "deal",
      inputmode: "numeric",
      autocomplete: "off",
      "aria-invalid": isMistyped && "true",
    });
    const form = h(
      "form",
      { id: "new-game", class: "stack", onsubmit },
      subject && "can_give_up" in subject && subject.can_give_up && note(t("new.waits")),
      radios("game", t("new.game"), games, game, (game) => journey.amendSheet({ game })),
      radios("kind", t("new.kind"), kinds, settings.dealKind, (kind) =>
        change({ dealKind: KINDS.find((each) => each === kind) }),
      ),
      note(t("new.kind.brief")),
      strictToggle(strict, t("strict.brief")),
      field(t("new.number"), number),
      gameNamed(game).family === "golf" && note(t("new.pysol")),
    );
    const count = unfinished().length;
    const footer = [
      fault(isMistyped && t("error.deal-number")),
      h(
        "div",
        { class: "buttons" },
        button(count ? t("new.unfinished", { count }) : t("cancel"), () =>
          count ? journey.openSheet("unfinished") : journey.closeSheet(),
        ),
        h("button", { class: "button primary", form: "new-game" }, t("new.deal")),
      ),
    ];
    return { title: t("tool.new"), content: [form], footer };
  };
}
