// How the data tree bears many files, and how quickly each reader refuses what is past its limits.

import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mapDestination } from "../../src/content/destinations.ts";
import { Game } from "../../src/game/game.ts";
import { gridOf } from "../../src/island/grid.ts";
import { makeRecord } from "../../src/record/format.ts";
import { openRecord } from "../../src/record/replay.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { automaticStem } from "../../src/store/disk/file-names.ts";
import { latestSave, listReplays, listSaves } from "../../src/store/record-lists.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { finish, home, readScores, run, STAGE, treeWith } from "../store/games.ts";
import { BINARY, environment, folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { expeditionGame, textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { report } from "./measure.ts";

const CROWD = 1000;
const KIB = 1024;
const RUNS = 11;

/** The time that `work` takes at best, so that other programs count for less. */
async function best(work, runs = RUNS) {
  let least = Number.POSITIVE_INFINITY;
  for (let i = 0; i < runs; i++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return `${least.toFixed(1)} ms`;
}

async function openMainMenu(tree) {
  await using session = new TerminalSession([], { cwd: home(tree) });
  await session.see("New game");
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

async function reportCrowds() {
  const game = run();
  const crowded = crowdedTree(game, (name) => name);
  // Continue has to compare the dates of autosaves, so a thousand of those are its worst case.
  const trees = {
    "no saves": treeWith(),
    "1,000 named saves": crowded,
    "1,000 autosaves": crowdedTree(game, automaticStem),
  };
  for (const [what, tree] of Object.entries(trees)) {
    report(`Start-up work, ${what}`, await best(() => [prepareTree(tree), latestSave(tree)]));
    report(`Main menu on screen, ${what}`, await best(() => openMainMenu(tree)), "about the same for all");
  }
  report("List of 1,000 saves", await best(() => listSaves(crowded)), "under 200 ms");
  report("List of 1,000 replays", await best(() => listReplays(crowded)), "under 200 ms");
  const [autosaver, save] = [new Autosaver(treeWith()), game.at(20)];
  report("One autosave", await best(() => autosaver.autosave(save)));
  const beside = new Autosaver(crowded);
  report("One autosave beside 1,000 saves", await best(() => beside.autosave(save)));
  report("Checking 2,000 records", await best(() => checkTree(crowded), 1));
  const scored = treeWith();
  for (let seed = 1; seed <= 10; seed++) finish(scored, run({ seed }));
  report("Verifying a list of ten", await best(() => readScores(scored, STAGE)));
}

/** A record of nothing but walks, to and fro on the largest map, whose tide has been put off. */
function walks(count) {
  const grid = gridOf(Array(64).fill("X".repeat(64)));
  const { start } = expeditionGame({ destination: mapDestination(content, "vast", grid) }).timeline;
  const { chart, sites } = start.setup;
  const late = { ...chart, sinksAt: chart.sinksAt.map((step) => step && 100_000) };
  const game = Game.begin({ ...start, setup: { ...start.setup, chart: late, sites: sites.slice(-1) } });
  for (let i = 0; i < count; i++) game.timeline.append({ verb: "walk", column: 62 + (i % 2), row: 63 });
  return textOf(game);
}

async function reportWalks() {
  for (const count of [2000, 99_000]) {
    const text = walks(count);
    report(`Opening a record of ${count} walks`, await best(() => openRecord(text, "walks.save"), 3));
  }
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

/** Runs `tidefall check` on a gigabyte, on bottomless nesting, and on the worst that fits. */
async function reportRefusals() {
  for (const [name, kib, worst] of READERS) {
    const cwd = folder({ [name]: "" });
    const path = join(cwd, name);
    const inputs = {
      "1 GiB": () => truncateSync(path, KIB ** 3),
      nesting: () => writeFileSync(path, filled(kib, "[")),
      "worst that fits": () => writeFileSync(path, worst(kib)),
    };
    for (const [input, write] of Object.entries(inputs)) {
      write();
      let peak = 0;
      const time = await best(() => {
        const { exitCode, resourceUsage } = Bun.spawnSync([BINARY, "check", name], { cwd, env: environment(cwd) });
        if (exitCode !== 253) throw new Error(`${name} (${input}) was not refused`);
        peak = Math.max(peak, resourceUsage.maxRSS);
      });
      report(`Refusing ${name}, ${input}`, `${time}, ${Math.round(peak / 1e6)} MB`, "under 1 s and 200 MB");
    }
  }
}

export default async function store() {
  // A child's peak memory counts ours at the moment it starts, so this comes while ours is small.
  await reportRefusals();
  await reportCrowds();
  await reportWalks();
}
