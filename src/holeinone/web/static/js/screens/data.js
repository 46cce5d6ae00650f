/** A player's own data: export, import, nickname and deletion. */
import { hosting } from "../backend/catalogue.js";
import { IS_SITE, ignoreRefusal, isConnected } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { partsOf } from "../games/export-parts.js";
import { awaitNews, endPlayer, send } from "../games/outbox.js";
import { journey } from "../navigation/here.js";
import { t } from "../text/i18n.js";
import { byId, h } from "../ui/dom.js";
import { button, buttons, entry, fault, note } from "../ui/widgets.js";
import { privateCode } from "./private-code.js";
import { exportButton } from "./results.js";
import { chosen, Errand, Fetched } from "./screen.js";

/** @import { Screen } from "./screen.js" */

/** After these, it is not so that nothing was imported, or not known. */
const UNSETTLED = ["offline", "import-paused"];

/** @type {Screen} */
export function data({ left }) {
  const [importing, nickname, code] = [importPart(), nicknameEntry(left), privateCode(left)];
  const download = (/** @type {"json" | "csv"} */ kind) =>
    h("a", { class: "button", href: routes.exportUrl(kind), download: true }, t(`data.${kind}`));
  const files = () =>
    isConnected()
      ? [buttons(download("json"), download("csv")), ...importing()]
      : [h("p", {}, t("data.offline"))];
  // An export is a plain link, so the latest moves must have arrived before it is followed.
  if (!IS_SITE) send().catch(ignoreRefusal);
  return () => ({
    title: t("data"),
    content: [
      note(t(IS_SITE ? "data.site" : "data.about")),
      ...(IS_SITE ? [exportButton()] : files()),
      ...(hosting.shared && isConnected() ? [h("h3", {}, t("board")), nickname(), ...code()] : []),
      h("h3", {}, t("data.delete")),
      buttons(button(t("data.delete"), () => journey.coverSheet("delete"))),
    ],
  });
}

function importPart() {
  const errand = new Errand();
  /** Of a file that goes in parts, each of which is added whole or not at all. */
  let soFar = { count: 0, added: 0 };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) =>
    errand.run(async () => {
      const file = target.files?.[0];
      target.value = "";
      if (!file) return;
      const so = { count: 0, added: 0 };
      soFar = so;
      for (const part of await partsOf(file)) {
        const { games, added } = await routes.importFile(part);
        [so.count, so.added] = [so.count + games, so.added + added];
        awaitNews();
      }
      const copies = (await routes.competitions().catch(() => [])).filter((each) => each.is_copy);
      const more = () => (copies.length ? ` ${t("data.copies", { count: copies.length })}` : "");
      return () => t("data.imported", so) + more();
    });
  return () => {
    const { isBusy, refusal, outcome } = errand;
    return [
      h("input", {
        id: "import",
        type: "file",
        accept: ".json,application/json",
        hidden: true,
        onchange,
      }),
      buttons(button(t("data.import"), isBusy ? null : () => byId("import").click())),
      h(
        "p",
        { class: "outcome", role: "status" },
        isBusy && t("data.checking"),
        refusal && soFar.count > 0 && `${t("data.partly", { count: soFar.count })} `,
        refusal && !soFar.count && !UNSETTLED.includes(refusal.code) && `${t("data.refused")} `,
        outcome,
        refusal?.message && h("small", { class: "note", lang: "en" }, ` ${refusal.message}`),
      ),
    ];
  };
}

/** @param {AbortSignal} left @param {() => unknown} [changed] */
export function nicknameEntry(left, changed) {
  const [player, errand] = [new Fetched(left, routes.player), new Errand()];
  const save = (/** @type {HTMLInputElement} */ { value }) =>
    errand.run(async () => {
      const { nickname } = await routes.chooseNickname(value);
      changed?.();
      return () => t(nickname ? "data.nickname.saved" : "data.nickname.removed");
    });
  return () =>
    player.show([], ({ nickname: value }) => {
      const input = h("input", { name: "nickname", value, dir: "auto", autocomplete: "nickname" });
      return [entry(t("data.nickname.label"), input, t("data.save"), save, errand.outcome)];
    });
}

/** @type {Screen} */
export function deletion({ left }) {
  const errand = new Errand();
  const remove = () =>
    errand.run(() => endPlayer(routes.deleteEverything, left), { offline: "unanswered" });
  return () => ({
    title: t("data.delete"),
    content: [
      h("p", {}, t(IS_SITE ? "data.delete.site" : "data.delete.about")),
      buttons(
        button(t("data.delete.no"), errand.isBusy ? null : () => journey.closeSheet(), "primary"),
        button(t("data.delete.yes"), remove, "danger"),
      ),
      fault(errand.outcome),
    ],
  });
}

/** The server prints this sheet's link when a club starts on a local player's data. @type {Screen} */
export function takeOver() {
  const errand = new Errand();
  const take = () =>
    errand.run(
      async () => {
        const { added } = await routes.takeOver(chosen().code ?? "");
        awaitNews();
        return () => t("takeOver.done", { count: added });
      },
      { "not-found": "takeOver.expired" },
    );
  return () => ({
    title: t("takeOver"),
    content: [
      h("p", {}, t("takeOver.about")),
      errand.outcome && !errand.refusal
        ? buttons(button(t("history"), () => journey.openSheet("history"), "primary"))
        : buttons(
            button(t("takeOver.yes"), take, "primary"),
            button(t("takeOver.no"), () => journey.closeSheet()),
          ),
      h("p", { class: "outcome", role: "status" }, errand.outcome),
    ],
  });
}
