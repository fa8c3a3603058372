// A round robin. Each thread plays whichever games it is given, with processes of its own for the bots.

import { ratingsOf } from "../../ai/simulator/elo.ts";
import type { Pair } from "../../ai/simulator/matchup.ts";
import { bump, cellOf, type Tally } from "../../ai/simulator/tally.ts";
import type { Witness } from "../../ai/simulator/transcript.ts";
import type { Table } from "../../duel/setup.ts";
import type { ForfeitBook, Forfeited } from "./forfeits.ts";
import type { Lineup, PlayerName } from "./lineup.ts";
import { type Entrant, playMatchGame } from "./match.ts";

export interface TournamentJob {
  readonly kind: "tournament";
  readonly players: readonly PlayerName[];
  /** Of each player, all different. */
  readonly names: readonly string[];
  readonly moveTime: number | undefined;
  /** Both seats have the same deck. */
  readonly table: Table;
  readonly seed: number;
}

/** One entry of what `tournament --json` prints. */
export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly elo: number;
  readonly low: number;
  readonly high: number;
  readonly forfeits: number;
  /** As it was typed. */
  readonly player: PlayerName;
  /** Its record against each player, in the order of the standings. */
  readonly against: readonly { readonly name: string; readonly games: number; readonly wins: number }[];
}

/** A tally has this row for each player, with a cell for each player that it beat. */
const winsRow = (player: number): string => `wins of ${player}`;

export function pairsOf(players: number): Pair<number>[] {
  return Array.from({ length: players }).flatMap((_, b) => Array.from({ length: b }, (_, a) => [a, b] as const));
}

/** The pairs take turns, so that a tournament that is cut short is still even. All of them play the same deals. */
export function tournamentPlayer(
  { names, table, seed }: TournamentJob,
  { contestants }: Lineup,
): (first: number, count: number, witness?: Witness) => Promise<{ tally: Tally; forfeits: Forfeited[] }> {
  const pairs = pairsOf(names.length);
  const entrant = (player: number): Entrant => ({ contestant: contestants[player]!, name: names[player]!, player });
  return async (first, count, witness) => {
    const tally: Tally = Object.fromEntries(names.map((_, player) => [winsRow(player), []]));
    const forfeits: Forfeited[] = [];
    for (let game = first; game < first + count; game++) {
      const [a, b] = pairs[game % pairs.length]!;
      const match = { tables: [table, table], entrants: [entrant(a), entrant(b)], seed } as const;
      const played = await playMatchGame(match, Math.floor(game / pairs.length));
      const [winner, loser] = cellOf(played.tally, "wins", 0) > 0 ? [a, b] : [b, a];
      bump(tally[winsRow(winner)]!, loser);
      if (played.forfeited) forfeits.push(played.forfeited);
      witness?.(played.transcript);
    }
    return { tally, forfeits };
  };
}

/** Best first. */
export function standingsOf({ players, names }: TournamentJob, tally: Tally, forfeits: ForfeitBook): Standing[] {
  const wins = names.map((_, a) => names.map((_, b) => cellOf(tally, winsRow(a), b)));
  const ratings = ratingsOf(wins);
  const order = [...names.keys()].sort((a, b) => Math.round(ratings[b]!.value) - Math.round(ratings[a]!.value));
  return order.map((a) => {
    const against = order.map((b) => ({ name: names[b]!, games: wins[a]![b]! + wins[b]![a]!, wins: wins[a]![b]! }));
    const total = (key: "games" | "wins"): number => against.reduce((sum, record) => sum + record[key], 0);
    const { value, low, high } = ratings[a]!;
    return {
      ...{ name: names[a]!, games: total("games"), wins: total("wins") },
      ...{ elo: Math.round(value), low: Math.round(low), high: Math.round(high) },
      forfeits: forfeits.of(a).reduce((sum, { games }) => sum + games, 0),
      player: players[a]!,
      against,
    };
  });
}
