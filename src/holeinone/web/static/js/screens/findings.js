/** Figures from the study, for the pages on rules and strategy. */
import { number, percent } from "../text/formats.js";
import { t } from "../text/i18n.js";

export const STRATEGIES = ["opening", "hole", "stock", "runs", "blockers"];

/** @param {any} study @param {string} game */
export function gameFindings(study, game) {
  if (!study.games[game]) return "";
  const { best, random, coach } = study.games[game];
  return t("finding.game", {
    deals: best.deals,
    winnable: percent(best.wins.value, best.wins.value === 1 ? 0 : 1),
    random: percent(random.wins.value, 1),
    coach: percent(coach.wins.value, 1),
    strokes: number(coach.strokes.value, 1),
  });
}

/** @param {any} study @param {string} strategy */
export function strategyFinding(study, strategy) {
  const { saved, wins } = study.strategies["hole-in-one"][strategy];
  const [strokes, games] = [Math.round(saved.value * 10), Math.round(wins.value * 100)];
  if (strategy === "stock") {
    const draws = Math.round(1 / study.early_draws["hole-in-one"].share.value);
    return t("finding.stock", { count: -games, draws });
  }
  return t("finding.helps", { strokes, count: games });
}
