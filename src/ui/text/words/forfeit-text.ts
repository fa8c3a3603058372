// Why a game does not earn, in words that fit its start as well as its end.

import { type Message, message } from "../../../base/message.ts";
import type { Unearned } from "../../../session/earning.ts";

export const forfeitText = (forfeit: Unearned): Message => message(`unearned-${forfeit}`);

/** What is said as a game opens. Whoever has seated the computer, a bot or a friend knows it already. */
export function forfeitWarning(forfeit: Unearned | null): Message | null {
  return forfeit === null || forfeit === "remote" || forfeit === "autoplayed" ? null : forfeitText(forfeit);
}
