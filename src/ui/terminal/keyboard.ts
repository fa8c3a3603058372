import { type Key, parseKeys, unfinishedLength } from "./keys.ts";

/** Thrown out of whatever is waiting for a key, on Ctrl-C, Ctrl-D or the end of input. Games are saved by then. */
export class Quit extends Error {}

/** A lone Esc and the start of an arrow key differ only in what follows within this many milliseconds. */
const ESCAPE_WAIT = 30;
/** A stuck key or a huge paste is cut off here. */
const MOST_WAITING_KEYS = 4096;

const quits = (key: Key): boolean => key === "ctrl-c" || key === "ctrl-d";

/** Turns raw input into a queue of keys, so that none typed ahead is lost between one screen and the next. */
export class Keyboard {
  private readonly decoder = new TextDecoder();
  private readonly queue: Key[] = [];
  private partial = "";
  private escapeTimer: Timer | undefined;
  private quitting = false;
  private wake: (() => void) | null = null;

  /** Keys that act at once, on every screen, and never reach the queue. */
  readonly bindings = new Map<Key, () => void>();

  receive(bytes: Uint8Array): void {
    clearTimeout(this.escapeTimer);
    const input = this.partial + this.decoder.decode(bytes, { stream: true });
    const complete = input.length - unfinishedLength(input);
    this.partial = input.slice(complete);
    this.enqueue(input.slice(0, complete));
    if (this.partial === "") return;
    this.escapeTimer = setTimeout(() => {
      this.enqueue(this.partial);
      this.partial = "";
    }, ESCAPE_WAIT);
  }

  private enqueue(input: string): void {
    for (const key of parseKeys(input)) {
      if (this.bindings.has(key)) this.bindings.get(key)!();
      else if (this.queue.length < MOST_WAITING_KEYS) this.queue.push(key);
      else if (quits(key)) this.end();
    }
    if (this.queue.length > 0) this.interrupt();
  }

  /** No more input will come. */
  end(): void {
    this.quitting = true;
    this.interrupt();
  }

  /** Makes a waiting `next` return null. */
  interrupt(): void {
    this.wake?.();
  }

  /** Quits if any key that is waiting says so. */
  heedQuit(): void {
    if (this.quitting || this.queue.some(quits)) throw new Quit();
  }

  /** The next key, or null after `timeout` milliseconds or an interruption. */
  async next(timeout?: number): Promise<Key | null> {
    if (this.queue.length === 0 && !this.quitting) {
      let timer: Timer | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (timeout !== undefined) timer = setTimeout(resolve, timeout);
      });
      this.wake = null;
      clearTimeout(timer);
    }
    const key = this.queue.shift() ?? null;
    if (this.quitting || (key && quits(key))) throw new Quit();
    return key;
  }
}
