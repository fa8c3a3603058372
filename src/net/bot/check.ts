// Puts a bot through everything that the protocol asks of it.

import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import type { RuleSet } from "../../duel/card.ts";
import type { Table } from "../../duel/setup.ts";
import type { Packet } from "../packets.ts";
import { Bot, type BotOptions } from "./bot.ts";
import type { Forfeit } from "./forfeits.ts";
import { playMatchGame } from "./match.ts";

export const VERDICTS = ["ok", "note", "wrong"] as const;

export interface BotFinding {
  /** What a bot should do, such as "says hello". */
  readonly duty: Value;
  /** A "note" is worth mending, but loses no game. */
  readonly verdict: (typeof VERDICTS)[number];
  readonly remarks: readonly Value[];
}

/** A bot that can be spoken to as a later version of the game might. */
class ExaminedBot extends Bot {
  hearsNews = false;

  override tell(packet: Packet): void {
    if (this.hearsNews) super.tell({ type: "weather", id: -1, outlook: "fair" });
    super.tell(this.hearsNews ? { ...packet, addedLater: [1, 2] } : packet);
  }
}

function findingOf(duty: Value, forfeit: Forfeit | null): BotFinding {
  if (!forfeit) return { duty, verdict: "ok", remarks: [] };
  const { detail, reason } = forfeit;
  return {
    duty,
    verdict: "wrong",
    remarks: [message("bot-check-forfeit", { detail, reason }), message(`bot-advice-${reason}`)],
  };
}

async function playBothSeats(bot: Bot, table: Table, deals: number): Promise<Forfeit | null> {
  const entrants = [
    { contestant: bot, name: bot.name, player: 0 },
    { contestant: "easy", name: "easy", player: 1 },
  ] as const;
  for (let game = 0; game < 2 * deals; game++) {
    const { forfeited } = await playMatchGame({ tables: [table, table], entrants, seed: 0 }, game);
    if (forfeited) return forfeited;
  }
  return null;
}

/** Stops at the first thing that is wrong, as the rest would only repeat it. */
export async function* checkBot(
  command: string,
  options: BotOptions,
  tables: Readonly<Record<RuleSet, Table>>,
): AsyncGenerator<BotFinding> {
  await using bot = new ExaminedBot(command, options);
  const playsUnknown = (): Promise<Forfeit | null> => {
    bot.hearsNews = true;
    return playBothSeats(bot, tables.classic, 1);
  };
  const trials = [
    [message("bot-duty-hello"), () => bot.start()] as const,
    ...Object.entries(tables).map(
      ([rules, table]) => [message("bot-duty-plays", { rules }), () => playBothSeats(bot, table, 2)] as const,
    ),
    [message("bot-duty-ignores"), playsUnknown] as const,
  ];
  for (const [duty, trial] of trials) {
    const forfeit = await trial();
    yield findingOf(duty, forfeit);
    if (forfeit) return;
  }
  const courtesy = (duty: Value, done: boolean, otherwise: Value): BotFinding =>
    done ? findingOf(duty, null) : { duty, verdict: "note", remarks: [otherwise] };
  yield courtesy(
    message("bot-duty-name"),
    bot.hello?.name === bot.name,
    message("bot-check-renamed", { name: bot.name }),
  );
  yield courtesy(message("bot-duty-exits"), await bot.stop(), message("bot-check-killed"));
}
