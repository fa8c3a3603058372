import { expect, test } from "bun:test";
import { playOn } from "../../src/ai/puzzle-search.ts";
import { randomMove } from "../../src/ai/random-move.ts";
import { Random } from "../../src/base/random.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { boardOf } from "../../src/duel/board.ts";
import { FINISH, kindOf, MoveKind } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { FIGHT_RULES, TIDE_RULES } from "../../src/duel/rules.ts";
import { deckTable, startDuel, tideTable } from "../../src/duel/setup.ts";
import { DuelView } from "../../src/duel/view.ts";
import { diagramOf, layDiagram } from "../../src/puzzle/diagram.ts";
import { makePuzzle, parsePuzzle } from "../../src/puzzle/format.ts";
import { content } from "../support/content.ts";
import { SHIPPED_FOES, shippedFight } from "../support/fights.ts";

function table(duel) {
  const { mine, theirs, tide } = boardOf(duel, 0);
  const figures = (one) => one && [one.card.name, one.damage, one.life, one.status, one.stunned];
  return [tide?.dry, ...[mine, theirs].map(({ life, slots }) => [life, slots.map(figures)])];
}

function stored(diagram) {
  const found = "2030-01-01T00:00:00.000Z";
  const read = parsePuzzle(makePuzzle({ id: "0".repeat(12), task: "win", moves: 1, diagram, found }), "file");
  expect(read.error).toBeUndefined();
  return read.value.diagram;
}

/** Plays each turn at random, in the duel and in its stored diagram, and returns how many went the same way to the end. */
function compareTurns(duel, rules, random) {
  let compared = 0;
  while (duel.winner === null && duel.round < 6) {
    const twin = layDiagram(stored(diagramOf(duel, rules, duel.extension?.setup.fullLife ?? [30, 30])));
    // A diagram has no piles and no other hand, so the two part ways once a card is drawn or counted.
    let isAlike = !/"(hand|empty-hand)"/.test(
      JSON.stringify([duel.cards.map(({ spec }) => spec), duel.extension?.setup]),
    );
    for (let move = -1; move !== FINISH && duel.winner === null; ) {
      if (isAlike) expect(table(twin)).toEqual(table(duel));
      move = randomMove(new DuelView(duel, duel.active.seat), random);
      const events = [];
      (duel.fight ? playOn : play)(duel, move, events);
      const turn = events.findLastIndex(({ type }) => type === "turn");
      isAlike &&= !events
        .slice(0, turn < 0 ? undefined : turn)
        .some(({ type, seat }) => /draw|refill/.test(type) && (seat === 0 || !duel.fight));
      isAlike &&= kindOf(move) !== MoveKind.Finish || duel.tides !== null;
      if (isAlike) (duel.fight ? playOn : play)(twin, move);
    }
    if (isAlike) expect(table(twin)).toEqual(table(duel));
    compared += Number(isAlike || !duel.tides);
  }
  return compared;
}

test("a stored diagram of a fight plays its turn, and the foe's answer, as the fight does", () => {
  const random = new Random(1);
  const turns = SHIPPED_FOES.map((foe) => compareTurns(shippedFight(foe, random), FIGHT_RULES, random));
  expect(turns.reduce((a, b) => a + b)).toBeGreaterThan(100);
});

test("so does that of a duel of two decks, from either seat and under both rule sets", () => {
  const random = new Random(2);
  const turns = builtInDecks(content).flatMap(({ deck: { cards } }) =>
    [deckTable, tideTable].map((lay) => compareTurns(startDuel(lay(cards, cards, "even"), 3), TIDE_RULES, random)),
  );
  expect(turns.reduce((a, b) => a + b)).toBeGreaterThan(100);
});
