import { expect, test } from "bun:test";
import { hint } from "../../src/ai/hint.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { powerText } from "../../src/duel/abilities/text.ts";
import { cardTags, cardText } from "../../src/duel/card.ts";
import { maskDuel, standIn } from "../../src/duel/masked.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { refusal } from "../../src/duel/refusal.ts";
import { DECK_RULES } from "../../src/duel/rules.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { Counter, hasSlot, SLOTS } from "../../src/duel/state.ts";
import { DuelView } from "../../src/duel/view.ts";
import { movesOf } from "../support/duels.ts";
import { ableTable } from "./able-tables.ts";
import { EVERY_MOVE } from "./tables.ts";

/** Plays duels on random tables, calling `check` before each move. `choose` never ends a turn while it need not. */
function onRandomTables(games, check, choose = (duel, random) => random.pick(movesOf(duel).slice(0, -1)) ?? FINISH) {
  for (let seed = 0; seed < games; seed++) {
    const random = new Random(seed);
    const table = ableTable(random);
    const duel = startDuel(table, seed);
    while (duel.winner === null) {
      const move = choose(duel, random);
      check(duel, move, table);
      play(duel, move);
    }
  }
}

const slotsOf = (side) => [...Array(SLOTS).keys()].filter((slot) => hasSlot(side.occupied, slot));

test("every turn and every duel ends, no card is made or lost, and nothing impossible stands in a slot", () => {
  onRandomTables(300, (duel, _move, table) => {
    const standing = duel.sides.flatMap((side) =>
      slotsOf(side).map((slot) => ({ side, slot, card: duel.cards[side.slotCard[slot]] })),
    );
    const held = duel.sides.reduce(
      (sum, side) => sum + side.handSize + side.pileSize + side.graveSize + side.discardSize,
      0,
    );
    const isSound = ({ side, slot, card }) =>
      (card.sea || slot < side.dry) &&
      side.slotLife[slot] > 0 &&
      side.slotLife[slot] < 10 &&
      side.slotDamage[slot] >= 0 &&
      hasSlot(side.shields, slot) === card.shield;
    expect({
      endless:
        duel.active.counters[Counter.Plays] > DECK_RULES.movesATurn || duel.round > DECK_RULES.stormRound.classic + 25,
      cards: held + standing.filter(({ card }) => !card.token).length,
      sound: standing.every(isSound),
      overflows: duel.sides.some((side) => Math.max(side.pileSize, side.graveSize, side.discardSize) > side.capacity),
    }).toEqual({
      endless: false,
      cards: table.sides[0].deck.length + table.sides[1].deck.length,
      sound: true,
      overflows: false,
    });
  });
});

test("the legal moves are exactly those that are not refused", () => {
  onRandomTables(8, (duel) => {
    expect(new Set(movesOf(duel))).toEqual(new Set(EVERY_MOVE.filter((move) => refusal(duel, move) === null)));
  });
});

test("a move does on a seat's knowledge, sent as JSON, what it does on the duel", () => {
  onRandomTables(15, (duel, move) => {
    const { seat } = duel.active;
    const rebuilt = standIn(JSON.parse(JSON.stringify(maskDuel(duel, seat))));
    expect(new DuelView(rebuilt, seat).preview(move)).toEqual(new DuelView(duel, seat).preview(move));
  });
});

test.each([
  ["easy", 40],
  ["normal", 40],
  ["hard", 2],
])("%s makes only legal moves, whatever the abilities", (level, games) => {
  const choose = (duel, random) => {
    const view = new DuelView(duel, duel.active.seat);
    if (level !== "hard") return OPPONENTS[level](view, random);
    // These duels are long, so most moves are left to a quicker player.
    return random.below(8) === 0 ? hint(view, random).move : OPPONENTS.normal(view, random);
  };
  onRandomTables(games, (duel, move) => expect(refusal(duel, move)).toBeNull(), choose);
});

test("every ability has a text and a tag that fits", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { cards, sides } = ableTable(new Random(seed));
    const texts = [
      ...cards.map((one) => ENGLISH.tell(cardText(one, "tides"))),
      ...sides[0].powers.map((one) => ENGLISH.tell(powerText(one, "foe"))),
    ];
    expect(texts.filter((text) => /undefined|null|NaN| {2}|: \./.test(text))).toEqual([]);
    expect(cards.flatMap((one) => cardTags(one)).filter((tag) => tag.length > 9)).toEqual([]);
  }
});
