import { wrap } from "../../base/text.ts";
import { stdout } from "../text/streams/output.ts";
import { Canvas, type Size } from "./canvas.ts";
import { Keyboard } from "./keyboard.ts";
import type { Key } from "./keys.ts";
import type { Theme } from "./theme.ts";

/** A screen: a pure function from the window's size to what it shows. */
export type Draw = (size: Size) => Canvas;

const FULL_SCREEN: Size = { width: 80, height: 24 };

/** The alternate screen, no cursor and no wrapping at the margin; and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Terminals that know synchronised output show all of it at once; the others ignore the marks. */
const inOneFrame = (text: string): string => `\x1b[?2026h${text}\x1b[?2026l`;

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

function tooSmall(size: Size, needed: Size): Canvas {
  const canvas = new Canvas(size);
  const message = `Window too small: ${size.width}x${size.height}. Make it at least ${needed.width}x${needed.height}.`;
  const lines = wrap(message, size.width);
  const top = Math.max(0, Math.floor((size.height - lines.length) / 2));
  for (const [i, line] of lines.entries()) canvas.writeCentred({ x: 0, width: size.width }, top + i, [line]);
  return canvas;
}

/** Owns the terminal from `open` to `close`, and gives it back however the program ends. */
export class Terminal {
  private readonly keyboard = new Keyboard();
  /** What is on the screen, so that only changed rows are sent. */
  private shown: string[] = [];
  private taken = false;

  /** `onClose` runs just before the program ends, also when a signal ends it. */
  constructor(
    public theme: Theme,
    private readonly onClose: () => void,
  ) {}

  get size(): Size {
    return { width: process.stdout.columns || FULL_SCREEN.width, height: process.stdout.rows || FULL_SCREEN.height };
  }

  /** Makes a key act the same on every screen. */
  bind(key: Key, action: () => void): void {
    this.keyboard.bindings.set(key, action);
  }

  open(): void {
    this.bind("ctrl-z", () => this.suspend());
    this.bind("ctrl-l", () => this.refresh());
    process.stdin.on("data", (bytes: Uint8Array) => this.keyboard.receive(bytes));
    process.stdin.on("end", () => this.keyboard.end()).on("error", () => this.keyboard.end());
    process.stdout.on("resize", () => this.refresh());
    process.on("exit", () => this.close());
    for (const signal of FATAL_SIGNALS) {
      // These skip the exit hook. Once the handler is spent, the same signal ends the program as it would have.
      process.once(signal, () => {
        this.close();
        process.kill(process.pid, signal);
      });
    }
    this.take();
  }

  close(): void {
    this.release();
    process.stdin.pause();
    this.onClose();
  }

  private take(): void {
    this.taken = true;
    process.stdin.setRawMode(true);
    this.send(ENTER);
    this.refresh();
  }

  private release(): void {
    if (!this.taken) return;
    this.taken = false;
    try {
      this.send(LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }

  /** Ctrl-Z. The call returns when the shell resumes the job. */
  private suspend(): void {
    if (process.platform === "win32") return;
    this.release();
    process.kill(0, "SIGTSTP");
    this.take();
  }

  private refresh(): void {
    this.shown = [];
    this.keyboard.interrupt();
  }

  private send(text: string): void {
    stdout.write(text);
    stdout.flush();
  }

  show(canvas: Canvas): void {
    const rows = canvas.render(this.theme);
    const changed = rows.map((row, y) => (row === this.shown[y] ? "" : `\x1b[${y + 1}H${row}`));
    this.send(inOneFrame((this.shown.length === 0 ? "\x1b[?25l\x1b[2J" : "") + changed.join("")));
    this.shown = rows;
  }

  /** For clack, which draws by itself. The next `show` repaints everything. */
  writeRaw(text: string): void {
    this.shown = [];
    this.send(inOneFrame(text));
  }

  /** The next key, or null if the window changed first. */
  nextKey(): Promise<Key | null> {
    return this.keyboard.next();
  }

  /** Returns once the window is at least `needed`, saying so and ignoring keys until it is. */
  async awaitRoom(needed: Size): Promise<void> {
    while (this.size.width < needed.width || this.size.height < needed.height) {
      this.show(tooSmall(this.size, needed));
      await this.keyboard.next();
    }
  }

  /** Shows a screen until a key is pressed, or null once `timeout` milliseconds have passed. */
  async presentFor(draw: Draw, timeout: number | undefined): Promise<Key | null> {
    await this.awaitRoom(FULL_SCREEN);
    this.show(draw(this.size));
    return this.keyboard.next(timeout);
  }

  /** Shows a screen for `duration` milliseconds. Keys stay in the queue, but one that quits does so now. */
  async showFor(draw: Draw, duration = 0): Promise<void> {
    await this.awaitRoom(FULL_SCREEN);
    this.show(draw(this.size));
    await Bun.sleep(duration);
    this.keyboard.heedQuit();
  }

  /** Shows a screen, drawing it again whenever the window changes, until a key is pressed. */
  async present(draw: Draw): Promise<Key> {
    for (;;) {
      const key = await this.presentFor(draw, undefined);
      if (key !== null) return key;
    }
  }
}
