// Asking for the player's name, the first time that others will see it.

import { englishFailures } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { lacksName, noteNameChosen, signRun } from "../../session/player-name.ts";
import type { Session } from "../../session/session.ts";
import type { App } from "../app.ts";
import { ask, tell } from "./prompts.ts";

/** Returns false on Esc, after which the question comes again next time. */
async function askName(app: App, title: string, why: string): Promise<boolean> {
  const name = await ask(app, {
    title,
    above: [why, "You can change it under Settings."],
    message: "What is your name?",
    initial: app.settings.name,
    fault: (typed) => (isPlayerName(typed) ? null : `A name has 1 to ${LONGEST_PLAYER_NAME} characters.`),
  });
  if (name === null) return false;
  const failures = englishFailures([() => app.changeSettings({ name }), () => noteNameChosen(app.tree)]);
  if (failures.length > 0) await tell(app, title, [...failures, "The name holds until you quit."]);
  return true;
}

/** Returns whether to go on to the duel. */
export async function nameForFriend(app: App, title: string): Promise<boolean> {
  return !lacksName(app.tree, app.settings) || askName(app, title, "Your friend will see this name.");
}

/** Asks for the name to go with a first score, which is stored already and so is safe meanwhile. */
export async function nameForScore(app: App, { game, finish }: Session): Promise<void> {
  const { start } = game.timeline;
  const { name } = app.settings;
  if (!finish?.rank || start.kind === "duel" || start.setup.name !== name || !lacksName(app.tree, app.settings)) return;
  const title = "A high score";
  app.terminal.guard();
  await askName(app, title, `Your ${start.kind} is over, and takes place ${finish.rank} in the high scores.`);
  if (app.settings.name === name) return;
  const failures = englishFailures([() => signRun(app.tree, game, app.settings.name)]);
  if (failures.length > 0) await tell(app, title, [...failures, `The score stays under the name ${name}.`]);
}
