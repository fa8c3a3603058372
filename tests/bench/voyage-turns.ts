// Whether a voyage's turns are worth taking, and end as they were shown.

import { playOut } from "../../src/ai/run/pilot.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { blankLike, copyDuel } from "../../src/duel/state.ts";
import { startRun } from "../../src/island/act.ts";
import { lookaheadOf } from "../../src/ui/text/words/lookahead.ts";

/** Turns of either side, far more than any fight has. */
const ENDLESS = 60;

function afterEnding(duel, turns) {
  const copy = blankLike(duel);
  copyDuel(duel, copy);
  for (let i = 0; i < turns && copy.winner === null; i++) play(copy, FINISH);
  return copy;
}

const lifeKept = ({ sides: [player] }) => player.life - player.lifeGained;

/** Ending every turn from here on, however long that takes, would win with no further wound and no spoils lost. */
function isIdle(duel) {
  const end = afterEnding(duel, ENDLESS);
  return end.winner === 0 && lifeKept(end) >= lifeKept(duel) && end.missed === duel.missed;
}

/** Whether ending the turn leaves the player less life or fewer creatures, or the foe more life, than is shown. */
function misleads(duel) {
  const { life, fates, winner } = lookaheadOf(seatDuel(duel, 0));
  const end = afterEnding(duel, 2);
  const [own, foe] = end.sides.map((side) => Math.max(0, side.life));
  const isLost = (fate) => fate && !fate.end && !((end.sides[0].occupied >> fate.slot) & 1);
  return own < life[0] || foe > life[1] || (winner === 0 && end.winner !== 0) || fates[0].some(isLost);
}

/** Counts the turns that `pilot` is asked to take. */
export function countTurns(setups, pilot) {
  const counts = { turns: 0, idle: 0, misled: 0 };
  for (const setup of setups) {
    const run = startRun(setup);
    let begun = null;
    const duellist = (view, random) => {
      const { duel } = run.phase;
      if (begun?.duel !== duel || begun.round !== duel.round) {
        begun = { duel, round: duel.round };
        counts.turns++;
        counts.idle += Number(isIdle(duel));
      }
      const move = pilot.duellist(view, random);
      if (move === FINISH) counts.misled += Number(misleads(duel));
      return move;
    };
    playOut(run, { ...pilot, duellist });
  }
  return counts;
}
