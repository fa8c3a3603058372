import { afterEach, beforeAll, expect, test } from "bun:test";
import { readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folder } from "../support/binary.ts";
import { EXAMPLES, expectExampleToRun } from "../support/examples.ts";
import { cloneInto, expectDeafToItsFolder, expectWholeGame, PATH, runAsPlayer, shell } from "./stranger.ts";

const clone = folder();
const packed = { tarball: "", files: [] };
beforeAll(async () => {
  await cloneInto(clone);
  const cwd = folder();
  // A list until npm 11, and an object by name from npm 12.
  const [{ filename, files }] = Object.values(JSON.parse(await shell(["npm", "pack", "--json", clone], cwd)));
  packed.tarball = join(cwd, filename);
  packed.files = files.map(({ path }) => path);
});

const prefix = join(folder(), "prefix");
afterEach(() => rmSync(prefix, { recursive: true, force: true }));

async function install(source, ...flags) {
  const quick = ["--prefer-offline", "--no-audit", "--no-fund"];
  await shell(["npm", "install", "--global", "--prefix", prefix, ...quick, ...flags, source], folder());
  return join(prefix, "bin/tidefall");
}

test("the package holds the game and its licence, and nothing that only a contributor needs", () => {
  expect(packed.files).toContainValues(["LICENSE", "config/config01.json", "src/cli/launcher.toml"]);
  expect(packed.files.filter((path) => /^(tests|dist|docs|\.ci)\//.test(path))).toEqual([]);
});

test("the tarball installs without Bun, ignores the working directory, and keeps data in the user's folder", async () => {
  expect(Bun.which("bun", { PATH })).toBeNull();
  const tidefall = await install(packed.tarball);
  expectDeafToItsFolder(tidefall);
  const home = realpathSync(folder());
  expect(runAsPlayer(tidefall, ["--version"], { home }).code).toBe(0);
  expect(readdirSync(home)).toEqual([]);
  expect(runAsPlayer(tidefall, ["data", "path"], { home }).out).toStartWith(home);
});

test("every documented example runs after a global install", async () => {
  const tidefall = await install(packed.tarball);
  for (const example of EXAMPLES) await expectExampleToRun(example, tidefall);
});

test("the tarball installs with --ignore-scripts", async () => {
  expectWholeGame(await install(packed.tarball, "--ignore-scripts"));
});

test("a git URL installs", async () => {
  expectWholeGame(await install(`git+file://${clone}`, "--allow-git=all"));
});

test("a git URL installs with --ignore-scripts", async () => {
  expectWholeGame(await install(`git+file://${clone}`, "--allow-git=all", "--ignore-scripts"));
});
