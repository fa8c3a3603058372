import { type Message, message, named } from "../base/message.ts";
import type { Mode } from "../island/mode.ts";
import { toldPlayer } from "./stored-names.ts";

/** Who plays a game and how far it has got, in no language. A record holds it, so that a list need not play it through. */
export type GameStanding = DuelStanding | RunStanding;

export type DuelStanding = { readonly first: string; readonly second: string } & (
  | { readonly round: number }
  | { readonly winner: string }
);

export type RunStanding = { readonly mode: Mode; readonly player: string; readonly hero: string } & (
  | { readonly island: number; readonly step: number }
  | { readonly island: number; readonly duel: number; readonly round: number }
  | { readonly won: boolean; readonly points: number }
);

function duelProgress(standing: DuelStanding): Message {
  return "winner" in standing
    ? message("summary-won-by", { winner: toldPlayer(standing.winner) })
    : message("summary-round", { round: standing.round });
}

function runProgress(standing: RunStanding): Message {
  if ("won" in standing) return message(standing.won ? "summary-won" : "summary-lost", { points: standing.points });
  const place = { mode: standing.mode, island: standing.island };
  return "duel" in standing
    ? message("summary-duel", { ...place, duel: standing.duel, round: standing.round })
    : message("summary-step", { ...place, step: standing.step });
}

export function toldStanding(standing: GameStanding): { readonly players: Message; readonly progress: Message } {
  if ("hero" in standing) {
    const players = message("summary-adventurer", { player: standing.player, hero: named(standing.hero) });
    return { players, progress: runProgress(standing) };
  }
  const [first, second] = [toldPlayer(standing.first), toldPlayer(standing.second)];
  return { players: message("summary-duellists", { first, second }), progress: duelProgress(standing) };
}
