import type { Value } from "../../base/message.ts";
import type { Garbage } from "../packets.ts";

export type ForfeitReason = "illegal-move" | "wrong-id" | "bad-hello" | "crash" | "timeout" | Garbage["code"];

/** Why a bot loses a game without playing it out. `detail` is a clause, such as "it was stopped". */
export interface Forfeit {
  readonly reason: ForfeitReason;
  readonly detail: Value;
}

/** A forfeit among many games. Both numbers count from 0. */
export interface Forfeited extends Forfeit {
  readonly player: number;
  readonly game: number;
}

/** The games that one player forfeited for one reason. */
export interface Forfeits {
  readonly games: number;
  readonly first: Forfeited;
}

/** Counts forfeits, in whatever order they come. */
export class ForfeitBook {
  private readonly byPlayer = new Map<number, Map<ForfeitReason, Forfeits>>();

  note(forfeited: Forfeited): void {
    const { player, reason, game } = forfeited;
    const byReason = this.byPlayer.getOrInsertComputed(player, () => new Map());
    const { games, first } = byReason.get(reason) ?? { games: 0, first: forfeited };
    byReason.set(reason, { games: games + 1, first: game < first.game ? forfeited : first });
  }

  of(player: number): Forfeits[] {
    return [...(this.byPlayer.get(player)?.values() ?? [])];
  }
}
