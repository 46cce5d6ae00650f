import { unfinished } from "../games/game-actions.js";
import { dealAddress, newGameAddress } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { catalogue, gameNamed } from "../rules/catalogue.js";
import { change, settings } from "../settings.js";
import { readDealNumber } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { dotted } from "../text/naming.js";
import { byId, h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, fault, field, note, radios, stack } from "../ui/widgets.js";
import { familyPicture } from "./family-picture.js";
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
      return router.play(deal ? dealAddress({ ...rule, deal }) : newGameAddress(rule));
    input.closest("details")?.setAttribute("open", "");
    input.focus();
    redraw();
    requestAnimationFrame(() => byId("deal-field").scrollIntoView({ block: "center" }));
  }

  return () => {
    const [{ game, strict }, subject] = [rulesFor(beneath), beneath.subject()];
    const { family } = gameNamed(game);
    const choose = (/** @type {string} */ game) => router.amendSheet({ game });
    const families = catalogue.games
      .filter((each) => each.name === each.family)
      .map(({ name }) => ({ value: name, label: t(`game.${name}`), picture: familyPicture(name) }));
    const variants = catalogue.games
      .filter((each) => each.family === family)
      .map(({ name }) => ({ value: name, label: t(`variant.${name}`) }));
    const kinds = KINDS.map((value) => ({ value, label: t(`kind.${value}`) }));
    const number = h("input", {
      id: "deal-number",
      name: "deal",
      inputmode: "numeric",
      autocomplete: "off",
      "aria-invalid": isMistyped && "true",
    });
    const mistake = fault(isMistyped && t("error.deal-number"));
    const kind = settings.dealKind;
    const unusual = [kind !== "winnable" && t(`kind.${kind}`), strict && t("strict")];
    const form = h(
      "form",
      { id: "new-game", class: "stack", onsubmit },
      radios("family", t("new.game"), families, family, choose),
      radios("game", t("new.variant"), variants, game, choose),
      note(t(`game.${game}.brief`)),
      h(
        "details",
        {},
        h("summary", {}, dotted(t("new.more"), ...unusual)),
        stack(
          radios("kind", t("new.kind"), kinds, settings.dealKind, (kind) =>
            change({ dealKind: KINDS.find((each) => each === kind) }),
          ),
          note(t("new.kind.brief")),
          strictToggle(strict, t("strict.brief")),
          h("div", { id: "deal-field" }, field(t("new.number"), number), mistake),
          family === "golf" && note(t("new.pysol")),
        ),
      ),
      subject && "can_give_up" in subject && subject.can_give_up && note(t("new.waits")),
    );
    const count = unfinished().length;
    const footer = [
      h(
        "div",
        { class: "buttons" },
        button(count ? t("new.unfinished", { count }) : t("cancel"), () =>
          count ? router.openSheet("unfinished") : router.closeSheet(),
        ),
        h("button", { class: "button primary", form: "new-game" }, t("new.deal")),
      ),
    ];
    return { title: t("tool.new"), content: [form], footer };
  };
}
