import * as routes from "../backend/routes.js";
import { gameNamed } from "../rules/catalogue.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { note } from "../ui/widgets.js";
import { gameFindings, STRATEGIES, strategyFinding } from "./findings.js";
import { Fetched, gameChooser, rulesFor } from "./screen.js";

/** @type {import("./screen.js").Screen} */
export function rules({ beneath, left }) {
  const study = new Fetched(left, routes.study);
  return () => {
    const { game } = rulesFor(beneath);
    return { title: t("rules"), content: [gameChooser(game), ...rulesOf(game, study.get())] };
  };
}

/** @param {string} game @param {unknown} study its figures, once they have come */
function rulesOf(game, study) {
  const section = (/** @type {string} */ name, /** @type {string[]} */ ...paragraphs) => [
    h("h3", {}, t(`rules.${name}`)),
    ...paragraphs.map((key) => h("p", {}, t(key))),
  ];
  const finding = study ? gameFindings(study, game) : "";
  const strategies = STRATEGIES.map((name) =>
    h(
      "li",
      {},
      h("b", {}, `${t(`strategy.${name}`)}. `),
      t(`strategy.${name}.text`),
      Boolean(study) && note(strategyFinding(study, name)),
    ),
  );
  return [
    ...section("table", `rules.family.${gameNamed(game).family}`, `rules.game.${game}`),
    finding && note(finding),
    ...section("play", "rules.play.cards", "rules.play.draw"),
    ...section(
      "score",
      "rules.score.end",
      "rules.score.strokes",
      "rules.score.par",
      "rules.score.assisted",
    ),
    ...section("strategies"),
    h("ol", {}, ...strategies),
  ];
}
