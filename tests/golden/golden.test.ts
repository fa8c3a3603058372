// A seed keeps its expedition, its classic duel and its simulation for good. These results are never regenerated.

import { expect, test } from "bun:test";
import duels from "../fixtures/golden/classic-duels.json";
import expeditions from "../fixtures/golden/expeditions.json";
import simulations from "../fixtures/golden/simulations.json";
import { ROOT } from "../support/binary.ts";
import { classicResult, expeditionResult, simulationResult } from "./results.ts";

test.each(expeditions)("typing on $map as the $hero gives the released expedition", (run) => {
  expect(expeditionResult(run, [], run.typed).result).toEqual(run.result);
});

test.each(expeditions.filter((_, i) => i % 4 === 0))("autoplay on $map as the $hero plays as released", (run) => {
  expect(expeditionResult(run, ["--autoplay", "normal"]).result).toEqual(run.result);
});

test.each(duels)("a classic duel with $deck against $level prints the released bytes", (duel) => {
  expect(classicResult(duel, ROOT)).toEqual(duel.result);
});

test.each(simulations)("simulate $args reports as released", ({ args, report }) => {
  expect(simulationResult(args)).toMatchObject(report);
});
