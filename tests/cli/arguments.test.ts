import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { version } from "../../package.json";
import { ROOT, tidefall } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";

test("--help names every option, fits 80 columns and has examples", () => {
  const { out, code } = tidefall(["--help"]);
  const table = /const OPTIONS = \{([\s\S]*?)\} as const/.exec(readFileSync(`${ROOT}/src/cli/arguments.ts`, "utf8"))[1];
  const options = [...table.matchAll(/^ {2}"?([a-z-]+)"?:/gm)].map(([, name]) => `--${name}`);
  expect(options.length).toBeGreaterThan(20);
  expect(options.filter((option) => !out.includes(option))).toEqual([]);
  expect(out.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect([code, out.includes("Examples:"), tidefall(["play", "-h"]).out]).toEqual([0, true, out]);
});

test("--version has no escape codes, even on a terminal", async () => {
  await using session = new TerminalSession(["--version"], { env: { FORCE_COLOR: "1" } });
  await session.see(version);
  expect(session.raw).toBe(`tidefall ${version}\r\n`);
});

test("without a terminal, the menus give usage and touch nothing", () => {
  const { code, out, err, cwd } = tidefall([]);
  expect([code, out, readdirSync(cwd)]).toEqual([254, "", []]);
  expect(err).toContain("Usage:");
});

test.each([
  [["play", "--mpa", "x"], 'Did you mean "--map"?'],
  [["play", "--map", "driftwod-cay"], 'Did you mean "driftwood-cay"?'],
  [["play", "--map", "driftwood-cay", "--hero", "fishr"], 'Did you mean "Fisher"?'],
  [["simulat"], 'Did you mean "simulate"?'],
  [["deck.json", "--opponent", "hrad"], 'Did you mean "hard"?'],
  [["play"], "needs --map or --load"],
  [["play", "--map"], "--map needs a value"],
  [["play", "--map", "a", "--load", "b"], "--map does not go with play --load"],
  [["play", "--map", "daily", "--seed", "1"], "--seed does not go with the daily"],
  [["play", "--map", "driftwood-cay", "--name", "a\x1b[2J"], "--name must have"],
  [["play", "--load", "nothing"], 'no save named "nothing"'],
  [["a.json", "b.json"], 'Unexpected argument "b.json"'],
  [["a.json", "--bonus=yes"], "--bonus takes no value"],
  [["--replay", "a", "--delay", "soon"], "--delay must be a whole number"],
  [["--\x1b[2J"], "Unknown option"],
])("%j is a wrong argument", (args, message) => {
  const { code, out, err } = tidefall(args, { env: { FORCE_COLOR: "1" } });
  expect([code, out]).toEqual([254, ""]);
  expect(err).toContain(message);
  expect(err).not.toContain("\x1b");
});
