/** Keeps open the activity and the sheet that the address names. */
import { connectionChanged } from "../backend/http.js";
import { keepPage, pageKept } from "../device/offline-page.js";
import { loaded, stored } from "../device/storage.js";
import { warmRecord } from "../games/record-store.js";
import { reviewOlder } from "../games/reviewing.js";
import { synced } from "../games/sync.js";
import { router } from "../navigation/current-router.js";
import { ignoreRefusal } from "../refusal.js";
import { settings } from "../settings.js";
import { listenToPointer } from "../table/pointer.js";
import { errorText, language } from "../text/i18n.js";
import { forgetAnnouncements } from "../ui/announcer.js";
import { drawing, redraw } from "../ui/redraw.js";
import { Activity } from "./activity.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keyboard.js";
import { Play } from "./play/play.js";
import { drawScores } from "./scores.js";
import { drawStage, focusStage } from "./stage.js";

const [CLOCK_TICK_MS, RELOAD_MS, SETTLED_MS] = [250, 5000, 20_000];
/** Each visit reviews these if need be. Older ones wait until the player looks at their progress. */
const LATEST_GAMES = 10;
/** The words of an address that lead to an activity in `loaded-later.js`. Any other is a game to play, or the guide. */
const LATER = /** @type {const} */ ([
  "analysis",
  "lesson",
  "mistakes",
  "review",
  "watch",
  "replay",
  "deck",
  "paste",
  "sealed",
  "puzzle",
  "train",
]);

/** @type {typeof import("./loaded-later.js") | null} */
let later = null;
/** @type {Activity} */
let activity;
/** @type {import("../navigation/router.js").Place | null} */
let place = null;
/** The focus goes to an activity that the player has opened, once it has something to show. */
let wantsFocus = false;
let isKeeping = false;

async function loadLater() {
  later ??= await import("./loaded-later.js").catch(() => null);
  return later !== null;
}

/** Without the rest of the page, a player can only play on. */
function turnBack() {
  if (!place) return void setTimeout(() => location.reload(), RELOAD_MS);
  if (router.place.visit === place.visit) {
    activity.say(() => [errorText("no-page")]);
    router.closeSheet();
  } else activity.retreat("no-page");
}

function follow() {
  const { sheet, activity: address } = router.place;
  if (!later && (sheet || LATER.some((word) => word in address)))
    return void loadLater().then((isLoaded) => (isLoaded ? follow() : turnBack()));
  const before = place;
  if (!before) listen();
  place = router.place;
  if (before?.visit !== place.visit) {
    wantsFocus = before !== null;
    open(place.activity, before === null);
  } else if (before.sheet && !place.sheet) activity.uncovered();
  redraw();
}

/** @param {import("../navigation/router.js").Address} address @param {boolean} isFirst */
function open(address, isFirst) {
  const word = LATER.find((each) => each in address);
  const Kind = (word && later?.KINDS[word]) ?? ("guide" in address ? Guide : Play);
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
  setTimeout(loadLater);
  setTimeout(warmRecord);
  if (isKeeping) return;
  isKeeping = true;
  keepPage();
  const forGood = new AbortController().signal;
  setTimeout(() => reviewOlder(LATEST_GAMES, forGood).catch(ignoreRefusal), SETTLED_MS);
}

function draw() {
  if (!activity) return;
  const root = document.documentElement;
  const hadFocus = document.activeElement !== document.body;
  if (root.lang !== language()) {
    root.lang = language();
    forgetAnnouncements();
  }
  later?.drawSheet(router.place.sheet, activity);
  drawStage(activity);
  const focused = document.activeElement;
  const isLost = hadFocus && (focused === document.body || Boolean(focused?.closest("[hidden]")));
  wantsFocus ||= isLost;
  if (!wantsFocus || router.place.sheet || !(activity.scene() || activity.panel())) return;
  wantsFocus = false;
  focusStage();
}

export function hostActivities() {
  router.moved.listen(follow);
  drawing.listen(draw);
  for (const signal of [connectionChanged, synced, stored, pageKept]) signal.listen(redraw);
  const asked = router.place.activity;
  // The game that was asked for may be among those that were slow to be read.
  loaded.listen(
    () => activity?.isFirst && !activity.scene()?.frame.played && router.proceed(asked),
  );
  follow();
}

function listen() {
  listenToPointer(() => {
    const pressedIn = activity;
    return (target) => pressedIn === activity && activity.choose(target);
  });
  listenToKeys(() => activity);
  const tick = () => drawScores(activity.scene()?.frame ?? null, activity.scores());
  setInterval(() => settings.timer && tick(), CLOCK_TICK_MS);
}
