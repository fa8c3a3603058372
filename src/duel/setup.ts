import { streamSeed } from "../base/random.ts";
import { Twister } from "../base/twister.ts";
import { type CardSpec, makeCard } from "./card.ts";
import type { Sink } from "./events.ts";
import { startTurn } from "./play.ts";
import { type CardId, Duel, NO_CARD, type Side, SLOTS } from "./state.ts";

export interface SideSetup {
  /** Indices into the setup's cards, in the order they lie before the shuffle. */
  readonly deck: readonly CardId[];
  readonly life: number;
  readonly mana: number;
  /** Cards dealt before the first turn's draw. */
  readonly hand: number;
  readonly dry: number;
  readonly weapon: CardId | null;
}

/** Everything about a duel but its seed. */
export interface Table {
  readonly cards: readonly CardSpec[];
  readonly sides: readonly [SideSetup, SideSetup];
  readonly refillsPiles: boolean;
}

export type Start = "classic" | "even";

export const CLASSIC_SIDE = { life: 30, mana: 0, hand: 3, dry: SLOTS, weapon: null } as const;
/** What the second player has in an even start, to make up for moving second. */
export const EVEN_START = { mana: 3, hand: 5 } as const;

/** Numbers cards as they are met, giving equal cards one id. */
export class CardIndex {
  readonly cards: CardSpec[] = [];
  private readonly ids = new Map<string, CardId>();

  idOf(card: CardSpec): CardId {
    const key = JSON.stringify(card);
    if (!this.ids.has(key)) this.ids.set(key, this.cards.push(card) - 1);
    return this.ids.get(key)!;
  }
}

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

/** A duel with both decks stacked in order and nothing dealt. */
export function layTable(table: Table): Duel {
  const [first, second] = table.sides;
  // A side comes to own the other's cards only by stealing them.
  const steals = table.cards.some((card) => card.effects.some((effect) => effect.name === "steal"));
  const capacity = steals ? first.deck.length + second.deck.length : Math.max(first.deck.length, second.deck.length);
  const duel = new Duel(table.cards.map(makeCard), capacity, table.refillsPiles);
  for (const side of duel.sides) {
    const { deck, life, mana, dry, weapon } = table.sides[side.seat];
    side.pile.set(deck);
    side.pileSize = deck.length;
    side.life = life;
    side.mana = mana;
    side.dry = dry;
    side.weapon = weapon ?? NO_CARD;
  }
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
  startTurn(duel, events);
}

/** A duel at its first decision, dealt by the classic shuffle. */
export function startDuel(table: Table, seed: number, events?: Sink): Duel {
  const duel = layTable(table);
  duel.random.state = streamSeed(seed, "refill") | 0;
  deal(duel, table, new Twister(seed), events);
  return duel;
}
