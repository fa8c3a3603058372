import { message, type Value } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import type { Hired } from "../../net/bot/player.ts";
import type { App } from "../app.ts";
import { ask, tell } from "./prompts.ts";

const ABOUT = [message("hire-about"), message("hire-check")];

/** For as long as the program runs. It is never stored, so that no file can put a command here. */
let lastCommand = "";

/** Asks for a bot's command and starts it. Null on Esc. */
export async function askBot(app: App, title: Value): Promise<Hired | null> {
  const { hireBot } = await import("../../net/bot/player.ts");
  for (;;) {
    const question = message("hire-question");
    const command = await ask(app, { title, above: ABOUT, question, initial: lastCommand });
    if (command === null) return null;
    lastCommand = command.replace(/^bot:/, "");
    try {
      return await hireBot(lastCommand, {});
    } catch (error) {
      await tell(app, title, [reasonOf(error)]);
    }
  }
}
