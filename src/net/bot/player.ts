import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { duelUnderway, type Player, type SeatView } from "../../game/seat.ts";
import { runView } from "../../island/view.ts";
import { duelEvents } from "../protocol.ts";
import { Bot, type BotOptions } from "./bot.ts";
import { duelQuestion, type Question } from "./question.ts";
import { VoyageQuestions } from "./voyage-questions.ts";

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
  let voyage: VoyageQuestions | undefined;
  const questionOf = (view: SeatView): Question => {
    const { run, history, actions, names } = view;
    const news = history.slice(Math.max(0, history.length - (actions - askedAt)));
    askedAt = actions;
    if (!run) return duelQuestion(view.duel!, duelEvents(news), names);
    voyage ??= new VoyageQuestions(run);
    const [duel, events] = [duelUnderway(view), news.flatMap((report) => report.events)];
    return duel ? voyage.inDuel(duel, events) : voyage.outsideDuel(runView(run), events);
  };
  return {
    async choose(view) {
      const move = await bot.choose(questionOf(view));
      if (!move.ok)
        onForfeit(message("bot-forfeits", { name: bot.name, reason: move.error.reason, detail: move.error.detail }));
      return move.ok && move.value !== "concede" ? { type: "action", action: move.value } : { type: "concede" };
    },
    observe(_taken, { toAct, winner, seat, run }) {
      if (toAct === null) bot.over(winner === seat, run?.score.total);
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
