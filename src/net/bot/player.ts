import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import type { Player } from "../../game/seat.ts";
import { duelEvents } from "../protocol.ts";
import { Bot, type BotOptions } from "./bot.ts";
import { duelQuestion } from "./question.ts";

/** A level or a bot, ready to play game after game until it is disposed of. */
export interface Hired extends AsyncDisposable {
  /** What a bot calls itself. */
  readonly name: string | null;
  /** Its player for one game. */
  playerFor(seed: number): Player;
  /** Why it has forfeited that game, if it has. */
  status(): Value | null;
}

function botPlayer(bot: Bot, onForfeit: (sentence: Value) => void): Player {
  let askedAt = Number.NEGATIVE_INFINITY;
  return {
    async choose({ duel, history, actions, names }) {
      const news = history.slice(Math.max(0, history.length - (actions - askedAt)));
      askedAt = actions;
      const move = await bot.choose(duelQuestion(duel!, duelEvents(news), names));
      if (!move.ok)
        onForfeit(message("bot-forfeits", { name: bot.name, reason: move.error.reason, detail: move.error.detail }));
      return move.ok && move.value !== "concede" ? { type: "action", action: move.value } : { type: "concede" };
    },
    observe(_taken, { winner, seat }) {
      if (winner !== null) bot.over(winner === seat);
    },
  };
}

/** Starts a bot. Throws `NoSuchBot` if there is nothing to start. */
export async function hireBot(
  command: string,
  options: BotOptions,
  onForfeit?: (sentence: Value) => void,
): Promise<Hired> {
  const bot = new Bot(command, options);
  await bot.start();
  let forfeit: Value | null = null;
  return {
    name: bot.name,
    playerFor() {
      if (bot.inGame) bot.over(false);
      forfeit = null;
      return botPlayer(bot, (sentence) => {
        forfeit = sentence;
        onForfeit?.(sentence);
      });
    },
    status: () => forfeit,
    [Symbol.asyncDispose]: () => bot[Symbol.asyncDispose](),
  };
}
