import { cardAt, strength } from "../../duel/creatures.ts";
import { attackTargets } from "../../duel/legal.ts";
import { attackMove, NOWHERE } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { ALL_SLOTS, type Duel, firstSlot, hasSlot, readySlots, type Side } from "../../duel/state.ts";
import { creatureWorth, dangerOf, lifeWorth, threat } from "./evaluate.ts";

/** A wounded creature still strikes, so a wound counts for only this share of the worth it takes. */
const WOUND_SHARE = 0.5;
/** How much a target loses in appeal for each point of damage that it takes up. */
const THRIFT = 0.35;
/** The points of life that a shield's point of damage outweighs, in choosing which to break first. */
const SHIELD_DAMAGE = 3;

/** The damage that each team, a set of attackers, deals together. */
const teamDamage = new Uint8Array(ALL_SLOTS + 1);

function addUpTeams(duel: Duel, attackers: number): void {
  for (let team = attackers & -attackers; team !== 0; team = (team - attackers) & attackers) {
    const others = team & (team - 1);
    teamDamage[team] =
      others === 0 ? strength(duel, duel.active, firstSlot(team)) : teamDamage[others]! + teamDamage[team ^ others]!;
  }
}

/** The team that deals `damage` with the least to spare, or all attackers if even they fall short. */
function teamFor(attackers: number, damage: number): number {
  let best = attackers;
  for (let team = attackers; team !== 0 && teamDamage[best]! > damage; team = (team - 1) & attackers) {
    if (teamDamage[team]! >= damage && teamDamage[team]! < teamDamage[best]!) best = team;
  }
  return best;
}

function strike(duel: Duel, team: number, target: number): void {
  for (let rest = team; rest !== 0 && duel.winner === null; rest &= rest - 1) {
    const attacker = firstSlot(rest);
    if (hasSlot(attackTargets(duel, attacker), target)) play(duel, attackMove(attacker, target));
  }
}

function firstShieldToBreak({ shields, slotLife, slotDamage }: Side): number {
  let best = NOWHERE;
  let bestUrgency = Number.NEGATIVE_INFINITY;
  for (let rest = shields; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const urgency = SHIELD_DAMAGE * slotDamage[slot]! - slotLife[slot]!;
    if (urgency > bestUrgency) {
      best = slot;
      bestUrgency = urgency;
    }
  }
  return best;
}

/** The creature that is most worth attacking, or `NOWHERE` if the damage is better spent on the opponent. */
function bestTarget(duel: Duel, attackers: number): number {
  const { active, waiting } = duel;
  const lifeLeft = waiting.life - teamDamage[attackers]!;
  const targets = waiting.occupied & ~waiting.asleep;
  if (lifeLeft < 1 || targets === 0) return NOWHERE;
  const margin = active.life - threat(duel, waiting, active);
  let best = NOWHERE;
  let bestGain = 0;
  for (let rest = targets; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const card = cardAt(duel, waiting, slot);
    const life = waiting.slotLife[slot]!;
    const damage = strength(duel, waiting, slot);
    const dealt = teamDamage[teamFor(attackers, life)]!;
    const worth = creatureWorth(card, damage, life);
    const harm =
      dealt < life
        ? WOUND_SHARE * (worth - creatureWorth(card, damage, life - dealt))
        : worth + dangerOf(margin) - dangerOf(margin + damage);
    const gain = (harm - lifeWorth(lifeLeft + dealt) + lifeWorth(lifeLeft)) / (1 + THRIFT * dealt);
    if (gain > bestGain) {
      best = slot;
      bestGain = gain;
    }
  }
  return best;
}

/** Makes all of the turn's attacks, sending against each creature the smallest team that kills it. */
export function rollOutAttacks(duel: Duel): void {
  const { active, waiting } = duel;
  let attackers = readySlots(active);
  addUpTeams(duel, attackers);
  while (attackers !== 0 && duel.winner === null) {
    const target = waiting.shields === 0 ? bestTarget(duel, attackers) : firstShieldToBreak(waiting);
    const team = target === NOWHERE ? attackers : teamFor(attackers, waiting.slotLife[target]!);
    strike(duel, team, target);
    attackers &= ~team;
  }
}
