/** The one dialog over the table. */
import { router } from "../navigation/current-router.js";
import { byId, h, patch } from "../ui/dom.js";
import { noteOpening } from "../ui/press-guard.js";
import { heading, stack } from "../ui/widgets.js";
import { aces } from "./aces.js";
import { competition } from "./competitions/competition.js";
import { competitions, newCompetition } from "./competitions/list.js";
import { daily } from "./daily.js";
import { data, deletion, moved } from "./data.js";
import { history } from "./history.js";
import { keys } from "./keyboard-help.js";
import { lessons } from "./lessons.js";
import { menu } from "./menu.js";
import { newGame } from "./new-game.js";
import { joining, takeOver } from "./private-code.js";
import { progress } from "./progress.js";
import { realDeck } from "./real-deck.js";
import { result } from "./result.js";
import { rounds, scorecard } from "./rounds.js";
import { rules } from "./rules.js";
import { settingsScreen } from "./settings.js";
import { share } from "./share.js";
import { statistics } from "./statistics.js";
import { today } from "./today.js";
import { training } from "./training.js";
import { giveUp, unfinished } from "./unfinished.js";

/** @import { Beneath, Page, Screen } from "./screen.js" */

/** @type {Map<string, Screen>} */
const SCREENS = new Map(
  Object.entries({
    ...{ aces, daily, data, history, keys, lessons, menu, rounds, rules, scorecard, share },
    ...{ statistics, unfinished, moved, new: newGame, settings: settingsScreen, join: joining },
    ...{ delete: deletion, "give-up": giveUp, "take-over": takeOver, deck: realDeck },
    ...{ result, today, competition, competitions, "new-competition": newCompetition },
    ...{ training, progress },
    results: history, // its name in old links to a static site
  }),
);
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const close = () => router.closeSheet();

/** @type {{name: string, address: string, beneath: Beneath, page: () => Page, leaving: AbortController} | null} */
let shown = null;
/** By a sheet's address, for one who comes back from what it opened. @type {Map<string, number>} */
const scrolled = new Map();

/** @param {import("../navigation/router.js").Address | null} address @param {Beneath} beneath */
export function drawSheet(address, beneath) {
  const name = address?.sheet ?? "";
  const screen = SCREENS.get(name);
  const isNew = shown?.name !== name || shown.beneath !== beneath;
  if (isNew && shown) {
    // A sheet that the player closes starts afresh.
    const isAway = shown.beneath !== beneath || Boolean(screen);
    if (isAway) scrolled.set(shown.address, dialog.scrollTop);
    else scrolled.clear();
    shown.leaving.abort();
    shown = null;
    dialog.replaceChildren();
  }
  if (!screen) {
    dialog.close();
    return close();
  }
  const leaving = new AbortController();
  shown ??= {
    name,
    address: "",
    beneath,
    leaving,
    page: screen({ beneath, left: leaving.signal }),
  };
  shown.address = JSON.stringify(address);
  const { title, content, footer } = shown.page();
  patch(dialog, [
    heading("sheet-title", title, close),
    stack(...content),
    footer && h("div", { class: "footer stack" }, ...footer),
  ]);
  if (!dialog.open) dialog.showModal();
  if (!isNew) return;
  dialog.scrollTop = scrolled.get(shown.address) ?? 0;
  noteOpening(dialog);
  byId("sheet-title").focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

// It closes as the press ends, so that no part of the press reaches what lies under it.
let beganOnBackdrop = false;
dialog.addEventListener("pointerdown", (event) => {
  beganOnBackdrop = isOnBackdrop(event);
});
dialog.addEventListener("click", (event) => beganOnBackdrop && isOnBackdrop(event) && close());
dialog.addEventListener("cancel", (event) => {
  // A file chooser that is dismissed sends one too.
  if (event.target !== dialog) return;
  event.preventDefault();
  close();
});
