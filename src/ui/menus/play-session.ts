// A game from its first screen to its last, and whatever the player does straight afterwards.

import { freshSeed } from "../../base/random.ts";
import { withComputer } from "../../game/computer.ts";
import { Game } from "../../game/game.ts";
import { playGame, seated } from "../../game/loop.ts";
import type { Marks } from "../../game/setup.ts";
import type { Timeline } from "../../game/timeline.ts";
import { ownSeat } from "../../game/viewpoint.ts";
import type { Hired } from "../../net/bot/player.ts";
import { isNewPlayer } from "../../profile/credit.ts";
import { hasFlag } from "../../profile/profile.ts";
import { retry } from "../../session/new-run.ts";
import { Session } from "../../session/session.ts";
import { mark } from "../../store/history.ts";
import { readProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { ScreenPlayer } from "../flows/play/screen-player.ts";
import { review } from "../flows/review.ts";
import { watch } from "../flows/viewer.ts";
import { forfeitWarning } from "../text/words/forfeit-text.ts";
import { headStartText } from "../text/words/table-text.ts";
import { conclude } from "./game-over.ts";

/** Tips are for a voyage that teaches, the first stage until it is won, and any game of someone yet to win a duel on a run. */
function teaches(app: App, { timeline: { start } }: Game): boolean {
  if (start.kind === "voyage" && start.setup.voyage?.lessons) return true;
  const profile = readProfile(app.tree);
  if (!profile.ok) return false;
  const firstStage = start.kind === "expedition" && start.setup.map === app.content.catalogue.stages[0]!.name;
  return (
    isNewPlayer(app.content, profile.value) ||
    (firstStage && !hasFlag(profile.value, "WonStages", app.content.catalogue.stages[0]!.name))
  );
}

/** The same island again, or the same duel with a new deal. */
function again(game: Game): Game {
  const { start } = game.timeline;
  if (start.kind !== "duel") return retry(game, new Date());
  // Luck, which a duel over the network has, would deal the same cards whatever the seed.
  const { luck, ...setup } = start.setup;
  const { practice, assisted } = game.identity;
  return Game.begin({ ...start, setup: { ...setup, seed: freshSeed() } }, { practice, assisted: practice && assisted });
}

/** Plays a game until it is left, and every retry that follows it. A `rival` takes the seat that would be the computer's. */
export async function playSession(app: App, first: Session, rival?: Hired | null): Promise<void> {
  using _ = app.picturing(first.game.timeline.start);
  for (app.session = first; app.session; ) {
    const session: Session = app.session;
    const { game } = session;
    session.flush();
    // Only a bot has a name of its own, and only a bot may keep the screen waiting.
    const remote = rival?.name ? { remote: rival } : {};
    const person = new ScreenPlayer(app, {
      teaching: teaches(app, game),
      notice: app.words.list([forfeitWarning(session.forfeit) ?? "", headStartText(game.timeline) ?? ""], "sentences"),

      trouble: () => session.trouble,
      ...remote,
    });
    await playGame(
      game,
      rival ? seated(game, person, rival.playerFor(game.seed)) : withComputer(game, person),
      session,
    );
    const next = game.over ? await conclude(app, session, again) : null;
    app.session = next && new Session(app.tree, next);
  }
}

export function playNew(app: App, game: Game, rival?: Hired | null): Promise<void> {
  return playSession(app, new Session(app.tree, game), rival);
}

/** Opens the viewer, and plays on if the player takes over. That shows the future of the `unfinished` game of this id. */
export async function watchTimeline(
  app: App,
  timeline: Timeline,
  played: Marks,
  unfinished: string | null = null,
): Promise<void> {
  using _ = app.picturing(timeline.start);
  const marks = await watch(app, timeline, played, unfinished);
  if (!marks) return;
  if (unfinished) mark(app.tree, unfinished);
  await playNew(app, Game.takeOver(timeline, marks));
}

/** Opens the review of a finished game, and plays on if the player tries a turn again. */
export async function reviewTimeline(app: App, timeline: Timeline): Promise<void> {
  using _ = app.picturing(timeline.start);
  const marks = await review(app, timeline, ownSeat(timeline));
  if (marks) await playNew(app, Game.takeOver(timeline, marks));
}
