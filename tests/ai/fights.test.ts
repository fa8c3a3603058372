import { describe, expect, test } from "bun:test";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { STEADY } from "../../src/ai/styles.ts";
import { judge } from "../../src/ai/tides/judge.ts";
import { Verdicts } from "../../src/ai/tides/verdicts.ts";
import { Random } from "../../src/base/random.ts";
import { effort } from "../../src/duel/effort.ts";
import { legalMoves } from "../../src/duel/legal.ts";
import { maskDuel, standIn } from "../../src/duel/masked.ts";
import { MAX_MOVES } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { blankLike, copyDuel } from "../../src/duel/state.ts";
import { DuelView } from "../../src/duel/view.ts";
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

test("a verdict that is remembered is the one that judging would give, at the same effort", () => {
  const moves = new Int32Array(MAX_MOVES);
  const measured = (verdict) => {
    const before = effort.abilities;
    return [verdict(), effort.abilities - before];
  };
  for (const [seed, foe] of SHIPPED_FOES.entries()) {
    const random = new Random(seed);
    const duel = shippedFight(foe, random);
    const [verdicts, world, trial] = [new Verdicts(), blankLike(duel), blankLike(duel)];
    const after = (move) => {
      copyDuel(world, trial);
      play(trial, move);
      return trial;
    };
    while (duel.winner === null) {
      new DuelView(duel, duel.active.seat).imagine(world, random);
      const legal = moves.slice(0, legalMoves(world, moves));
      for (const move of legal) {
        const looksAhead = random.below(4) > 0;
        expect(measured(() => verdicts.on(after(move), STEADY, looksAhead))).toEqual(
          measured(() => judge(after(move), STEADY, looksAhead)),
        );
      }
      play(duel, random.pick(legal));
    }
  }
});
