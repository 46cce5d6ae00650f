/** Keeps open the activity and the sheet that the address names. */
import { connectionChanged } from "../backend/http.js";
import { keepPage, pageKept } from "../device/offline-page.js";
import { loaded, stored } from "../device/storage.js";
import { warmRecord } from "../games/kept.js";
import { synced } from "../games/sync.js";
import { journey } from "../navigation/here.js";
import { drawSheet } from "../screens/sheet.js";
import { listenToPointer } from "../table/pointer.js";
import { errorText, language } from "../text/i18n.js";
import { forgetAnnouncements } from "../ui/announcer.js";
import { drawing, redraw } from "../ui/redraw.js";
import { Activity } from "./activity.js";
import { Analysis } from "./analysis/analysis.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keyboard.js";
import { Play } from "./play/play.js";
import { Practice } from "./practice.js";
import { RealDeckGame } from "./real-deck/real-deck.js";
import { Replay } from "./replay.js";
import { Review } from "./review/review.js";
import { drawScores } from "./scores.js";
import { SealedHoleGame } from "./sealed-hole.js";
import { drawStage, focusStage } from "./stage.js";

const CLOCK_TICK_MS = 250;
/** By the first of these words that is in the address. Any other address is a game to play. */
const KINDS = {
  analysis: Analysis,
  guide: Guide,
  lesson: Practice,
  mistakes: Practice,
  review: Review,
  watch: Replay,
  replay: Replay,
  deck: RealDeckGame,
  sealed: SealedHoleGame,
};

/** @type {Activity} */
let activity;
/** @type {import("../navigation/journey.js").Place | null} */
let place = null;
/** The focus goes to an activity that the player has opened, once it has something to show. */
let wantsFocus = false;
let isKeeping = false;

function follow() {
  const before = place;
  place = journey.place;
  if (before?.visit !== place.visit) {
    wantsFocus = before !== null;
    open(place.activity, before === null);
  } else if (before.sheet && !place.sheet) activity.uncovered();
  redraw();
}

/** @param {import("../navigation/journey.js").Address} address @param {boolean} isFirst */
function open(address, isFirst) {
  const Kind = Object.entries(KINDS).find(([word]) => word in address)?.[1] ?? Play;
  const { apology } = Activity;
  Activity.apology = null;
  activity?.stop();
  activity = new Kind(address);
  activity.isFirst = isFirst;
  if (apology) activity.say(() => [errorText(apology)]);
  activity.start().then(equip);
}

/** Once there is something to play, fetches what it takes to go on without a network. */
function equip() {
  if (!isKeeping) keepPage();
  isKeeping = true;
  setTimeout(warmRecord);
}

function draw() {
  const root = document.documentElement;
  const hadFocus = document.activeElement !== document.body;
  if (root.lang !== language()) {
    root.lang = language();
    forgetAnnouncements();
  }
  drawSheet(journey.place.sheet, activity);
  drawStage(activity);
  const focused = document.activeElement;
  const isLost = hadFocus && (focused === document.body || !focused?.getClientRects().length);
  wantsFocus ||= isLost;
  if (!wantsFocus || journey.place.sheet || !(activity.scene() || activity.panel())) return;
  wantsFocus = false;
  focusStage();
}

export function hostActivities() {
  journey.moved.listen(follow);
  drawing.listen(draw);
  for (const signal of [connectionChanged, synced, stored, pageKept]) signal.listen(redraw);
  const asked = journey.place.activity;
  // The game that was asked for may be among those that were slow to be read.
  loaded.listen(
    () => activity.isFirst && !activity.scene()?.frame.played && journey.proceed(asked),
  );
  follow();
  listenToPointer(() => {
    const pressedIn = activity;
    return (target) => pressedIn === activity && activity.choose(target);
  });
  listenToKeys(() => activity);
  setInterval(() => drawScores(activity.scene()?.frame ?? null, activity.scores()), CLOCK_TICK_MS);
}
