/** A hint, and whether the game can still be won. */
import * as routes from "../../backend/routes.js";
import { number, percent } from "../../text/formats.js";
import { cardName, inOurLanguage, moveName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/** @import { Playing } from "../playing.js" */

/** @template Answer @param {Playing} play @param {(at: routes.Position) => Promise<Answer>} question */
export async function askForHelp(play, question) {
  play.say(() => [t("thinking")]);
  return play.game?.getHelp(question).catch((error) => play.report(error));
}

/** @param {Playing} play */
export async function showHint(play) {
  if (!play.game) return;
  const { frame, terms, known_winnable } = play.game.state;
  if (frame.status !== "playing") return play.say(() => [t("error.over")]);
  if (!terms.coached) return showOutlook(play);
  const hint = await askForHelp(play, routes.hint);
  if (!hint) return;
  play.numbered = hint.run;
  const odds = () => ({ win: percent(hint.win_chance), strokes: number(hint.expected_strokes, 1) });
  play.say(() => [
    inOurLanguage(hint.reason),
    h("span", { class: "spoken" }, t("hint.run", { moves: hint.run.map(moveName).join(", ") })),
    h("small", {}, t("hint.odds", odds()), known_winnable && ` ${t("hint.unfiltered")}`),
  ]);
}

/** @param {Playing} play */
export async function showOutlook(play) {
  const outlook = await askForHelp(play, routes.outlook);
  const { game } = play;
  if (!outlook || !game) return;
  const { winnable, back_to, next_card } = outlook;
  const { terms, frame, ended, given } = game.state;
  const verdict = winnable ? "yes" : back_to === null ? "never" : "no";
  const kind = terms.puzzle ? "outlook.ace" : "outlook";
  play.numbered = next_card ? [next_card] : [];
  play.say(() => [
    terms.puzzle && winnable && !next_card
      ? t("end.ace")
      : t(`${kind}.${verdict}`, { card: next_card ? cardName(next_card) : "" }),
    back_to !== null &&
      back_to >= given &&
      button(t("outlook.back", { count: frame.played - back_to }), () => game.rewind(back_to)),
    terms.counts && !ended && h("small", {}, t("outlook.peeked")),
  ]);
}
