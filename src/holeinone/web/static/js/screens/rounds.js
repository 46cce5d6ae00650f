/** Rounds of nine or eighteen deals, and their scorecards. */
import { coachsStrokes } from "../games/coach-score.js";
import { newRoundName } from "../games/dealing.js";
import { gameSummary } from "../games/game-actions.js";
import { record } from "../games/record-store.js";
import { awaitNews } from "../games/sync.js";
import { router } from "../navigation/current-router.js";
import { scorecards } from "../record/scorecards.js";
import { number, signed } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { gameName, whyAssisted } from "../text/naming.js";
import { h } from "../ui/dom.js";
import { button, buttons, grid, note } from "../ui/widgets.js";
import { chosen, Fetched, gameChooser, rulesFor, strictToggle } from "./screen.js";
import { linkSharer } from "./share.js";

/** @import { Screen } from "./screen.js" */
/** @import { Scorecard } from "../record/scorecards.js" */
/** @typedef {Scorecard["holes"][number]} CardLine */

const ownCards = () => scorecards(record().summaries(), record().shelf(0));
/** @param {CardLine[]} holes @param {(hole: CardLine) => number | null | undefined} figure */
const sum = (holes, figure) => holes.reduce((total, hole) => total + (figure(hole) ?? 0), 0);
/** @param {CardLine} hole */
const overPar = ({ strokes, par }) => (strokes ?? par) - par;
/** @param {CardLine} hole */
const strokes = (hole) => hole.strokes;

/** @type {Screen} */
export function rounds({ beneath }) {
  awaitNews();
  return () => {
    const [rule, cards] = [rulesFor(beneath), ownCards()];
    const start = (/** @type {9 | 18} */ holes) => () =>
      router.play({ round: newRoundName(rule, holes) });
    const content = [
      note(t("round.about")),
      gameChooser(rule.game),
      strictToggle(rule.strict),
      buttons(
        button(t("round.start", { count: 9 }), start(9), "primary"),
        button(t("round.start", { count: 18 }), start(18)),
      ),
      cards.length > 0 && h("h3", {}, t("round.yours")),
      ...cards.map(listed),
    ];
    return { title: t("round"), content };
  };
}

/** @param {Scorecard} card */
function listed(card) {
  const { holes, id: round } = card;
  const played = holes.filter(strokes).length;
  const state = t("round.state", {
    played,
    count: holes.length,
    over: signed(sum(holes, overPar)),
  });
  const onclick = () => router.openSheet("scorecard", { round });
  const attributes = { type: "button", class: "item", "data-key": round, onclick };
  return h("button", attributes, h("b", {}, gameName(card)), h("small", {}, state));
}

/** @type {Screen} */
export function scorecard({ left }) {
  const share = linkSharer();
  const scoring = new Fetched(left, (/** @type {string} */ id) => coachsStrokes(id, left));
  /** @param {Scorecard} card */
  function content(card) {
    const { holes, id: round } = card;
    // One hole at a time: each score goes into the record, which draws the card again.
    const unscored = holes.find(({ result, coach }) => result && coach === null);
    if (unscored?.id) scoring.get(unscored.id);
    const next = holes.findIndex(({ result }) => !result) + 1;
    const playOn = () => router.play({ round });
    return [
      h("p", {}, gameName(card)),
      scoreGrid(holes),
      ...holes.map(({ id = "", result }, at) => {
        const game = result?.assisted && gameSummary(id);
        return game && note(`* ${t("round.column")} ${at + 1}: ${whyAssisted(game)}`);
      }),
      holes.some(({ result }) => result && !result.strokes) && note(t("round.abandoned")),
      next > 0 && buttons(button(t("round.play", { number: next }), playOn, "primary")),
      ...share(t("round.share"), { round }),
    ];
  }
  return () => {
    const card = ownCards().find(({ id }) => id === chosen().round);
    return { title: t("round.card"), content: card ? content(card) : [note(t("round.unknown"))] };
  };
}

/** @param {CardLine[]} holes */
function scoreGrid(holes) {
  const running = (/** @type {CardLine[]} */ some) =>
    `${number(sum(some, strokes))} (${signed(sum(some, overPar))})`;
  const rows = holes.map((hole, at) => {
    const mark = overPar(hole) < 0 ? "under" : overPar(hole) > 0 ? "over" : "level";
    const score = `${hole.strokes}${hole.result?.assisted ? "*" : ""}${hole.result?.strokes ? "" : "†"}`;
    return [
      number(at + 1),
      number(hole.par),
      hole.result && h("span", { class: `score ${mark}` }, score),
      Boolean(strokes(hole)) && running(holes.slice(0, at + 1)),
      hole.result && (hole.coach === null ? "…" : number(hole.coach)),
    ];
  });
  const finished = holes.filter(strokes);
  const head = ["round.column", "score.par", "score.strokes", "round.running", "coach"];
  const total = [
    finished.length < holes.length
      ? t("round.after", { count: finished.length })
      : t("round.total"),
    number(sum(finished, ({ par }) => par)),
    number(sum(finished, strokes)),
    signed(sum(holes, overPar)),
    finished.some(({ coach }) => coach === null)
      ? "…"
      : number(sum(finished, ({ coach }) => coach)),
  ];
  const card = grid(
    head.map((key) => t(key)),
    [
      ...rows,
      finished.length
        ? total
        : [t("round.total"), number(sum(holes, ({ par }) => par)), "", "", ""],
    ],
  );
  card.className = "scorecard";
  return card;
}
