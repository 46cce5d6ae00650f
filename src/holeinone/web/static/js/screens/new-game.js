import { catalogue } from "../backend/catalogue.js";
import { Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { dealGame } from "../games/opening.js";
import { gameAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { change, settings } from "../settings.js";
import { readDealNumber } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { byId, h } from "../ui/dom.js";
import { button, fault, field, note, radios } from "../ui/widgets.js";
import { Errand, Fetched, rulesFor, strictToggle } from "./screen.js";

const KINDS = /** @type {const} */ (["winnable", "any", "easy", "medium", "hard"]);

/** @type {import("./screen.js").Screen} */
export function newGame({ beneath, left }) {
  const [waiting, errand] = [new Fetched(left, routes.unfinished), new Errand()];

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    errand.run(async () => {
      const input = /** @type {HTMLInputElement} */ (byId("deal-number"));
      const deal = readDealNumber(input.value);
      if (input.value.trim() && !deal) {
        input.focus();
        input.scrollIntoView({ block: "center" });
        throw new Refused("deal-number");
      }
      const dealt = await dealGame({ ...rulesFor(beneath), deal });
      if (!left.aborted) journey.play(gameAddress(dealt));
    });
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
      "aria-invalid": errand.refusal?.code === "deal-number" && "true",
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
    );
    const count = waiting.get()?.count;
    const footer = [
      fault(errand.outcome),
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
