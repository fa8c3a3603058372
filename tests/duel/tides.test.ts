import { expect, test } from "bun:test";
import { seatDuel, turnPreviewIn } from "../../src/duel/seat-duel.ts";
import { startDuel, tideTable } from "../../src/duel/setup.ts";
import { coastTides, STANDARD_TIDES } from "../../src/duel/tides.ts";
import { awake, board, creature, duelWith, justSet, refusalOf, rowOf, run, spellOf } from "../support/duels.ts";

const tides = (...levels) => ({ ...STANDARD_TIDES, levels });
const inLanes = (position, ...levels) => duelWith({ tides: tides(...(levels.length ? levels : [6])), ...position });
const lives = (duel) => duel.sides.map(({ life }) => life);
const brute = creature(3, 5);
const fish = creature(1, 5, ["sea"]);

test("ending the turn makes each awake creature strike the one opposite, or else the player", () => {
  const duel = inLanes({ mine: [awake(brute), awake(brute), justSet(brute)], theirs: [justSet(creature(0, 5))] });
  run(duel, "finish");
  expect([rowOf(duel, "theirs"), lives(duel)]).toEqual([["0/2"], [30, 27]]);
});

test("nobody names a target or sacrifices", () => {
  const duel = inLanes({ mine: [awake(brute)], me: { hand: [brute] } });
  expect([refusalOf(duel, "attack 0 with 1"), refusalOf(duel, "sacrifice 1")]).toEqual(["lanes", "no-sacrifice"]);
});

test("a creature replaces a friend only when it finds no free slot, and the friend dies", () => {
  const duel = inLanes({ mine: [awake(fish)], me: { hand: [brute, brute] } }, 2);
  expect(refusalOf(duel, "set 1 to 1")).toBe("slot-taken");
  run(duel, "set 1 to 2");
  expect(refusalOf(duel, "set 1 to 3")).toBe("flooded");
  run(duel, "set 1 to 1");
  expect([rowOf(duel, "mine"), board(duel).mine.grave]).toEqual([["3/5 zz", "5/5 zz"], [fish]]);
});

test("a shield guards the empty lanes beside it, and no further", () => {
  const duel = inLanes({
    mine: [awake(brute), null, awake(brute), awake(brute)],
    theirs: [null, awake(creature(0, 9, ["shield"]))],
  });
  run(duel, "finish");
  expect([rowOf(duel, "theirs"), lives(duel)]).toEqual([
    ["", "0/3"],
    [30, 27],
  ]);
});

test("a flier strikes over all but fliers and shields", () => {
  const flier = awake(creature(2, 9, ["flying"]));
  const duel = inLanes({
    mine: [flier, flier, flier],
    theirs: [awake(brute), flier, awake(creature(0, 9, ["shield"]))],
  });
  run(duel, "finish");
  expect([rowOf(duel, "theirs"), lives(duel)]).toEqual([
    ["3/5", "2/7", "0/7"],
    [30, 28],
  ]);
});

test("the slots on either side of the waterline strike harder", () => {
  const duel = inLanes({ mine: Array(5).fill(awake(fish)) }, 3);
  expect(rowOf(duel, "mine")).toEqual(["1/5", "1/5", "3/5", "3/5", "1/5"]);
});

test("the water follows the forecast after the second seat's strikes, and drowns land creatures on both sides", () => {
  const row = [null, awake(creature(0, 9)), awake(creature(0, 9)), awake(fish)];
  const duel = inLanes({ mine: row, theirs: row }, 3, 2, 4);
  expect(board(duel).tide).toMatchObject({ dry: 3, forecast: [2, 4, 3, 2], surf: [2, 3] });
  expect(run(duel, "finish").map(({ type }) => type)).not.toContain("tide");
  const drowned = run(duel, "finish").filter(({ type }) => type === "drowned");
  expect(drowned.map(({ slot }) => slot)).toEqual([2, 2]);
  expect(board(duel).tide.dry).toBe(2);
});

test("a flood or an ebb moves the one waterline, until the forecast takes over again", () => {
  const duel = inLanes({ me: { hand: [spellOf("ebb", 2)] } }, 3);
  run(duel, "cast 1");
  expect([board(duel).mine.dry, board(duel).theirs.dry]).toEqual([5, 5]);
  run(duel, "finish", "finish");
  expect(board(duel).tide.dry).toBe(3);
});

test("turns bring 3, 4, then 5 mana and two cards, and neither a full hand nor a new pile costs life", () => {
  const duel = startDuel(tideTable(Array(10).fill(brute), [brute], "classic"), 1);
  const seen = [0, 1, 2].map(() => {
    const { mana, handSize } = duel.active;
    run(duel, "finish", "finish");
    return [mana, handSize];
  });
  expect([seen, lives(duel)]).toEqual([
    [
      [3, 5],
      [7, 7],
      [12, 7],
    ],
    [60, 60],
  ]);
});

test("the storm ends a duel that two sweeping weapons would play for ever", () => {
  const table = tideTable([creature(1, 1)], [creature(1, 1)], "classic");
  const sides = table.sides.map((side) => ({ ...side, weapon: 1 }));
  const duel = startDuel({ ...table, cards: [...table.cards, spellOf("sweep")], sides }, 1);
  while (duel.winner === null) {
    for (const command of ["use on 1", "set 1 to 1", "finish"]) if (!refusalOf(duel, command)) run(duel, command);
  }
  expect(duel.round).toBe(20);
});

test("the outlook is what ending the turn does, and what comes back", () => {
  const duel = inLanes({ mine: [awake(brute), null, awake(brute)], theirs: [awake(brute), awake(brute)] }, 3, 2);
  const { mine, theirs } = turnPreviewIn(seatDuel(duel, 0));
  expect([mine.events, theirs.events]).toEqual([run(duel, "finish"), run(duel, "finish")]);
});

test("the water moves on every coast, and comes higher on a wetter one", () => {
  for (const variant of [0, 1, 2, 3]) {
    const coasts = [2, 3, 4, 5].map((dry) => coastTides(dry, variant).levels);
    const means = coasts.map((levels) => levels.reduce((a, b) => a + b) / levels.length);
    expect(coasts.filter((levels) => new Set(levels).size < 3)).toEqual([]);
    expect(coasts.filter((levels) => levels.some((dry, i) => dry === 2 && levels.at(i - 1) === 2))).toEqual([]);
    expect(means).toEqual([...new Set(means)].sort());
  }
});

test("what a spell sets off acts before what waits for a spell", () => {
  const able = (name, ability) => awake(creature(0, 1, [], { name, abilities: [ability] }));
  const sink = { ...spellOf("draw"), effects: [], abilities: [{ when: "cast", do: "sink", to: "chosen-friend" }] };
  const mine = [able("Waits", { when: "spell", do: "draw" }), able("Dies", { when: "die", do: "draw" })];
  const events = run(inLanes({ mine, me: { hand: [sink] } }), "cast 1 on 2");
  expect(events.flatMap(({ source }) => source ?? [])).toEqual(["Dies", "Waits"]);
});
