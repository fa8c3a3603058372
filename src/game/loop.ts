import { otherSeat, type Seat } from "../duel/state.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import { runCommand, type Storage } from "./runner.ts";
import type { Player, SeatView } from "./seat.ts";

export type Players = readonly [Player, Player];

/** `person` in each seat that a person has, and `opponent` in the other. */
export function seated({ position }: Game, person: Player, opponent: Player): Players {
  return [position.isPerson(0) ? person : opponent, position.isPerson(1) ? person : opponent];
}

/** The one game loop. It returns when the game is over or a player has left it. */
export async function playGame(game: Game, players: Players, storage: Storage | null = null): Promise<void> {
  const shared = players[0] === players[1];
  const viewFor = (player: Player): SeatView =>
    game.view(shared ? game.position.seatToAct : (players.indexOf(player) as Seat));
  // A decision stands while the other seat saves or reads, and until the game moves.
  let decision: Promise<Command> | null = null;
  while (!game.over) {
    const { seatToAct } = game.position;
    const { pointer } = game.timeline;
    const onlooker = players[otherSeat(seatToAct)];
    decision ??= players[seatToAct].choose(game.view(seatToAct));
    const interjection: Command | null | undefined = shared ? null : await onlooker.wait?.(viewFor(onlooker), decision);
    const seat = interjection ? otherSeat(seatToAct) : seatToAct;
    const player = players[seat];
    const outcome = await runCommand(interjection ?? (await decision), { game, seat, player, storage });
    if (!interjection || game.timeline.pointer !== pointer) decision = null;
    if (outcome.type === "left") return;
    if (outcome.type !== "taken") await player.hear?.(outcome, viewFor(player));
    else for (const one of new Set(players)) await one.observe?.(outcome.taken, viewFor(one));
  }
}
