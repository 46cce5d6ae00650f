/** A player's own data: export, import and deletion. */
import { hasServer, hosting, isConnected } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { followHost } from "../device/offline-page.js";
import * as own from "../games/own-data.js";
import { record } from "../games/record-store.js";
import { awaitNews } from "../games/sync.js";
import { router } from "../navigation/current-router.js";
import { dayOf } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { byId, h } from "../ui/dom.js";
import { button, buttons, fault, note } from "../ui/widgets.js";
import { reminder } from "./backup-reminder.js";
import { nicknameEntry } from "./leaderboard.js";
import { privateCode } from "./private-code.js";
import { Task } from "./screen.js";

/** @import { Screen } from "./screen.js" */

/** @param {Task} task @param {() => unknown} [saved] */
const saveCopy = (task, saved) =>
  task.run(async () => {
    const href = URL.createObjectURL(await own.exportBlob());
    h("a", { href, download: `holeinone-${dayOf()}.json` }).click();
    own.noteExported();
    saved?.();
  });

/** Only Safari has `standalone`, and its home-screen apps each have a storage of their own. */
function homeScreenNote() {
  if (!("standalone" in navigator)) return null;
  return note(t(navigator.standalone ? "data.homeScreen.inApp" : "data.homeScreen"));
}

/** Its message begins with where it lies, as in "item 17". @param {Error} refusal */
function placeOfFault({ message }) {
  const [, number] = /^[a-z]+ (\d+)/.exec(message) ?? [];
  return number && ` ${t("data.where", { number: Number(number) })}`;
}

/** @type {Screen} */
export function data({ left }) {
  const [saving, importing] = [new Task(), new Task()];
  const [nickname, code] = [nicknameEntry(left), privateCode(left)];
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) =>
    importing.run(async () => {
      const file = target.files?.[0];
      target.value = "";
      if (!file) return;
      const { games, added } = await own.importFile(file);
      return () => t("data.imported", { count: games, added });
    });
  // The CSV is a plain link, so the latest moves must have arrived before it is followed.
  awaitNews();
  return () => {
    const { isBusy, refusal, outcome } = importing;
    const isReachable = hasServer && isConnected();
    const csv = { class: "button", href: routes.exportUrl("csv"), download: true };
    const content = [
      note(t(hasServer ? "data.about" : "data.onlyHere")),
      reminder() && h("p", {}, reminder()),
      buttons(
        button(t("data.json"), () => saveCopy(saving), "primary"),
        button(t("data.import"), isBusy ? null : () => byId("import").click()),
      ),
      h("input", { id: "import", type: "file", hidden: true, onchange }),
      h(
        "p",
        { class: "outcome", role: "status" },
        isBusy && t("data.checking"),
        refusal && refusal.code !== "storage-lost" && `${t("data.refused")} `,
        outcome,
        refusal && placeOfFault(refusal),
      ),
      fault(saving.outcome),
      isReachable && buttons(h("a", csv, t("data.csv"))),
      homeScreenNote(),
      ...(isReachable && hosting.shared ? [h("h3", {}, t("board")), nickname(), ...code()] : []),
      h("h3", {}, t("data.afresh")),
      buttons(button(t("data.delete"), () => router.coverSheet("delete"))),
    ];
    return { title: t("data"), content };
  };
}

/** @type {Screen} */
export function deletion({ left }) {
  const task = new Task();
  const remove = () => task.run(() => own.deleteEverything(left), { offline: "unanswered" });
  return () => ({
    title: t("data.delete"),
    content: [
      h("p", {}, t(hasServer ? "data.delete.about" : "data.delete.here")),
      buttons(
        button(t("data.delete.no"), task.isBusy ? null : () => router.closeSheet(), "primary"),
        button(t("data.delete.yes"), remove, "danger"),
      ),
      fault(task.outcome),
    ],
  });
}

/** The host now sends its visitors elsewhere, and this browser's storage will not follow. @type {Screen} */
export function moved() {
  const saving = new Task();
  let isSaved = false;
  const save = () =>
    saveCopy(saving, () => {
      isSaved = true;
    });
  return () => {
    const hasGames = record()
      .summaries()
      .some(({ started_at }) => started_at);
    const isReady = isSaved || !hasGames;
    const content = [
      h("p", {}, t("moved.about")),
      hasGames && h("p", {}, t("moved.games")),
      buttons(
        hasGames && button(t("data.json"), save, isReady ? "" : "primary"),
        button(t("moved.go"), followHost, isReady ? "primary" : ""),
      ),
      fault(saving.outcome),
    ];
    return { title: t("moved"), content };
  };
}
