import type { Duel, Seat } from "../../../duel/state.ts";
import { DuelView } from "../../../duel/view.ts";
import type { Report } from "../../../game/timeline.ts";
import { classicBoard } from "./board.ts";

export const info = (message: string): string => `[INFO] ${message}\n`;

export function currentBoard(duel: Duel): string {
  return classicBoard(new DuelView(duel, duel.active.seat).board());
}

/** What the classic protocol prints after something happened in `duel`. `seesBoard` says whose turns show the board. */
export function classicReport({ events, names }: Report, duel: Duel, seesBoard: (seat: Seat) => boolean): string {
  let text = "";
  for (const event of events) {
    if (event.type === "rebirth-failed") text += info("Rebirth unsuccessful!");
    if (event.type === "won") text += info(`Game ended. Player ${names[event.seat]} won!`);
    if (event.type !== "turn") continue;
    if (event.seat === 0) text += info(`Round: ${event.round}`);
    text += info(`Current player is ${names[event.seat]}`);
    if (seesBoard(event.seat)) text += currentBoard(duel);
  }
  return text;
}
