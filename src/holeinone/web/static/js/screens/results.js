/** A static site's own list of results. */
import { exportText, playedHere, sumsOf } from "../games/records.js";
import { summaryOf } from "../games/state.js";
import { number, signed } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, grid, note } from "../ui/widgets.js";
import { listed } from "./history.js";
import { gameChooser, rulesFor, strictToggle } from "./screen.js";

const PAGE = 20;
/** @type {Record<string, (sums: ReturnType<typeof sumsOf>) => string>} */
const ROWS = {
  played: ({ played }) => number(played),
  won: ({ won }) => number(won),
  streak: ({ streak }) => number(streak),
  overPar: ({ with_par, over_par }) => (with_par ? signed(over_par / with_par, 1) : "–"),
};

/** @type {import("./screen.js").Screen} */
export function results({ beneath }) {
  let most = PAGE;
  const showMore = () => {
    most += PAGE;
    redraw();
  };
  return () => {
    const { game, strict } = rulesFor(beneath);
    const records = playedHere().filter((each) => each.game === game && each.strict === strict);
    const sums = [false, true].map((assisted) => sumsOf(records, assisted));
    const rows = Object.entries(ROWS).map(([name, of]) => [t(`stat.${name}`), ...sums.map(of)]);
    const content = [
      gameChooser(game),
      strictToggle(strict),
      grid(["", t("stat.unassisted"), t("stat.assisted")], rows),
      note(t(records.length ? "results.about" : "history.empty")),
      ...records.slice(0, most).map(summaryOf).map(listed),
      records.length > most && button(t("history.more"), showMore),
    ];
    return { title: t("results"), content };
  };
}

export function exportButton() {
  const save = () => {
    const href = URL.createObjectURL(new Blob([exportText()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "holeinone.json" }).click();
  };
  return buttons(button(t("data.json"), save));
}
