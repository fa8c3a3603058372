import { expect, test } from "bun:test";
import { TRAITS } from "../../src/duel/traits.ts";
import { awake, board, creature, duelWith, justSet, refusalOf, rowOf, run, spellOf } from "../support/duels.ts";

const standing = (damage, life, ...traits) => awake(creature(damage, life, traits));

/** By trait, so that a new one cannot ship without a scenario. */
const SCENARIOS = {
  shield: {
    "must be attacked first"() {
      const duel = duelWith({ mine: [awake("Fee")], theirs: [standing(0, 4, "shield")] });
      expect([refusalOf(duel, "attack 0 with 1"), refusalOf(duel, "attack 1 with 1")]).toEqual(["shields", null]);
    },
  },
  speedy: {
    "attacks at once, and can be attacked at once"() {
      const duel = duelWith({ me: { hand: [creature(2, 4, ["speedy"])] }, theirs: [awake("Goblin")] });
      run(duel, "set 1 to 1", "attack 0 with 1", "finish", "attack 1 with 1");
      expect(rowOf(duel, "mine")).toEqual(["2/1 =="]);
    },
    "is awake when it is reborn"() {
      const duel = duelWith({ me: { hand: ["Rebirth"], grave: [creature(2, 4, ["speedy"])] } });
      run(duel, "cast 1");
      expect(rowOf(duel, "mine")).toEqual(["2/4"]);
    },
  },
  sea: {
    "stands in dry and flooded slots alike"() {
      const duel = duelWith({ me: { hand: Array(2).fill(creature(1, 2, ["sea"])), dry: 2 } });
      run(duel, "set 1 to 1", "set 1 to 3");
      expect(rowOf(duel, "mine")).toEqual(["1/2 zz", "", "1/2 zz"]);
    },
  },
  flying: {
    "attacks past shields, but not a sleeping creature"() {
      const theirs = [awake("Miniwall"), awake("Elf"), justSet("Elf")];
      const duel = duelWith({ mine: [standing(1, 1, "flying")], theirs });
      const answers = [0, 1, 2, 3].map((target) => refusalOf(duel, `attack ${target} with 1`));
      expect(answers).toEqual([null, null, null, "target-asleep"]);
    },
  },
  drain: {
    "empties the opponent's mana even with a hit for 0, but not by hitting a creature"() {
      const duel = duelWith({ mine: [standing(1, 1, "drain"), standing(0, 1, "drain")], theirs: [awake("Elf")] });
      run(duel, "attack 1 with 1");
      expect(board(duel).theirs.mana).toBe(15);
      run(duel, "attack 0 with 2");
      expect(board(duel)).toMatchObject({ mine: { mana: 15 }, theirs: { mana: 0, life: 30 } });
    },
  },
  tidal: {
    "hits harder for each of its side's flooded slots beyond two"() {
      expect([7, 5, 4, 2].map((dry) => damageWith("tidal", dry))).toEqual([1, 1, 2, 4]);
    },
  },
  rooted: {
    "hits 2 harder with 4 or more dry slots"() {
      expect([7, 4, 3, 2].map((dry) => damageWith("rooted", dry))).toEqual([3, 3, 1, 1]);
    },
  },
  pack: {
    "hits 1 harder for each neighbour, and the row does not wrap"() {
      const wolf = standing(1, 1, "pack");
      const duel = duelWith({ mine: [wolf, wolf, justSet("Fee"), null, wolf, null, wolf] });
      expect(rowOf(duel, "mine")).toEqual(["2/1", "3/1", "1/1 zz", "", "1/1", "", "1/1"]);
      run(duel, "attack 0 with 2");
      expect(board(duel).theirs.life).toBe(27);
    },
  },
  armour: {
    "takes 1 less from attacks and spells, and is not healed by a hit for 0"() {
      const me = { hand: [spellOf("bolt", 2)] };
      const duel = duelWith({ me, mine: [standing(3, 1), standing(0, 1)], theirs: [standing(0, 8, "armour")] });
      run(duel, "attack 1 with 1", "attack 1 with 2", "cast 1 on 1");
      expect(rowOf(duel, "theirs")).toEqual(["0/5"]);
    },
  },
  thorns: {
    "deals 2 to its attacker, even as it dies, and can kill"() {
      const duel = duelWith({ mine: [standing(1, 5), standing(9, 2)], theirs: [standing(0, 3, "thorns")] });
      run(duel, "attack 1 with 1", "attack 1 with 2");
      expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["1/3 =="], []]);
      expect(board(duel).mine.grave).toHaveLength(1);
    },
  },
  venom: {
    "kills what it wounds, once, but not what its blow cannot pierce"() {
      const theirs = [standing(0, 9), standing(0, 1), standing(0, 9, "armour")];
      const duel = duelWith({ mine: Array(3).fill(standing(1, 1, "venom")), theirs });
      run(duel, "attack 1 with 1", "attack 2 with 2", "attack 3 with 3");
      expect(rowOf(duel, "theirs")).toEqual(["", "", "0/9"]);
      expect(board(duel).theirs.grave).toHaveLength(2);
    },
  },
  crush: {
    "sends on only the damage left over from a kill, which can win"() {
      const theirs = [standing(0, 9), standing(0, 5), standing(0, 1, "armour")];
      const duel = duelWith({ mine: Array(3).fill(standing(5, 1, "crush")), theirs, them: { life: 3 } });
      run(duel, "attack 1 with 1", "attack 2 with 2");
      expect(board(duel).theirs.life).toBe(3);
      run(duel, "attack 3 with 3");
      expect(board(duel)).toMatchObject({ winner: 0, theirs: { life: 0 } });
    },
  },
  leech: {
    "gives its owner the life it takes from the opponent, and none from a creature"() {
      const duel = duelWith({ mine: [standing(3, 1, "leech"), standing(2, 1, "leech")], theirs: [awake("Golem")] });
      run(duel, "attack 0 with 1", "attack 1 with 2");
      expect(board(duel)).toMatchObject({ mine: { life: 33, lifeGained: 3 }, theirs: { life: 27 } });
    },
  },
  regrow: {
    "heals as its owner's turn starts, and keeps life above its own"() {
      const troll = creature(1, 5, ["regrow"]);
      const duel = duelWith({ mine: [awake(troll, 1), awake(troll, 7)] });
      run(duel, "finish");
      expect(rowOf(duel, "mine")).toEqual(["1/1", "1/7"]);
      run(duel, "finish");
      expect(rowOf(duel, "mine")).toEqual(["1/5", "1/7"]);
    },
  },
  grow: {
    "gains 1 damage and 1 life in each of its owner's turns, up to 9"() {
      const duel = duelWith({ mine: [standing(1, 2, "grow"), standing(8, 9, "grow")] });
      run(duel, "finish", "finish", "finish", "finish");
      expect(rowOf(duel, "mine")).toEqual(["3/4", "9/9"]);
    },
  },
};

/** What a creature of 1 damage with `trait` takes from the opponent, on a side with `dry` slots. */
function damageWith(trait, dry) {
  const duel = duelWith({ mine: [standing(1, 1, trait)], me: { dry } });
  run(duel, "attack 0 with 1");
  return 30 - board(duel).theirs.life;
}

for (const [trait, scenarios] of Object.entries(SCENARIOS)) {
  for (const [does, scenario] of Object.entries(scenarios)) test(`a ${trait} creature ${does}`, scenario);
}

test("every trait has a scenario", () => {
  expect(Object.keys(SCENARIOS).sort()).toEqual(Object.keys(TRAITS).sort());
});
