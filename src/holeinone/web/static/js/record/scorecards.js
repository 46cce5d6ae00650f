/** A player's rounds. */
import { gameNamed } from "../rules/catalogue.js";
import { ofKind } from "./items.js";

/** @import { Item } from "./items.js" */
/** @import { GameSummary } from "./summary.js" */
/** @typedef {ReturnType<typeof scorecards>[number]} Scorecard */

/** A hole that was given up scores as if the stock had run out. @param {GameSummary} hole */
const strokesOn = ({ game, result }) =>
  result.strokes ?? 1 + gameNamed(game).stock_size + result.left;

/** The one last played first. The coach's score is told only once a hole is over. @param {GameSummary[]} all @param {Item[]} shelf of the items that name no deal */
export function scorecards(all, shelf) {
  const held = all.filter(({ source, played_as }) => source === "round" && !played_as.spare);
  const byHole = new Map(held.map((game) => [game.occasion, game]));
  const cards = ofKind("round", shelf).map(({ name, at, holes }) => {
    const games = holes.map((_, hole) => byHole.get(`${name}/${hole + 1}`));
    const lines = holes.map(({ deal, par }, hole) => {
      const game = games[hole];
      const ended = game?.ended_at === null ? undefined : game;
      return {
        deal,
        par,
        id: game?.id,
        result: ended?.result ?? null,
        strokes: ended ? strokesOn(ended) : null,
        coach: ended?.coach ?? null,
      };
    });
    return {
      ...{ id: name, game: name.split(".")[0], strict: name.includes(".strict."), holes: lines },
      played_at: Math.max(at / 1000, ...games.map((game) => game?.played_at ?? 0)),
    };
  });
  return cards.sort((one, other) => other.played_at - one.played_at);
}
