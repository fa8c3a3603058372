import { mixHash } from "../../base/hash.ts";
import type { Card } from "../../duel/card.ts";
import { cardAt } from "../../duel/creatures.ts";
import { EFFECTS } from "../../duel/effects.ts";
import { FINISH, isFromHand, kindOf, type Move, MoveKind, NOWHERE, sourceOf, targetOf } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { type CardId, copyDuel, type Duel, firstSlot, NO_CARD, readySlots, STAT_LIMIT } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { positionKey } from "../position-key.ts";
import { newPly, type Ply, scratch } from "../scratch.ts";
import { cardOf, choices, NONE, placesMatter, raiserInHand, readyDamage } from "./choices.ts";
import { wallOf } from "./evaluate.ts";

/** Positions tried before giving up. Only a full board with a hand of aimed spells comes near it. */
const MOST_POSITIONS = 30_000;

/** Whether `card` lets a creature attack again, which is the only reason to play a card after an attack. */
function rouses({ aim, effects }: Card): boolean {
  return aim === "friend" && effects[0]?.effect === EFFECTS.rouse;
}

/** How many cards that rouse, the weapon included, the current player could pay for one by one. */
function rousesAtHand({ active, cards }: Duel): number {
  const usable = (id: CardId): number => Number(rouses(cards[id]!) && cards[id]!.cost <= active.mana);
  let count = active.weapon === NO_CARD || active.weaponUsed ? 0 : usable(active.weapon);
  for (let position = 0; position < active.handSize; position++) count += usable(active.hand[position]!);
  return count;
}

/** Never too much: the least damage that attacks alone must deal to take `life` from the opponent. */
function damageNeeded(duel: Duel, life: number): number {
  for (let rest = readySlots(duel.active); rest !== 0; rest &= rest - 1) {
    const card = cardAt(duel, duel.active, firstSlot(rest));
    if (card.flying || card.hooks.some((trait) => trait.hitCreature)) return life;
  }
  return life + wallOf(duel.waiting);
}

/** Only shields stand in the way, and a plain attacker loses nothing by taking them in order. */
function attackHelps(duel: Duel, move: Move): boolean {
  const { shields } = duel.waiting;
  const target = targetOf(move);
  if (target === NOWHERE) return true;
  const plain = cardAt(duel, duel.active, sourceOf(move)).hooks.length === 0;
  return ((plain ? shields & -shields : shields) & (1 << target)) !== 0;
}

/** A creature that sleeps adds nothing this turn, unless it acts on arrival, is roused or strengthens another. */
function cardHelps(duel: Duel, move: Move, canRouse: boolean): boolean {
  const card = cardOf(duel, move);
  const kind = kindOf(move);
  if (!card.isCreature) return kind !== MoveKind.Sacrifice;
  if (kind === MoveKind.Sacrifice && raiserInHand(duel) === NONE) return false;
  return (
    card.speedy || canRouse || (kind === MoveKind.Set && card.effects.length > 0) || placesMatter(duel, duel.active)
  );
}

/** A depth-first search of the turn: cards first, then attacks, and among those only cards that rouse. */
class LethalSearch {
  private readonly frames: Ply[] = [];
  private readonly seen = new Set<number>();
  /** The life that the opponent's next draw will cost them. */
  private toll = 0;

  constructor(private readonly view: DuelView) {}

  start(world: Duel): Move | null {
    if (this.seen.size > 0) this.seen.clear();
    this.toll = world.waiting.life - this.after(world, FINISH, 0).active.life;
    return this.search(world, world.active.handSize, false, 0);
  }

  private frameAt(depth: number): Ply {
    this.frames[depth] ??= newPly(this.view);
    return this.frames[depth];
  }

  private after(world: Duel, move: Move, depth: number): Duel {
    const next = this.frameAt(depth).world;
    copyDuel(world, next);
    play(next, move);
    return next;
  }

  private isNew(world: Duel, attacking: boolean): boolean {
    const key = mixHash(positionKey(world), Number(attacking));
    if (this.seen.size === MOST_POSITIONS || this.seen.has(key)) return false;
    this.seen.add(key);
    return true;
  }

  private search(world: Duel, known: number, attacking: boolean, depth: number): Move | null {
    const { seat } = world.active;
    const life = world.waiting.life - this.toll;
    if (life < 1 && this.after(world, FINISH, depth).winner === seat) return FINISH;
    const encores = rousesAtHand(world);
    const damage = readyDamage(world) + encores * STAT_LIMIT;
    const inReach = damage >= life && damage >= damageNeeded(world, life);
    if (attacking && !inReach) return null;
    const { moves } = this.frameAt(depth);
    const count = choices(world, known, moves);
    for (let i = 0; i < count; i++) {
      const move = moves[i]!;
      const isAttack = kindOf(move) === MoveKind.Attack;
      if (isAttack ? !inReach || !attackHelps(world, move) : !cardHelps(world, move, encores > 0)) continue;
      if (attacking && !isAttack && !rouses(cardOf(world, move))) continue;
      const next = this.after(world, move, depth);
      if (next.winner === seat) return move;
      if (next.winner !== null || !this.isNew(next, attacking || isAttack)) continue;
      if (this.search(next, known - Number(isFromHand(move)), attacking || isAttack, depth + 1) !== null) return move;
    }
    return null;
  }
}

const searchOf = scratch((view) => new LethalSearch(view));

/** The first move of a line that wins in `world` before the opponent moves again, with no card still to be drawn. */
export function lethalMove(view: DuelView, world: Duel): Move | null {
  return searchOf(view).start(world);
}
