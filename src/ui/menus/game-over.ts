// The end screen, and what can be done from it.

import { message } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { Game } from "../../game/game.ts";
import { ownSeat } from "../../game/viewpoint.ts";
import { gameRecord } from "../../record/capture.ts";
import { toldSummary } from "../../record/record.ts";
import { redealOf } from "../../session/deal-command.ts";
import { rivalsOf } from "../../session/rivals.ts";
import type { Session } from "../../session/session.ts";
import { voyageCodeOf } from "../../session/voyage-code.ts";
import { hasReplay, writeReplay } from "../../store/records.ts";
import type { App } from "../app.ts";
import { askText, askYesNo } from "../flows/dialogs.ts";
import { read } from "../flows/reading.ts";
import { review } from "../flows/review.ts";
import { share } from "../flows/sharing.ts";
import { watch } from "../flows/viewer.ts";
import { stepCursor } from "../screens/dialog.ts";
import { drawEnding, type Ending, endingPage } from "../screens/ending.ts";
import { drawEpilogue } from "../screens/tableau.ts";
import type { Line } from "../terminal/canvas.ts";
import { numbersOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { epilogueOf } from "../text/words/tableaux.ts";
import { nameForScore } from "./player-name.ts";

type Button = "done" | "store" | "retry" | "rematch" | "keep" | "watch" | "review" | "share";

/** Asks for a name and keeps the replay under it. Returns what to say of that. */
export async function offerToKeepReplay(app: App, game: Game, backdrop: Draw): Promise<Line> {
  const record = gameRecord(game);
  const [month, day] = [record.updated.slice(5, 7), record.updated.slice(8, 10)];
  const suggested = app.words.say("saved-suggested-name", { title: toldSummary(record).title, month, day });
  const name = await askText(app, backdrop, { title: message("saved-keep-as") }, suggested);
  if (name === null) return [];
  const overwrite = { title: message("over-overwrite"), text: message("saved-name-taken", { name: quoted(name) }) };
  if (hasReplay(app.tree, name) && !(await askYesNo(app, backdrop, overwrite))) return [];
  try {
    writeReplay(app.tree, name, record);
    return [[app.words.say("over-kept", { name: quoted(name) }), "good"]];
  } catch (error) {
    return [[app.words.tell(reasonOf(error)), "alarm"]];
  }
}

async function showEpilogue(app: App, game: Game): Promise<void> {
  const { run } = game.view(0);
  if (!run || epilogueOf(run).length === 0) return;
  app.terminal.guard();
  await app.terminal.present((frame) => drawEpilogue(run, frame));
}

/** Returns the game to play next, if any. `again` makes the one that a retry or a rematch stands for. */
export async function conclude(app: App, session: Session, again: (game: Game) => Game): Promise<Game | null> {
  await showEpilogue(app, session.game);
  await nameForScore(app, session);
  const { game } = session;
  const view = game.view(ownSeat(game.timeline));
  const replay = view.run ? "retry" : "rematch";
  const { start } = game.timeline;
  const seed = start.kind === "duel" && start.setup.luck ? null : game.seed;
  const redeal = redealOf(app.tree, start);
  const [code, rivals] = [voyageCodeOf(app.content, start), rivalsOf(app.tree, game)];
  const ending = (): Ending => ({ view, seed, redeal, code, rivals, finish: session.finish, trouble: session.trouble });
  let cursor = 0;
  let note: Line = [];
  const options = (): Button[] => [session.trouble ? "store" : "done", replay, "keep", "watch", "review", "share"];
  const draw: Draw = (size) =>
    drawEnding(
      ending(),
      options().map((button) => app.words.say(`over-${button}`)),
      cursor,
      note,
      size,
    );
  const abandons = { title: message("over-unstored"), text: message("over-unstored-question") };
  if (session.finish?.reward?.achievements.length) app.sound.play("achievement");
  app.terminal.guard();
  for (;;) {
    const key = await app.terminal.present(draw);
    const chosen = key === "escape" ? "done" : key === "enter" ? options()[cursor] : null;
    cursor = numbersOf(key, "option")?.[0] ?? stepCursor(cursor, key, options().length);
    if (key === "?") await read(app, message("over-details"), endingPage(app.words, ending()));
    if (chosen === "store") session.keep();
    if (chosen === "keep") note = await offerToKeepReplay(app, game, draw);
    if (chosen === "share") await share(app, game.timeline, game.identity, draw);
    const leaves = async (): Promise<boolean> => !session.trouble || askYesNo(app, draw, abandons);
    if ((chosen === "done" || chosen === replay) && (await leaves())) return chosen === replay ? again(game) : null;
    if (chosen !== "watch" && chosen !== "review") continue;
    const marks = await (chosen === "watch"
      ? watch(app, game.timeline, game.identity)
      : review(app, game.timeline, view.seat));
    if (marks && (await leaves())) return Game.takeOver(game.timeline, marks);
    game.timeline.seek(game.timeline.taken.length);
  }
}
