import { expect, test } from "bun:test";
import * as v from "valibot";
import { ENGLISH } from "../../src/base/words.ts";
import { card } from "../../src/content/abilities.ts";
import { explainIssue } from "../../src/content/json.ts";
import { powerText } from "../../src/duel/abilities/text.ts";
import { cardText } from "../../src/duel/card.ts";
import { STANDARD_TIDES } from "../../src/duel/tides.ts";
import { awake, board, creature, duelWith, refusalOf, rowOf, run, spellOf } from "../support/duels.ts";

const inLanes = (position, levels = [4]) => duelWith({ tides: { ...STANDARD_TIDES, levels, surf: 0 }, ...position });
const able = (damage, life, ...abilities) => creature(damage, life, [], { abilities });
const magic = (...abilities) => ({
  ...spellOf("draw"),
  effects: [],
  abilities: abilities.map((one) => ({ when: "cast", ...one })),
});
const power = (...abilities) => ({ powers: [{ name: "Relic", abilities }] });
const ghost = creature(2, 1, ["sea"], { name: "Ghost" });
const post = (life) => awake(creature(0, life));

test("a pushed creature changes places with the one in its way, and drowns in the water", () => {
  const push = magic({ do: "push", to: "chosen-enemy" });
  const duel = inLanes({ theirs: [null, null, post(1), post(2)], me: { hand: [push, push] } });
  run(duel, "cast 1 on 3");
  expect(rowOf(duel, "theirs")).toEqual(["", "", "0/2", "0/1"]);
  run(duel, "cast 1 on 4");
  expect(rowOf(duel, "theirs")).toEqual(["", "", "0/2"]);
});

test("a whole row is pushed in order, and none passes another at the edge", () => {
  const duel = inLanes(
    {
      theirs: [post(1), null, null, null, null, post(2), post(3)],
      me: { hand: [magic({ do: "push", to: "enemies", amount: 2 })] },
    },
    [7],
  );
  run(duel, "cast 1");
  expect(rowOf(duel, "theirs")).toEqual(["", "", "0/1", "", "", "0/2", "0/3"]);
});

test("a spell's later abilities follow the creature that it moved", () => {
  const swap = magic({ do: "swap", to: "chosen-friend" }, { do: "might", to: "it", amount: 2 });
  const duel = inLanes({ mine: [post(1), null, post(2)], me: { hand: [swap] } });
  expect([refusalOf(duel, "cast 1 on 1"), refusalOf(duel, "cast 1 on 1 to 1")]).toEqual(["needs-slot", "same-slot"]);
  run(duel, "cast 1 on 1 to 3");
  expect(rowOf(duel, "mine")).toEqual(["0/2", "", "2/1"]);
});

test("an ability acts for its owner in the other's turn", () => {
  const duel = inLanes({
    mine: [awake(creature(3, 3))],
    theirs: [awake(able(0, 1, { when: "die", do: "damage", to: "opponent", amount: 4 }))],
  });
  run(duel, "finish");
  expect(duel.sides.map(({ life }) => life)).toEqual([26, 30]);
});

test("a drowned creature returns as a token, which leaves nothing in the graveyard", () => {
  const bell = power({ when: "drown", if: "card", do: "summon", token: ghost, to: "it" });
  const sink = magic({ do: "sink", to: "chosen-friend" });
  const duel = inLanes({ mine: [null, post(5)], me: { ...bell, hand: [sink, sink] } });
  run(duel, "cast 1 on 2");
  expect(rowOf(duel, "mine")).toEqual(["", "2/1 zz"]);
  run(duel, "cast 1 on 2");
  expect([rowOf(duel, "mine"), duel.active.graveSize]).toEqual([[], 1]);
});

test("an aura lasts as long as its creature", () => {
  const banner = able(0, 1, { when: "always", do: "might", to: "neighbours", amount: 2 });
  const duel = inLanes({
    mine: [post(1), awake(banner), post(1), post(1)],
    me: { hand: [magic({ do: "sink", to: "chosen-friend" })] },
  });
  expect(rowOf(duel, "mine")).toEqual(["2/1", "0/1", "2/1", "0/1"]);
  run(duel, "cast 1 on 2");
  expect(rowOf(duel, "mine")).toEqual(["0/1", "", "0/1", "0/1"]);
});

test("stilts give land creatures one flooded slot, however many a side has", () => {
  const stilts = { when: "always", do: "stilts" };
  const duel = inLanes({ me: { ...power(stilts, stilts), hand: [creature(1, 1)] } });
  expect([refusalOf(duel, "set 1 to 5"), refusalOf(duel, "set 1 to 6")]).toEqual([null, "flooded"]);
});

test("a stunned creature misses one strike", () => {
  const duel = inLanes({ theirs: [awake(creature(3, 3))], me: { hand: [magic({ do: "stun", to: "chosen-enemy" })] } });
  run(duel, "cast 1 on 1", "finish", "finish");
  expect(duel.active.life).toBe(30);
  run(duel, "finish", "finish");
  expect(duel.active.life).toBe(27);
});

test("an ability for once a turn is there again in the next", () => {
  const idle = magic({ do: "mana" });
  const duel = inLanes({
    me: { ...power({ when: "spell", once: "turn", do: "damage", to: "opponent" }), hand: [idle, idle, idle] },
  });
  run(duel, "cast 1", "cast 1", "finish", "finish", "cast 1");
  expect(duel.waiting.life).toBe(28);
});

test("the tide turns when the water changes direction", () => {
  const duel = inLanes({ me: power({ when: "tide-turn", do: "damage", to: "opponent" }) }, [4, 3, 2, 3]);
  const lives = [1, 2, 3, 4, 5].map(() => run(duel, "finish", "finish") && duel.waiting.life);
  expect(lives).toEqual([30, 30, 29, 29, 28]);
});

test("a warden's move is announced with its lane, comes as announced, and changes at half life", () => {
  const crush = { when: "end", every: 2, phase: 1, do: "damage", amount: 2, to: "lane", lanes: [1, 2, 3] };
  const rage = { when: "start", phase: 2, do: "damage", to: "opponent" };
  const duel = inLanes({
    mine: [post(9), post(9), post(9)],
    them: power(crush, rage),
    me: { hand: [spellOf("blast", 15)] },
  });
  expect(board(duel).theirs.intents).toMatchObject([{ turnsAway: 0, lane: 1 }]);
  run(duel, "finish", "finish");
  expect(rowOf(duel, "mine")).toEqual(["0/9", "0/7", "0/9"]);
  expect(board(duel).theirs.intents).toMatchObject([{ turnsAway: 1, lane: 2 }]);
  run(duel, "cast 1");
  expect(board(duel).theirs).toMatchObject({ phase: 1, intents: [] });
  run(duel, "finish", "finish");
  expect(duel.active.life).toBe(30);
  expect(board(duel).theirs).toMatchObject({ phase: 2, intents: [{ ability: rage }] });
});

test("a chain that feeds itself ends, and so does a turn", () => {
  const restless = able(
    0,
    1,
    { when: "moved", do: "push", to: "self" },
    { when: "moved", do: "pull", to: "self" },
    { when: "arrive", do: "push", to: "self" },
  );
  expect(run(inLanes({ me: { hand: [restless] } }, [7]), "set 1 to 1").length).toBeLessThan(100);

  const boomerang = {
    ...able(0, 1, { when: "arrive", do: "sweep", to: "self" }, { when: "arrive", do: "draw" }),
    cost: 0,
  };
  const duel = inLanes({ me: { hand: [boomerang] } });
  run(duel, ...Array(30).fill("set 1 to 1"));
  expect([refusalOf(duel, "set 1 to 1"), refusalOf(duel, "finish")]).toEqual(["out-of-moves", null]);
});

test("abilities also act under the classic rules", () => {
  const duel = duelWith({ mine: [awake(able(1, 1, { when: "strike", do: "might", to: "self", amount: 2 }))] });
  run(duel, "attack 0 with 1");
  expect(duel.waiting.life).toBe(27);
});

test("text is derived, and a foe's power is told from the other side", () => {
  const abilities = [{ when: "flood", do: "damage", amount: 2, to: "enemies", which: "in-surf" }];
  expect(ENGLISH.tell(cardText(able(1, 1, ...abilities)))).toBe(
    "When the water rises: deal 2 damage to each enemy in the surf.",
  );
  expect(ENGLISH.tell(powerText({ abilities }, "foe"))).toBe(
    "When the water rises: deal 2 damage to each creature of yours in the surf.",
  );
});

test.each([
  [
    [{ when: "always", do: "might", amount: 3, to: "friends", which: "shield" }],
    "Each friend with Shield has +3 damage.",
  ],
  [
    [{ when: "end", do: "damage", per: "friends", to: "opponent" }],
    "At your turn's end: deal 1 damage to the opponent for each friend.",
  ],
  [
    ["enemies", "opponent"].map((to) => ({ when: "die", do: "damage", amount: 2, to })),
    "When this dies: deal 2 damage to each enemy and the opponent.",
  ],
  [
    [{ when: "die", do: "summon", amount: 2, token: { name: "Cub", damage: 1, life: 2, traits: ["pack"] } }],
    "When this dies: summon 2 Cubs (1/2 Pack).",
  ],
])("%j reads as a sentence", (abilities, text) => {
  expect(ENGLISH.tell(cardText(able(1, 1, ...abilities)))).toBe(text);
});

test.each([
  [{ when: "arrive", do: "push" }, "needs a target"],
  [{ when: "arrive", do: "push", to: "chosen-enemy" }, "only a spell"],
  [{ when: "always", do: "draw" }, "does not go with"],
  [{ when: "die", do: "summon" }, '"token"'],
  [{ when: "die", do: "push", to: "opponent" }, "is no creature"],
])("the ability %j is refused", (ability, cause) => {
  expect(ENGLISH.tell(explainIssue(v.safeParse(card, able(1, 1, ability)).issues[0]))).toContain(cause);
});
