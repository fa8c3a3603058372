// A game from its first screen to its last, and whatever the player does straight afterwards.

import { freshSeed } from "../../base/random.ts";
import { reasonOf } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { withComputer } from "../../game/computer.ts";
import { Game } from "../../game/game.ts";
import { playGame } from "../../game/loop.ts";
import type { Timeline } from "../../game/timeline.ts";
import { isNewPlayer } from "../../profile/settle.ts";
import { gameRecord } from "../../record/capture.ts";
import { Session } from "../../session/session.ts";
import { readProfile } from "../../store/profile-file.ts";
import { hasReplay, writeReplay } from "../../store/records.ts";
import type { App } from "../app.ts";
import { askText, askYesNo, stepCursor } from "../screens/dialog.ts";
import { ScreenPlayer } from "../screens/play/screen-player.ts";
import { read } from "../screens/reader.ts";
import { drawResult, type Ending, newsOf } from "../screens/result.ts";
import { watch } from "../screens/viewer.ts";
import type { Line } from "../terminal/canvas.ts";
import type { Draw } from "../terminal/terminal.ts";

/** Tips are for the first stage until it is won, and for any game of someone who has yet to win a duel on one. */
function teaches(app: App, { timeline: { start } }: Game): boolean {
  const profile = readProfile(app.tree);
  if (!profile.ok) return false;
  const firstStage = start.kind === "expedition" && start.setup.map === app.content.catalogue.stages[0]!.name;
  return isNewPlayer(app.content, profile.value) || (firstStage && !profile.value.WonStages[0]);
}

/** The same island again, or the same duel with a new deal. */
function again({ timeline: { start }, identity: { practice } }: Game): Game {
  if (start.kind === "expedition") return Game.begin(start, { practice });
  return Game.begin({ ...start, setup: { ...start.setup, seed: freshSeed() } });
}

async function keepReplay(app: App, game: Game, backdrop: Draw): Promise<Line> {
  const record = gameRecord(game);
  const suggested = `${record.summary.title} ${record.updated.slice(5, 10)}`;
  const name = await askText(app, backdrop, { title: "Keep the replay as" }, suggested);
  if (name === null) return [];
  const overwrite = { title: "Overwrite", text: `There is a replay named ${quoted(name)}. Replace it?` };
  if (hasReplay(app.tree, name) && !(await askYesNo(app, backdrop, overwrite))) return [];
  try {
    writeReplay(app.tree, name, record);
    return [[`The replay is kept as ${quoted(name)}.`, "good"]];
  } catch (error) {
    return [[reasonOf(error), "alarm"]];
  }
}

/** The end screen. Returns the game to play next, if any. */
async function conclude(app: App, session: Session): Promise<Game | null> {
  const { game } = session;
  const replay = game.position.run ? "Retry" : "Rematch";
  const view = game.view(game.position.isPerson(0) ? 0 : 1);
  const ending = (): Ending => ({ view, seed: game.seed, finish: session.finish, trouble: session.trouble });
  let cursor = 0;
  let note: Line = [];
  const options = (): string[] => [session.trouble ? "Store again" : "Done", replay, "Keep replay", "Watch replay"];
  const draw: Draw = (size) => drawResult(ending(), options(), cursor, note, size);
  const abandons = { title: "Not stored", text: "This result has not been stored. Leave and lose it?" };
  if (session.finish?.reward?.achievements.length) app.sound.play("achievement");
  for (;;) {
    const key = await app.terminal.present(draw);
    const chosen = key === "escape" ? "Done" : key === "enter" ? options()[cursor] : null;
    cursor = stepCursor(cursor, key, options().length);
    if (key === "?") await read(app, "What this game brought", newsOf(ending()));
    if (chosen === "Store again") session.keep();
    if (chosen === "Keep replay") note = await keepReplay(app, game, draw);
    const leaves = async (): Promise<boolean> => !session.trouble || askYesNo(app, draw, abandons);
    if ((chosen === "Done" || chosen === replay) && (await leaves())) return chosen === replay ? again(game) : null;
    if (chosen !== "Watch replay") continue;
    if ((await watch(app, game.timeline)) && (await leaves())) return Game.takeOver(game.timeline);
    game.timeline.seek(game.timeline.taken.length);
  }
}

/** Plays a game until it is left, and every retry that follows it. */
export async function playSession(app: App, first: Session): Promise<void> {
  for (app.session = first; app.session; ) {
    const session: Session = app.session;
    const { game } = session;
    session.flush();
    const person = new ScreenPlayer(app, { teaching: teaches(app, game), trouble: () => session.trouble });
    await playGame(game, withComputer(game, person), session);
    const next = game.over ? await conclude(app, session) : null;
    app.session = next && new Session(app.tree, next);
  }
}

export function playNew(app: App, game: Game): Promise<void> {
  return playSession(app, new Session(app.tree, game));
}

/** Opens the viewer, and plays on if the player takes over. */
export async function watchTimeline(app: App, timeline: Timeline): Promise<void> {
  if (await watch(app, timeline)) await playNew(app, Game.takeOver(timeline));
}
