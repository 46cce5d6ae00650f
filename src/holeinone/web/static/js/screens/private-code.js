/** Playing as oneself in another browser. */
import * as routes from "../backend/routes.js";
import { endPlayer } from "../games/outbox.js";
import { journey } from "../navigation/here.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, entry, fault, note } from "../ui/widgets.js";
import { Errand, Fetched } from "./screen.js";
import { shareable } from "./share.js";

/** The code that waits for the player's answer. It is a secret, so no address holds it. */
let entered = "";

/** @param {AbortSignal} left */
export function privateCode(left) {
  const [player, copyable] = [new Fetched(left, routes.player), shareable({ isPrivate: true })];
  const ask = (/** @type {HTMLInputElement} */ input) => {
    entered = input.value.trim();
    if (entered) journey.coverSheet("join");
    else input.focus();
  };
  return () => [
    h("h3", {}, t("data.move")),
    note(t("data.move.about")),
    h(
      "details",
      {},
      h("summary", {}, t("data.code.show")),
      player.show([], ({ code }) => [copyable(t("data.code"), code ?? "")]),
    ),
    entry(
      t("data.code.enter"),
      h("input", { name: "code", autocomplete: "off" }),
      t("data.code.use"),
      ask,
      "",
    ),
  ];
}

/** @type {import("./screen.js").Screen} */
export function joining({ left }) {
  const [player, errand] = [new Fetched(left, routes.player), new Errand()];
  const copyable = shareable({ isPrivate: true });
  const back = () => journey.closeSheet();
  const join = (/** @type {boolean} */ merge) => () =>
    errand.run(() => endPlayer(() => routes.join({ code: entered, merge }), left), {
      "not-found": "data.code.unknown",
      offline: "unanswered",
    });
  if (!entered) queueMicrotask(back);
  /** @param {import("../backend/schema.js").Me} me */
  const choices = ({ games, code }) =>
    games
      ? [
          h("p", {}, t("join.about", { count: games })),
          buttons(button(t("join.merge"), join(true))),
          note(t("join.merge.about")),
          buttons(button(t("join.switch"), join(false))),
          note(t("join.switch.about")),
          copyable(t("join.code"), code ?? ""),
        ]
      : [h("p", {}, t("join.empty")), buttons(button(t("join.become"), join(false), "primary"))];
  return () => ({
    title: t("join"),
    content: [player.show([], choices)],
    footer: [fault(errand.outcome), buttons(button(t("cancel"), back))],
  });
}
