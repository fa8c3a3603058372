// A duel between two computers on the full screen, from the lobby to the rematch.

import { count } from "../../base/text.ts";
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
import { watchTimeline } from "./play-session.ts";
import { tell } from "./prompts.ts";

function play(app: App, meeting: Meeting, duel: LiveDuel): Promise<Parting> {
  const remote = { status: () => statusText(meeting), isPeer: true } as const;
  const player = new ScreenPlayer(app, { teaching: false, trouble: () => null, remote });
  if (meeting instanceof Host) app.session = meeting.duel!.storage;
  return playSeat(meeting, duel, { player, waits: app.terminal.waits });
}

function endingPage(app: App, meeting: Meeting, { game, storage, trouble, view }: LiveDuel): LivePage {
  const { theirName, hasAgreed, theyAgreed, absence } = meeting;
  const { mine, theirs, round } = view.duel!.board;
  const lifeOf = ({ seat, life }: typeof mine): string => `${view.names[seat]} ♥${Math.max(0, life)}`;
  const above: Page = [
    [
      view.winner === view.seat
        ? [`★ You have beaten ${theirName}.`, "ready"]
        : [`≈ ${theirName} has beaten you.`, "alarm"],
    ],
    `${lifeOf(mine)} against ${lifeOf(theirs)}, after ${count(round + 1, "round")}.`,
    ...(theyAgreed ? ["", [[`${theirName} would like a rematch.`, "accent"]] as Line] : []),
  ];
  const entries = [
    ...(storage && trouble ? [entry("Store again", () => storage.flush())] : []),
    ...(hasAgreed || absence === "left" ? [] : [entry("Rematch", () => meeting.agree(), "with the seats swapped")]),
    // The viewer gets a copy to seek in, as the guest may yet be sent this game.
    ...(game ? [entry("Watch replay", () => watchTimeline(app, Game.branch(game.timeline, {}).timeline))] : []),
    ...(game
      ? [
          entry(
            "Keep replay",
            (show) => offerToKeepReplay(app, game, (frame) => new Canvas(frame)).then(show),
            "under a name, for good",
          ),
        ]
      : []),
  ];
  return { above, message: hasAgreed && !absence ? `Waiting for ${theirName} to agree` : "What now?", entries };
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
