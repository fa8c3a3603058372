// How the data tree bears many files, and how quickly each reader refuses what is past its limits.

import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepareTree } from "../../src/game/finish.ts";
import { Keeper } from "../../src/game/keeper.ts";
import { makeRecord } from "../../src/record/format.ts";
import { automaticStem } from "../../src/store/names.ts";
import { latestSave, listReplays, listSaves } from "../../src/store/records.ts";
import { run, treeWith } from "../store/games.ts";
import { BINARY, environment, folder } from "../support/binary.ts";

const CROWD = 1000;
const KIB = 1024;

/** The median, in milliseconds. */
function timed(work, times = 15) {
  const samples = Array.from({ length: times }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return samples.sort((a, b) => a - b)[times >> 1];
}

function crowdedTree(game, saveName) {
  const tree = treeWith();
  prepareTree(tree);
  const [save, replay] = [game.at(20), game.end].map(makeRecord);
  for (let i = 0; i < CROWD; i++) {
    writeFileSync(tree.saves.pathOf(saveName(`game-${i}`)), save);
    writeFileSync(tree.replays.pathOf(`run ${i}`), replay);
  }
  return tree;
}

export function treeFigures() {
  const game = run();
  const [empty, crowded] = [treeWith(), crowdedTree(game, (name) => name)];
  const start = (tree) => timed(() => [prepareTree(tree), latestSave(tree)]);
  const [keeper, save] = [new Keeper(treeWith()), game.at(20)];
  return {
    startEmpty: start(empty),
    startCrowded: start(crowded),
    // Continue has to compare the dates of autosaves, so this is its worst case.
    startAllAutosaves: start(crowdedTree(game, automaticStem)),
    listSaves: timed(() => listSaves(crowded)),
    listReplays: timed(() => listReplays(crowded)),
    autosave: timed(() => keeper.autosave(save)),
  };
}

const filled = (kib, unit, head = "", tail = "") => head + unit.repeat((kib * KIB - 200) / unit.length) + tail;

/** For each reader: its file, its limit in KiB, and the worst that still fits within that size. */
const READERS = [
  ["deck.json", 1024, (kib) => filled(kib, "{},", '{"Spells":[],"Creatures":[', "{}]}")],
  ["a.map", 128, (kib) => filled(kib, ",\n")],
  ["a.save", 4096, (kib) => filled(kib, "{},", '{"format":1,"actions":[')],
  ["a.score", 64, (kib) => filled(kib, ",x\n")],
  ["settings", 64, (kib) => filled(kib, "x\n")],
  ["UserSaveData.json", 2048, (kib) => filled(kib, "{},", '{"Gold":[', "{}]}")],
];

/** The time and peak memory of `tidefall check` on a gigabyte, on bottomless nesting, and on the worst that fits. */
export function refusalFigures() {
  return READERS.flatMap(([name, kib, worst]) => {
    const cwd = folder();
    const path = join(cwd, name);
    const inputs = {
      "1 GiB": () => truncateSync(path, KIB ** 3),
      nesting: () => writeFileSync(path, filled(kib, "[")),
      "worst that fits": () => writeFileSync(path, worst(kib)),
    };
    writeFileSync(path, "");
    return Object.entries(inputs).map(([input, write]) => {
      write();
      const start = performance.now();
      const { exitCode, resourceUsage } = Bun.spawnSync([BINARY, "check", name], { cwd, env: environment(cwd) });
      if (exitCode !== 253) throw new Error(`${name} (${input}) was not refused`);
      return { name, input, milliseconds: performance.now() - start, resourceUsage };
    });
  });
}
