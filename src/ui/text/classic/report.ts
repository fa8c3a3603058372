import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { classicBoard } from "./board.ts";

export const info = (message: string): string => `[INFO] ${message}\n`;

/** What the classic protocol prints after something happened. A turn shows the board if it is the view's own. */
export function classicReport({ events, names }: Report, view: SeatView): string {
  let text = "";
  for (const event of events) {
    if (event.type === "rebirth-failed") text += info("Rebirth unsuccessful!");
    if (event.type === "won") text += info(`Game ended. Player ${names[event.seat]} won!`);
    if (event.type !== "turn") continue;
    if (event.seat === 0) text += info(`Round: ${event.round}`);
    text += info(`Current player is ${names[event.seat]}`);
    if (event.seat === view.seat) text += classicBoard(view.duel!.board);
  }
  return text;
}
