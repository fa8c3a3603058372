import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { cardTags, cardText } from "../../src/duel/card.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import {
  awake,
  board,
  creature,
  duelWith,
  justSet,
  namesOf,
  refusalOf,
  rowOf,
  run,
  spellOf,
} from "../support/duels.ts";

const fish = awake(creature(1, 2, ["sea"]));

/** By effect, so that a new one cannot ship without a scenario. `holding` lays a duel with that spell in hand. */
const SCENARIOS = {
  mend: {
    "gives own creatures life, up to 9"(holding) {
      const duel = holding(3, { mine: [awake("Fee"), awake("Golem")] });
      run(duel, "cast 1");
      expect(rowOf(duel, "mine")).toEqual(["1/4", "7/9"]);
    },
  },
  draw: {
    "draws that many cards"(holding) {
      const duel = holding(2);
      run(duel, "cast 1");
      expect(board(duel).mine).toMatchObject({ handSize: 2, pileSize: 3 });
    },
  },
  rebirth: {
    "needs a dry slot for a land creature, but not for a sea creature"(holding) {
      const revived = (dead) => {
        const duel = holding(1, { mine: [fish, fish], me: { dry: 2, grave: [dead] } });
        run(duel, "cast 1");
        return rowOf(duel, "mine").slice(2);
      };
      expect([revived("Elf"), revived(fish.card)]).toEqual([[], ["1/2 zz"]]);
    },
  },
  siphon: {
    "moves life from the opponent to the caster"(holding) {
      const duel = holding(4);
      run(duel, "cast 1");
      expect(board(duel)).toMatchObject({ mine: { life: 34 }, theirs: { life: 26 } });
    },
  },
  steal: {
    "keeps what was done to the creature, and puts only a sea creature in a flooded slot"(holding) {
      const duel = holding(1, { theirs: [awake("Elf"), fish], me: { dry: 2, weapon: spellOf("weaken") } });
      expect(refusalOf(duel, "cast 1 on 1 to 3")).toBe("flooded");
      run(duel, "use on 2", "cast 1 on 2 to 3");
      expect(rowOf(duel, "mine")).toEqual(["", "", "0/2"]);
    },
  },
  bolt: {
    "hits one enemy creature, even one asleep behind a shield"(holding) {
      const duel = holding(3, { theirs: [awake("Miniwall"), justSet("Golem")] });
      run(duel, "cast 1 on 2");
      expect(rowOf(duel, "theirs")).toEqual(["0/4", "7/5 zz"]);
    },
    "needs a creature and no slot"(holding) {
      const duel = holding(3, { theirs: [awake("Elf")] });
      const answers = ["cast 1", "cast 1 on 2", "cast 1 on 1 to 1"].map((command) => refusalOf(duel, command));
      expect(answers).toEqual(["needs-target", "no-target", "not-aimed"]);
    },
  },
  blast: {
    "hits the opponent past shields, and takes no aim"(holding) {
      const duel = holding(4, { theirs: [awake("Miniwall")], them: { life: 4 } });
      expect(refusalOf(duel, "cast 1 on 1")).toBe("not-aimed");
      run(duel, "cast 1");
      expect(board(duel)).toMatchObject({ winner: 0, mine: { life: 30 } });
    },
  },
  storm: {
    "hits every enemy creature and no other"(holding) {
      const duel = holding(2, { mine: [awake("Fee")], theirs: [awake("Goblin"), justSet("Elf"), awake("Fee")] });
      run(duel, "cast 1");
      expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["1/1"], ["", "3/2 zz"]]);
      expect(namesOf(board(duel).theirs.grave)).toEqual(["Goblin", "Fee"]);
    },
  },
  breaker: {
    "hits the opponent harder for each of their flooded slots beyond two"(holding) {
      const lifeLeft = (dry) => {
        const duel = holding(2, { them: { dry } });
        run(duel, "cast 1");
        return board(duel).theirs.life;
      };
      expect([7, 5, 4, 2].map(lifeLeft)).toEqual([28, 28, 27, 25]);
    },
  },
  rally: {
    "gives own creatures damage for good, up to 9"(holding) {
      const duel = holding(2, { mine: [awake("Fee"), awake("Troll")], theirs: [awake("Fee")] });
      run(duel, "cast 1", "finish", "finish");
      expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["3/1", "9/1"], ["1/1"]]);
    },
  },
  empower: {
    "gives one own creature damage and life"(holding) {
      const duel = holding(2, { mine: [awake("Fee"), awake("Fee")], theirs: [null, null, awake("Fee")] });
      expect(refusalOf(duel, "cast 1 on 3")).toBe("no-target");
      run(duel, "cast 1 on 2");
      expect(rowOf(duel, "mine")).toEqual(["1/1", "3/3"]);
    },
  },
  weaken: {
    "takes damage from an enemy creature, down to 0"(holding) {
      const duel = holding(2, { theirs: [awake("Elf"), awake("Fee")], me: { weapon: spellOf("weaken", 2) } });
      run(duel, "cast 1 on 1", "use on 2");
      expect(rowOf(duel, "theirs")).toEqual(["1/4", "0/1"]);
    },
  },
  rouse: {
    "wakes a creature, or lets it attack again"(holding) {
      const duel = holding(1, { mine: [justSet("Elf")], me: { weapon: spellOf("rouse") } });
      run(duel, "cast 1 on 1", "attack 0 with 1", "use on 1", "attack 0 with 1");
      expect(board(duel).theirs.life).toBe(24);
    },
  },
  sweep: {
    "makes an enemy creature its owner's next draw, healed"(holding) {
      const duel = holding(1, { mine: [awake("Fee")], theirs: [awake("Aleks", 1)] });
      run(duel, "cast 1 on 1", "attack 0 with 1", "finish", "set 1 to 2");
      expect(rowOf(duel, "theirs")).toEqual(["", "3/9 zz"]);
      expect(board(duel).theirs).toMatchObject({ pileSize: 5, grave: [] });
    },
  },
  mana: {
    "gives mana after it is paid for, up to 15"(holding) {
      const manaAfter = (mana) => {
        const duel = holding(3, { me: { mana } });
        run(duel, "cast 1");
        return board(duel).mine.mana;
      };
      expect([1, 14].map(manaAfter)).toEqual([3, 15]);
    },
  },
  flood: {
    "drowns the land creatures of both sides in the slots it covers"(holding) {
      const row = [null, null, awake("Fee"), awake("Elf"), fish];
      const duel = holding(2, { mine: row, theirs: row, me: { dry: 5 }, them: { dry: 5 } });
      run(duel, "cast 1");
      for (const whose of ["mine", "theirs"]) {
        expect(rowOf(duel, whose)).toEqual(["", "", "1/1", "", "1/2"]);
        expect(board(duel)[whose]).toMatchObject({ dry: 3, grave: [{ name: "Elf" }] });
      }
    },
    "always leaves two slots dry"(holding) {
      const duel = holding(3, { me: { dry: 3 }, them: { dry: 2 } });
      run(duel, "cast 1");
      expect(board(duel)).toMatchObject({ mine: { dry: 2 }, theirs: { dry: 2 } });
    },
  },
  ebb: {
    "dries only the caster's slots, up to all seven"(holding) {
      const duel = holding(2, { me: { dry: 3, weapon: spellOf("ebb", 3) }, them: { dry: 3 } });
      run(duel, "cast 1");
      expect(board(duel)).toMatchObject({ mine: { dry: 5 }, theirs: { dry: 3 } });
      run(duel, "use");
      expect(board(duel).mine.dry).toBe(7);
    },
  },
};

for (const [effect, scenarios] of Object.entries(SCENARIOS)) {
  const holding = (amount, table = {}) => duelWith({ ...table, me: { ...table.me, hand: [spellOf(effect, amount)] } });
  for (const [does, scenario] of Object.entries(scenarios)) test(`${effect} ${does}`, () => scenario(holding));
}

test("every effect has a scenario", () => {
  expect(Object.keys(SCENARIOS).sort()).toEqual(Object.keys(EFFECTS).sort());
});

const effects = (...pairs) => ({ effects: pairs.map(([name, amount]) => ({ name, amount })) });

test("a creature's effects happen once it stands in its slot", () => {
  const duel = duelWith({ me: { hand: [creature(1, 1, [], effects(["rally", 1], ["blast", 2]))] } });
  run(duel, "set 1 to 1");
  expect([rowOf(duel, "mine"), board(duel).theirs.life]).toEqual([["2/1 zz"], 28]);
});

test("once an effect has won the duel, the card's later ones do not happen", () => {
  const both = { ...spellOf("blast"), ...effects(["blast", 1], ["draw", 1]) };
  const duel = duelWith({ me: { hand: [both], pile: [], life: 1 }, them: { life: 1 } });
  run(duel, "cast 1");
  expect(board(duel)).toMatchObject({ winner: 0, mine: { life: 1 } });
});

test("a card's text follows from its values", () => {
  expect(ENGLISH.tell(cardText(creature(1, 1)))).toBe("");
  expect(ENGLISH.tell(cardText(spellOf("draw", 2)))).toBe("Draw 2 cards.");
  expect(ENGLISH.tell(cardText(creature(1, 1, ["speedy"], effects(["draw", 1]))))).toBe(
    "Speedy: never sleeps. On arrival: Draw 1 card.",
  );
});

test("every trait and effect has a tag of its own that fits the face of a card", () => {
  const tags = cardTags(creature(1, 1, Object.keys(TRAITS), effects(...Object.keys(EFFECTS).map((name) => [name, 9]))));
  expect(new Set(tags).size).toBe(tags.length);
  expect(tags.filter((tag) => tag.length > 9)).toEqual([]);
});

test.each([
  ["value", "mend", { mine: [awake(creature(1, 9))] }],
  ["water", "flood", { me: { dry: 2 } }],
  ["mana", "mana", {}],
])("reaching the limit of %s is reported", (limit, effect, { me, ...position }) => {
  const duel = duelWith({ ...position, me: { ...me, hand: [spellOf(effect, 3)] } });
  expect(run(duel, "cast 1")).toContainEqual({ type: "capped", seat: 0, limit });
});
