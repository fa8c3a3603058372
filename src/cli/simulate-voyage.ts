import type { Level } from "../ai/levels.ts";
import { voyageReportOf } from "../ai/voyage/voyage-report.ts";
import { printable } from "../base/text.ts";
import type { VoyagePlan } from "../island/voyage/generate.ts";
import type { Bot } from "../net/bot/bot.ts";
import { misplacedContent } from "../store/packs/misplaced.ts";
import { botFigures, conductLines } from "../ui/text/reports/match-report.ts";
import { voyageReportLines } from "../ui/text/reports/voyage-report.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, seedOption } from "./arguments.ts";
import { treeWithPacks } from "./pack-option.ts";
import { isBot, lineUp, moveTimeOption, playerOption } from "./player-option.ts";
import { conclude, effortOption, SIMULATION_OPTIONS, simulate, simulateSeries } from "./simulation.ts";
import { optionsInEnglish } from "./typed-names.ts";
import { depthOption, heroOption } from "./voyage.ts";

/** What each plays in a short wait. */
const DEFAULT_GAMES: Record<Level | "bot", number> = {
  random: 1000,
  easy: 300,
  normal: 200,
  hard: 4,
  expert: 2,
  bot: 20,
};

/** `tidefall simulate --voyage`. It plays on a fresh profile, whatever the player's own holds. */
export async function simulateVoyageCommand(args: Arguments): Promise<number> {
  allowOnly("simulate --voyage", args, [...SIMULATION_OPTIONS, "voyage", "hero", "depth", "move-time", "pack"], 0);
  const { words } = args;
  const tree = treeWithPacks(args.options);
  const options = optionsInEnglish(args, tree);
  const catalogue = tree.inPlay.voyage;
  const agent = playerOption("--agents", options.agents ?? "normal");
  const moveTime = moveTimeOption(options);
  const effort = effortOption(words, options, DEFAULT_GAMES[isBot(agent) ? "bot" : agent]);
  const plan: VoyagePlan = {
    ...{ seed: seedOption(options), name: "Computer", perks: {}, unlocks: [] },
    ...heroOption(catalogue, options.hero),
    depth: depthOption(catalogue, options.depth),
  };
  if (!options.pack) stderr.lines(misplacedContent(tree).map(({ advice }) => words.tell(advice)));
  const job = { catalogue, plan };
  const labels = { seed: plan.seed, games: effort.games, names: [plan.name] };
  if (!isBot(agent)) {
    const report = voyageReportOf(
      job,
      agent,
      await simulate({ kind: "voyages", ...job, level: agent }, effort, labels),
    );
    stdout.lines(options.json ? [JSON.stringify(report)] : voyageReportLines(words, report));
    return conclude(args, effort);
  }
  const { playBotVoyage } = await import("../net/bot/voyage.ts");
  await using lineup = await lineUp([agent], moveTime);
  await lineup.start();
  const { names, contestants } = lineup;
  const result = await simulateSeries((game) => playBotVoyage(contestants[0] as Bot, job, game), effort, {
    ...labels,
    names,
  });
  const { forfeits: _, ...outcome } = result;
  const report = voyageReportOf(job, agent, outcome);
  if (options.json) stdout.line(printable(JSON.stringify({ ...report, ...botFigures(result, names) })));
  else stdout.lines(voyageReportLines(words, { ...report, agent: names[0]! }, conductLines(words, result, names)));
  return conclude(args, effort);
}
