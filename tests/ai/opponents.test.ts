import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { LEVELS } from "../../src/ai/levels.ts";
import { OPPONENTS, opponentWith } from "../../src/ai/opponents.ts";
import { STYLES } from "../../src/ai/styles.ts";
import { Random } from "../../src/base/random.ts";
import { kindOf, MoveKind, NOWHERE, targetOf } from "../../src/duel/move.ts";
import { moveText } from "../../src/duel/notation.ts";
import { deckTable, startDuel } from "../../src/duel/setup.ts";
import { duelChecksum } from "../../src/game/checksum.ts";
import { randomPlay, TABLES } from "../duel/tables.ts";
import { awake, board, boardSeenBy, creature, duelWith, exampleCards, movesOf, spellOf } from "../support/duels.ts";
import { copyOf, turnOf, viewOf } from "./seats.ts";

const seeds = fc.integer({ min: 0, max: 1e6 });

/** Every `step`th decision of a random duel. */
function* decisions(table, seed, step) {
  let count = 0;
  for (const { duel, move } of randomPlay(table, seed)) {
    if (move !== undefined && ++count % step === 0) yield duel;
  }
}

/** The same duel with other cards in the waiting side's hand, both piles in another order, and other refills to come. */
function rearranged(duel, random) {
  const other = copyOf(duel);
  const { hand, handSize, pile, pileSize } = other.waiting;
  const hidden = Int16Array.of(...hand.subarray(0, handSize), ...pile.subarray(0, pileSize));
  random.shuffle(hidden, hidden.length);
  hand.set(hidden.subarray(0, handSize));
  pile.set(hidden.subarray(handSize));
  random.shuffle(other.active.pile, other.active.pileSize);
  other.random.state = random.below(1000);
  return other;
}

describe.each(LEVELS)("%s", (level) => {
  const opponent = OPPONENTS[level];
  const isSlow = level === "hard" || level === "expert";
  const slowRuns = level === "expert" ? 1 : 2;

  test.each(Object.keys(TABLES))("plays only legal moves, to the end of any %s duel", async (rules) => {
    const playsOut = (table, seed) => {
      const duel = startDuel(table, seed);
      for (let turn = 0; duel.winner === null; turn++) {
        turnOf(duel.active.seat === seed % 2 ? opponent : OPPONENTS.easy, duel, seed);
        expect(turn).toBeLessThan(500);
      }
    };
    await fc.assert(fc.property(TABLES[rules], seeds, playsOut), { numRuns: isSlow ? slowRuns : 30, seed: 1 });
  });

  test.each(Object.keys(TABLES))("makes the same move whatever the cards it cannot see, in %s duels", async (rules) => {
    const ignoresHidden = (table, seed) => {
      for (const duel of decisions(table, seed, isSlow ? 17 : 3)) {
        const before = duelChecksum(duel);
        const move = opponent(viewOf(duel), new Random(seed));
        expect(opponent(viewOf(rearranged(duel, new Random(seed))), new Random(seed))).toBe(move);
        expect(duelChecksum(duel)).toBe(before);
      }
    };
    await fc.assert(fc.property(TABLES[rules], seeds, ignoresHidden), { numRuns: isSlow ? slowRuns + 1 : 15, seed: 2 });
  });

  test("remembers nothing between moves, so a duel that was loaded goes on as it would have", () => {
    const table = deckTable(exampleCards, exampleCards, "even");
    const duel = startDuel(table, 5);
    for (let turn = 0; turn < (isSlow ? 5 : 8); turn++) {
      // A duel from another `startDuel` shares no working memory with the first.
      const loaded = copyOf(duel, startDuel(table, 0));
      expect(turnOf(opponent, loaded, turn)).toEqual(turnOf(opponent, duel, turn));
    }
  });
});

test.each(Object.keys(TABLES))(
  "random picks every legal move, and no other, equally often in %s duels",
  async (rules) => {
    const isUniform = (table, seed) => {
      const random = new Random(seed);
      for (const duel of decisions(table, seed, 5)) {
        const legal = movesOf(duel);
        const view = viewOf(duel);
        const picks = Map.groupBy(Array(200 * legal.length).keys(), () => OPPONENTS.random(view, random));
        expect([...picks.keys()].sort()).toEqual(legal.sort());
        expect([...picks.values()].filter(({ length }) => Math.abs(length - 200) > 75)).toEqual([]);
      }
    };
    await fc.assert(fc.property(TABLES[rules], seeds, isUniform), { numRuns: 15, seed: 4 });
  },
);

describe.each(["normal", "hard", "expert"])("%s", (level) => {
  const opponent = OPPONENTS[level];

  test("gangs up on a creature that would kill it", () => {
    const duel = duelWith({ mine: [awake("Matthias"), awake("Kankra")], theirs: [awake("Golem")], me: { life: 7 } });
    turnOf(opponent, duel);
    expect(board(duel).theirs.grave.map(({ name }) => name)).toEqual(["Golem"]);
  });

  test("sacrifices a giant that it cannot pay for, and raises it", () => {
    const duel = duelWith({ theirs: [awake("Elf")], me: { mana: 5, hand: ["Rebirth", "Cristian"] } });
    expect(turnOf(opponent, duel)).toEqual(["sacrifice 2", "cast 1", "finish"]);
  });

  test("aims its weapon at the creature it can kill", () => {
    const duel = duelWith({ theirs: [awake("Geist"), awake("Bigfoot")], me: { life: 15, weapon: spellOf("bolt", 3) } });
    expect(turnOf(opponent, duel)).toEqual(["use on 2", "finish"]);
  });

  test("does not draw itself to death", () => {
    const duel = duelWith({ me: { life: 3, hand: ["Relief"], pile: [] } });
    turnOf(opponent, duel);
    expect(duel.winner).toBeNull();
  });
});

test("normal puts a sea creature in the water, and leaves the land to the others", () => {
  const duel = duelWith({ mine: [awake("Elf")], me: { dry: 2, hand: [creature(3, 3, ["sea"]), "Goblin"] } });
  turnOf(OPPONENTS.normal, duel);
  expect(
    board(duel)
      .mine.slots.map((slot) => slot?.card.name ?? null)
      .slice(0, 3),
  ).toEqual(["Elf", "Goblin", "Test"]);
});

test("normal guards against wounds that an expedition would keep", () => {
  const position = { mine: [awake("Bigfoot")], theirs: [awake(creature(2, 1))], them: { life: 20 } };
  const firstMove = (refillsPiles) => turnOf(OPPONENTS.normal, duelWith({ ...position, refillsPiles }))[0];
  expect(firstMove(false)).toBe("attack 0 with 1");
  expect(firstMove(true)).toBe("attack 1 with 1");
});

test("easy at times hits the player where it should kill a creature", () => {
  const duel = duelWith({ mine: [awake("Greif")], theirs: [awake("Kevin")] });
  const moves = Array.from({ length: 40 }, (_, seed) => moveText(OPPONENTS.easy(viewOf(duel), new Random(seed))));
  expect(new Set(moves)).toEqual(new Set(["attack 0 with 1", "attack 1 with 1"]));
});

test("a guarded foe kills a small creature where a steady one presses a weakened player", () => {
  const position = { mine: [awake("Bigfoot")], theirs: [awake(creature(2, 1))], them: { life: 11 } };
  const firstMove = (style) => turnOf(opponentWith("normal", STYLES[style].weights), duelWith(position))[0];
  expect(firstMove("steady")).toBe("attack 0 with 1");
  expect(firstMove("guarded")).toBe("attack 1 with 1");
});

describe.each(["easy", "normal"])("at %s", (level) => {
  const canFinish = (view) => boardSeenBy(view).theirs.life < 15;

  /** How a style plays the second seat in a few duels. */
  function habitsOf(style) {
    const counts = { choices: 0, atPlayer: 0, turns: 0, sets: 0 };
    const watched = (view, random) => {
      const move = opponentWith(level, STYLES[style].weights)(view, random);
      const hasTargets =
        boardSeenBy(view).theirs.slots.some((slot) => slot && slot.status !== "asleep") && !canFinish(view);
      if (kindOf(move) === MoveKind.Attack && hasTargets) counts.choices++;
      if (targetOf(move) === NOWHERE && kindOf(move) === MoveKind.Attack && hasTargets) counts.atPlayer++;
      if (kindOf(move) === MoveKind.Set) counts.sets++;
      if (kindOf(move) === MoveKind.Finish) counts.turns++;
      return move;
    };
    for (let seed = 0; seed < 20; seed++) {
      const duel = startDuel(deckTable(exampleCards, exampleCards, "even"), seed);
      while (duel.winner === null)
        turnOf(duel.active.seat === 1 ? watched : OPPONENTS.easy, duel, 100 * seed + 10 * duel.round);
    }
    return { atPlayer: counts.atPlayer / counts.choices, setsPerTurn: counts.sets / counts.turns };
  }

  test("a reckless foe hits the player more than a steady one, and a cunning foe sets fewer creatures", () => {
    const [steady, reckless, cunning] = ["steady", "reckless", "cunning"].map(habitsOf);
    expect(reckless.atPlayer).toBeGreaterThan(steady.atPlayer + 0.2);
    expect(cunning.setsPerTurn).toBeLessThan(0.95 * steady.setsPerTurn);
  });
});
