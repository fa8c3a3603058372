// Puts a bot through everything that the protocol asks of it.

import { Random } from "../../base/random.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { startDuel, type Table } from "../../duel/setup.ts";
import type { Packet } from "../packets.ts";
import { Bot, type BotOptions, type Forfeit, type ForfeitReason } from "./bot.ts";
import { playBout } from "./match.ts";

export interface BotFinding {
  /** What a bot should do, such as "says hello". */
  readonly duty: string;
  /** A "note" is worth mending, but loses no game. */
  readonly verdict: "ok" | "note" | "wrong";
  readonly remarks: readonly string[];
}

const ADVICE: Record<ForfeitReason, string> = {
  "illegal-move": 'Answer {"type":"move","id":ID,"move":TEXT}, where TEXT is one of "choices", word for word.',
  "wrong-id": 'Answer each "choose" once, with its "id" as a number, and answer no other message with a move.',
  "bad-hello": 'Answer the first line with {"type":"hello","protocol":1,"name":"Your bot"}.',
  "bad-json": "Write one JSON object to a line, and nothing else, on stdout. Anything else can go to stderr.",
  "long-line": "End each message with a newline.",
  crash: 'Keep reading until stdin ends: another game follows "over". Skip a type or key that you do not know.',
  timeout: "End each message with a newline, and flush stdout after it. --move-time MS allows more time.",
};

/** A bot that can be spoken to as a later version of the game might. */
class ExaminedBot extends Bot {
  hearsNews = false;

  override tell(message: Packet): void {
    if (this.hearsNews) super.tell({ type: "weather", id: -1, outlook: "fair" });
    super.tell(this.hearsNews ? { ...message, addedLater: [1, 2] } : message);
  }
}

function findingOf(duty: string, forfeit: Forfeit | null): BotFinding {
  if (!forfeit) return { duty, verdict: "ok", remarks: [] };
  return { duty, verdict: "wrong", remarks: [`It ${forfeit.detail} (${forfeit.reason}).`, ADVICE[forfeit.reason]] };
}

async function playBothSeats(bot: Bot, table: Table, deals: number): Promise<Forfeit | null> {
  for (let game = 0; game < 2 * deals; game++) {
    const events: DuelEvent[] = [];
    const bySeat = game % 2 === 0 ? ([bot, "easy"] as const) : (["easy", bot] as const);
    const { forfeit } = await playBout(startDuel(table, game, events), events, bySeat, new Random(game));
    if (forfeit) return forfeit;
  }
  return null;
}

/** Stops at the first thing that is wrong, as the rest would only repeat it. `tables` go by the name of their rules. */
export async function* checkBot(
  command: string,
  options: BotOptions,
  tables: Readonly<Record<string, Table>>,
): AsyncGenerator<BotFinding> {
  await using bot = new ExaminedBot(command, options);
  const playsUnknown = (): Promise<Forfeit | null> => {
    bot.hearsNews = true;
    return playBothSeats(bot, Object.values(tables)[0]!, 1);
  };
  const trials = [
    ["says hello", () => bot.start()] as const,
    ...Object.entries(tables).map(
      ([rules, table]) =>
        [`plays game after game under the ${rules} rules`, () => playBothSeats(bot, table, 2)] as const,
    ),
    ["ignores types and keys that it does not know", playsUnknown] as const,
  ];
  for (const [duty, trial] of trials) {
    const forfeit = await trial();
    yield findingOf(duty, forfeit);
    if (forfeit) return;
  }
  const courtesy = (duty: string, done: boolean, otherwise: string): BotFinding =>
    done ? findingOf(duty, null) : { duty, verdict: "note", remarks: [otherwise] };
  yield courtesy("gives a short, printable name", bot.hello?.name === bot.name, `It will go by "${bot.name}".`);
  yield courtesy("exits when its input ends", await bot.stop(), "It stayed, so it was killed.");
}
