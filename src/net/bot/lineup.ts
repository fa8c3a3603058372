import type { Level } from "../../ai/levels.ts";
import { Bot } from "./bot.ts";

/** A level, or a bot by its command. */
export type PlayerName = Level | `bot:${string}`;
export type Contestant = Level | Bot;

/** The players of a series of games. Disposing of it ends its bots. */
export class Lineup implements AsyncDisposable {
  constructor(readonly contestants: readonly Contestant[]) {}

  private get bots(): Bot[] {
    return this.contestants.filter((contestant) => contestant instanceof Bot);
  }

  /** Each one's level, or the name from its hello. */
  get names(): string[] {
    return this.contestants.map((contestant) => (contestant instanceof Bot ? contestant.name : contestant));
  }

  /** Throws `NoSuchBot`. Without this, a bot is started when it is first asked to move. */
  async start(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.start()));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.stop()));
  }
}
