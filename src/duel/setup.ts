import { Random, streamSeed, Tape } from "../base/random.ts";
import { Twister } from "../base/twister.ts";
import type { Power } from "./abilities/ability.ts";
import { announce, settle } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import { CardIndex, type CardSpec } from "./card.ts";
import type { Sink } from "./events.ts";
import { compile } from "./extension.ts";
import { placeMarked } from "./fight/goals.ts";
import type { FightSetup } from "./fight/script.ts";
import { formUp } from "./fight/waves.ts";
import { DECK_RULES, type Rules } from "./rules.ts";
import { type CardId, Duel, type ExtensionSetup, NO_CARD, type Side, SLOTS } from "./state.ts";
import { STANDARD_TIDES, type Tides } from "./tides.ts";
import { startTurn } from "./turn.ts";
import { layWater } from "./water.ts";

export interface SideSetup {
  /** Indices into the setup's cards, in the order they lie before the shuffle. */
  readonly deck: readonly CardId[];
  readonly life: number;
  readonly mana: number;
  /** Cards dealt before the first turn's draw. */
  readonly hand: number;
  readonly dry: number;
  readonly weapon: CardId | null;
  /** Relics, and the rule of a hero or a warden. */
  readonly powers?: readonly Power[];
}

/** Everything about a duel but its seed. */
export interface Table {
  readonly cards: readonly CardSpec[];
  readonly sides: readonly [SideSetup, SideSetup];
  readonly refillsPiles: boolean;
  /** With these, the duel is under the tide rules, and they say which slots are dry. */
  readonly tides?: Tides;
  /** With this and the tides, the second seat plays a script in place of a deck. */
  readonly fight?: FightSetup;
  /** With this, every shuffle draws on it in place of the seed. */
  readonly luck?: readonly number[];
  /** Resolved from the version as a game starts, and never stored. Left out, they are those of two decks. */
  readonly rules?: Rules;
}

export type Start = "classic" | "even";

export const CLASSIC_SIDE = { life: 30, mana: 0, hand: 3, dry: SLOTS, weapon: null } as const;
/** What the second player has in an even start, to make up for moving second. */
export const EVEN_START = { mana: 3, hand: 5 } as const;

/** The table for a duel between two decks. */
export function deckTable(first: readonly CardSpec[], second: readonly CardSpec[], start: Start): Table {
  const index = new CardIndex();
  const side = (deck: readonly CardSpec[]): SideSetup => ({
    ...CLASSIC_SIDE,
    deck: deck.map((card) => index.idOf(card)),
  });
  const sides = [side(first), { ...side(second), ...(start === "even" ? EVEN_START : {}) }] as const;
  return { cards: index.cards, sides, refillsPiles: false };
}

/** Enough for a duel to see the water come in and go out again. With less, where a creature stands counts for less. */
const TIDE_LIFE = 60;

/** As `EVEN_START`, under the tides. */
const TIDE_EVEN_START = { mana: 3, hand: 4 } as const;

/** As `deckTable`, under the tide rules. */
export function tideTable(
  first: readonly CardSpec[],
  second: readonly CardSpec[],
  start: Start,
  tides: Tides = STANDARD_TIDES,
): Table {
  const { cards, sides } = deckTable(first, second, "classic");
  const earlier = { ...sides[0], life: TIDE_LIFE };
  const later = { ...sides[1], life: TIDE_LIFE, ...(start === "even" && TIDE_EVEN_START) };
  return { cards, sides: [earlier, later], refillsPiles: true, tides };
}

/** Null for a table that needs nothing beyond the classic rules. */
export function extensionOf({
  cards,
  sides: [first, second],
  tides,
  fight,
  rules = DECK_RULES,
}: Table): ExtensionSetup | null {
  const powers = [first.powers ?? [], second.powers ?? []] as const;
  const isClassic = !tides && powers.flat().length === 0 && cards.every(({ abilities }) => !abilities?.length);
  return isClassic
    ? null
    : { rules, tides: tides ?? null, powers, fullLife: [first.life, second.life], fight: fight ?? null };
}

/** A duel with both decks stacked in order and nothing dealt. */
export function layTable(table: Table): Duel {
  const [first, second] = table.sides;
  // A side comes to own the other's cards only by stealing them.
  const steals = table.cards.some((card) => card.effects.some((effect) => effect.name === "steal"));
  const capacity = steals ? first.deck.length + second.deck.length : Math.max(first.deck.length, second.deck.length);
  const { cards, extension } = compile(table.cards, extensionOf(table));
  const duel = new Duel(cards, capacity, table.refillsPiles, extension);
  for (const side of duel.sides) {
    const { deck, life, mana, dry, weapon } = table.sides[side.seat];
    side.pile.set(deck);
    side.pileSize = deck.length;
    side.life = life;
    side.mana = mana;
    side.dry = dry;
    side.weapon = weapon ?? NO_CARD;
  }
  if (extension) layWater(duel, table.tides?.levels[0] ?? first.dry);
  return duel;
}

interface Shuffler {
  shuffle(cards: Int16Array, length: number): void;
}

function dealSide(side: Side, cards: number, shuffler: Shuffler): void {
  shuffler.shuffle(side.pile, side.pileSize);
  while (side.handSize < cards && side.pileSize > 0) side.hand[side.handSize++] = side.pile[--side.pileSize]!;
}

/** Shuffles and deals a laid table, and starts the first turn. */
export function deal(duel: Duel, table: Table, shuffler: Shuffler, events?: Sink): void {
  dealSide(duel.sides[0], table.sides[0].hand, shuffler);
  dealSide(duel.sides[1], table.sides[1].hand, shuffler);
  if (duel.fight !== null) {
    placeMarked(duel, duel.fight);
    formUp(duel, duel.fight);
  }
  if (duel.extension !== null) {
    announce(duel, When.begin, null);
    settle(duel, events);
  }
  if (duel.winner === null) startTurn(duel, events);
}

export const refillSeed = (seed: number): number => streamSeed(seed, "refill");

/** A duel at its first decision, dealt by the classic shuffle or from its luck. */
export function startDuel(table: Table, seed: number, events?: Sink): Duel {
  const duel = layTable(table);
  duel.random = table.luck ? new Tape(table.luck) : new Random(refillSeed(seed));
  deal(duel, table, table.luck ? duel.random : new Twister(seed), events);
  return duel;
}
