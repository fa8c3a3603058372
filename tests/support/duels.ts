import { readFileSync } from "node:fs";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { parseDeck } from "../../src/content/deck.ts";
import { boardOf } from "../../src/duel/board.ts";
import { CardIndex, spell } from "../../src/duel/card.ts";
import { place } from "../../src/duel/creatures.ts";
import { legalMoves } from "../../src/duel/legal.ts";
import { MAX_MOVES } from "../../src/duel/move.ts";
import { parseMove, wordsOf } from "../../src/duel/notation.ts";
import { play } from "../../src/duel/play.ts";
import { refusal } from "../../src/duel/refusal.ts";
import { CLASSIC_SIDE, layTable } from "../../src/duel/setup.ts";

export const EXAMPLE_DECK = `${import.meta.dir}/../../config/config01.json`;
export const exampleCards = orThrow(parseDeck(readFileSync(EXAMPLE_DECK, "utf8"), EXAMPLE_DECK, false)).cards;
export const traitor = spell("Traitor", 9, "steal", 1);

/** A card of the example deck by its name, or any card as it is. */
export function card(wanted) {
  return typeof wanted === "string" ? [...exampleCards, traitor].find(({ name }) => name === wanted) : wanted;
}

export function creature(damage, life, traits = [], more = {}) {
  return { kind: "creature", name: "Test", cost: 1, damage, life, traits, effects: [], ...more };
}

export const awake = (wanted, life) => ({ card: card(wanted), life });
export const justSet = (wanted) => ({ card: card(wanted), asleep: true });

/**
 * A duel in round 3 with the first seat, "mine", to move with 15 mana. `mine` and `theirs` fill the slots from the left;
 * `me` and `them` may give `hand`, `pile`, `grave`, `life`, `mana`, `dry`, `weapon` and `powers`.
 */
export function duelWith({ mine = [], theirs = [], me = {}, them = {}, refillsPiles = false, ...more } = {}) {
  const index = new CardIndex();
  const ids = (cards) => cards.map((wanted) => index.idOf(card(wanted)));
  const halves = [
    [mine, me],
    [theirs, them],
  ].map(([slots, { hand = [], pile = Array(5).fill("Fee"), grave = [], weapon, ...values }]) => ({
    slots: slots.map((entry) => entry && { ...entry, id: index.idOf(entry.card) }),
    zones: { hand: ids(hand), pile: ids(pile), grave: ids(grave) },
    setup: {
      ...CLASSIC_SIDE,
      mana: 15,
      ...values,
      deck: Array(40).fill(0),
      weapon: weapon ? index.idOf(weapon) : null,
    },
  }));
  const duel = layTable({ cards: index.cards, sides: halves.map(({ setup }) => setup), refillsPiles, ...more });
  duel.round = 3;
  for (const side of duel.sides) {
    const { slots, zones } = halves[side.seat];
    for (const [zone, cards] of Object.entries(zones)) {
      side[zone].set(cards);
      side[`${zone}Size`] = cards.length;
    }
    for (const [slot, entry] of slots.entries()) {
      if (!entry) continue;
      place(duel, side, slot, entry.id);
      if (entry.life) side.slotLife[slot] = entry.life;
      if (!entry.asleep) side.asleep &= ~(1 << slot);
    }
  }
  return duel;
}

export const refusalOf = (duel, command) => refusal(duel, parseMove(wordsOf(command)).value);

/** Plays commands that must be legal, and returns what happened. */
export function run(duel, ...commands) {
  const events = [];
  for (const command of commands) {
    const refused = refusalOf(duel, command);
    if (refused) throw new Error(`"${command}" was refused: ${refused}`);
    play(duel, parseMove(wordsOf(command)).value, events);
  }
  return events;
}

/** The table from the first seat. */
export const board = (duel) => boardOf(duel, 0);
export const lifeAt = (duel, whose, slot) => board(duel)[whose].slots[slot - 1]?.life ?? null;

export function movesOf(duel) {
  const out = new Int32Array(MAX_MOVES);
  return [...out.subarray(0, legalMoves(duel, out))];
}

export const namesOf = (cards) => cards.map(({ name }) => name);

/** A side's slots as far as the last creature: "damage/life", with the board's "zz" or "==", and "" for an empty one. */
export function rowOf(duel, whose) {
  const { slots } = board(duel)[whose];
  const marks = { asleep: " zz", spent: " ==", awake: "" };
  const row = slots.map((slot) => (slot ? `${slot.damage}/${slot.life}${marks[slot.status]}` : ""));
  return row.slice(0, slots.findLastIndex(Boolean) + 1);
}

/** A spell or weapon with one effect, for 1 mana. */
export const spellOf = (effect, amount = 1) => spell(effect, 1, effect, amount);

/** The table as an opponent's view shows it. */
export function boardSeenBy(view) {
  const world = view.blankWorld();
  view.imagine(world, new Random(0));
  return boardOf(world, view.seat);
}

/** Deals again all that `seat` cannot see: both piles, the other hand and the next shuffle. */
export function redealHidden(duel, seat, random) {
  for (const side of duel.sides) {
    const hidden = side.seat === seat ? 0 : side.handSize;
    const pool = Int16Array.from([...side.pile.subarray(0, side.pileSize), ...side.hand.subarray(0, hidden)]);
    random.shuffle(pool, pool.length);
    side.hand.set(pool.subarray(0, hidden));
    side.pile.fill(0).set(pool.subarray(hidden));
  }
  duel.random.state = random.below(1 << 30);
}
