/** The one dialog over the table. */
import { journey } from "../navigation/here.js";
import { byId, h, patch } from "../ui/dom.js";
import { heading, stack } from "../ui/widgets.js";
import { aces } from "./aces.js";
import { competition } from "./competitions/competition.js";
import { competitions, newCompetition } from "./competitions/list.js";
import { daily } from "./daily.js";
import { data, deletion, moved } from "./data.js";
import { history } from "./history.js";
import { keys } from "./keys.js";
import { lessons } from "./lessons.js";
import { menu } from "./menu.js";
import { newGame } from "./new-game.js";
import { joining, takeOver } from "./private-code.js";
import { realDeck } from "./real-deck.js";
import { rounds, scorecard } from "./rounds.js";
import { rules } from "./rules.js";
import { settingsScreen } from "./settings.js";
import { share } from "./share.js";
import { statistics } from "./statistics.js";
import { giveUp, unfinished } from "./unfinished.js";

/** @import { Beneath, Page, Screen } from "./screen.js" */

/** @type {Map<string, Screen>} */
const SCREENS = new Map(
  Object.entries({
    ...{ aces, daily, data, history, keys, lessons, menu, rounds, rules, scorecard, share },
    ...{ statistics, unfinished, moved, new: newGame, settings: settingsScreen, join: joining },
    ...{ delete: deletion, "give-up": giveUp, "take-over": takeOver, deck: realDeck },
    ...{ competition, competitions, "new-competition": newCompetition },
    results: history, // its name in old links to a static site
  }),
);
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const close = () => journey.closeSheet();

/** @type {{name: string, beneath: Beneath, page: () => Page, leaving: AbortController} | null} */
let shown = null;

/** @param {import("../navigation/journey.js").Address | null} address @param {Beneath} beneath */
export function drawSheet(address, beneath) {
  const name = address?.sheet ?? "";
  const screen = SCREENS.get(name);
  const isNew = shown?.name !== name || shown.beneath !== beneath;
  if (isNew && shown) {
    shown.leaving.abort();
    shown = null;
    dialog.replaceChildren();
  }
  if (!screen) {
    dialog.close();
    return close();
  }
  const leaving = new AbortController();
  shown ??= { name, beneath, leaving, page: screen({ beneath, left: leaving.signal }) };
  const { title, content, footer } = shown.page();
  patch(dialog, [
    heading("sheet-title", title, close),
    stack(...content),
    footer && h("div", { class: "footer stack" }, ...footer),
  ]);
  if (!dialog.open) dialog.showModal();
  if (!isNew) return;
  dialog.scrollTop = 0;
  byId("sheet-title").focus();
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
