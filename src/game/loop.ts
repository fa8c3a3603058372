import { otherSeat } from "../duel/state.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import { runCommand, type Storage } from "./runner.ts";
import type { Player } from "./seat.ts";
import { LocalVenue, type Venue } from "./venue.ts";

export type Players = readonly [Player, Player];

/** `person` in each seat that a person has, and `opponent` in the other. */
export function seated({ position }: Game, person: Player, opponent: Player): Players {
  return [position.isPerson(0) ? person : opponent, position.isPerson(1) ? person : opponent];
}

/** A seat that is played at another computer. It has no command to give: its choice settles once the game has moved. */
export type DistantPlayer = Omit<Player, "choose"> & { choose(): Promise<null> };

/** The one game loop. It returns when there is nothing more to play at `venue`, or a player has left. */
export async function playAt(
  venue: Venue,
  players: readonly [Player | DistantPlayer, Player | DistantPlayer],
): Promise<"ended" | "left"> {
  const shared = players[0] === players[1];
  // A decision stands while the other seat saves or reads, and until the game moves.
  let standing: { readonly decision: Promise<Command | null>; readonly actions: number } | null = null;

  /** Returns whether the player has left. */
  const takeCommand = async (): Promise<boolean> => {
    const { toAct, actions } = venue;
    const decision = standing?.actions === actions ? standing.decision : players[toAct].choose(venue.view(toAct));
    const onlooker = otherSeat(toAct);
    const interjection = shared ? null : await players[onlooker].wait?.(venue.view(onlooker), decision);
    standing = interjection ? { decision, actions } : null;
    const command = interjection ?? (await decision);
    if (!command) return false;
    const seat = interjection ? onlooker : toAct;
    const player = players[seat];
    const outcome = await runCommand(command, { venue, seat, player });
    if (outcome.type === "left") return true;
    if (outcome.type !== "taken") await player.hear?.(outcome, venue.view(shared ? venue.toAct : seat));
    return false;
  };

  for (;;) {
    for (let step = venue.nextStep(); step; step = venue.nextStep()) {
      for (const seat of shared ? [venue.toAct] : ([0, 1] as const))
        await players[seat].observe?.(step.taken, step.view(seat));
    }
    if (venue.hasEnded) return "ended";
    if (await venue.unlessMoot(takeCommand)) return "left";
  }
}

/** Plays a game that this program holds, with both of its players here. */
export async function playGame(game: Game, players: Players, storage: Storage | null = null): Promise<void> {
  await playAt(new LocalVenue(game, storage), players);
}
