import { basename, parse } from "node:path";
import type { Level } from "../ai/levels.ts";
import { type Balance, balanceOf, type Contest, type StartName } from "../ai/simulator/balance.ts";
import { EVEN_HEAD_START, NO_HEAD_START, type Pair, swapped, tableOf } from "../ai/simulator/matchup.ts";
import { message } from "../base/message.ts";
import { cut, LONGEST_PLAYER_NAME, printable } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import { builtInDecks, isMadeFor, type NamedDeck } from "../content/decks.ts";
import type { CardSpec, RuleSet } from "../duel/card.ts";
import type { PlayerName } from "../net/bot/lineup.ts";
import type { Entrant } from "../net/bot/match.ts";
import { findDecks } from "../session/decks.ts";
import { duelTitle, fairStart } from "../session/open-duel.ts";
import type { Labels } from "../store/simulated-replay.ts";
import { balanceLines, gauntletLines, recordOver } from "../ui/text/reports/deck-report.ts";
import { botFigures, matchElo, matchLines } from "../ui/text/reports/match-report.ts";
import { stdout } from "../ui/text/streams/output.ts";
import {
  type Arguments,
  allowOnly,
  type OptionName,
  type Options,
  oneOf,
  seedOption,
  WrongArguments,
} from "./arguments.ts";
import { treeWithPacks } from "./pack-option.ts";
import { agentsOption, isBot, lineUp, moveTimeOption } from "./player-option.ts";
import { conclude, type Effort, effortOption, SIMULATION_OPTIONS, simulate, simulateSeries } from "./simulation.ts";

const OPTIONS: readonly OptionName[] = [
  ...SIMULATION_OPTIONS,
  "tides",
  "even-start",
  "classic-start",
  "against",
  "move-time",
  "bonus",
  "pack",
];

/** What each plays in a short wait. The slower of the two decides. */
const DEFAULT_GAMES: Record<RuleSet, Record<Level | "bot", number>> = {
  classic: { random: 100_000, easy: 5000, normal: 5000, hard: 100, expert: 10, bot: 200 },
  tides: { random: 50_000, easy: 5000, normal: 5000, hard: 100, expert: 10, bot: 200 },
};
/** Against all decks, each match is this much shorter. */
const GAUNTLET_SHARE = 5;

interface Plan {
  readonly agents: Pair<PlayerName>;
  readonly rules: RuleSet;
  readonly start: StartName;
  readonly seed: number;
  readonly effort: Effort;
  readonly options: Options;
  readonly words: Words;
}

/** Under the classic rules both the default and `--even-start` mean what they always have. */
function startOption(options: Options): StartName {
  if (options["classic-start"] && options["even-start"])
    throw new WrongArguments(message("cli-stray-option", { option: "--classic-start", command: "--even-start" }));
  if (options["classic-start"]) return "classic";
  return options.tides ? "fair" : options["even-start"] ? "even" : "classic";
}

function planOf({ options, words }: Arguments): Plan {
  const agents = agentsOption(options);
  const rules = options.tides ? "tides" : "classic";
  const games = Math.min(...agents.map((agent) => DEFAULT_GAMES[rules][isBot(agent) ? "bot" : agent]));
  const effort = effortOption(words, options, options.against ? games / GAUNTLET_SHARE : games);
  return { agents, rules, start: startOption(options), seed: seedOption(options), effort, options, words };
}

interface Played {
  readonly balance: Balance & { readonly forfeits: readonly number[]; readonly names?: Pair<string> };
  /** What a match with a bot adds to the report. */
  readonly remarks: readonly string[];
}

/** A replay tells the two sides apart by their players, else by their decks, else as the report does. */
function labelsOf({ seed, effort, options }: Plan, players: readonly string[], deckNames: readonly string[]): Labels {
  const [first, second = first!] = deckNames.map((name) => cut(printable(parse(name).name), LONGEST_PLAYER_NAME));
  const names = [players, [first!, second]].find(([a, b]) => a && b && a !== b) ?? ["A", "B"];
  const match = options.against && names === players ? second : undefined;
  return { seed, games: effort.games, names, title: duelTitle([first!, second]), match };
}

async function playMatch(
  plan: Plan,
  content: Content,
  decks: Pair<readonly CardSpec[]>,
  names: readonly string[],
): Promise<Played> {
  const { agents, rules, start, seed, effort, options, words } = plan;
  const headStart =
    start === "fair" ? fairStart(decks, rules, content) : start === "even" ? EVEN_HEAD_START : NO_HEAD_START;
  const contest: Contest = { decks, rules, headStart, start, seed, levels: agents };
  const [first, second] = agents;
  if (!isBot(first) && !isBot(second)) {
    const job = { kind: "duels", decks, rules, headStart, seed, levels: [first, second] } as const;
    const result = await simulate(job, effort, labelsOf(plan, agents, names));
    return { balance: { ...balanceOf(contest, result, names), forfeits: [0, 0] }, remarks: [] };
  }
  const table = tableOf(contest);
  const { playMatchGame } = await import("../net/bot/match.ts");
  await using lineup = await lineUp(agents, moveTimeOption(options));
  await lineup.start();
  const called = lineup.names as [string, string];
  const entrant = (player: 0 | 1): Entrant => ({
    contestant: lineup.contestants[player]!,
    name: called[player],
    player,
  });
  const match = { tables: [table, swapped(table)], entrants: [entrant(0), entrant(1)], seed } as const;
  const result = await simulateSeries((game) => playMatchGame(match, game), effort, labelsOf(plan, called, names));
  return {
    balance: { ...balanceOf(contest, result, names), ...botFigures(result, called), ...{ elo: matchElo(result) } },
    remarks: matchLines(words, result),
  };
}

/** People read what a bot calls itself, and scripts the command that they gave. */
function byNames(balance: Played["balance"]): Played["balance"] {
  return { ...balance, agents: balance.names ?? balance.agents };
}

function gauntletJson(matches: readonly Played["balance"][], peers: readonly Balance[]): object {
  const { seed, agents, rules, start } = matches[0]!;
  const interrupted = matches.some((match) => match.interrupted);
  const forfeits = [0, 1].map((side) => matches.reduce((sum, match) => sum + match.forfeits[side]!, 0));
  const against = matches.map((match) => ({ name: match.decks[1]!.name, ...match }));
  const madeForRules = { decks: peers.map(({ decks }) => decks[1]!.name), ...recordOver(peers) };
  return { ...recordOver(matches), madeForRules, forfeits, interrupted, seed, agents, rules, start, against };
}

/** `tidefall simulate DECK [DECK2]` and `tidefall simulate DECK --against all`. */
export async function simulateCommand(args: Arguments): Promise<number> {
  const { options, words } = args;
  if (options.against === undefined) allowOnly("simulate", args, OPTIONS, 2);
  else allowOnly("simulate --against", args, OPTIONS, 1);
  const operands = [...new Set(args.operands)];
  if (operands.length === 0) throw new WrongArguments(message("cli-simulate-needs"));
  if (options.against !== undefined) oneOf("--against", options.against, ["all"]);
  const plan = planOf(args);
  const tree = treeWithPacks(options);
  const [first, second] = findDecks(tree, operands, options.bonus === true).map(({ deck }) => deck.cards);
  const fileNames = operands.map((operand) => basename(operand));
  const print = (json: object, lines: () => string[]): void =>
    stdout.lines(options.json ? [printable(JSON.stringify(json))] : lines());

  if (options.against === undefined) {
    const names = fileNames[0] === fileNames[1] ? operands : fileNames;
    const { balance, remarks } = await playMatch(plan, tree.content, [first!, second ?? first!], names);
    print(balance, () => balanceLines(words, byNames(balance), remarks));
    return conclude(args, plan.effort);
  }
  const rivals = builtInDecks(tree.inPlay);
  const peers = rivals.filter((rival) => isMadeFor(plan.rules, rival));
  const others = rivals.filter((rival) => !peers.includes(rival));
  const played = new Map<NamedDeck, Played["balance"]>();
  // The matches of the headline come first, in case of a Ctrl-C.
  for (const rival of [...peers, ...others]) {
    const { balance } = await playMatch(plan, tree.content, [first!, rival.deck.cards], [fileNames[0]!, rival.name]);
    played.set(rival, balance);
    if (balance.interrupted) break;
  }
  const against = (decks: readonly NamedDeck[]): Played["balance"][] => decks.flatMap((deck) => played.get(deck) ?? []);
  print(gauntletJson(against(rivals), against(peers)), () =>
    gauntletLines(words, against(peers).map(byNames), against(others).map(byNames)),
  );
  return conclude(args, plan.effort);
}
