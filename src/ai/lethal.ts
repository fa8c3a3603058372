import { mix } from "../base/hash.ts";
import { cardAt } from "../duel/creatures.ts";
import { FINISH, Kind, kindOf, MAX_MOVES, type Move, NOWHERE, sourceOf, targetOf } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import { blankLike, copyDuel, type Duel, duelChecksum, firstSlot, readySlots } from "../duel/state.ts";
import type { DuelView } from "../duel/view.ts";
import { cardOf, choices, isFromHand, placesMatter, readyDamage } from "./choices.ts";
import { wallOf } from "./evaluate.ts";
import { scratch } from "./scratch.ts";

/** Positions tried before giving up. Only a full board with a hand of aimed spells comes near it. */
const MOST_POSITIONS = 30_000;

/** Whether a spell or weapon that is aimed at a friend is at hand. It may let a creature attack twice. */
function canAidFriend({ active, cards }: Duel): boolean {
  for (let position = 0; position < active.handSize; position++) {
    const card = cards[active.hand[position]!]!;
    if (card.aim === "friend" && card.cost <= active.mana) return true;
  }
  const weapon = active.weapon < 0 || active.weaponUsed ? undefined : cards[active.weapon];
  return weapon?.aim === "friend" && weapon.cost <= active.mana;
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

/** A creature that sleeps adds nothing this turn, unless it acts on arrival, is woken or strengthens another. */
function cardHelps(duel: Duel, move: Move, aided: boolean): boolean {
  const card = cardOf(duel, move);
  if (!card.isCreature) return kindOf(move) !== Kind.Sacrifice;
  if (card.speedy || aided) return true;
  return (kindOf(move) === Kind.Set && card.effects.length > 0) || placesMatter(duel, duel.active);
}

/** A depth-first search of the turn: cards first, then attacks, and among those only cards that aid a friend. */
class Hunt {
  private readonly steps: { readonly world: Duel; readonly moves: Int32Array }[] = [];
  private readonly seen = new Set<number>();
  /** The life that the opponent's next draw will cost them. */
  private toll = 0;

  start(world: Duel): Move | null {
    if (this.seen.size > 0) this.seen.clear();
    this.toll = world.waiting.life - this.after(world, FINISH, 0).active.life;
    return this.search(world, world.active.handSize, false, 0);
  }

  private after(world: Duel, move: Move, depth: number): Duel {
    this.steps[depth] ??= { world: blankLike(world), moves: new Int32Array(MAX_MOVES) };
    const next = this.steps[depth].world;
    copyDuel(world, next);
    play(next, move);
    return next;
  }

  private isNew(world: Duel, attacking: boolean): boolean {
    const { grave, graveSize, weaponUsed } = world.active;
    const top = graveSize === 0 ? -1 : grave[graveSize - 1]!;
    const key = mix(mix(mix(duelChecksum(world), top), Number(weaponUsed)), Number(attacking));
    return this.seen.size < MOST_POSITIONS && !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  private search(world: Duel, known: number, attacking: boolean, depth: number): Move | null {
    const { seat } = world.active;
    const life = world.waiting.life - this.toll;
    if (life < 1 && this.after(world, FINISH, depth).winner === seat) return FINISH;
    const aided = canAidFriend(world);
    const damage = readyDamage(world);
    const inReach = aided ? 3 * damage >= life || attacking : damage >= life && damage >= damageNeeded(world, life);
    if (attacking && !inReach) return null;
    this.steps[depth] ??= { world: blankLike(world), moves: new Int32Array(MAX_MOVES) };
    const { moves } = this.steps[depth];
    const count = choices(world, known, moves);
    for (let i = 0; i < count; i++) {
      const move = moves[i]!;
      const isAttack = kindOf(move) === Kind.Attack;
      if (isAttack ? !inReach || !attackHelps(world, move) : !cardHelps(world, move, aided)) continue;
      if (attacking && !isAttack && cardOf(world, move).aim !== "friend") continue;
      const next = this.after(world, move, depth);
      if (next.winner === seat) return move;
      if (next.winner !== null || !this.isNew(next, attacking || isAttack)) continue;
      if (this.search(next, known - Number(isFromHand(move)), attacking || isAttack, depth + 1) !== null) return move;
    }
    return null;
  }
}

const huntOf = scratch(() => new Hunt());

/** The first move of a line that wins in `world` before the opponent moves again, with no card still to be drawn. */
export function lethalMove(view: DuelView, world: Duel): Move | null {
  return huntOf(view).start(world);
}
