/** A stored game in a list. */
import { language, t } from "../text/i18n.js";
import {
  attemptName,
  dealName,
  dotted,
  gameName,
  occasionName,
  whyAssisted,
} from "../text/naming.js";
import { h } from "../ui/dom.js";

/** @param {import("../games/state.js").GameSummary} game @param {import("../ui/dom.js").Child[]} rest */
export function gameItem(game, ...rest) {
  const { id, deal, started_at, result, played_as } = game;
  const when = new Date((started_at ?? 0) * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const left = result.outcome === "playing" && t("cardsLeft", { count: result.left });
  return h(
    "section",
    { class: "item", "data-key": id },
    h("h3", {}, dotted(gameName(game), occasionName(game))),
    h("p", {}, dotted(attemptName(game), left, played_as.spare && t("spare"))),
    result.assisted && game.terms.counts && h("small", {}, whyAssisted(game)),
    h("small", {}, dotted(when, dealName(deal))),
    ...rest,
  );
}
