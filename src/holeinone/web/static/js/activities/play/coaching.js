/** A hint, and whether the game can still be won. */
import { ignoreRefusal, pause } from "../../backend/http.js";
import * as routes from "../../backend/routes.js";
import { number, percent } from "../../text/formats.js";
import { cardName, inOurLanguage, moveName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/** @import { Hint } from "../../backend/schema.js" */
/** @import { Playing } from "../playing.js" */

const SERVER_FIRST_MS = 1500;

/** @template Answer @param {Playing} play @param {(at: routes.Position) => Promise<Answer>} question */
export async function askForHelp(play, question) {
  play.say(() => [t("thinking")]);
  return play.game?.getHelp(question).catch((error) => play.report(error));
}

/** @param {Playing} play */
export async function showHint(play) {
  const { game } = play;
  if (!game) return;
  const { frame, terms } = game.state;
  if (frame.status !== "playing") return play.say(() => [t("error.over")]);
  if (!terms.coached) return showOutlook(play);
  play.say(() => [t("thinking")]);
  // The server's answer has a reason. The coach on this device answers if it is away or slow.
  const explained = game.getHelp(routes.hint).catch(ignoreRefusal);
  const answer = await Promise.race([explained, pause(SERVER_FIRST_MS)]);
  if (answer) return showRun(play, answer);
  const isCurrent = () => game.state.frame.waste.join() === frame.waste.join();
  if (!isCurrent()) return;
  const own = await game.getHelp(() => game.askOwnCoach()).catch(() => null);
  if (own) showRun(play, own);
  const late = await explained;
  if (late) showRun(play, late);
  else if (!own && isCurrent()) play.say(() => [t("hint.none")]);
}

/** @param {Playing} play @param {Pick<Hint, "run" | "win_chance" | "expected_strokes" | "exact"> & Partial<Hint>} hint */
function showRun(play, { run, win_chance, expected_strokes, exact, reason }) {
  const odds = () => ({ win: percent(win_chance), strokes: number(expected_strokes, 1) });
  const isWinnable = play.game?.state.known_winnable;
  play.numbered = run;
  play.say(() => [
    reason ? inOurLanguage(reason) : t(run[0] === "draw" ? "hint.draw" : "hint.play"),
    h("span", { class: "spoken" }, t("hint.run", { moves: run.map(moveName).join(", ") })),
    h(
      "small",
      {},
      t(exact ? "hint.odds.exact" : "hint.odds", odds()),
      isWinnable && ` ${t("hint.unfiltered")}`,
    ),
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
