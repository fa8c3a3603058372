import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { fail, ok, type Result, Trouble } from "../../base/result.ts";
import { characters, LONGEST_PLAYER_NAME, printable, quoted } from "../../base/text.ts";
import type { Action } from "../../island/notation.ts";
import { awakeTimer } from "../awake-timer.ts";
import { type Garbage, MessageReader, makeLine, type Packet } from "../packets.ts";
import { concedes, HELLO, PROTOCOL } from "../protocol.ts";
import type { Forfeit } from "./forfeits.ts";
import type { Imagination } from "./imagination.ts";
import { BotProcess, type ProcessExit } from "./process.ts";
import type { Question } from "./question.ts";

const DEFAULT_MOVE_TIME = 5000;
/** Milliseconds that a bot has to say hello, beyond those of a move. */
const START_TIME = 3000;
const LONGEST_LINE = 1 << 16;

export interface BotOptions {
  /** In milliseconds. */
  readonly moveTime?: number | undefined;
  /** Gets whatever the bot writes to stderr. */
  readonly log?: ((chunk: Buffer) => void) | undefined;
}

/**
 * Thrown for a command that ends before its first hello, which is the player's slip. No exit code tells a mistyped
 * command from a crash: cmd.exe gives 1, and so does an interpreter that lacks its script.
 */
export class NoSuchBot extends Trouble {}

type Answer = Result<Packet, Forfeit>;

function shown(value: unknown): Value {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "object" && value !== null)
    return Array.isArray(value) ? message("bot-value-list") : message("bot-value-object");
  return value === undefined ? message("bot-value-nothing") : String(value);
}

function garbageForfeit(garbage: Garbage): Forfeit {
  return garbage.code === "long-line"
    ? { reason: garbage.code, detail: message("bot-long-line", { bytes: LONGEST_LINE }) }
    : { reason: garbage.code, detail: message("bot-bad-json", { line: quoted(garbage.line) }) };
}

/** A program in a seat, kept for game after game. One that has broken the conversation is started afresh. */
export class Bot implements AsyncDisposable {
  /** What it said when it last started. */
  hello: Packet | null = null;
  /** Whether it has been told of a game that is not over. */
  inGame = false;
  private process: BotProcess | null = null;
  /** The failure that ended the process, until a game has been lost for it. */
  private failure: Forfeit | null = null;
  private whyNeverRan: Value | null = null;
  private awaited: { readonly type: string; answer(answer: Answer): void } | null = null;
  private lastId = 0;
  /** A question whose game ended first, so that its answer may still come. */
  private withdrawnId = 0;
  /** The last question, until the bot has answered it. Its worlds are made ready at the first try. */
  private open: { readonly question: Question; imagination?: Imagination | null } | null = null;

  constructor(
    private readonly command: string,
    private readonly options: BotOptions,
  ) {}

  /** Safe to show, and to use as a player's name. */
  get name(): string {
    const given = typeof this.hello?.name === "string" ? printable(this.hello.name.slice(0, 100)) : "";
    return characters(given).slice(0, LONGEST_PLAYER_NAME).join("").trim() || "Bot";
  }

  private get moveTime(): number {
    return this.options.moveTime ?? DEFAULT_MOVE_TIME;
  }

  /** Starts it unless it is running. Returns the failure that will cost it its next game, if there is one. */
  async start(): Promise<Forfeit | null> {
    if (this.process || this.failure) return this.failure;
    const reader = new MessageReader(LONGEST_LINE);
    this.process = new BotProcess(this.command, {
      output: (chunk) => this.hear(reader.read(chunk)),
      log: (chunk) => this.options.log?.(chunk),
      exited: (exit) => this.exited(exit),
    });
    const hello = await this.ask(HELLO, "hello", this.moveTime + START_TIME);
    if (!hello.ok && this.whyNeverRan)
      throw new NoSuchBot(message("bot-cannot-start", { command: quoted(this.command), cause: this.whyNeverRan }));
    if (hello.ok) this.hello = hello.value;
    if (hello.ok && hello.value.protocol !== PROTOCOL) {
      const detail = message("bot-other-protocol", { theirs: shown(hello.value.protocol), ours: PROTOCOL });
      this.break({ reason: "bad-hello", detail });
    }
    return this.failure;
  }

  async choose<Choice extends Action>(question: Question<Choice>): Promise<Result<Choice | "concede", Forfeit>> {
    if (!this.process) await this.start();
    if (!this.inGame) this.tell(question.start());
    this.inGame = true;
    this.open = { question };
    const answer = await this.ask(question.choose(++this.lastId), "move", this.moveTime);
    if (!answer.ok) {
      this.failure = null;
      return answer;
    }
    const choice = concedes(answer.value.move) ? "concede" : question.chosen(answer.value.move);
    if (choice !== null) return ok(choice);
    return fail({
      reason: "illegal-move",
      detail: message("bot-illegal-move", { move: shown(answer.value.move) }),
    });
  }

  /** Ends a game. A question that is still open is answered with a concession, which nobody waits for. */
  over(won: boolean, score?: number): void {
    if (this.awaited?.type === "move") {
      this.withdrawnId = this.lastId;
      this.awaited.answer(ok({ type: "move", move: "concede" }));
    }
    this.tell({ type: "over", won, score });
    this.inGame = false;
  }

  /** Sends a message that needs no answer, if it is running. */
  tell(packet: Packet): void {
    if (this.process?.write(makeLine(packet)) === false) {
      this.break({ reason: "timeout", detail: message("bot-not-reading") });
    }
  }

  /** Ends it for good. Returns whether it left by itself when its input ended. */
  async stop(): Promise<boolean> {
    const { process } = this;
    this.process = null;
    // A game that is still under way must not start it again.
    this.break({ reason: "crash", detail: message("bot-stopped") });
    return (await process?.end()) ?? true;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
  }

  private ask(packet: Packet, type: string, time: number): Promise<Answer> {
    if (this.failure) return Promise.resolve(fail(this.failure));
    return new Promise((resolve) => {
      const timer = awakeTimer(time, () =>
        this.break({ reason: "timeout", detail: message("bot-timeout", { type, time }) }),
      );
      const answer = (given: Answer): void => {
        timer[Symbol.dispose]();
        this.awaited = null;
        resolve(given);
      };
      this.awaited = { type, answer };
      this.tell(packet);
    });
  }

  /** Takes one message a step, so that the process can stop between any two. */
  private *hear(reads: Iterable<Result<Packet, Garbage>>): Generator<void> {
    for (const read of reads) {
      if (!this.process) return;
      if (read.ok) this.receive(read.value);
      else this.break(garbageForfeit(read.error));
      yield;
    }
  }

  private tried(request: Packet): object {
    const { open } = this;
    if (!open || request.id !== this.lastId) return { error: '"id" must be that of a "choose" that is open.' };
    open.imagination ??= open.question.imagine();
    return open.imagination?.answer(request) ?? { error: "Moves can be tried only in a duel." };
  }

  private receive(packet: Packet): void {
    const { awaited, lastId } = this;
    if (packet.type === "try") {
      const id = typeof packet.id === "number" ? packet.id : null;
      this.process!.write(makeLine({ type: "tried", id, ...this.tried(packet) }));
    }
    if (packet.type === "move" && packet.id === lastId) this.open = null;
    if (packet.type === "hello" && awaited?.type === "hello") awaited.answer(ok(packet));
    if (packet.type !== "move" || (this.withdrawnId > 0 && packet.id === this.withdrawnId)) return;
    if (awaited?.type === "hello") this.break({ reason: "bad-hello", detail: message("bot-move-for-hello") });
    else if (awaited && packet.id === lastId) awaited.answer(ok(packet));
    else {
      const id = shown(packet.id);
      const detail = awaited ? message("bot-wrong-id", { id, asked: lastId }) : message("bot-unasked-move", { id });
      this.break({ reason: "wrong-id", detail });
    }
  }

  private exited({ how, lastWords }: ProcessExit): void {
    const cause = printable(lastWords);
    const ended = message("bot-ended", { how });
    this.whyNeverRan = this.hello ? null : cause || ended;
    this.break({ reason: "crash", detail: cause ? message("bot-ended-saying", { how, cause }) : ended });
  }

  private break(forfeit: Forfeit): void {
    this.process?.kill();
    this.process = null;
    this.open = null;
    this.failure ??= forfeit;
    this.awaited?.answer(fail(forfeit));
  }
}
