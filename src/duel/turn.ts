// From the end of one turn to the first decision of the next.

import { announce, renewAbilities, settle } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import { cardAt } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { advanceGoal, checkGoal } from "./fight/goals.ts";
import { carryOut, commit } from "./fight/waves.ts";
import { strikeAll } from "./lanes.ts";
import { draw, hurtPlayer } from "./players.ts";
import { Counter, DAZED, type Duel, firstSlot, Halved, MANA_LIMIT, manaIncome, type Side, STUNNED } from "./state.ts";
import { moveTide, swirl } from "./water.ts";

/** The mana that `side`'s turn in `round` brings. */
export function incomeOf({ tides, extension }: Duel, side: Side, round: number): number {
  if (extension === null) return manaIncome(round);
  const income = tides === null ? manaIncome(round) : tides.mana[Math.min(round, tides.mana.length - 1)]!;
  return Math.max(0, income - side.counters[Counter.Tax]!);
}

/** The damage that a turn in `round` begins with. It doubles, so no healing can keep a duel from ending. */
function stormDamage({ extension }: Duel, round: number): number {
  return extension === null || round < extension.stormRound ? 0 : 2 ** (round - extension.stormRound);
}

function startWithAbilities(duel: Duel, events: Sink): void {
  const { active, waiting } = duel;
  const { counters } = active;
  counters[Counter.Tax] = counters[Counter.Plays] = counters[Counter.Spells] = waiting.counters[Counter.Spells] = 0;
  renewAbilities(duel, active);
  renewAbilities(duel, waiting);
  for (let rest = active.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const flags = counters[Counter.Slots + slot]!;
    const isStunned = (flags & STUNNED) !== 0;
    if (isStunned) active.asleep |= 1 << slot;
    counters[Counter.Slots + slot] = (flags & ~(STUNNED | DAZED)) | (isStunned ? DAZED : 0);
  }
  const storm = stormDamage(duel, duel.round);
  if (storm > 0) {
    events?.push({ type: "storm", seat: active.seat });
    hurtPlayer(duel, active, storm, events);
    if (duel.winner !== null) return;
  }
  for (let i = duel.tides?.draw ?? 1; i > 0; i--) draw(duel, active, events);
  announce(duel, When.start, active);
  settle(duel, events);
  duel.stepped = false;
  if (duel.fight === null) return;
  if (active.seat === 0) commit(duel, duel.fight);
  else carryOut(duel, duel.fight, events);
  checkGoal(duel, duel.fight, events);
}

export function startTurn(duel: Duel, events: Sink): void {
  const { active, waiting } = duel;
  events?.push({ type: "turn", seat: active.seat, round: duel.round });
  active.mana = Math.min(MANA_LIMIT, active.mana + incomeOf(duel, active, duel.round));
  active.asleep = 0;
  active.spent = 0;
  active.weaponUsed = false;
  if (duel.tides === null) waiting.asleep &= ~waiting.shields;
  for (let rest = active.hooked; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const { hooks } = cardAt(duel, active, slot);
    for (let i = 0; i < hooks.length; i++) hooks[i]!.turnStarted?.(duel, slot, events);
  }
  if (duel.extension === null) draw(duel, active, events);
  else startWithAbilities(duel, events);
}

/** The turn's last abilities, then the strikes and, after the second seat's, the tide. */
function endWithAbilities(duel: Duel, events: Sink): void {
  announce(duel, When.end, duel.active);
  settle(duel, events);
  if (duel.tides === null) return;
  strikeAll(duel, events);
  const { fight } = duel;
  if (fight !== null && duel.active.seat === 1) advanceGoal(duel, fight, events);
  if (duel.active.seat === 1 && duel.winner === null) {
    swirl(duel, events);
    moveTide(duel, events);
  }
  settle(duel, events);
  if (fight !== null) checkGoal(duel, fight, events);
  // Only now, so that a creature which the tide gets stunned is known to have had this turn's strike.
  duel.active.spent = 0;
}

export function finishTurn(duel: Duel, events: Sink): void {
  if (duel.extension !== null) {
    endWithAbilities(duel, events);
    if (duel.winner !== null) return;
    if (duel.active.counters[Counter.Halved] === Halved.Fallen) duel.active.counters[Counter.Halved] = Halved.Changed;
  }
  const next = duel.waiting;
  duel.waiting = duel.active;
  duel.active = next;
  if (next.seat === 0) duel.round++;
  startTurn(duel, events);
}
