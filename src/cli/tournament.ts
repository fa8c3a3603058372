import { message } from "../base/message.ts";
import { printable } from "../base/text.ts";
import { defaultDeck } from "../content/decks.ts";
import { ForfeitBook } from "../net/bot/forfeits.ts";
import type { PlayerName } from "../net/bot/lineup.ts";
import { pairsOf, standingsOf, type TournamentJob } from "../net/bot/tournament.ts";
import { findDecks } from "../session/decks.ts";
import { duelTable, duelTitle } from "../session/open-duel.ts";
import { tournamentLines } from "../ui/text/reports/tournament-report.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, type OptionName, seedOption, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { lineUp, moveTimeOption, playerOption } from "./player-option.ts";
import { conclude, effortOption, simulate } from "./simulation.ts";

const OPTIONS: readonly OptionName[] = ["deck", "tides", "games", "seed", "threads", "move-time", "record", "json"];
const MOST_PLAYERS = 16;
const DEFAULT_GAMES = 100;

/** `names`, with a number after each that came before. */
function toldApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let own = name;
    for (let number = 2; taken.has(own); number++) own = `${name} ${number}`;
    taken.add(own);
  }
  return [...taken];
}

/** Starts each bot once, so that one that cannot be started is found before any game. */
async function namesOf(players: readonly PlayerName[], moveTime: number | undefined): Promise<string[]> {
  await using lineup = await lineUp(players, moveTime);
  await lineup.start();
  return toldApart(lineup.names);
}

/** `tidefall tournament PLAYER...`. */
export async function tournamentCommand(args: Arguments): Promise<number> {
  allowOnly("tournament", args, OPTIONS, Number.POSITIVE_INFINITY);
  const { operands, options, words } = args;
  if (operands.length < 2 || operands.length > MOST_PLAYERS)
    throw new WrongArguments(message("cli-tournament-needs", { most: MOST_PLAYERS }));
  const players = operands.map((operand) => playerOption(message("cli-a-player"), operand));
  const [seed, moveTime] = [seedOption(options), moveTimeOption(options)];
  const effort = effortOption(words, options, DEFAULT_GAMES);
  const rules = options.tides ? "tides" : "classic";
  const tree = treeOption(options);
  const { name, deck } = options.deck ? findDecks(tree, [options.deck])[0]! : defaultDeck(tree.content, rules);
  const names = await namesOf(players, moveTime);
  const table = duelTable([deck.cards, deck.cards], { rules, start: "fair" }, tree.content);

  const job: TournamentJob = { kind: "tournament", players, names, moveTime, table, seed };
  const labels = { seed, games: effort.games, names, title: duelTitle([name, name]) };
  const forfeits = new ForfeitBook();
  const games = effort.games * pairsOf(players.length).length;
  const result = await simulate(job, { ...effort, games }, labels, (forfeited) => forfeits.note(forfeited));
  const standings = standingsOf(job, result.tally, forfeits);
  if (!options.json) stdout.lines(tournamentLines(words, { job, deck: name, result, standings, forfeits }));
  else stdout.line(printable(JSON.stringify(standings)));
  if (options.json && result.interrupted) stderr.line(words.say("report-interrupted"));
  return conclude(args, effort);
}
