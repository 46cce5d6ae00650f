/** Games that wait for the player, and giving one up. */
import * as routes from "../backend/routes.js";
import { gameAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, fault, note } from "../ui/widgets.js";
import { gameItem } from "./game-item.js";
import { chosen, Errand, Fetched } from "./screen.js";

/** @import { GameState, GameSummary } from "../backend/schema.js" */
/** @import { Screen } from "./screen.js" */

/** @type {Screen} */
export function unfinished({ left }) {
  const waiting = new Fetched(left, routes.unfinished);
  const showAll = () => journey.openSheet("history", { outcome: "playing" });
  return () => ({
    title: t("unfinished"),
    content: [
      waiting.show([], ({ games, count }) => [
        note(t(count ? "unfinished.about" : "unfinished.none")),
        ...games.map(listed),
        count > games.length &&
          button(t("unfinished.more", { count: count - games.length }), showAll),
      ]),
    ],
  });
}

/** @param {GameSummary} game */
const listed = (game) =>
  gameItem(
    game,
    buttons(
      button(t("daily.resume"), () => journey.play(gameAddress(game)), "primary"),
      button(t("giveUp"), () => journey.coverSheet("give-up", { id: game.id })),
    ),
  );

/** @type {Screen} */
export function giveUp({ left }) {
  const [stored, errand] = [new Fetched(left, routes.gameState), new Errand()];
  const back = () => journey.closeSheet();
  /** @param {GameState} game */
  async function confirm(game) {
    const work = () => routes.giveUp(game).then(() => void (left.aborted || back()));
    await errand.run(work, { offline: "unanswered" });
    if (errand.refusal?.code === "stale") stored.again();
  }
  return () => ({
    title: t("giveUp.title"),
    content: [
      stored.show([chosen().id ?? "-"], (game) => [
        gameItem(game),
        h("p", {}, t(game.can_give_up ? "giveUp.about" : "error.not-under-way")),
        game.can_give_up &&
          buttons(
            button(t("giveUp.no"), errand.isBusy ? null : back, "primary"),
            button(t("giveUp"), () => confirm(game), "danger"),
          ),
      ]),
      fault(errand.outcome),
    ],
  });
}
