import { englishReason } from "../../base/result.ts";
import type { Hired } from "../../net/bot/player.ts";
import type { App } from "../app.ts";
import { ask, tell } from "./prompts.ts";

const ABOUT = ["A bot is a program on this computer, which is started now.", '"tidefall bot check" tries one out.'];

/** For as long as the program runs. It is never stored, so that no file can put a command here. */
let lastCommand = "";

/** Asks for a bot's command and starts it. Null on Esc. */
export async function askBot(app: App, title: string): Promise<Hired | null> {
  const { hireBot } = await import("../../net/bot/player.ts");
  for (;;) {
    const message = "Which command starts the bot?";
    const command = await ask(app, { title, above: ABOUT, message, initial: lastCommand });
    if (command === null) return null;
    lastCommand = command.replace(/^bot:/, "");
    try {
      return await hireBot(lastCommand, {});
    } catch (error) {
      await tell(app, title, [englishReason(error)]);
    }
  }
}
