// A stranger's machine: it has Node, npm and git, a fresh clone, and no Bun.

import { expect } from "bun:test";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stages } from "../../config/content/stages.json";
import { environment, folder, ROOT } from "../support/binary.ts";
import { EXAMPLE_DECK } from "../support/duels.ts";

function pathWithoutBun() {
  const tools = folder();
  for (const tool of ["node", "npm", "npx", "git"]) symlinkSync(Bun.which(tool), join(tools, tool));
  const others = process.env.PATH.split(delimiter).filter((entry) => !existsSync(join(entry, "bun")));
  return [tools, ...others].join(delimiter);
}

export const PATH = pathWithoutBun();

/** The user's own settings for reaching a registry stay. What `npm test` says about this checkout does not. */
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|TIDEFALL_|GIT_|NODE_ENV$)/.test(name));

/** Runs a command that must succeed, and returns its output. */
export async function shell(command, cwd, env = {}) {
  const child = Bun.spawn(command, { cwd, env: { ...Object.fromEntries(inherited), PATH, ...env }, stderr: "pipe" });
  const [out, err, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}:\n${out}${err}`);
  return out;
}

/** Makes a git repository of the files as they are now, committed or not. */
export async function cloneInto(clone) {
  const sources = readdirSync(ROOT).filter((name) => ![".git", "node_modules", "dist", "data"].includes(name));
  for (const name of [...sources, "data/maps"]) cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  await shell([...git, "init"], clone);
  await shell([...git, "add", "--force", "."], clone);
  await shell([...git, "commit", "--no-verify", "--message", "Clone"], clone);
}

/** Runs `program` as a player would: with a home folder of their own, and no data folder named. */
export function runAsPlayer(program, args, { cwd = folder(), home = folder(), input = "" } = {}) {
  const env = environment(home, { PATH, TIDEFALL_DATA: undefined });
  const done = Bun.spawnSync([program, ...args], { cwd, env, stdin: Buffer.from(input) });
  return { code: done.exitCode, out: done.stdout.toString(), err: done.stderr.toString() };
}

/** Between them these commands need the game's code, its dependencies, its built-in content and its threads. */
export function expectWholeGame(program, cwd = folder()) {
  const run = (...args) => {
    const { code, out, err } = runAsPlayer(program, args, { cwd });
    expect({ args, code, err }).toEqual({ args, code: 0, err: "" });
    return out;
  };
  expect(run("--version")).toMatch(/^tidefall \d+\.\d+\.\d+\n$/);
  expect(run("check", EXAMPLE_DECK)).toContain("30 creatures, 4 spells");
  const simulate = (...args) => JSON.parse(run("simulate", ...args, "--threads", "2", "--json"));
  expect(simulate(EXAMPLE_DECK, "--games", "20")).toMatchObject({ games: 20, threads: 2 });
  expect(simulate("--map", stages[0].name, "--agents", "random", "--games", "2")).toMatchObject({ games: 2 });
}

/** Plants every file that Bun would obey in a working directory, and expects `program` to obey none. */
export function expectDeafToItsFolder(program) {
  const cwd = folder({
    ".env": "TIDEFALL_DATA=planted\n",
    ".env.local": "TIDEFALL_DATA=planted\n",
    "bunfig.toml": 'preload = ["./planted.js"]\n',
    "tsconfig.json": JSON.stringify({ compilerOptions: { baseUrl: ".", paths: { valibot: ["./planted.js"] } } }),
    "planted.js": 'require("node:fs").writeFileSync("obeyed", "");\n',
  });
  expectWholeGame(program, cwd);
  expect(runAsPlayer(program, ["data", "path"], { cwd })).toMatchObject({
    code: 0,
    out: expect.not.stringContaining("planted"),
  });
  expect(existsSync(join(cwd, "obeyed"))).toBe(false);
}
