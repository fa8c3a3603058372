import { expect, test } from "bun:test";
import { spell } from "../../src/duel/card.ts";
import { scoreOf } from "../../src/island/score.ts";
import { viewRun } from "../../src/island/view.ts";
import { accessoryPrize, cardPrize, lair, refusalOf, runOn, type } from "./islands.ts";

/** Lets the foe strike once, for 3. */
const WOUNDED = ["finish", "use", "finish"];

function inFight(more = {}, foe = lair()) {
  const run = runOn(["XffX"], { f: foe }, more);
  type(run, "go east");
  return run;
}

test("entering a foe's tile is a fight in which the player moves first, on the coast of that tile", () => {
  const { duel } = inFight().phase;
  expect(duel.active.seat).toBe(0);
  expect(duel.sides.map(({ life, dry }) => [life, dry])).toEqual([
    [30, 3],
    [10, 3],
  ]);
});

test("nobody walks away from a duel", () => {
  expect(refusalOf(inFight(), "go west")).toBe("You are in a duel: it has to be decided first.");
});

test("wounds carry into the next duel", () => {
  const run = inFight();
  type(run, ...WOUNDED, "use", "skip", "go east");
  expect(run.results[0]).toMatchObject({ won: true, lifeLost: 3, dry: 3 });
  expect(run.phase.duel.sides[0].life).toBe(27);
});

test("life gained by sacrifice or spell ends with the duel", () => {
  const run = inFight({ deck: Array(10).fill(spell("Sip", 0, "siphon", 2)) });
  type(run, ...WOUNDED, "sacrifice 1", "cast 1");
  expect(run.phase.duel.sides[0].life).toBe(30);
  type(run, "use");
  expect(run.life).toBe(27);
});

test("a winner who lived only on gained life keeps 1", () => {
  const run = inFight({ life: 2 });
  type(run, "sacrifice 1", "sacrifice 1", ...WOUNDED, "use");
  expect(run.life).toBe(1);
});

test("cards played in one duel are back in the deck for the next", () => {
  const run = inFight();
  type(run, "sacrifice 1", "set 1 to 1", "use", "skip", "go east");
  const [own] = run.phase.duel.sides;
  expect(own.handSize + own.pileSize).toBe(10);
});

test("a win pays pearls and offers one of three cards", () => {
  const run = inFight();
  type(run, "use");
  expect(viewRun(run).choices.map(({ prize }) => prize.card.name)).toEqual(["Ant", "Bee", "Cod"]);
  expect(refusalOf(run, "take 4")).toBe("There is no such prize.");
  type(run, "take 2");
  expect(run).toMatchObject({ pearls: 10, phase: { name: "island" } });
  expect(run.deck.map(({ name }) => name).slice(10)).toEqual(["Bee"]);
});

test("a skipped reward is gone, and so is the beaten foe", () => {
  const run = inFight();
  type(run, "use", "skip", "wait");
  expect(run.deck).toHaveLength(10);
  expect(run.phase.name).toBe("island");
});

test("an elite's rewards are offered one after the other", () => {
  const run = inFight({}, { ...lair("elite"), offers: [[accessoryPrize("Ring")], [cardPrize("Ant")]] });
  type(run, "use", "take 1", "take 1");
  expect(run.gained.map(({ kind }) => kind)).toEqual(["accessory", "card"]);
});

test("losing a duel, conceding it or abandoning the island ends the run", () => {
  for (const commands of [["finish", "use"], ["quit"], ["abandon"]]) {
    const run = inFight({ life: 3 });
    type(run, ...commands);
    expect(run.phase).toEqual({ name: "over", won: false });
    expect(refusalOf(run, "wait")).toBe("The expedition is over.");
  }
});

test("beating the warden wins, and the score is itemised and scaled", () => {
  const camp = { kind: "camp", prizes: [{ kind: "vigour", amount: 2 }] };
  const run = runOn(["XfecX"], { f: lair(), e: lair("elite"), c: camp }, { scorePercent: 150 });
  type(run, "go east", "use", "skip", "go east", "use", "skip", "go east", "take 1", "go east", ...WOUNDED, "use");
  expect(run.phase).toEqual({ name: "over", won: true });
  const { lines, total } = scoreOf(run);
  expect(lines.map(({ item, count, points }) => [item, count, points])).toEqual([
    ["foe", 1, 100],
    ["elite", 1, 250],
    ["place", 1, 25],
    ["warden", 1, 1000],
    ["life", 29, 290],
    ["pearl", 20, 40],
  ]);
  expect(total).toBe(2558);
});

test("a lost run scores its wins, but not its life or pearls", () => {
  const run = inFight();
  type(run, "use", "skip", "abandon");
  expect(scoreOf(run).total).toBe(100);
});
