import { describe, expect, test } from "bun:test";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { Random } from "../../src/base/random.ts";
import { maskDuel, standIn } from "../../src/duel/masked.ts";
import { creature, run } from "../support/duels.ts";
import { fightWith, SHIPPED_FOES, shippedFight } from "../support/fights.ts";
import { turnOf, viewOf } from "./seats.ts";

const raider = creature(6, 2, [], { name: "Raider" });
const guard = creature(2, 9, [], { name: "Guard", cost: 3 });

describe.each(["normal", "hard", "expert"])("%s in a fight", (level) => {
  const opponent = OPPONENTS[level];

  test("blocks an arrival before it comes", () => {
    expect(turnOf(opponent, fightWith({ waves: [[[raider, 2]], []], hand: [guard] }))).toEqual([
      "set 1 to 2",
      "finish",
    ]);
  });

  test("keeps a creature out of quicksand and whirlpools", () => {
    for (const kind of ["quicksand", "whirlpool"]) {
      const duel = fightWith({ terrain: { kind, lanes: [1, 2, 4, 5] }, hand: [guard] });
      expect(turnOf(opponent, duel)).toEqual(["set 1 to 3", "finish"]);
    }
  });

  test("spends what it has to save a wound in the last round of a fight that it need only outlast", () => {
    const formation = [[creature(1, 9, [], { name: "Gnat" }), 4]];
    const duel = fightWith({
      goal: { kind: "outlast", rounds: 1 },
      formation,
      hand: [creature(0, 1, [], { cost: 5 })],
    });
    expect(turnOf(opponent, duel)).toEqual(["set 1 to 4", "finish"]);
  });

  test("goes on from a save as it would have", () => {
    const duel = shippedFight(SHIPPED_FOES[0], new Random(1));
    for (let turn = 0; turn < 2 && duel.winner === null; turn++) {
      const loaded = standIn(JSON.parse(JSON.stringify(maskDuel(duel, 0))));
      expect(opponent(viewOf(loaded), new Random(turn))).toBe(opponent(viewOf(duel), new Random(turn)));
      turnOf(OPPONENTS.normal, duel);
      if (duel.winner === null) run(duel, "finish");
    }
  });
});
