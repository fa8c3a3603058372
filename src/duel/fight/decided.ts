import { FINISH } from "../move.ts";
import { play } from "../play.ts";
import { blankLike, copyDuel, type Duel } from "../state.ts";

/** Two of the player's turns, and the foe's between them. */
const MOST_TURNS = 3;

const trials = new WeakMap<Duel, Duel>();

/** Whether the player, whose turn it is, would soon win without playing another card, taking a wound or missing the goal. */
export function isDecided(duel: Duel): boolean {
  const trial = trials.getOrInsertComputed(duel, blankLike);
  copyDuel(duel, trial);
  const [player] = trial.sides;
  const kept = player.life - player.lifeGained;
  for (let turns = 0; turns < MOST_TURNS && trial.winner === null; turns++) play(trial, FINISH);
  return trial.winner === 0 && player.life - player.lifeGained >= kept && trial.missed === duel.missed;
}
