// From a move in a run's duel to what the duel leaves behind.

import { isDecided } from "../duel/fight/decided.ts";
import { FINISH, type Move } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import type { Duel } from "../duel/state.ts";
import { flotsamAtHand } from "./fight.ts";
import { recallLoan } from "./loans.ts";
import { adjust, react, tellToll, weaken } from "./outcomes.ts";
import { offer } from "./prizes.ts";
import type { Bout, Run, RunSink } from "./run.ts";
import { isLair, isScripted, type Lair } from "./setup.ts";
import { risenIsland } from "./voyage/beyond.ts";

function woundWarden(run: Run, events: RunSink): void {
  const seat = run.sites.get(run.tide.chart.warden);
  if (!isLair(seat) || run.wardenLoss === 0) return;
  const lost = weaken(run, seat, run.wardenLoss);
  if (lost > 0) events?.push({ type: "allyLost", warden: seat.foe.name, life: lost });
}

function collectSpoils(run: Run, lair: Lair, events: RunSink): void {
  const { plunder = 0, recovery = 0 } = run.perks;
  const pearls = Math.round((lair.pearls * (100 + plunder)) / 100);
  run.pearls += pearls;
  run.heal(recovery);
  events?.push({ type: "spoils", foe: lair.foe.name, pearls, life: run.life });
  woundWarden(run, events);
  run.next(() => offer(run, lair, lair.offers));
  if (lair.kind === "elite") react(run, "elite");
  if (isScripted(lair.foe) && lair.foe.goal) react(run, "goal");
  react(run, "victory");
}

/** The last warden's fall wins the run, and ends it unless the fourth island has risen. */
function winRun(run: Run, events: RunSink): void {
  const risen = run.victory ? null : risenIsland(run);
  run.win();
  if (risen) {
    events?.push({ type: "risen", title: risen.title });
    run.phase = { name: "crossing", islands: [risen] };
  } else {
    run.end(events);
  }
}

/** What a victory does to the island, whether or not its goal was met. */
function changeIsland(run: Run, lair: Lair, duel: Duel, events: RunSink): void {
  recallLoan(run, lair.tile, events);
  const toll = run.tide.rule.onVictory?.(duel.round + 1);
  if (!toll?.amount) return;
  adjust(run, toll);
  tellToll(run, toll, events);
}

/** Carries the result of a decided duel back to the island. */
export function endFight(run: Run, { lair, duel, dry }: Bout, events: RunSink): void {
  const [own] = duel.sides;
  const won = duel.winner === 0;
  const life = won ? Math.max(1, own.life - own.lifeGained) : 0;
  run.results.push({ lair, duel, dry, leg: run.leg, won, life, lifeLost: run.life - life });
  run.life = life;
  run.flotsam = flotsamAtHand(run);
  run.boons = run.boons.flatMap((boon) => (boon.duels > 1 ? [{ ...boon, duels: boon.duels - 1 }] : []));
  if (won) run.sites.delete(lair.tile);
  const islands = run.setup.voyage?.onward[run.leg];
  if (!won || (lair.kind === "warden" && !islands)) {
    if (won) winRun(run, events);
    else run.end(events);
    return;
  }
  if (lair.kind === "warden" && islands) {
    run.next(() => {
      run.phase = { name: "crossing", islands };
    });
  }
  if (lair.kind !== "warden") changeIsland(run, lair, duel, events);
  if (duel.missed) run.next();
  else collectSpoils(run, lair, events);
}

/** Makes a legal move for either side of the run's duel. */
export function fightOn(run: Run, bout: Bout, move: Move, events: RunSink): void {
  const { duel } = bout;
  play(duel, move, events);
  if (move === FINISH && duel.fight !== null && duel.winner === null && duel.active.seat === 0 && isDecided(duel)) {
    events?.push({ type: "decided", seat: 0 });
    while (duel.winner === null) play(duel, FINISH, events);
  }
  if (duel.winner !== null) endFight(run, bout, events);
}
