// Hosting and joining as append-only text.

import type { Value } from "../../../base/message.ts";
import { message } from "../../../base/message.ts";
import { freshSeed } from "../../../base/random.ts";
import { Trouble } from "../../../base/result.ts";
import { printable } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { AIDS, type Command, parseCommand } from "../../../game/commands.ts";
import type { Player, SeatView } from "../../../game/seat.ts";
import type { Hired } from "../../../net/bot/player.ts";
import type { LiveDuel, Meeting } from "../../../net/peer/meeting.ts";
import { type Parting, playSeat } from "../../../net/peer/peer-venue.ts";
import type { LiveInput } from "../streams/live-input.ts";
import type { Output } from "../streams/output.ts";
import { absenceText, HEAD_START, offerLines, offerText, rulesAt, UNHEARD } from "../words/meeting-text.ts";
import { PlainPlayer } from "./plain-player.ts";

/** Milliseconds for which the end of a duel waits for the replay to reach the guest. */
const SETTLING_TIME = { person: 3000, autopilot: 10_000 };
const RECEIPT_TIME = 1000;

function typeOf(line: string | null): Command["type"] | null {
  const command = line === null ? null : parseCommand(line);
  return command?.ok ? command.value.type : null;
}

/** A person in plain text who can also be heard while the other side is to act. */
class AttentivePlayer extends PlainPlayer {
  constructor(
    words: Words,
    private readonly input: LiveInput,
    output: Pick<Output, "write">,
    canSave: boolean,
  ) {
    super({ input, output, words }, null, canSave ? AIDS : [...AIDS, "save"]);
  }

  async wait(view: SeatView, decided: Promise<unknown>): Promise<Command | null> {
    this.name = view.names[view.seat];
    for (;;) {
      const typed = await this.input.peek(decided);
      // A script's next move is for its next turn.
      if (!typed || (typed.isAhead && typeOf(typed.line) === "action")) return null;
      const command = this.commandIn(await this.input.next());
      if (command) return command;
    }
  }
}

export class PlainMeeting {
  private readonly output: Pick<Output, "write">;
  private isAtPrompt = false;
  private told: readonly (string | null)[] = [];

  /** With an `autopilot`, no input is read: it agrees to any deck and plays one duel. */
  constructor(
    private readonly words: Words,
    private readonly meeting: Meeting,
    private readonly input: LiveInput,
    output: Output,
    private readonly autopilot: Hired | null,
  ) {
    // Things happen while nobody is asked anything, so nothing may wait in the buffer.
    this.output = {
      write: (text) => {
        if (text.length > 0) this.isAtPrompt = text.at(-1) !== "\n";
        output.write(text);
        output.flush();
      },
    };
  }

  say(...lines: Value[]): void {
    if (this.isAtPrompt && lines.length > 0) this.output.write("\n");
    this.output.write(lines.map((line) => `${printable(this.words.tell(line))}\n`).join(""));
  }

  /** Returns when the player leaves. Throws the meeting's failure, if it comes to one. */
  async run(): Promise<void> {
    const { meeting } = this;
    const { promise: broken, reject } = Promise.withResolvers<never>();
    // The watcher runs inside a socket's callback, from where a closed output could not end the command.
    using _ = meeting.watch(() => void Promise.try(() => this.tellNews()).catch(reject));
    this.tellNews();
    await Promise.race([this.playDuels(), broken]);
  }

  private async playDuels(): Promise<void> {
    const { meeting } = this;
    if (!(await this.agreeOnDecks())) return;
    for (;;) {
      const duel = meeting.duel!;
      const parting = await this.play(duel);
      if (parting === "unheard") this.say(UNHEARD);
      if (parting !== "replaced" && (parting !== "over" || !(await this.agreeOnRematch(duel)))) return;
    }
  }

  private tellNews(): void {
    const { meeting, told, words } = this;
    const { duel, theirName } = meeting;
    const isBack = meeting.absence === null && duel !== null && Boolean(told[0]);
    const wish = duel && meeting.theyAgreed ? message("plain-wants-rematch", { name: theirName }) : null;
    this.told = [absenceText(words, meeting), meeting.notice, duel?.trouble ?? null, wish].map((news) =>
      news === null ? null : words.tell(news),
    );
    if (isBack) this.say(message("plain-is-here", { name: theirName }));
    this.say(...this.told.filter((text, i): text is string => text !== null && text !== told[i]));
  }

  /** Waits until `holds`. False if the player quits first. */
  private async idle(holds: () => boolean): Promise<boolean> {
    const { meeting, input } = this;
    const done = meeting.until(holds);
    for (let typed = this.autopilot ? null : await input.peek(done); typed; typed = await input.peek(done)) {
      if (typeOf(typed.line) === "quit" || (typed.line === null && input.isTerminal)) return false;
      // A script's other lines, and its end, are for the next question.
      if (!input.isTerminal) break;
      await input.next();
      this.say(message("plain-still-waiting"));
    }
    await done;
    if (meeting.failure) throw meeting.failure;
    return true;
  }

  /** Null if the question is overtaken by `isMoot`. */
  private ask(question: Value, yes: string, isMoot: () => boolean): Promise<boolean | null> {
    const { meeting, input } = this;
    const answer = async (): Promise<boolean> => {
      for (;;) {
        this.say(message("plain-ask", { question, yes }));
        const line = (await input.next())?.trim().toLowerCase() ?? "quit";
        if ([yes, "yes", "y"].includes(line)) return true;
        if (["no", "n"].includes(line) || typeOf(line) === "quit") return false;
      }
    };
    return meeting.unless(isMoot, (signal) => input.waits.run(signal, answer));
  }

  /** False if the player would rather leave. */
  private async agreeOnDecks(): Promise<boolean> {
    const { meeting } = this;
    for (;;) {
      const isToBeAsked = (): boolean => meeting.absence === null && meeting.terms !== null && !meeting.hasAgreed;
      if (!(await this.idle(() => meeting.isSeated || isToBeAsked()))) return false;
      if (meeting.duel) return true;
      const theirs = meeting.theirs!;
      const cards = offerLines(this.words, theirs, meeting).map((line) => `  ${line}`);
      this.say(
        message("plain-they-bring", { name: theirs.name, deck: offerText(this.words, theirs, meeting) }),
        ...cards,
        message("plain-you-bring", { deck: offerText(this.words, meeting.mine, meeting) }),
      );
      this.say(HEAD_START);
      const isMoot = (): boolean => meeting.duel !== null || !Bun.deepEquals(meeting.theirs, theirs);
      const agrees = this.autopilot
        ? true
        : await this.ask(message("plain-ask-rules", { rules: rulesAt(meeting) }), "yes", isMoot);
      if (agrees === false) return false;
      if (agrees && !isMoot()) meeting.agree();
      if (agrees && !meeting.duel) this.say(message("plain-awaiting-agreement", { name: theirs.name }));
    }
  }

  private playerFor(): PlainPlayer {
    const { input, output, words } = this;
    const pilot = this.autopilot?.playerFor(freshSeed());
    if (!pilot) return new AttentivePlayer(words, input, output, this.meeting.role === "host");
    const abortablePilot: Player = { ...pilot, choose: (view) => input.waits.wait(pilot.choose(view)) };
    return new PlainPlayer({ input, output, words }, abortablePilot);
  }

  private play(duel: LiveDuel): Promise<Parting> {
    const { meeting, input } = this;
    const player = this.playerFor();
    const view = duel.opening;
    this.say(message("plain-versus", { first: view.names[0], second: view.names[1], you: view.names[view.seat] }));
    player.introduce(view);
    if (view.toAct !== null && view.toAct !== view.seat)
      this.say(message("plain-their-turn", { name: meeting.theirName }));
    return playSeat(meeting, duel, { player, waits: input.waits });
  }

  private async agreeOnRematch(duel: LiveDuel): Promise<boolean> {
    const { meeting, autopilot } = this;
    const hasLeft = (): boolean => meeting.absence === "left";
    await meeting.until(() => duel.isSettled || hasLeft(), SETTLING_TIME[autopilot ? "autopilot" : "person"]);
    if (autopilot && !duel.game && !duel.isSettled) throw new Trouble(message("plain-no-replay"));
    // Should the link break just now, this gives the guest's receipt a second chance.
    if (autopilot && meeting.role === "guest") await meeting.until(hasLeft, RECEIPT_TIME);
    if (duel.game && !duel.trouble) this.say(message("plain-replay-kept"));
    if (autopilot || hasLeft() || !(await this.ask(message("plain-ask-rematch"), "rematch", hasLeft))) return false;
    meeting.agree();
    if (meeting.duel === duel) this.say(message("plain-awaiting-agreement", { name: meeting.theirName }));
    return (await this.idle(() => meeting.duel !== duel || hasLeft())) && meeting.duel !== duel;
  }
}
