import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { copyDuel } from "../../src/duel/state.ts";
import { duelChecksum } from "../../src/game/checksum.ts";
import { awake, creature, duelWith, justSet, movesOf, spellOf } from "../support/duels.ts";
import { copyOf, turnOf } from "./seats.ts";

const wall = (life) => awake(creature(0, life, ["shield"]));
const hitter = (damage, traits) => awake(creature(damage, 3, traits));

describe.each(["normal", "hard"])("%s wins at once", (level) => {
  test.each([
    [
      "by sharing its attackers exactly among the shields",
      { mine: [5, 4, 3, 3, 2, 6].map((damage) => hitter(damage)), theirs: [wall(7), wall(9)], them: { life: 7 } },
    ],
    ["with Dracula from behind a wall", { theirs: [wall(9)], me: { hand: ["Dracula", "Dracula"] }, them: { life: 4 } }],
    [
      "with two small speedy creatures where one big one falls short",
      {
        me: {
          mana: 6,
          hand: [
            [6, 5],
            [4, 3],
            [4, 3],
          ].map(([damage, cost]) => creature(damage, 1, ["speedy"], { cost })),
        },
        them: { life: 8 },
      },
    ],
    [
      "by sacrificing a speedy creature and raising it",
      { me: { mana: 5, hand: ["Rebirth", creature(9, 9, ["speedy"], { cost: 15 })] }, them: { life: 9 } },
    ],
    [
      "by stealing the shield with Traitor",
      { mine: [hitter(3)], theirs: [awake("Troll"), wall(9)], me: { hand: ["Traitor"] }, them: { life: 3 } },
    ],
    [
      "by leaving the last life to a draw from an empty pile",
      { mine: [hitter(4)], theirs: [awake("Bigfoot")], them: { life: 5, pile: [] } },
    ],
    [
      "by rousing a creature that has attacked",
      { mine: [hitter(5)], theirs: [wall(5)], me: { weapon: spellOf("rouse") }, them: { life: 5 } },
    ],
    [
      "by sending a flier at the shield",
      { mine: [hitter(8), hitter(2, ["flying"])], theirs: [wall(2)], them: { life: 8 } },
    ],
  ])("%s", (_how, position) => {
    const duel = duelWith(position);
    turnOf(OPPONENTS[level], duel);
    expect(duel.winner).toBe(0);
  });
});

/** Tries every legal move in every order. */
function canWin(duel, seen = new Set(), spare = [], depth = 0) {
  spare[depth] ??= copyOf(duel);
  const next = spare[depth];
  return movesOf(duel).some((move) => {
    copyDuel(duel, next);
    play(next, move);
    if (next.winner !== null || move === FINISH) return next.winner === 0;
    const { grave, graveSize, weaponUsed } = next.active;
    const position = `${duelChecksum(next)} ${grave[graveSize - 1]} ${weaponUsed}`;
    return !seen.has(position) && seen.add(position) && canWin(next, seen, spare, depth + 1);
  });
}

const between = (min, max) => fc.integer({ min, max });

/** Small enough to search in full. A pile holds only a spell that cannot help, as what is drawn is not on the board. */
function positions(traits, spells, weapon = fc.constant(null)) {
  const creatures = (likely) =>
    fc
      .tuple(between(0, 6), between(1, 6), fc.subarray(traits, { maxLength: 1 }), fc.subarray([likely]), between(1, 9))
      .map(([damage, life, some, more, cost]) => creature(damage, life, [...new Set([...some, ...more])], { cost }));
  const slots = (placed) => fc.array(placed, { maxLength: 3, size: "max" });
  const pile = fc.subarray(["Healer"]);
  return fc.record({
    mine: slots(creatures("drain").map((card) => awake(card))),
    theirs: slots(
      creatures("shield").chain((card) =>
        fc.constantFrom(awake(card), card.traits.length > 0 ? awake(card) : justSet(card)),
      ),
    ),
    me: fc.record({
      hand: fc.array(fc.oneof(creatures("speedy"), spells), { minLength: 1, maxLength: 3 }),
      grave: fc.array(creatures("speedy"), { maxLength: 1 }),
      life: between(1, 5),
      mana: between(2, 15),
      dry: between(3, 4),
      pile,
      weapon,
    }),
    them: fc.record({ life: between(1, 12), pile }),
  });
}

const effects = ["bolt", "blast", "storm", "rally", "empower", "rouse", "sweep", "mana", "rebirth", "steal", "ebb"];
const expeditionSpell = fc.tuple(fc.constantFrom(...effects), between(1, 3)).map((args) => spellOf(...args));

test.each([
  [
    "the bonus rules",
    1500,
    positions(["shield", "speedy"], fc.constantFrom("Healer", "Relief", "Rebirth", "Dracula", "Traitor")),
  ],
  [
    "an expedition",
    400,
    positions(
      ["flying", "crush", "venom", "armour", "thorns", "pack", "tidal"],
      expeditionSpell,
      fc.option(expeditionSpell),
    ),
  ],
])(
  "with the cards of %s, normal wins this turn whenever any order of moves does",
  async (_rules, numRuns, arbitrary) => {
    let wins = 0;
    const agrees = (position) => {
      const duel = duelWith(position);
      const possible = canWin(duel);
      wins += Number(possible);
      turnOf(OPPONENTS.normal, duel);
      expect(duel.winner === 0).toBe(possible);
    };
    await fc.assert(fc.property(arbitrary, agrees), { numRuns, seed: 3 });
    expect(wins).toBeGreaterThan(numRuns / 5);
    expect(wins).toBeLessThan(numRuns * 0.8);
  },
);
