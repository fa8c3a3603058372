import { decode, LONGEST_PASTE, PASTE_END, PASTE_START, type Reply, unfinishedLength } from "./decoder.ts";
import type { Key } from "./keys.ts";
import type { FocusReport, MouseReport } from "./mouse.ts";

/** Thrown out of whatever is waiting for a key, on Ctrl-C, Ctrl-D or the end of input. Games are saved by then. */
export class Quit extends Error {}

/** A lone Esc and the start of an arrow key differ only in what follows within this many milliseconds. */
const ESCAPE_WAIT = 110;
/** A sequence that has surely begun is given this long to end. */
const SEQUENCE_WAIT = 1000;
/** A stuck key or a huge paste is cut off here. */
const MOST_WAITING = 4096;

export interface Arrival {
  readonly input: Key | MouseReport | FocusReport;
  /** By `performance.now`. */
  readonly time: number;
  /**
   * By a clock that runs only during `wait`. Input is not read while the program is busy, so two clicks that came
   * close together may be far apart in `time`, but never in this.
   */
  readonly waited: number;
}

const quits = (input: unknown): boolean => input === "ctrl-c" || input === "ctrl-d";
const isMove = (input: Arrival["input"] | undefined): boolean => typeof input === "object" && input.action === "move";

/** Turns raw input into a queue, so that nothing typed ahead is lost between one screen and the next. */
export class Keyboard {
  private readonly decoder = new TextDecoder();
  private partial = "";
  private timer: Timer | undefined;
  private quitting = false;
  private wake: (() => void) | null = null;
  /** The length of all the waits that are over, and the start of the one that is not. */
  private waited = 0;
  private waitingSince: number | null = null;

  /** Whether the terminal has sent anything but keys, and so may have more of that on its way. */
  hasReported = false;
  /** Called when the terminal says what it is. */
  onIdentity: (() => void) | null = null;
  /** Oldest first. */
  readonly queue: Arrival[] = [];
  /** Keys that act at once, on every screen, and never reach the queue. */
  readonly bindings = new Map<Key, () => void>();

  constructor(private readonly onReply: (reply: Reply) => void) {}

  receive(bytes: Uint8Array): void {
    clearTimeout(this.timer);
    const text = this.partial + this.decoder.decode(bytes, { stream: true });
    const complete = text.length - unfinishedLength(text);
    this.partial = text.slice(complete);
    // The middle of an endless paste is let go; its end may hold the start of the closing mark.
    if (this.partial.length > 4 * LONGEST_PASTE)
      this.partial = this.partial.slice(0, 2 * LONGEST_PASTE) + this.partial.slice(-PASTE_END.length);
    this.enqueue(text.slice(0, complete));
    if (this.partial !== "")
      this.timer = setTimeout(() => this.giveUp(), this.partial.length === 1 ? ESCAPE_WAIT : SEQUENCE_WAIT);
  }

  private giveUp(): void {
    const { partial } = this;
    this.partial = "";
    if (partial.length === 1) this.enqueue(partial);
    else if (partial.startsWith(PASTE_START)) this.enqueue(partial + PASTE_END);
  }

  private enqueue(text: string): void {
    const time = performance.now();
    const waited = this.waited + time - (this.waitingSince ?? time);
    for (const input of decode(text)) {
      this.hasReported ||= typeof input !== "string";
      if (typeof input === "string" && this.bindings.has(input)) this.bindings.get(input)!();
      else if (typeof input !== "string" && "identity" in input) this.onIdentity?.();
      else if (typeof input !== "string" && !("action" in input)) this.onReply(input);
      else if (this.queue.length < MOST_WAITING) {
        if (isMove(input) && isMove(this.queue.at(-1)?.input)) this.queue.pop();
        this.queue.push({ input, time, waited });
      } else if (quits(input)) this.end();
    }
    if (this.queue.length > 0) this.interrupt();
  }

  /** No more input will come. */
  end(): void {
    this.quitting = true;
    this.interrupt();
  }

  /** Ends a `wait`. */
  interrupt(): void {
    if (this.waitingSince !== null) this.waited += performance.now() - this.waitingSince;
    this.waitingSince = null;
    this.wake?.();
  }

  /** Quits if any key that is waiting says so. */
  heedQuit(): void {
    if (this.quitting || this.queue.some(({ input }) => quits(input))) throw new Quit();
  }

  /** Returns when input is waiting, after `timeout` milliseconds, or on an interruption. */
  async wait(timeout = Number.POSITIVE_INFINITY): Promise<void> {
    if (this.queue.length > 0 || this.quitting) return;
    // One that was abandoned ends here, with its timer.
    this.interrupt();
    let timer: Timer | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      this.waitingSince = performance.now();
      if (Number.isFinite(timeout)) timer = setTimeout(() => this.interrupt(), Math.max(0, timeout));
    });
    clearTimeout(timer);
  }

  take(): Arrival | undefined {
    const arrival = this.queue.shift();
    if (this.quitting || quits(arrival?.input)) throw new Quit();
    return arrival;
  }
}
