/** Games that wait for the player, and giving one up. */
import * as stored from "../games/game-actions.js";
import { awaitNews } from "../games/sync.js";
import { gameAddress } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, note } from "../ui/widgets.js";
import { gameItem } from "./game-item.js";
import { chosen } from "./screen.js";

/** @import { GameSummary } from "../games/state.js" */
/** @import { Screen } from "./screen.js" */

const SHORT_LIST = 6;

/** @type {Screen} */
export function unfinished() {
  let most = SHORT_LIST;
  const showAll = () => {
    most = Infinity;
    redraw();
  };
  awaitNews();
  return () => {
    const games = stored.unfinished();
    const content = [
      note(t(games.length ? "unfinished.about" : "unfinished.none")),
      ...games.slice(0, most).map(listed),
      games.length > most && button(t("unfinished.more", { count: games.length - most }), showAll),
    ];
    return { title: t("unfinished"), content };
  };
}

/** @param {GameSummary} game */
const listed = (game) =>
  gameItem(
    game,
    buttons(
      button(t("daily.resume"), () => router.play(gameAddress(game)), "primary"),
      button(t("giveUp"), () => router.coverSheet("give-up", { id: game.id })),
    ),
  );

/** @type {Screen} */
export const giveUp = () => () => {
  const game = stored.gameSummary(chosen().id ?? "");
  const back = () => router.closeSheet();
  const confirm = () => {
    if (game) stored.giveUp(game.id);
    back();
  };
  const content = [
    game && gameItem(game),
    h("p", {}, t(game?.can_give_up ? "giveUp.about" : "error.not-under-way")),
    game?.can_give_up &&
      buttons(button(t("giveUp.no"), back, "primary"), button(t("giveUp"), confirm, "danger")),
  ];
  return { title: t("giveUp.title"), content };
};
