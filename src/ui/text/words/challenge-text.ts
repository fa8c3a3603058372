// A voyage's code, and how its runs compare, in words.

import { type Message, message, named } from "../../../base/message.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Rival } from "../../../session/rivals.ts";

export const codeCommand = (code: string): string => `tidefall voyage --code ${code}`;

/** How far a finished run got, in a few words. */
export function reachText({ run, winner }: SeatView): Message {
  const [last, island] = [run!.duels.at(-1), run!.voyage?.route.length ?? 0];
  if (winner === 0) return message("reach-won");
  return last && !last.won
    ? message("reach-fell", { foe: named(last.foe), island })
    : message("reach-gave-up", { island });
}

export function rivalText({ name, isOwn, lead, end }: Rival): Message {
  const place = lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
  const values = { place, gap: Math.abs(lead), score: end.run!.score.total, reach: reachText(end) };
  return isOwn ? message("challenge-own-run", values) : message("challenge-friends-run", { ...values, name });
}

export function challengeNews(code: string | null, rivals: readonly Rival[]): Message[] {
  return [...rivals.map(rivalText), ...(code ? [message("challenge-code", { command: codeCommand(code) })] : [])];
}
