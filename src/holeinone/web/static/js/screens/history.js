import { record } from "../games/record-store.js";
import { awaitNews } from "../games/sync.js";
import {
  countIn,
  gameAddress,
  replayAddress,
  reviewAddress,
  watchAddress,
} from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import * as recorded from "../record/history.js";
import { catalogue } from "../rules/catalogue.js";
import { readCode } from "../rules/game-code.js";
import { readDealNumber } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { attemptName } from "../text/naming.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, chooser, entry, note } from "../ui/widgets.js";
import { gameItem } from "./game-item.js";
import { chosen, gameChooser } from "./screen.js";

/** @import { GameSummary } from "../games/state.js" */

const OUTCOMES = ["won", "lost", "abandoned", "playing"];
const PAGE = 20;

/** Leaving it returns to the list as it was. @param {import("../navigation/router.js").Address} address */
const visit = (address) => router.descend(address, chosen());

/** Gives the message of what is wrong with it, if anything is. @param {string} text a deal's number, or a game's code or link */
function search(text) {
  const inLink = (/** @type {string} */ name) => text.match(`[?&]${name}=([^&#]*)`)?.[1];
  const deal = readDealNumber(inLink("deal") ?? text);
  if (deal || !text) return router.amendSheet({ deal: String(deal ?? "") });
  if (!/\p{L}/u.test(text)) return "error.deal-number";
  const code = (inLink("replay") ?? text).normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  if (!readCode(code, catalogue.games)) return "error.code";
  visit(replayAddress({ code, known_winnable: inLink("winnable") === "1" }));
}

/** @type {import("./screen.js").Screen} */
export function history() {
  let problem = "";
  const find = (/** @type {HTMLInputElement} */ { value }) => {
    problem = search(value.trim()) || "";
    redraw();
  };
  awaitNews();

  return () => {
    const { game = "", outcome = "", deal = "" } = chosen();
    const most = countIn(chosen().most) || PAGE;
    const showMore = () => router.amendSheet({ most: String(most + PAGE) });
    const games = recorded.history(record().summaries(), {
      game,
      outcome,
      deal: readDealNumber(deal),
    });
    /** @type {[string, string][]} */
    const outcomes = OUTCOMES.map((name) => [name, t(`outcome.${name}`)]);
    const input = h("input", { name: "search", autocomplete: "off", value: deal });
    const content = [
      h(
        "div",
        { class: "pair" },
        gameChooser(game, t("history.all")),
        chooser(t("history.outcome"), [["", t("history.all")], ...outcomes], outcome, (outcome) =>
          router.amendSheet({ outcome }),
        ),
      ),
      entry(t("history.search"), input, t("history.find"), find, problem && t(problem)),
      !games.length && note(t("history.empty")),
      ...games.slice(0, most).map(listed),
      games.length > most && button(t("history.more"), showMore),
    ];
    return { title: t("history"), content };
  };
}

/** @param {GameSummary} game */
function listed(game) {
  const open = button(t(game.result.outcome === "playing" ? "daily.resume" : "history.open"), () =>
    router.play(gameAddress(game)),
  );
  const others = game.other_attempts.map((_, at) =>
    h(
      "div",
      { class: "attempt" },
      h("p", {}, attemptName(game, at + 1)),
      buttons(...ways(game, at + 1)),
    ),
  );
  return gameItem(
    game,
    buttons(open, ...ways(game, 0)),
    others.length > 0 &&
      h("details", {}, h("summary", {}, t("attempt.others", { count: others.length })), ...others),
  );
}

/** @param {GameSummary} game @param {number} attempt */
const ways = ({ id, terms, result }, attempt) => [
  terms.coached &&
    result.outcome !== "playing" &&
    button(t("review"), () => visit(reviewAddress(id, attempt))),
  button(t("watch.game"), () => visit(watchAddress(id, "game", attempt))),
  button(t("history.share"), () => router.coverSheet("share", { id, attempt: String(attempt) })),
];
