// The fixture is a tree of voyages as format 2 wrote it. It stands for the trees that players have, so it is never
// regenerated. These tests use only the command line, and no move of the computer decides what they expect.

import { expect, test } from "bun:test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT, tidefall } from "../support/binary.ts";

const TREE = join(ROOT, "tests/fixtures/tree-format-2");
const STORED_PROFILE = JSON.parse(readFileSync(join(TREE, "UserSaveData.json"), "utf8"));
const DAILY = "voyage-daily-2026-12-30";

const FINISHED = [
  { list: "voyage", replay: "run-4ec0693127da0fb8", name: "Ada", score: 6295, actions: 951, won: true },
  { list: "voyage", replay: "run-954897788829c03d", name: "Ada", score: 4102, actions: 518, won: true },
  { list: "voyage", replay: "run-b09b966f62f1e8ea", name: "Ada", score: 1750, actions: 319, won: false },
  { list: DAILY, replay: "run-a0f3351dd327f28f", name: "Zoë", score: 1450, actions: 237, won: false },
];

/** Each save, with moves that end it before a foe's turn, and what that paid. Finds and achievements are indices. */
const HALF_PLAYED = [
  {
    save: "island",
    moves: ["walk 2 6", "buy 1", "leave", "walk 2 6", "take 1", "concede", "yes"],
    end: { winner: null, actions: 36, score: 125 },
    name: "Bo",
    pay: { gold: 13, finds: [130, 148, 515, 597, 777, 864, 865, 866], achievements: [], depths: 2 },
  },
  {
    save: "offer",
    moves: ["take 1", "concede", "yes"],
    end: { winner: null, actions: 124, score: 525 },
    name: "Cy",
    pay: { gold: 150, finds: [517, 639, 771, 773, 818, 867], achievements: [39], depths: 2 },
  },
  {
    save: "auto-4e6450d2d4fe2d35",
    moves: ["set 1 to 4", "use on 3", "finish"],
    end: { winner: "Ada", actions: 611, score: 6310 },
    name: "Ada",
    pay: { gold: 894, finds: [200, 594, 597, 608, 612, 797, 798], achievements: [39, 44], depths: 3 },
  },
];

/** A copy of the tree, with the ways to ask the binary about it. */
function oldTree() {
  const cwd = folder();
  cpSync(TREE, join(cwd, "data"), { recursive: true });
  const run = (args, lines = []) => {
    const done = tidefall(args, { cwd, input: lines.map((line) => `${line}\n`).join("") });
    expect(done).toMatchObject({ code: 0 });
    return done.out;
  };
  const json = (...args) => JSON.parse(run([...args, "--json"]));
  const profile = () => {
    run(["data", "export", "profile.json"]);
    return JSON.parse(readFileSync(join(cwd, "profile.json"), "utf8"));
  };
  const listOf = (record) => JSON.parse(readFileSync(join(cwd, record), "utf8")).setup.map;
  return { run, json, profile, listOf };
}

const flagged = (flags) => flags.flatMap((flag, index) => (flag ? [index] : []));
const gained = (profile, key) => flagged(profile[key]).filter((index) => !STORED_PROFILE[key][index]);

test("a format 2 tree has no fault, and its profile keeps all that it held", () => {
  const tree = oldTree();
  tree.run(["data", "check"]);
  const profile = tree.profile();
  for (const [key, stored] of Object.entries(STORED_PROFILE)) {
    const kept = Array.isArray(stored) ? profile[key].slice(0, stored.length) : profile[key];
    expect({ [key]: kept }).toMatchObject({ [key]: stored });
  }
});

test.each(["voyage", DAILY])("the scores of the list %s stay verified", (wanted) => {
  const entries = FINISHED.filter(({ list }) => list === wanted);
  expect(oldTree().json("scores", "--voyage", wanted)).toMatchObject(
    entries.map(({ name, score, replay }) => ({ name, score, replay, verified: true })),
  );
});

test.each(FINISHED)("the voyage $replay plays out as it did", ({ list, replay, name, score, actions, won }) => {
  const path = join(TREE, `high_scores/replays/%${list}/${replay}.replay`);
  const outcome = JSON.parse(tidefall(["--replay", path, "--json"]).out);
  expect(outcome).toMatchObject({ kind: "voyage", finished: true, score, actions, damage: null });
  expect(outcome.winner === name).toBe(won);
});

test.each(HALF_PLAYED)("the save $save ends, scores and pays as it did", ({ save, moves, end, name, pay }) => {
  const tree = oldTree();
  tree.run(["play", "--load", save, "--record", "end.replay"], moves);
  expect(tree.json("--replay", "end.replay")).toMatchObject({ ...end, finished: true, assisted: false, damage: null });
  expect(tree.json("scores", "--voyage", tree.listOf("end.replay"))).toContainEqual(
    expect.objectContaining({ name, score: end.score, verified: true }),
  );
  const profile = tree.profile();
  expect({
    gold: profile.Gold - STORED_PROFILE.Gold,
    finds: gained(profile, "Collection"),
    achievements: gained(profile, "Achievements"),
    depths: profile.DepthsWon[0],
  }).toEqual(pay);
});

test.each(HALF_PLAYED)("the save $save can be played on against its foes to an end", ({ save }) => {
  const tree = oldTree();
  tree.run(["play", "--load", save, "--autoplay", "random", "--record", "end.replay"]);
  expect(tree.json("--replay", "end.replay")).toMatchObject({ kind: "voyage", finished: true, damage: null });
});
