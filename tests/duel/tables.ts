// Random tables, and random play on them.

import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import {
  attackMove,
  FINISH,
  kindOf,
  MoveKind,
  makeMove,
  NOWHERE,
  sacrificeMove,
  setMove,
} from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { deckTable, startDuel } from "../../src/duel/setup.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { card, creature, movesOf, spellOf } from "../support/duels.ts";

const between = (min, max) => fc.integer({ min, max });
const effect = (names) => fc.record({ name: fc.constantFrom(...names), amount: between(1, 3) });
const unaimed = fc.array(effect(Object.keys(EFFECTS).filter((name) => EFFECTS[name].aim === "nothing")), {
  maxLength: 1,
});

function creatures(traits, dearest, effects = fc.constant([])) {
  return fc
    .tuple(between(0, 9), between(1, 9), fc.subarray(traits, { maxLength: 2 }), between(1, dearest), effects)
    .map(([damage, life, traits, cost, effects]) => creature(damage, life, traits, { cost, effects }));
}

const decks = (cards, minLength) => fc.array(cards, { minLength, maxLength: 30, size: "max" });

function deckTables(traits, spells) {
  const deck = decks(fc.oneof(creatures(traits, 15), creatures(traits, 5), fc.constantFrom(...spells.map(card))), 10);
  return fc.tuple(deck, deck, fc.constantFrom("classic", "even")).map((args) => deckTable(...args));
}

const anySpell = fc
  .tuple(effect(Object.keys(EFFECTS)), unaimed, between(0, 4))
  .map(([first, more, cost]) => ({ ...spellOf(first.name), cost, effects: [first, ...more] }));

const expeditionSide = fc.record({
  deck: decks(fc.oneof(creatures(Object.keys(TRAITS), 5, unaimed), anySpell), 1),
  weapon: fc.option(anySpell),
  values: fc.record({ life: between(1, 40), mana: between(0, 5), hand: between(0, 6), dry: between(2, 7) }),
});

const expeditionTables = fc.tuple(expeditionSide, expeditionSide).map((halves) => {
  const table = deckTable(halves[0].deck, halves[1].deck, "classic");
  const cards = [...table.cards];
  const sides = halves.map(({ weapon, values }, seat) => ({
    ...table.sides[seat],
    ...values,
    weapon: weapon && cards.push(weapon) - 1,
  }));
  return { cards, sides, refillsPiles: true };
});

const SPELLS = ["Healer", "Relief", "Rebirth", "Dracula"];
export const TABLES = {
  classic: deckTables(["shield", "drain"], SPELLS),
  bonus: deckTables(["shield", "drain", "speedy"], [...SPELLS, "Traitor"]),
  expedition: expeditionTables,
};

/** Yields a duel at each decision, with the move about to be made, and at its end, with no move. */
export function* randomPlay(table, seed) {
  const duel = startDuel(table, seed);
  const random = new Random(seed);
  while (duel.winner === null) {
    // Sacrificing less often than chance would lets hands and boards fill up.
    const moves = movesOf(duel);
    const first = random.pick(moves);
    const move = kindOf(first) === MoveKind.Sacrifice ? random.pick(moves) : first;
    yield { duel, move };
    play(duel, move);
  }
  yield { duel };
}

const PLACES = [0, 1, 2, 3, 4, 5, 6];
const AIMS = [[NOWHERE, NOWHERE], ...PLACES.flatMap((target) => [...PLACES, NOWHERE].map((slot) => [target, slot]))];

/** Every move that can be typed, but `quit`. */
export const EVERY_MOVE = [
  FINISH,
  ...AIMS.map((aim) => makeMove(MoveKind.Use, NOWHERE, ...aim)),
  ...PLACES.flatMap((source) => [
    sacrificeMove(source),
    ...PLACES.map((slot) => setMove(source, slot)),
    ...[...PLACES, NOWHERE].map((target) => attackMove(source, target)),
    ...AIMS.map((aim) => makeMove(MoveKind.Cast, source, ...aim)),
  ]),
];
