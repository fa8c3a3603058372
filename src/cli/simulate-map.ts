import { mapReportOf } from "../ai/expedition/map-report.ts";
import type { RunJob } from "../ai/expedition/runs.ts";
import { LEVELS, type Level } from "../ai/levels.ts";
import type { RunPlan } from "../island/expedition/generate.ts";
import { defaultProfile } from "../profile/profile.ts";
import { outfitOf } from "../profile/unlocks.ts";
import { findDestination } from "../store/maps.ts";
import { mapReportLines } from "../ui/text/reports/run-report.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, namedIn, oneOf, seedOption } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { conclude, effortOption, SIMULATION_OPTIONS, simulate } from "./simulation.ts";
import { optionsInEnglish } from "./typed-names.ts";

/** What each level plays in a short wait. */
const DEFAULT_GAMES: Record<Level, number> = { random: 2000, easy: 500, normal: 500, hard: 10, expert: 2 };

/** `tidefall simulate --map NAME|FILE`. It plays on a fresh profile, whatever the player's own holds. */
export async function simulateMapCommand(args: Arguments): Promise<number> {
  allowOnly("simulate --map", args, [...SIMULATION_OPTIONS, "map", "hero", "difficulty"], 0);
  const { words } = args;
  const tree = treeOption(args.options);
  const options = optionsInEnglish(args, tree);
  const { catalogue } = tree.content;
  const level = oneOf("--agents", options.agents ?? "normal", LEVELS);
  const effort = effortOption(words, options, DEFAULT_GAMES[level]);
  const plan: RunPlan = {
    seed: seedOption(options),
    name: "Computer",
    hero: namedIn("--hero", options.hero, catalogue.heroes) ?? catalogue.heroes[0]!,
    difficulty: namedIn("--difficulty", options.difficulty, catalogue.difficulties) ?? catalogue.defaultDifficulty,
    destination: findDestination(tree, options.map!),
    outfit: outfitOf(tree.content, defaultProfile()),
  };
  const job: RunJob = { kind: "runs", catalogue, plan, level };
  const labels = { seed: plan.seed, games: effort.games, names: [plan.name] };
  const report = mapReportOf(job, await simulate(job, effort, labels));
  stdout.lines(options.json ? [JSON.stringify(report)] : mapReportLines(words, report));
  return conclude(args, effort);
}
