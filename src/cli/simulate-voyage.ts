import { LEVELS, type Level } from "../ai/levels.ts";
import { voyageReportOf } from "../ai/voyage/voyage-report.ts";
import type { VoyageJob } from "../ai/voyage/voyages.ts";
import type { VoyagePlan } from "../island/voyage/generate.ts";
import { voyageReportLines } from "../ui/text/reports/voyage-report.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf, seedOption } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { effortOption, simulate } from "./simulation.ts";
import { depthOption, heroOption } from "./voyage.ts";

/** What each level plays in a short wait. */
const DEFAULT_GAMES: Record<Level, number> = { random: 1000, easy: 300, normal: 200, hard: 4, expert: 2 };

/** `tidefall simulate --voyage`. It plays on a fresh profile, whatever the player's own holds. */
export async function simulateVoyageCommand(args: Arguments): Promise<number> {
  allowOnly("simulate --voyage", args, ["voyage", "hero", "depth", "agents", "games", "seed", "threads", "json"], 0);
  const { options, words } = args;
  const catalogue = treeOption(options).content.voyage;
  const level = oneOf("--agents", options.agents ?? "normal", LEVELS);
  const effort = effortOption(words, options, DEFAULT_GAMES[level]);
  const plan: VoyagePlan = {
    ...{ seed: seedOption(options), name: "Computer", perks: {}, unlocks: [] },
    ...heroOption(catalogue, options.hero),
    depth: depthOption(catalogue, options.depth),
  };
  const job: VoyageJob = { kind: "voyages", catalogue, plan, level };
  const report = voyageReportOf(job, await simulate(job, effort));
  stdout.lines(options.json ? [JSON.stringify(report)] : voyageReportLines(words, report));
  return Exit.Done;
}
