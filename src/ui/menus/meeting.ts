// A duel between two computers on the full screen: the lobby, the duel, and what follows it.

import { reasonOf } from "../../base/result.ts";
import { count, quoted, width } from "../../base/text.ts";
import { Game } from "../../game/game.ts";
import type { Host } from "../../net/peer/host.ts";
import type { LiveDuel, Meeting } from "../../net/peer/meeting.ts";
import { type Parting, playSeat } from "../../net/peer/seat-loop.ts";
import { gameRecord } from "../../record/capture.ts";
import { hasReplay, writeReplay } from "../../store/records.ts";
import type { App } from "../app.ts";
import { ScreenPlayer } from "../screens/play/screen-player.ts";
import { type Page, read } from "../screens/reader.ts";
import type { Line } from "../terminal/canvas.ts";
import {
  joinCommandOf,
  offerLines,
  offerText,
  otherAddressesText,
  rulesText,
  statusText,
  UNHEARD,
} from "../text/words/meeting-text.ts";
import { chooseDeck } from "./deck.ts";
import { watchTimeline } from "./play-session.ts";
import { ask, choose, confirm, type Option, tell } from "./prompts.ts";

const LEAVE = "Leave";

interface Entry extends Option<string> {
  run?(): unknown;
}

/** A menu as it stands at one moment. */
interface LivePage {
  readonly above: Page;
  readonly message: string;
  readonly entries: readonly Entry[];
}

const entry = (label: string, run: () => unknown, hint?: string): Entry => ({ value: label, label, run, hint });
const isHost = (meeting: Meeting): meeting is Host => meeting.role === "host";

class ScreenMeeting {
  /** What came of the last entry chosen. */
  private note: Line | null = null;

  constructor(
    private readonly app: App,
    private readonly meeting: Meeting,
  ) {}

  private get title(): string {
    return isHost(this.meeting) ? "Host a duel" : "Join a duel";
  }

  async run(): Promise<void> {
    const { app, meeting } = this;
    using _ = meeting.watch(() => app.terminal.redraw());
    const isReady = (): boolean => meeting.duel !== null && meeting.absence !== "awaited";
    if (!(await this.menu(() => this.lobby(), isReady))) return;
    for (;;) {
      const duel = meeting.duel!;
      const parting = await this.play(duel);
      if (parting === "unheard") await tell(app, this.title, [UNHEARD]);
      const isFollowed = (): boolean => meeting.duel !== duel;
      if (parting !== "replaced" && (parting !== "over" || !(await this.menu(() => this.ending(duel), isFollowed))))
        return;
    }
  }

  /** Shows a menu that follows the meeting until `isDone`. False if the player leaves first. */
  private async menu(pageNow: () => LivePage, isDone: () => boolean): Promise<boolean> {
    const { app, meeting, title } = this;
    const unless = <T>(holds: () => boolean, body: () => Promise<T>): Promise<T | null> =>
      meeting.unless(holds, (signal) => app.terminal.abortable(signal, body));
    this.note = null;
    for (let initial: string | undefined; !isDone(); ) {
      if (meeting.failure) throw meeting.failure;
      const page = pageNow();
      const shown = JSON.stringify(page);
      const status = statusText(meeting);
      const above: Page = [
        ...page.above,
        ...(status ? ["", [[status, "treasure"]] as Line] : []),
        ...(this.note ? [this.note] : []),
      ];
      const options: Entry[] = [...page.entries, { value: LEAVE, label: LEAVE }];
      const prompt = {
        title,
        above,
        message: page.message,
        options,
        initial,
        selectable: isHost(meeting) && !meeting.theirs,
      };
      const hasChanged = (): boolean =>
        isDone() || JSON.stringify(pageNow()) !== shown || statusText(meeting) !== status;
      const chosen = await unless(hasChanged, async () => (await choose(app, prompt)) ?? LEAVE);
      if (chosen === LEAVE) return false;
      initial = chosen ?? undefined;
      this.note = null;
      // A key that was meant for the page before must not agree to anything on this one.
      if (chosen === null) app.terminal.guard();
      await unless(isDone, async () => options.find(({ value }) => value === chosen)?.run?.());
    }
    return true;
  }

  private invitation(host: Host): LivePage {
    const command = joinCommandOf(host);
    const line = width(command) <= this.app.terminal.size.width - 4 ? command : host.door.invite;
    const copy = (): void => {
      this.app.terminal.copy(command);
      this.note = [["Copied, if your terminal allows it. If not, select it with the mouse.", "good"]];
    };
    const above: Page = [
      'Send your friend this invite, to paste under "Join a duel":',
      "",
      [[line, "accent"]],
      ...otherAddressesText(host),
    ];
    return { above, message: "Meanwhile", entries: [entry("Copy the invite", copy)] };
  }

  private lobby(): LivePage {
    const { app, meeting, title } = this;
    const { mine, theirs } = meeting;
    const changeDeck = async (): Promise<void> => {
      const chosen = await chooseDeck(app, title, undefined);
      if (chosen) meeting.offer({ title: chosen.name, cards: chosen.deck.cards });
    };
    const rules = entry("Change the rules", () => meeting.offer({ tides: !mine.tides }), rulesText(meeting));
    const changes = [entry("Change my deck", changeDeck, offerText(mine)), ...(isHost(meeting) ? [rules] : [])];
    if (isHost(meeting) && meeting.absence) {
      const page = this.invitation(meeting);
      if (meeting.duel) return page;
      const above = [...page.above, "", `You bring ${offerText(mine)}, under ${rulesText(meeting)}.`];
      return { ...page, above, entries: [...page.entries, ...changes] };
    }
    if (!theirs || meeting.absence) return { above: [], message: "One moment", entries: [] };
    const readiness = (isReady: boolean): Line => (isReady ? [["  Ready", "ready"]] : []);
    const above: Page = [
      [[theirs.name, "strong"], ` brings ${offerText(theirs)}.`, ...readiness(meeting.theyAgreed)],
      [["You", "strong"], ` bring ${offerText(mine)}.`, ...readiness(meeting.hasAgreed)],
      `The duel is under ${rulesText(meeting)}, and the host moves first.`,
    ];
    const inspect = entry("See their deck", () =>
      read(app, `${theirs.name}: ${offerText(theirs)}`, offerLines(theirs, meeting)),
    );
    if (meeting.hasAgreed)
      return { above, message: `Waiting for ${theirs.name} to agree`, entries: [inspect, ...changes] };
    return {
      above,
      message: "Play this duel?",
      entries: [entry("Agree and play", () => meeting.agree()), inspect, ...changes],
    };
  }

  private play(duel: LiveDuel): Promise<Parting> {
    const { app, meeting } = this;
    const options = { teaching: false, trouble: () => null, remote: { status: () => statusText(meeting) } };
    const player = new ScreenPlayer(app, options);
    if (isHost(meeting)) app.session = meeting.duel!.storage;
    return playSeat(meeting, duel, { player, abortable: (signal, body) => app.terminal.abortable(signal, body) });
  }

  private ending(duel: LiveDuel): LivePage {
    const { app, meeting } = this;
    const { game, storage, trouble, view } = duel;
    const { theirName, hasAgreed } = meeting;
    const { mine, theirs, round } = view.duel!.board;
    const above: Page = [
      view.winner === view.seat
        ? [[`★ You have beaten ${theirName}.`, "ready"]]
        : [[`≈ ${theirName} has beaten you.`, "alarm"]],
      `${view.title}: ♥${Math.max(0, mine.life)} against ♥${Math.max(0, theirs.life)} after ${count(round + 1, "round")}.`,
      ...(meeting.theyAgreed ? ["", [[`${theirName} would like a rematch.`, "accent"]] as Line] : []),
    ];
    const entries = [
      ...(storage && trouble ? [entry("Store again", () => storage.flush())] : []),
      ...(hasAgreed || meeting.absence === "left"
        ? []
        : [entry("Rematch", () => meeting.agree(), "with the seats swapped")]),
      ...(game ? [entry("Watch replay", () => watchTimeline(app, Game.branch(game.timeline, {}).timeline))] : []),
      ...(game ? [entry("Keep replay", () => this.keepReplay(game), "under a name, for good")] : []),
    ];
    return {
      above,
      message: hasAgreed && !meeting.absence ? `Waiting for ${theirName} to agree` : "What now?",
      entries,
    };
  }

  private async keepReplay(game: Game): Promise<void> {
    const { app, title } = this;
    const record = gameRecord(game);
    const initial = `${record.summary.players} ${record.updated.slice(5, 10)}`;
    const name = await ask(app, { title, message: "Keep the replay as", initial });
    if (name === null) return;
    const overwrite = {
      title,
      message: `There is a replay named ${quoted(name)}. Replace it?`,
      yes: "Yes, replace it",
    };
    if (hasReplay(app.tree, name) && !(await confirm(app, overwrite))) return;
    try {
      writeReplay(app.tree, name, record);
      this.note = [[`The replay is kept as ${quoted(name)}.`, "good"]];
    } catch (error) {
      this.note = [[reasonOf(error), "alarm"]];
    }
  }
}

/** Returns when the player leaves. Throws the meeting's failure, if it comes to one. */
export async function meetOnScreen(app: App, meeting: Meeting): Promise<void> {
  await new ScreenMeeting(app, meeting).run();
  app.session = null;
}
