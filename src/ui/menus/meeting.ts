// A duel between two computers on the full screen, from the lobby to the rematch.

import { message } from "../../base/message.ts";
import { Game } from "../../game/game.ts";
import { Host } from "../../net/peer/host.ts";
import type { LiveDuel, Meeting } from "../../net/peer/meeting.ts";
import { type Parting, playSeat } from "../../net/peer/peer-venue.ts";
import type { App } from "../app.ts";
import { ScreenPlayer } from "../flows/play/screen-player.ts";
import type { Page } from "../screens/reader.ts";
import { Canvas, type Line } from "../terminal/canvas.ts";
import { statusText, UNHEARD } from "../text/words/meeting-text.ts";
import { offerToKeepReplay } from "./game-over.ts";
import { entry, type LivePage, liveMenu, titleOf } from "./live-menu.ts";
import { lobbyPage } from "./lobby.ts";
import { reviewTimeline, watchTimeline } from "./play-session.ts";
import { tell } from "./prompts.ts";

function play(app: App, meeting: Meeting, duel: LiveDuel): Promise<Parting> {
  const remote = { status: () => statusText(app.words, meeting), isPeer: true } as const;
  const player = new ScreenPlayer(app, { teaching: false, trouble: () => null, remote });
  if (meeting instanceof Host) app.session = meeting.duel!.storage;
  return playSeat(meeting, duel, { player, waits: app.terminal.waits });
}

function endingPage(app: App, meeting: Meeting, { game, storage, trouble, view }: LiveDuel): LivePage {
  const { theirName: name, hasAgreed, theyAgreed, absence } = meeting;
  const { mine, theirs, round } = view.duel!.board;
  const { words } = app;

  const above: Page = [
    [
      view.winner === view.seat
        ? [words.say("lobby-won", { name }), "ready"]
        : [words.say("lobby-lost", { name }), "alarm"],
    ],
    message("lobby-result", {
      me: view.names[mine.seat],
      myLife: Math.max(0, mine.life),
      them: view.names[theirs.seat],
      theirLife: Math.max(0, theirs.life),
      rounds: round + 1,
    }),
    ...(theyAgreed ? ["", [[words.say("lobby-rematch-offered", { name }), "accent"]] as Line] : []),
  ];
  const entries = [
    ...(storage && trouble ? [entry(message("over-store"), () => storage.flush())] : []),
    ...(hasAgreed || absence === "left"
      ? []
      : [entry(message("over-rematch"), () => meeting.agree(), message("lobby-rematch-hint"))]),
    // The viewer gets a copy to seek in, as the guest may yet be sent this game.
    ...(game
      ? [entry(message("over-watch"), () => watchTimeline(app, Game.branch(game.timeline, {}).timeline, game.identity))]
      : []),
    ...(game
      ? [
          entry(
            message("over-keep"),
            (show) => offerToKeepReplay(app, game, (frame) => new Canvas(frame)).then(show),
            message("lobby-keep-hint"),
          ),
          entry(message("over-review"), () => reviewTimeline(app, Game.branch(game.timeline, {}).timeline)),
        ]
      : []),
  ];
  return {
    above,
    question: hasAgreed && !absence ? message("lobby-waiting", { name }) : message("lobby-what-now"),
    entries,
  };
}

/** Returns when the player leaves. Throws the meeting's failure, if it comes to one. */
export async function meetOnScreen(app: App, meeting: Meeting): Promise<void> {
  using _ = meeting.watch(() => app.terminal.redraw());
  let goesOn = await liveMenu(
    app,
    meeting,
    () => lobbyPage(app, meeting),
    () => meeting.isSeated,
  );
  while (goesOn) {
    const duel = meeting.duel!;
    const parting = await play(app, meeting, duel);
    const page = (): LivePage => endingPage(app, meeting, duel);
    if (parting === "unheard") await tell(app, titleOf(meeting), [UNHEARD]);
    goesOn =
      parting === "over" ? await liveMenu(app, meeting, page, () => meeting.duel !== duel) : parting === "replaced";
  }
  app.session = null;
}
