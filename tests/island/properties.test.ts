import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { wordsOf } from "../../src/duel/notation.ts";
import { runChecksum } from "../../src/game/checksum.ts";
import { act, actionRefusal } from "../../src/island/act.ts";
import { generateRun } from "../../src/island/expedition/generate.ts";
import { DIRECTIONS } from "../../src/island/grid.ts";
import { actionText, parseAction } from "../../src/island/notation.ts";
import { SMALLEST_DECK } from "../../src/island/prizes.ts";
import { Run } from "../../src/island/run.ts";
import { content } from "../support/content.ts";
import { movesOf } from "../support/duels.ts";
import { anyGrid, CANNON, ownMap, planFor } from "./islands.ts";

const MOST_ACTIONS = 20_000;

/** Anything but giving up, whether it is allowed or not. */
function anyAction({ phase }, random) {
  if (phase.name === "duel" && random.below(8) > 0) return { verb: "duel", move: random.pick(movesOf(phase.duel)) };
  return random.pick([
    { verb: "go", direction: random.pick(DIRECTIONS) },
    { verb: "walk", column: random.below(13), row: random.below(13) },
    { verb: random.pick(["take", "buy", "remove"]), index: random.below(6) },
    { verb: random.pick(["wait", "skip", "leave"]) },
  ]);
}

/** Calls `check` on random maps. Every other run has a weapon that wins duels, so that random play sees whole islands. */
function onAnyIsland(numRuns, check) {
  const property = fc.property(anyGrid, fc.nat(), (grid, seed) => {
    const random = new Random(seed);
    const setup = generateRun(
      content.catalogue,
      planFor(ownMap(grid), seed, { hero: random.pick(content.catalogue.heroes) }),
    );
    check(seed % 2 === 0 ? setup : { ...setup, weapon: CANNON }, random);
  });
  return fc.assert(property, { seed: 4, numRuns });
}

function playOut(run, random, onAction) {
  for (let tries = 0; tries < MOST_ACTIONS && run.phase.name !== "over"; tries++) onAction(anyAction(run, random));
}

test("under random play every run ends, with the player on land and within their means throughout", async () => {
  await onAnyIsland(120, (setup, random) => {
    const run = new Run(setup);
    playOut(run, random, (action) => {
      if (actionRefusal(run, action) === null) act(run, action);
      const isAlive = run.phase.name === "over" || (run.life >= 1 && run.life <= run.maxLife);
      const isSolvent = run.pearls >= 0 && run.deck.length >= SMALLEST_DECK;
      const onLand = [run.tile, ...run.sites.keys()].every((tile) => run.tide.stands(tile, run.steps));
      expect([isAlive, isSolvent, onLand]).toEqual([true, true, true]);
    });
    expect(run.phase.name).toBe("over");
  });
});

test("refused actions change nothing: typing only the others again, with events, gives the same run", async () => {
  await onAnyIsland(60, (setup, random) => {
    const [run, twin] = [new Run(setup), new Run(setup)];
    playOut(run, random, (action) => {
      if (actionRefusal(run, action) === null) {
        act(run, action);
        act(twin, parseAction(wordsOf(actionText(action))).value, []);
      }
      expect(runChecksum(run)).toBe(runChecksum(twin));
    });
  });
});

test("a run never changes its setup", async () => {
  await onAnyIsland(20, (setup, random) => {
    const before = JSON.stringify(setup);
    const run = new Run(setup);
    playOut(run, random, (action) => actionRefusal(run, action) ?? act(run, action));
    expect(JSON.stringify(setup)).toBe(before);
  });
});

test.each([
  ["go up", "parameter"],
  ["go", "count"],
  ["walk 0 1", "parameter"],
  ["walk 65 1", "parameter"],
  ["take one", "parameter"],
  ["wait 3", "count"],
  ["swim", "unknown"],
])("%p is no action", (line, fault) => {
  expect(parseAction(wordsOf(line))).toEqual({ ok: false, error: fault });
});
