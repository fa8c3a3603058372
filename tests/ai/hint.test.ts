import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { hint } from "../../src/ai/hint.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { moveText } from "../../src/duel/notation.ts";
import { randomPlay, TABLES } from "../duel/tables.ts";
import { awake, duelWith } from "../support/duels.ts";
import { viewOf } from "./seats.ts";

test.each([
  [
    "you can win this turn",
    "attack 0 with 1",
    { mine: [awake("Goblin")], theirs: [awake("Kevin")], them: { life: 3 } },
  ],
  [
    "keeps you alive through their attack",
    "attack 1 with 1",
    { mine: [awake("Goblin")], theirs: [awake("Troll")], me: { life: 8 } },
  ],
  ["kills it before it strikes again", "attack 1 with 1", { mine: [awake("Goblin")], theirs: [awake("Bigfoot")] }],
  ["breaks a shield", "attack 1 with 1", { mine: [awake("Greif")], theirs: [awake("Miniwall")] }],
  ["empties their mana", "attack 0 with 1", { mine: [awake("Smaug")] }],
  [
    "a spell can then raise it",
    "sacrifice 1",
    { theirs: [awake("Elf")], me: { mana: 5, hand: ["Cristian", "Rebirth"] } },
  ],
  ["brings a creature back", "cast 1", { theirs: [awake("Elf")], me: { hand: ["Rebirth"], grave: ["Golem"] } }],
  ["nothing is left to do", "finish", {}],
])('a hint says "%s"', (why, command, position) => {
  const advice = hint(viewOf(duelWith(position)), new Random(1));
  expect([moveText(advice.move), ENGLISH.tell(advice.why)]).toEqual([command, why]);
});

test("a hint is the move that hard would make, with a short reason", async () => {
  const agrees = (table) => {
    for (const { duel, move } of randomPlay(table, 1).take(30)) {
      if (move === undefined) continue;
      const advice = hint(viewOf(duel), new Random(9));
      expect(advice.move).toBe(OPPONENTS.hard(viewOf(duel), new Random(9)));
      expect(ENGLISH.tell(advice.why)).toMatch(/^[a-z ]{10,40}$/);
    }
  };
  await fc.assert(fc.property(TABLES.expedition, agrees), { numRuns: 2, seed: 6 });
});
