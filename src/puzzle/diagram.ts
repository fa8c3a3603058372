// A duel at a decision, in plain data. It holds every value, so it never reads today's content.
// Nothing in it is hidden: there are no piles, and the side that waits holds no cards.

import type { Power } from "../duel/abilities/ability.ts";
import { CardIndex, type CardSpec } from "../duel/card.ts";
import { cardAt, place } from "../duel/creatures.ts";
import type { Goal } from "../duel/fight/goals.ts";
import type { Terrain } from "../duel/fight/terrain.ts";
import { boardFight } from "../duel/fight/threats.ts";
import { rulesOfVersion } from "../duel/rules.ts";
import { layTable, type SideSetup, type Table } from "../duel/setup.ts";
import { Counter, type Duel, hasSlot, otherSeat, type Seat, type Side, SLOTS } from "../duel/state.ts";
import type { Tides } from "../duel/tides.ts";
import { layWater, levelAhead } from "../duel/water.ts";

/** What it leaves out is as on a fresh card that is awake. */
export interface DiagramCreature {
  readonly card: CardSpec;
  readonly token?: true;
  readonly damage?: number;
  readonly life?: number;
  readonly asleep?: true;
  readonly spent?: true;
  /** The counter of its slot. */
  readonly counter?: number;
}

export interface DiagramSide {
  readonly life: number;
  readonly fullLife: number;
  /** The waterline, before any power moves it for this side. */
  readonly dry: number;
  /** As far as the last that is taken. */
  readonly slots: readonly (DiagramCreature | null)[];
  readonly grave: readonly CardSpec[];
  /** Each with the counters of its abilities. */
  readonly powers: readonly (Power & { readonly counters: readonly number[] })[];
  /** Those before `Counter.Slots`. */
  readonly counters: readonly number[];
}

export interface DiagramFight {
  /** The wave that is committed, and the last to come. `at` is its lane, from 1. */
  readonly wave: readonly { readonly card: CardSpec; readonly at: number }[];
  readonly terrain: Terrain | null;
  readonly goal: Goal | null;
  readonly flotsam: readonly CardSpec[];
  readonly stepped?: true;
}

export interface Diagram {
  readonly rules: number;
  readonly round: number;
  /** Who is to move, and has the mana, hand and weapon. */
  readonly seat: Seat;
  readonly mana: number;
  readonly hand: readonly CardSpec[];
  readonly weapon: CardSpec | null;
  readonly sides: readonly [DiagramSide, DiagramSide];
  /** The forecast starts at this round. */
  readonly tides: Pick<Tides, "levels" | "surf" | "mana"> | null;
  /** Which way the water last moved. */
  readonly lastChange: number;
  readonly fight: DiagramFight | null;
}

/** A card without what only a run or a screen knows of it. */
function faceOf({ kind, name, cost, damage, life, traits, effects, abilities }: CardSpec): CardSpec {
  return { kind, name, cost, damage, life, traits, effects, ...(abilities?.length && { abilities }) };
}

const facesOf = (duel: Duel, ids: Int16Array, length: number): CardSpec[] =>
  Array.from(ids.subarray(0, length), (id) => faceOf(duel.cards[id]!.spec));

function creatureAt(duel: Duel, side: Side, slot: number): DiagramCreature | null {
  if (!hasSlot(side.occupied, slot)) return null;
  const { spec } = cardAt(duel, side, slot);
  const [damage, life, counter] = [side.slotDamage[slot]!, side.slotLife[slot]!, side.counters[Counter.Slots + slot]];
  return {
    card: faceOf(spec),
    ...(spec.token && { token: true }),
    ...(damage !== spec.damage && { damage }),
    ...(life !== spec.life && { life }),
    ...(hasSlot(side.asleep, slot) && { asleep: true }),
    ...(hasSlot(side.spent, slot) && { spent: true }),
    ...(counter && { counter }),
  };
}

function sideOf(duel: Duel, side: Side, fullLife: number): DiagramSide {
  const slots = Array.from({ length: SLOTS }, (_, slot) => creatureAt(duel, side, slot));
  const ofPowers = [...side.counters.subarray(Counter.Powers)];
  return {
    life: side.life,
    fullLife,
    dry: duel.extension ? duel.water : side.dry,
    slots: slots.slice(0, slots.findLastIndex(Boolean) + 1),
    grave: facesOf(duel, side.grave, side.graveSize),
    powers: (duel.extension?.setup.powers[side.seat] ?? []).map(({ name, abilities }) => ({
      name,
      abilities,
      counters: ofPowers.splice(0, abilities.length),
    })),
    counters: [...side.counters.subarray(0, Counter.Slots)],
  };
}

function fightOf(duel: Duel): DiagramFight {
  const { threats, terrain, goal, flotsam } = boardFight(duel);
  return {
    wave: threats.map(({ card, lane }) => ({ card: faceOf(card), at: lane + 1 })),
    terrain,
    // A friend to protect is only about the spoils.
    goal: !goal || goal.kind === "protect" ? null : "card" in goal ? { ...goal, card: faceOf(goal.card) } : goal,
    flotsam: flotsam.flatMap((piece) => (piece?.abilities?.length ? [faceOf(piece)] : [])),
    ...(duel.stepped && { stepped: true }),
  };
}

/** `rules` is the version that `duel` is played under. */
export function diagramOf(duel: Duel, rules: number, fullLife: readonly [number, number]): Diagram {
  const { active, sides, tides, round, lastChange } = duel;
  const weapon = duel.cards[active.weapon];
  return {
    rules,
    round,
    seat: active.seat,
    mana: active.mana,
    hand: facesOf(duel, active.hand, active.handSize),
    weapon: weapon && !active.weaponUsed ? faceOf(weapon.spec) : null,
    sides: [sideOf(duel, sides[0], fullLife[0]), sideOf(duel, sides[1], fullLife[1])],
    tides: tides && { levels: tides.levels.map((_, i) => levelAhead(duel, i)), surf: tides.surf, mana: tides.mana },
    lastChange,
    fight: duel.fight && fightOf(duel),
  };
}

const specOf = ({ card, token }: DiagramCreature): CardSpec => (token ? { ...card, token } : card);

/** Each side's deck is all that it owns, which gives its zones their room. */
export function diagramTable({ rules, seat, hand, weapon, sides, tides, fight }: Diagram): Table {
  const index = new CardIndex();
  const setupOf = ({ fullLife, dry, slots, grave, powers }: DiagramSide, moves: boolean): SideSetup => {
    const standing = slots.flatMap((creature) => (creature && !creature.token ? [creature.card] : []));
    return {
      deck: [...(moves ? hand : []), ...standing, ...grave].map((card) => index.idOf(card)),
      life: fullLife,
      mana: 0,
      hand: 0,
      dry,
      weapon: moves && weapon ? index.idOf(weapon) : null,
      powers: powers.map(({ name, abilities }) => ({ name, abilities })),
    };
  };
  const setups = [setupOf(sides[0], seat === 0), setupOf(sides[1], seat === 1)] as const;
  const tokens = sides.flatMap(({ slots }) => slots.flatMap((creature) => (creature?.token ? [specOf(creature)] : [])));
  return {
    cards: [...index.cards, ...tokens],
    sides: setups,
    refillsPiles: false,
    rules: rulesOfVersion(rules),
    ...(tides && { tides: { ...tides, draw: 0 } }),
    // A try ends as the next wave is committed, and the screen then hints at the one after it.
    ...(fight && { fight: { ...fight, script: { formation: [], waves: [fight.wave, [], []] } } }),
  };
}

function laySide(duel: Duel, side: Side, drawn: DiagramSide, idOf: (card: CardSpec) => number): void {
  side.life = drawn.life;
  side.pileSize = 0;
  side.graveSize = drawn.grave.length;
  side.grave.set(drawn.grave.map(idOf));
  if (duel.extension) {
    side.counters.set(drawn.counters);
    side.counters.set(
      drawn.powers.flatMap(({ counters }) => counters),
      Counter.Powers,
    );
  }
  for (const [slot, creature] of drawn.slots.entries()) {
    if (!creature) continue;
    place(duel, side, slot, idOf(specOf(creature)));
    side.slotDamage[slot] = creature.damage ?? creature.card.damage;
    side.slotLife[slot] = creature.life ?? creature.card.life;
    side.asleep = (side.asleep & ~(1 << slot)) | (creature.asleep ? 1 << slot : 0);
    if (creature.spent) side.spent |= 1 << slot;
    if (duel.extension) side.counters[Counter.Slots + slot] = creature.counter ?? 0;
  }
}

/** The duel that a diagram shows. */
export function layDiagram(diagram: Diagram): Duel {
  const { seat, hand, sides, tides, fight } = diagram;
  const duel = layTable(diagramTable(diagram));
  const keys = duel.cards.map(({ spec }) => JSON.stringify(spec));
  const idOf = (card: CardSpec): number => keys.indexOf(JSON.stringify(card));
  for (const side of duel.sides) laySide(duel, side, sides[side.seat], idOf);
  if (duel.extension) layWater(duel, sides[0].dry);
  duel.round = diagram.round;
  duel.lastChange = diagram.lastChange;
  duel.active = duel.sides[seat];
  duel.waiting = duel.sides[otherSeat(seat)];
  duel.active.mana = diagram.mana;
  duel.active.handSize = hand.length;
  duel.active.hand.set(hand.map(idOf));
  // Under the classic rules a draw from an empty pile costs life. Which card it brings instead is never seen.
  if (!tides) duel.waiting.pileSize = 1;
  if (fight) {
    duel.wave = 0;
    duel.stepped = fight.stepped ?? false;
    duel.lanes = fight.wave.reduce((lanes, { at }, i) => lanes | ((at - 1) << (3 * i)), 0);
  }
  return duel;
}
