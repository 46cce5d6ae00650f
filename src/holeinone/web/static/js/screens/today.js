/** For a player who comes back: what there is to play, each one tap away. */
import { hosting } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { unfinished } from "../games/game-actions.js";
import { record } from "../games/record-store.js";
import { holeAddress } from "../games/sealed-holes.js";
import { dailyAddress, gameAddress, newGameAddress } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { calendar } from "../record/calendar.js";
import { scorecards } from "../record/scorecards.js";
import { dayName, dayOf } from "../text/formats.js";
import { capitalised, t } from "../text/i18n.js";
import { dotted, gameName, occasionName, resultName } from "../text/naming.js";
import { icon } from "../ui/icons.js";
import { closingOf, titleOf } from "./competitions/list.js";
import { familyPicture } from "./family-picture.js";
import { Fetched, rulesFor } from "./screen.js";
import { tile } from "./tile.js";
import { trainingTile } from "./training.js";

/** Of the game whose daily deal the player last played. @param {string} otherwise */
function dailyTile(otherwise) {
  const [all, day] = [record().summaries(), dayOf()];
  const dailies = all.filter((each) => each.source === "daily" && each.started_at !== null);
  const game = dailies.sort((one, other) => other.played_at - one.played_at)[0]?.game ?? otherwise;
  const { days, streak } = calendar(all, game, day);
  const isOver = days[day] && days[day].result.outcome !== "playing";
  const words = [
    t("daily"),
    isOver ? resultName(days[day].result, days[day].par) : t(`game.${game}`),
    streak ? t("today.streak", { count: streak }) : t("today.noStreak"),
  ];
  const open = () =>
    isOver ? router.openSheet("daily", { game }) : router.play(dailyAddress(game, day));
  return tile("daily", familyPicture(game), words, open, isOver ? "" : "first");
}

/** The last game that was left, or else the last round. */
function waitingTile() {
  const [game] = unfinished();
  if (game) {
    const state = dotted(occasionName(game), t("cardsLeft", { count: game.result.left }));
    const words = [t("daily.resume"), gameName(game), state];
    return tile("resume", icon("waiting"), words, () => router.play(gameAddress(game)));
  }
  const [card] = scorecards(record().summaries(), record().shelf(0));
  const number = card ? card.holes.findIndex(({ result }) => !result) + 1 : 0;
  const words = number > 1 && [t("round.play", { number }), gameName(card)];
  return words && tile("round", icon("round"), words, () => router.play({ round: card.id }));
}

/** @param {import("../backend/schema.js").Invitation} own */
function competitionTile(own) {
  const number = own.finished + 1;
  const words = [titleOf(own), t("round.hole", { number, count: own.hole_count }), closingOf(own)];
  return tile(own.id, icon("result"), words, () => router.open(holeAddress(own.id, number)));
}

/** @type {import("./screen.js").Screen} */
export function today({ beneath, left }) {
  const mine = new Fetched(left, routes.competitions);
  return () => {
    const rule = rulesFor(beneath);
    const waiting = ((hosting.shared && mine.get()) || []).filter(
      (own) => own.entry && !own.is_closed && !own.is_removed && own.finished < own.hole_count,
    );
    const deal = () => router.play(newGameAddress(rule));
    // Those from the server come last, so that nothing moves under a finger.
    const content = [
      dailyTile(rule.game),
      tile("new", icon("new"), [t("tool.new"), gameName(rule)], deal),
      trainingTile(),
      waitingTile(),
      ...waiting.map(competitionTile),
    ];
    const title = dayName(dayOf(), { weekday: "long", day: "numeric", month: "short" });
    return { title: capitalised(title), content };
  };
}
