// Asking for the player's name, the first time that others will see it.

import { message, type Value } from "../../base/message.ts";
import { failuresOf } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { toldPlayer } from "../../game/stored-names.ts";
import { lacksName, noteNameChosen, signRun } from "../../session/player-name.ts";
import type { Session } from "../../session/session.ts";
import type { App } from "../app.ts";
import { ask, tell } from "./prompts.ts";

/** Returns false on Esc, after which the question comes again next time. */
async function askName(app: App, title: Value, why: Value): Promise<boolean> {
  const offered = app.words.tell(toldPlayer(app.settings.name));
  const answer = await ask(app, {
    title,
    above: [why, message("naming-later")],
    question: message("naming-question"),
    initial: offered,
    fault: (typed) => (isPlayerName(typed) ? null : message("naming-rule", { longest: LONGEST_PLAYER_NAME })),
  });
  if (answer === null) return false;
  const name = answer === offered ? app.settings.name : answer;
  const failures = failuresOf([() => app.changeSettings({ name }), () => noteNameChosen(app.tree)]);
  if (failures.length > 0) await tell(app, title, [...failures, message("naming-unstored")]);
  return true;
}

/** Returns whether to go on to the duel. */
export async function nameForFriend(app: App, title: Value): Promise<boolean> {
  return !lacksName(app.tree, app.settings) || askName(app, title, message("naming-for-friend"));
}

/** Asks for the name to go with a first score, which is stored already and so is safe meanwhile. */
export async function nameForScore(app: App, { game, finish }: Session): Promise<void> {
  const { start } = game.timeline;
  const { name } = app.settings;
  if (!finish?.rank || start.kind === "duel" || start.setup.name !== name || !lacksName(app.tree, app.settings)) return;
  const title = message("naming-high-score");
  app.terminal.guard();
  await askName(app, title, message("naming-for-score", { mode: start.kind, rank: finish.rank }));
  if (app.settings.name === name) return;
  const failures = failuresOf([() => signRun(app.tree, game, app.settings.name)]);
  if (failures.length > 0)
    await tell(app, title, [...failures, message("naming-score-stays", { name: toldPlayer(name) })]);
}
