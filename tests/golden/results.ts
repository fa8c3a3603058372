// What the golden results record of a game. They were made by running these on the binary of release b72bf3d.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tidefall, UNTUNED } from "../support/binary.ts";

const digest = (value) => Bun.SHA256.hash(JSON.stringify(value), "hex").slice(0, 16);

/** The island, every action of both sides, each state on the way, and how often the player was asked. */
export function expeditionResult({ map, hero, difficulty, seed }, more, typed = "") {
  const args = ["--map", map, "--hero", hero, "--difficulty", difficulty, "--seed", `${seed}`, "--name", "Ada"];
  const { code, out, cwd } = tidefall(["play", ...args, ...more, "--record", "game"], {
    input: typed.replaceAll(";", "\n"),
  });
  const { setup, actions, checksums, summary } = JSON.parse(readFileSync(join(cwd, "game"), "utf8"));
  const prompts = out.split("Ada > ").length - 1;
  const result = {
    code,
    prompts,
    progress: summary.progress,
    setup: digest(setup),
    game: digest([actions, checksums]),
  };
  return { result, out };
}

/** Every byte of a classic duel. */
export function classicResult({ deck, level, seed, typed }, root) {
  const args = [join(root, "config", deck), "--opponent", level, "--seed", `${seed}`];
  const { code, out } = tidefall(args, { input: typed.replaceAll(";", "\n") });
  return { code, lastLine: out.trimEnd().split("\n").at(-1), output: digest(out) };
}

/** A report without what the clock and the machine decide. Simulations run long enough to try all of the JIT. */
export function simulationResult(args) {
  const { out } = tidefall(["simulate", ...args.split(" "), "--json", "--threads", "1"], { env: UNTUNED });
  const { seconds, threads, ...report } = JSON.parse(out);
  return report;
}
