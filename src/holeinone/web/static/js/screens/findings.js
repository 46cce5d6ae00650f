/** Figures from the study, for the pages on rules and strategy. */
import { number, percent, signed } from "../text/formats.js";
import { t } from "../text/i18n.js";

export const STRATEGIES = ["opening", "hole", "stock", "runs", "blockers"];

/** @param {any} study @param {string} game */
export function gameFindings(study, game) {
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
  const values = { saved: number(Math.abs(saved.value), 2), wins: signed(wins.value * 100, 1) };
  const worth = t(saved.low > 0 ? "finding.helps" : "finding.useless", values);
  const early = { share: percent(study.early_draws["hole-in-one"].share.value) };
  return strategy === "stock" ? `${worth} ${t("finding.early", early)}` : worth;
}
