// Duels between two players, of whom either may be a bot.

import { OPPONENTS } from "../../ai/opponents.ts";
import { EarlyCards, earlyCount } from "../../ai/simulator/early.ts";
import type { Pair } from "../../ai/simulator/matchup.ts";
import { bump } from "../../ai/simulator/tally.ts";
import { Random, streamSeed } from "../../base/random.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { QUIT } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { seatDuel } from "../../duel/seat-duel.ts";
import { startDuel, type Table } from "../../duel/setup.ts";
import { type Duel, otherSeat } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { Bot } from "./bot.ts";
import type { Forfeit } from "./forfeits.ts";
import type { Contestant } from "./lineup.ts";
import { type DuelAction, duelQuestion } from "./question.ts";
import type { BotGame } from "./series.ts";

export interface Entrant {
  readonly contestant: Contestant;
  readonly name: string;
  /** Its number among all the players. */
  readonly player: number;
}

export interface Match {
  /** With the first entrant in the first seat, and then in the second. Both number their cards alike. */
  readonly tables: Pair<Table>;
  readonly entrants: Pair<Entrant>;
  readonly seed: number;
}

interface Bout {
  readonly actions: readonly DuelAction[];
  readonly decisions: number;
  /** The loser's, if it did not play the duel out. */
  readonly forfeit: Forfeit | null;
}

/** Plays a duel that has just been dealt, with `events`, to its end. */
async function playBout(duel: Duel, events: DuelEvent[], bySeat: Pair<Entrant>, random: Random): Promise<Bout> {
  const names = [bySeat[0].name, bySeat[1].name] as const;
  const told = [0, 0];
  const actions: DuelAction[] = [];
  let decisions = 0;
  let forfeit: Forfeit | null = null;
  while (duel.winner === null) {
    const { seat } = duel.active;
    const { contestant } = bySeat[seat];
    let move = QUIT;
    if (contestant instanceof Bot) {
      const answer = await contestant.choose(duelQuestion(seatDuel(duel, seat), events.slice(told[seat]), names));
      told[seat] = events.length;
      decisions++;
      if (!answer.ok) forfeit = answer.error;
      else if (answer.value !== "concede") move = answer.value.move;
    } else {
      move = OPPONENTS[contestant](new DuelView(duel, seat), random);
    }
    actions.push({ verb: "duel", move });
    play(duel, move, events);
  }
  for (const [seat, { contestant }] of bySeat.entries())
    if (contestant instanceof Bot) contestant.over(duel.winner === seat);
  return { actions, decisions, forfeit };
}

/** Plays one game of a match. Each deal is played twice, with the seats swapped. */
export async function playMatchGame({ tables, entrants, seed }: Match, game: number): Promise<BotGame> {
  const first = game % 2 === 0 ? 0 : 1;
  const [table, deal] = [tables[first], streamSeed(seed, "match", game >> 1)];
  const bySeat = [entrants[first], entrants[otherSeat(first)]] as const;
  const events: DuelEvent[] = [];
  const duel = startDuel(table, deal, events);
  const early = tables[0].sides.map(({ deck }) => new EarlyCards(earlyCount(deck), table.cards.length));
  for (const side of duel.sides) early[side.seat ^ first]!.note(side);

  const random = new Random(streamSeed(seed, "computer", game));
  const { actions, decisions, forfeit } = await playBout(duel, events, bySeat, random);
  const winner = duel.winner! ^ first;
  early[winner]!.creditWin();
  const tally = {
    ...{ wins: [], seatWins: [], rounds: [], moves: [actions.length], decisions: [decisions] },
    ...{ early0: [...early[0]!.games], earlyWins0: [...early[0]!.wins] },
    ...{ early1: [...early[1]!.games], earlyWins1: [...early[1]!.wins] },
  };
  bump(tally.wins, winner);
  bump(tally.seatWins, duel.winner!);
  bump(tally.rounds, duel.round + 1);
  const dealt = { table, seed: deal, players: [bySeat[0].player, bySeat[1].player] } as const;
  return {
    tally,
    transcript: { game, dealt, actions, forfeit: forfeit?.reason },
    forfeited: forfeit && { ...forfeit, game, player: entrants[1 - winner]!.player },
  };
}
