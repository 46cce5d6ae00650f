import { IS_SITE } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { sharedReplay } from "../games/replays.js";
import { gameAddress, reviewAddress, watchAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { readDealNumber } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { attemptName } from "../text/naming.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, chooser, entry, note } from "../ui/widgets.js";
import { gameItem } from "./game-item.js";
import { chosen, Errand, Fetched, gameChooser } from "./screen.js";

/** @import { GameSummary } from "../backend/schema.js" */
/** @typedef {{game?: string, deal?: number, outcome?: string}} Search */

const OUTCOMES = ["won", "lost", "abandoned", "playing"];

/** @param {Search} search @param {number} pages */
async function firstPages(search, pages) {
  /** @type {GameSummary[]} */
  const games = [];
  let more = true;
  for (let page = 0; page < pages && more; page++) {
    const found = await routes.history({ ...search, skip: games.length });
    games.push(...found.games);
    more = found.more;
  }
  return { games, more };
}

/** @type {import("./screen.js").Screen} */
export function history({ left }) {
  let pages = 1;
  const list = new Fetched(left, (/** @type {Search} */ search) => firstPages(search, pages));
  const finding = new Errand();

  /** @param {HTMLInputElement} input a deal's number, or a game's code or link */
  const find = ({ value }) =>
    finding.run(
      async () => {
        const [text, inLink] = [
          value.trim(),
          (/** @type {string} */ name) => value.match(`[?&]${name}=([^&#]*)`)?.[1],
        ];
        const deal = readDealNumber(inLink("deal") ?? text);
        if (deal || !text) return journey.amendSheet({ deal: String(deal ?? "") });
        if (!/\p{L}/u.test(text)) return () => t("error.deal-number");
        const code = (inLink("replay") ?? text).replace(/[^\p{L}\p{N}]/gu, "");
        await sharedReplay(code, true).catch((error) => {
          if (error.code !== "spoils") throw error;
        });
        if (!left.aborted) journey.open({ replay: code });
      },
      { malformed: "error.code" },
    );
  const showMore = () => {
    pages++;
    list.again();
    redraw();
  };

  return () => {
    const { game = "", outcome = "", deal = "" } = chosen();
    /** @type {[string, string][]} */
    const outcomes = OUTCOMES.map((name) => [name, t(`outcome.${name}`)]);
    const input = h("input", { name: "search", autocomplete: "off", value: deal });
    const content = [
      h(
        "div",
        { class: "pair" },
        gameChooser(game, t("history.all")),
        chooser(t("history.outcome"), [["", t("history.all")], ...outcomes], outcome, (outcome) =>
          journey.amendSheet({ outcome }),
        ),
      ),
      entry(t("history.search"), input, t("history.find"), find, finding.outcome),
      list.show([{ game, outcome, deal: readDealNumber(deal) }], ({ games, more }) => [
        !games.length && note(t("history.empty")),
        ...games.map(listed),
        more && button(t("history.more"), showMore),
      ]),
    ];
    return { title: t("history"), content };
  };
}

/** @param {GameSummary} game */
export function listed(game) {
  const open = button(t(game.result.outcome === "playing" ? "daily.resume" : "history.open"), () =>
    journey.play(gameAddress(game)),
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
  !IS_SITE &&
    terms.coached &&
    result.outcome !== "playing" &&
    button(t("review"), () => journey.open(reviewAddress(id, attempt))),
  button(t("watch.game"), () => journey.open(watchAddress(id, "game", attempt))),
  button(t("history.share"), () => journey.coverSheet("share", { id, attempt: String(attempt) })),
];
