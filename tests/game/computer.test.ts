import { expect, test } from "bun:test";
import { deckTable } from "../../src/duel/setup.ts";
import { Game } from "../../src/game/game.ts";
import { duelStart } from "../../src/game/setup.ts";
import { spellOf } from "../support/duels.ts";
import { type } from "../support/games.ts";

test.each(["easy", "normal", "hard"])("%s ends its turn even if its cards draw each other for ever", (opponent) => {
  const effects = [
    { name: "draw", amount: 1 },
    { name: "siphon", amount: 1 },
  ];
  const deck = Array(600).fill({ ...spellOf("draw"), cost: 0, effects });
  const table = deckTable(deck, deck, "classic");
  const sides = table.sides.map((side) => ({ ...side, life: 999 }));
  const game = Game.begin(duelStart({ ...table, sides, seed: 1, names: ["Ada", "Bo"], title: "Loop", opponent }));
  expect(type(game, "finish").timeline.pointer).toBeLessThanOrEqual(66);
  expect(game.position.seatToAct).toBe(0);
});
