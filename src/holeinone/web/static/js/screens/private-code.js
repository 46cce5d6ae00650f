/** Playing as oneself in another browser, and taking over a local player's games. */
import * as routes from "../backend/routes.js";
import * as own from "../games/own-data.js";
import { router } from "../navigation/current-router.js";
import { language, t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, entry, fault, note } from "../ui/widgets.js";
import { chosen, Fetched, Task } from "./screen.js";
import { shareable } from "./share.js";

/** The code that waits for the player's answer. It is a secret, so no address holds it. */
let entered = "";

/** @param {AbortSignal} left */
export function privateCode(left) {
  const [player, copyable] = [new Fetched(left, routes.player), shareable({ isPrivate: true })];
  const ask = (/** @type {HTMLInputElement} */ input) => {
    entered = input.value.trim();
    if (entered) router.coverSheet("join");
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
  const [player, task] = [new Fetched(left, routes.player), new Task()];
  const copyable = shareable({ isPrivate: true });
  const back = () => router.closeSheet();
  const join = (/** @type {boolean} */ merge) => () =>
    task.run(() => own.becomePlayer(entered, merge, left), {
      "not-found": "data.code.unknown",
      offline: "unanswered",
    });
  if (!entered) queueMicrotask(back);
  /** @param {import("../backend/schema.js").Me} me */
  function choices({ games, competitions, code }) {
    const things = [
      games && t("join.games", { count: games }),
      competitions && t("join.entries", { count: competitions }),
    ].filter((thing) => thing !== 0);
    // It merges even so, lest a lesson or a move that is on its way be left behind.
    if (!things.length)
      return [
        h("p", {}, t("join.empty")),
        buttons(button(t("join.become"), join(true), "primary")),
      ];
    return [
      h("p", {}, t("join.about", { things: new Intl.ListFormat(language()).format(things) })),
      buttons(button(t("join.merge"), join(true), "primary")),
      note(t("join.merge.about")),
      buttons(button(t("join.switch"), join(false))),
      note(t("join.switch.about")),
      copyable(t("join.code"), code ?? ""),
    ];
  }
  return () => ({
    title: t("join"),
    content: [player.show([], choices)],
    footer: [fault(task.outcome), buttons(button(t("cancel"), back))],
  });
}

/** The server prints this sheet's link when a club starts on a local player's data. @type {import("./screen.js").Screen} */
export function takeOver() {
  const task = new Task();
  const take = () =>
    task.run(
      async () => {
        const { added } = await own.takeOver(chosen().code ?? "");
        return () => t("takeOver.done", { count: added });
      },
      { "not-found": "takeOver.expired" },
    );
  return () => ({
    title: t("takeOver"),
    content: [
      h("p", {}, t("takeOver.about")),
      task.outcome && !task.refusal
        ? buttons(button(t("history"), () => router.openSheet("history"), "primary"))
        : buttons(
            button(t("takeOver.yes"), take, "primary"),
            button(t("takeOver.no"), () => router.closeSheet()),
          ),
      h("p", { class: "outcome", role: "status" }, task.outcome),
    ],
  });
}
