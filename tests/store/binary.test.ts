// The real binary, on a disk and in a process that give way under it.

import { expect, test } from "bun:test";
import { chmodSync, cpSync, existsSync, mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { latestSave, listReplays } from "../../src/store/record-lists.ts";
import { readIntact } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { BINARY, environment, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { allScores, filesIn, home, STAGE, shortVoyage, treeWith } from "./games.ts";

const NEW_RUN = ["play", "--map", STAGE, "--seed", "3", "--name", "Ada"];
const NEW_VOYAGE = ["voyage", "--islands", content.voyage.islands[0].map, "--seed", "1", "--name", "Ada"];
const commandsIn = (transcript) => [...transcript.matchAll(/^Ada > (.+)$/gm)].map(([, command]) => `${command}\n`);
const script = commandsIn(tidefall([...NEW_RUN, "--autoplay", "easy"]).out);

/** The superuser may write anywhere, so the game is then run as nobody, from a folder that nobody can reach. */
const STRANGER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

const GAMES = [
  ["an expedition", { args: NEW_RUN, script }],
  ["a voyage", { args: NEW_VOYAGE, script: [...shortVoyage().typed, "yes\n"] }],
];

function resultsIn(tree) {
  const { PaidGames, ...profile } = orThrow(readProfile(tree));
  return {
    profile,
    paid: PaidGames.length,
    scores: allScores(tree).map(({ score, verified }) => [score, verified]),
    replays: listReplays(tree).length,
    unfinished: latestSave(tree),
    faults: checkTree(tree),
  };
}

/** How to go on from whatever the tree holds, as a player would: the arguments, and the commands still to type. */
function nextSession(tree, { args, script }) {
  const save = latestSave(tree);
  if (!save) return [args, script];
  const { taken } = orThrow(readIntact(save.path)).timeline;
  return [["play", "--load", save.name], script.slice(taken.filter(({ seat }) => seat === 0).length)];
}

/** Plays on and is killed `spin` milliseconds after `hasBegun()` first holds. */
async function playUntilKilled(tree, plan, hasBegun, spin) {
  const [args, commands] = nextSession(tree, plan);
  const stdin = Buffer.from(commands.join(""));
  const game = Bun.spawn([BINARY, ...args], { env: environment(home(tree)), stdin, stdout: "ignore" });
  while (!hasBegun() && game.exitCode === null) await Bun.sleep(2);
  Bun.sleepSync(spin);
  game.kill("SIGKILL");
  await game.exited;
}

test.each(GAMES)(
  "killed at random moments of %s and its finish, the game loses nothing and pays once",
  async (_kind, plan) => {
    const calm = treeWith();
    tidefall(plan.args, { cwd: home(calm), input: plan.script.join("") });
    const expected = resultsIn(calm);
    expect(expected).toMatchObject({ paid: 1, scores: [[expect.any(Number), true]], unfinished: null });

    const random = new Random(11);
    for (let trial = 0; trial < 3; trial++) {
      const tree = treeWith();
      const isFinishing = () => existsSync(tree.journals.path);
      for (let kills = 0; listReplays(tree).length === 0; kills++) {
        expect(kills).toBeLessThan(50);
        const reached = latestSave(tree)?.header.pointer ?? 0;
        const isFurther = () => isFinishing() || latestSave(tree)?.header.pointer > reached;
        await playUntilKilled(tree, plan, kills < 2 ? isFurther : isFinishing, random.below(18));
        prepareTree(tree);
        // It must be empty by now, and its return marks the next try at finishing.
        if (isFinishing()) rmdirSync(tree.journals.path);
      }
      expect(resultsIn(tree)).toEqual(expected);
    }
  },
);

test.each(GAMES)(
  "when files cannot grow, %s says why once, plays to its end and keeps its last save",
  (_kind, plan) => {
    const tree = treeWith();
    const cwd = home(tree);
    tidefall(plan.args, { cwd, input: plan.script[0] });
    const before = filesIn(tree.root);
    const [args, commands] = nextSession(tree, plan);
    const limited = ["/bin/sh", "-c", 'ulimit -f 2; exec "$@"', "sh", BINARY, ...args];
    const done = Bun.spawnSync(limited, { env: environment(cwd), stdin: Buffer.from(commands.join("")) });
    expect(done.exitCode).toBe(1);
    expect(done.stdout.toString()).toContain("Score");
    expect(done.stderr.toString()).toMatch(
      /^(tidefall: Cannot write \S+: the file would be larger than allowed\.\n){2}$/,
    );
    expect(filesIn(tree.root)).toEqual(before);
  },
);

test("on a read-only tree the game says why and is played all the same", () => {
  const place = mkdtempSync(join(tmpdir(), "tidefall-read-only-"));
  try {
    cpSync(BINARY, join(place, "tidefall"));
    chmodSync(place, 0o555);
    const options = { ...STRANGER, cwd: place, env: environment(place), stdin: Buffer.from(script.join("")) };
    const done = Bun.spawnSync([join(place, "tidefall"), ...NEW_RUN], options);
    expect(done.stderr.toString()).toStartWith(`Cannot create ${place}/data: permission is denied. You can play`);
    expect(done.stdout.toString()).toContain("Score");
    expect(done.exitCode).toBe(1);
  } finally {
    chmodSync(place, 0o755);
    rmSync(place, { recursive: true });
  }
});

test("a lock file that is not ours is named by the game and the check, and repair lets the result through", () => {
  const place = mkdtempSync(join(tmpdir(), "tidefall-lock-"));
  try {
    cpSync(BINARY, join(place, "tidefall"));
    chmodSync(place, 0o777);
    const options = { ...STRANGER, cwd: place, env: environment(place), stdin: Buffer.from(script.join("")) };
    const said = (...args) => {
      const { stdout, stderr } = Bun.spawnSync([join(place, "tidefall"), ...args], options);
      return `${stdout}${stderr}`;
    };
    said("data", "reset", "--yes");
    chmodSync(join(place, "data/.lock"), 0o444);
    expect(said(...NEW_RUN)).toMatch(/\.lock: permission is denied\. The result is safe/);
    expect(said("data", "check")).toMatch(/\.lock: cannot be locked.*permission is denied/);
    expect(said("data", "repair", "--yes")).toContain("has now been written, and paid");
  } finally {
    rmSync(place, { recursive: true });
  }
});
