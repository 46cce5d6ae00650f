/** Rounds of nine or eighteen deals, and their scorecards. */
import * as routes from "../backend/routes.js";
import { gameAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { number, signed } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { gameName } from "../text/naming.js";
import { h } from "../ui/dom.js";
import { button, buttons, grid, note } from "../ui/widgets.js";
import { chosen, Errand, Fetched, gameChooser, rulesFor, strictToggle } from "./screen.js";
import { linkSharer } from "./share.js";

/** @import { CardLine, Scorecard } from "../backend/schema.js" */
/** @import { Screen } from "./screen.js" */

/** @param {CardLine[]} holes @param {(hole: CardLine) => number | null | undefined} figure */
const sum = (holes, figure) => holes.reduce((total, hole) => total + (figure(hole) ?? 0), 0);
/** @param {CardLine} hole */
const overPar = ({ result, par }) => (result?.strokes ?? par) - par;
/** @param {CardLine} hole */
const strokes = ({ result }) => result?.strokes;

/** @type {Screen} */
export function rounds({ beneath, left }) {
  const [earlier, errand] = [new Fetched(left, routes.rounds), new Errand()];
  /** @param {9 | 18} holes */
  const start = (holes) => () =>
    errand.run(async () => {
      const first = await routes.openRound({ ...rulesFor(beneath), holes });
      if (!left.aborted) journey.play(gameAddress(first));
    });
  return () => {
    const { game, strict } = rulesFor(beneath);
    const content = [
      note(t("round.about")),
      gameChooser(game),
      strictToggle(strict),
      buttons(
        button(t("round.start", { count: 9 }), start(9), "primary"),
        button(t("round.start", { count: 18 }), start(18)),
      ),
      h("p", { class: "outcome", role: "status" }, errand.isBusy ? t("dealing") : errand.outcome),
      earlier.show([], (cards) => [
        cards.length > 0 && h("h3", {}, t("round.yours")),
        ...cards.map(listed),
      ]),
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
  const onclick = () => journey.openSheet("scorecard", { round });
  const attributes = { type: "button", class: "item", "data-key": round, onclick };
  return h("button", attributes, h("b", {}, gameName(card)), h("small", {}, state));
}

/** @type {Screen} */
export function scorecard({ left }) {
  const [stored, share] = [new Fetched(left, routes.scorecard), linkSharer()];
  /** @param {Scorecard} card */
  function content(card) {
    const { holes, id: round } = card;
    const next = holes.findIndex(({ result }) => !result) + 1;
    const playOn = () => journey.play({ round });
    return [
      h("p", {}, gameName(card)),
      scoreGrid(holes),
      holes.some(({ result }) => result?.strokes && result.assisted) && note(`* ${t("assisted")}`),
      holes.some(({ result }) => result && !result.strokes) && note(t("round.abandoned")),
      next > 0 && buttons(button(t("round.play", { number: next }), playOn, "primary")),
      ...share(t("round.share"), { round }),
    ];
  }
  return () => ({
    title: t("round.card"),
    content: [stored.show([chosen().round ?? "-"], content)],
  });
}

/** @param {CardLine[]} holes */
function scoreGrid(holes) {
  const running = (/** @type {CardLine[]} */ some) =>
    `${number(sum(some, strokes))} (${signed(sum(some, overPar))})`;
  const rows = holes.map((hole, at) => {
    const mark = overPar(hole) < 0 ? "under" : overPar(hole) > 0 ? "over" : "level";
    const score = strokes(hole) ? `${strokes(hole)}${hole.result?.assisted ? "*" : ""}` : "–";
    return [
      number(at + 1),
      number(hole.par),
      hole.result && h("span", { class: `score ${mark}` }, score),
      Boolean(strokes(hole)) && running(holes.slice(0, at + 1)),
      hole.coach === null ? "" : number(hole.coach),
    ];
  });
  const counted = holes.filter((hole) => !hole.result || strokes(hole));
  const total = (/** @type {Parameters<typeof sum>[1]} */ figure) => number(sum(counted, figure));
  const head = ["round.column", "score.par", "score.strokes", "round.running", "coach"];
  const card = grid(
    head.map((key) => t(key)),
    [
      ...rows,
      [
        t("round.total"),
        total(({ par }) => par),
        total(strokes),
        signed(sum(holes, overPar)),
        total(({ coach }) => coach),
      ],
    ],
  );
  card.className = "scorecard";
  return card;
}
