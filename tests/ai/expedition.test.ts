import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { islandHint, NAVIGATORS } from "../../src/ai/expedition/navigator.ts";
import { pilotOf } from "../../src/ai/expedition/runs.ts";
import { LEVELS } from "../../src/ai/levels.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { foeOpponent } from "../../src/ai/run/foes.ts";
import { playOut } from "../../src/ai/run/pilot.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { spell } from "../../src/duel/card.ts";
import { act, actionRefusal } from "../../src/island/act.ts";
import { generateRun } from "../../src/island/expedition/generate.ts";
import { actionText } from "../../src/island/notation.ts";
import { Run } from "../../src/island/run.ts";
import { viewRun } from "../../src/island/view.ts";
import {
  accessoryPrize,
  anyGrid,
  CANNON,
  EXTREME_MAPS,
  lair,
  ownMap,
  planFor,
  runOn,
  type,
} from "../island/islands.ts";
import { content } from "../support/content.ts";
import { creature } from "../support/duels.ts";

const choice = (run) => actionText(NAVIGATORS.normal(viewRun(run), new Random(0)));
const prize = (card) => ({ kind: "card", card });
const vigour = { kind: "vigour", amount: 4 };
const camp = { kind: "camp", prizes: [{ kind: "rest", amount: 16 }, vigour] };
const FIELD = Array(4).fill("XXXX");

function at(site, more) {
  const run = runOn(["XsXs"], { s: site }, more);
  type(run, "go east");
  return run;
}

/** Crosses an island on which every duel is won at once, and returns how many decisions that took. */
function cross(grid, seed, level) {
  const weapon = { ...CANNON, base: spell("Cannon", 0, "blast", 99) };
  const run = new Run({ ...generateRun(content.catalogue, planFor(ownMap(grid), seed)), pearls: 100 });
  let decisions = 0;
  while (run.phase.name !== "over" && decisions < 500) {
    run.weapon = weapon;
    if (run.phase.name === "duel") type(run, "use");
    else {
      // The same generator every time: progress must not depend on luck changing.
      const action = NAVIGATORS[level](viewRun(run), new Random(seed));
      expect(actionRefusal(run, action)).toBeNull();
      act(run, action);
      decisions++;
    }
  }
  expect(run.phase).toEqual({ name: "over", won: true });
  return decisions;
}

test.each(LEVELS)("%s finds its way across any map with allowed actions alone", (level) => {
  const check = (grid, seed) => void cross(grid, seed, level);
  return fc.assert(fc.property(anyGrid, fc.nat(), check), { seed: 7, numRuns: 25 });
});

test.each(Object.keys(EXTREME_MAPS))("a map of %s takes few decisions", (name) => {
  expect(cross(EXTREME_MAPS[name], 1, "normal")).toBeLessThan(80);
});

test("a whole run, duels included, follows from its setup", () => {
  const setup = generateRun(content.catalogue, planFor(ownMap(content.catalogue.stages[0].grid), 3));
  const [first, second] = [new Run(setup), new Run(setup)];
  expect(playOut(first, pilotOf("easy"))).toBe(playOut(second, pilotOf("easy")));
  expect(first.results.length).toBeGreaterThan(0);
  expect([second.life, second.deck]).toEqual([first.life, first.deck]);
});

test("it takes the card with the best values, and none that would weaken the deck", () => {
  const [feeble, fair, mighty] = [creature(1, 1, [], { cost: 6 }), creature(2, 2), creature(4, 4)];
  expect(choice(at({ kind: "chest", prizes: [feeble, mighty, fair].map(prize) }))).toBe("take 2");
  expect(choice(at({ kind: "chest", prizes: [prize(feeble)] }))).toBe("skip");
});

test("it takes the accessory that suits its deck", () => {
  const chest = {
    kind: "chest",
    prizes: [accessoryPrize("Coat", { landLife: 2 }), accessoryPrize("Coral", { seaLife: 2 })],
  };
  expect(choice(at(chest))).toBe("take 1");
  expect(choice(at(chest, { deck: Array(10).fill(creature(1, 1, ["sea"])) }))).toBe("take 2");
});

test("it rests when it is wounded, and grows stronger when it is not", () => {
  const run = at(camp);
  expect(choice(run)).toBe("take 2");
  run.life = 10;
  expect(choice(run)).toBe("take 1");
});

test("it evolves its weapon when it can", () => {
  const chest = { kind: "chest", prizes: [vigour, accessoryPrize("Fuse")] };
  const run = runOn(["XcsX"], { c: chest, s: { kind: "shrine", prizes: [vigour, { kind: "evolve" }] } });
  for (let i = 0; i < 4; i++) type(run, choice(run));
  expect(run.wielded.name).toBe("Mortar");
});

test("it has a trader remove its weakest card, and leaves when its pearls are spent", () => {
  const deck = Array(10).fill(creature(3, 3)).with(6, creature(0, 1));
  const run = at({ kind: "trader", wares: [], removalPrice: 10 }, { deck, pearls: 10 });
  expect(choice(run)).toBe("remove 7");
  type(run, "remove 7");
  expect(choice(run)).toBe("leave");
});

/** Whether it chooses to meet a foe on its way to the warden. */
function seeks(rows, foe, life) {
  const run = runOn(rows, { f: foe }, { life });
  while (run.phase.name === "island") type(run, choice(run));
  return run.phase.lair.kind === "foe";
}

test("it seeks a fight when it is healthy, and goes round it when it is not", () => {
  const rows = FIELD.with(1, "XfXX");
  expect([30, 3].map((life) => seeks(rows, lair("foe", { life: 14 }), life))).toEqual([true, false]);
});

test("it fights tidal creatures inland, but not on a spit", () => {
  const eels = lair("foe", { life: 14, deck: Array(10).fill(creature(2, 2, ["sea", "tidal"])) });
  expect(seeks(["XXXXXX", "XXXfXX", "XXXXXX", "XXXXXX"], eels, 30)).toBe(true);
  expect(seeks(["XX-f-X", "XXXXXX", "XXXXXX", "XXXXXX"], eels, 30)).toBe(false);
});

test("it waits at the warden's door for the tide to wet a land army", () => {
  const run = runOn(FIELD, {}, { deck: Array(10).fill(creature(2, 2, ["sea"])) });
  const commands = [];
  while (run.phase.name === "island") {
    commands.push(choice(run));
    type(run, commands.at(-1));
  }
  expect(commands).toContain("wait");
  expect(run.washes).toBe(0);
  expect(run.phase.duel.sides[1].dry).toBeLessThan(run.tide.drySlots(run.tile, 0));
});

test("a hint is what hard would do, with a reason", () => {
  const view = viewRun(runOn(FIELD.with(1, "XcXX"), { c: { kind: "chest", prizes: [vigour] } }));
  const { action, why } = islandHint(view);
  expect([action, ENGLISH.tell(why)]).toEqual([NAVIGATORS.hard(view, new Random(0)), "a chest holds gear"]);
});

test("a foe whose style is unknown plays plainly", () => {
  for (const style of ["forgotten", "constructor"]) expect(foeOpponent({ ...lair().foe, style })).toBe(OPPONENTS.easy);
});
