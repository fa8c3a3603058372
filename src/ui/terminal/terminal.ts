import { AbortScope } from "../../base/abort-scope.ts";
import { wrap } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Pictures } from "../../content/pictures.ts";
import { type Answers, isVintage, type Preferences, themeOf } from "./appearance.ts";
import { Canvas, type Frame } from "./canvas.ts";
import { ClickGuard } from "./click-guard.ts";
import type { Reply } from "./decoder.ts";
import { Device } from "./device.ts";
import { Display } from "./display.ts";
import type { Size } from "./geometry.ts";
import { Guard } from "./guard.ts";
import { IdleClock } from "./idle-clock.ts";
import { type Arrival, Keyboard } from "./keyboard.ts";
import type { Key } from "./keys.ts";
import { CLICK, Mouse, type Region } from "./mouse.ts";
import type { Theme } from "./theme.ts";

/** A screen: a pure function from the window to what it shows. */
export type Draw = (frame: Frame) => Canvas;

const FULL_SCREEN: Size = { width: 80, height: 24 };
const NEVER = Number.POSITIVE_INFINITY;

/** In milliseconds. */
const ANIMATION_FRAME = 33;

/** Pressed during an animation, these mean only "skip". Any other key goes on to do its work. */
const SKIP_KEYS: readonly Key[] = ["enter", " ", "escape"];

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

function tooSmall(frame: Frame, needed: Size): Canvas {
  const canvas = new Canvas(frame);
  const sizes = { width: frame.width, height: frame.height, leastWidth: needed.width, leastHeight: needed.height };
  const lines = wrap(frame.words.say("window-too-small", sizes), frame.width);
  const top = Math.max(0, Math.floor((frame.height - lines.length) / 2));
  for (const [i, line] of lines.entries()) canvas.writeCentred(canvas.area, top + i, [line]);
  return canvas;
}

/** Shows screens and gives back the keys that answer them, between `open` and `close`. */
export class Terminal {
  theme: Theme;
  /** Whether any screen has been shown yet. */
  hasShown = false;
  /** Every wait for a key goes through it. */
  readonly waits = new AbortScope();
  private readonly keyboard = new Keyboard((reply) => this.hear(reply));
  private readonly display = new Display();
  private readonly mouse = new Mouse();
  private readonly keyGuard = new Guard();
  private readonly clickGuard = new ClickGuard();
  private answers: Answers = {};
  /** Those of the screen that is shown. */
  private regions: readonly Region[] = [];
  /** The rest of the keys that one gesture stands for. */
  private pending: Key[] = [];
  private readonly idle = new IdleClock();
  private readonly device: Device;
  private guardsNextScreen = false;

  /** `onClose` runs just before the program ends, also when a signal ends it. */
  constructor(
    private preferences: Preferences,
    public words: Words,
    public pictures: Pictures,
    onClose: () => void,
  ) {
    this.device = new Device(this.keyboard, this.display, onClose);
    this.theme = themeOf(preferences, process, this.answers);
  }

  get size(): Size {
    return { width: process.stdout.columns || FULL_SCREEN.width, height: process.stdout.rows || FULL_SCREEN.height };
  }

  /** What a screen would be drawn for now. */
  get frame(): Frame {
    return {
      ...this.size,
      theme: this.theme,
      words: this.words,
      pictures: this.pictures,
      time: this.idle.time,
      pointer: this.mouse.pointer,
    };
  }

  /** Whether the player wants no motion at all. */
  get isStill(): boolean {
    return this.preferences.speed === "instant";
  }

  configure(preferences: Preferences): void {
    this.preferences = preferences;
    const theme = themeOf(preferences, process, this.answers);
    if (!Bun.deepEquals(theme, this.theme)) {
      this.theme = theme;
      this.redraw();
    }
    if (!preferences.mouse) this.mouse.pointer = null;
  }

  private hear(reply: Reply): void {
    this.answers = { ...this.answers, ...("background" in reply ? reply : { wideSymbols: reply.cursorColumn > 2 }) };
    this.configure(this.preferences);
  }

  /** Asks the terminal to put text on the clipboard. Not every one will. */
  copy(text: string): void {
    this.display.send(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** Makes a key act the same on every screen. */
  bind(key: Key, action: () => void): void {
    this.keyboard.bindings.set(key, action);
  }

  open(): void {
    this.device.open();
    this.ask();
  }

  /** Asks for the background colour, and how far the cursor moves over a symbol of ambiguous width. */
  private ask(): void {
    if (isVintage(process.env) || process.env.TERM === "linux") return;
    if (this.theme.depth !== "none") this.display.send("\x1b]11;?\x1b\\");
    if (!this.theme.ascii) this.display.send("\x1b[2H◆\x1b[6n\x1b[2K");
  }

  async close(): Promise<void> {
    await this.device.quieten();
    this.device.close();
  }

  /** Has the screen that is presented drawn again, for when what it shows has changed without a key. */
  redraw(): void {
    this.keyboard.interrupt();
  }

  /**
   * Says that the next screen asks for a decision. It ignores keys pressed before it appeared, and one that is still
   * held or hammered from the screen before. A typed command gets through.
   */
  guard(): void {
    this.guardsNextScreen = true;
  }

  private wait(timeout: number): Promise<void> {
    return this.waits.wait(this.keyboard.wait(timeout));
  }

  /** Draws and shows a screen, and returns when it should next be drawn for its idle motion. */
  private show(draw: Draw): number {
    let moving = false;
    const send = (): number => {
      const canvas = draw(this.frame);
      this.display.reportMouse(this.preferences.mouse && !canvas.selectable && !isVintage(process.env));
      ({ regions: this.regions, moving } = canvas);
      return this.display.show(canvas);
    };
    const next = this.idle.around(send, this.isStill);
    // The binary holds the JIT back, so that it starts sooner. From here on, painting needs it.
    if (!this.hasShown) Bun.unsafe.setJITPolicy(1);
    this.hasShown = true;
    if (this.guardsNextScreen) this.keyGuard.raise(performance.now());
    this.guardsNextScreen = false;
    return moving ? next : NEVER;
  }

  /** The first key that the next input stands for, if any. */
  private takeKey(): Key | undefined {
    const arrival = this.keyboard.take();
    if (!arrival) return undefined;
    const { input, time, waited } = arrival;
    this.idle.noteInput(time);
    if (typeof input === "string") {
      this.mouse.forgetPlace();
      this.clickGuard.noteKey();
      return this.keyGuard.admits(input, time) ? input : undefined;
    }
    if (!("x" in input)) {
      this.clickGuard.noteFocus(input, waited);
      return undefined;
    }
    if (!this.clickGuard.admits(input, waited, this.regions)) return undefined;
    const keys = this.mouse.keysOf(input, this.regions);
    if (input.action === "release" && keys.length > 0 && !this.keyGuard.admits(CLICK, time)) return undefined;
    this.pending = keys.slice(1);
    return keys[0];
  }

  /** Returns once the window is at least `needed`, saying so and ignoring keys until it is. */
  private async awaitRoom(needed: Size): Promise<void> {
    while (this.size.width < needed.width || this.size.height < needed.height) {
      this.display.show(tooSmall(this.frame, needed));
      await this.wait(NEVER);
      this.keyboard.take();
    }
  }

  private async keyOn(draw: Draw, needed: Size, deadline: number, isOver: () => boolean): Promise<Key | null> {
    if (this.pending.length > 0) return this.pending.shift()!;
    for (;;) {
      await this.awaitRoom(needed);
      const nextFrame = this.show(draw);
      if (!isOver()) await this.wait(Math.min(deadline, nextFrame) - performance.now());
      do {
        const key = this.takeKey();
        if (key !== undefined) return key;
      } while (this.keyboard.queue.length > 0);
      if (isOver() || performance.now() >= deadline) return null;
    }
  }

  /** Shows a screen, drawing it again whenever it may have changed, until a key is pressed. */
  async present(draw: Draw, needed: Size = FULL_SCREEN): Promise<Key> {
    return (await this.keyOn(draw, needed, NEVER, () => false))!;
  }

  /** Shows a screen until a key is pressed, or null once `timeout` milliseconds have passed. */
  presentFor(draw: Draw, timeout: number | undefined): Promise<Key | null> {
    return this.keyOn(draw, FULL_SCREEN, performance.now() + (timeout ?? NEVER), () => false);
  }

  /** Shows a screen until a key is pressed, or null once `work` has settled. Its result or error is the caller's to take. */
  presentUntil(draw: Draw, work: Promise<unknown>): Promise<Key | null> {
    let settled = false;
    const settle = (): void => {
      settled = true;
      this.redraw();
    };
    work.then(settle, settle);
    return this.keyOn(draw, FULL_SCREEN, NEVER, () => settled);
  }

  /** Shows a screen, whatever the size of the window, and does not wait. */
  showNow(draw: Draw): void {
    this.show(draw);
  }

  /** Shows a screen for `duration` milliseconds. Keys stay in the queue, but one that quits does so now. */
  async showFor(draw: Draw, duration = 0): Promise<void> {
    await this.awaitRoom(FULL_SCREEN);
    this.show(draw);
    await Bun.sleep(duration);
    this.keyboard.heedQuit();
  }

  /**
   * Plays an animation, with `progress` going from 0 to 1 in `duration` milliseconds, and returns whether it was
   * skipped: by a key or a click, by keys typed ahead, or because the player wants no motion.
   */
  async animate(duration: number, draw: (frame: Frame, progress: number) => Canvas): Promise<boolean> {
    const start = performance.now();
    for (let progress = 0; !this.isStill && !this.isSkipped(start); ) {
      if (progress >= 1) return false;
      await this.awaitRoom(FULL_SCREEN);
      progress = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
      this.show((frame) => draw(frame, progress));
      if (progress < 1) await this.wait(Math.min(ANIMATION_FRAME, start + duration - performance.now()));
    }
    return true;
  }

  private isSkipped(start: number): boolean {
    const { queue } = this.keyboard;
    this.keyboard.heedQuit();
    this.regions = [];
    while (queue.length > 0) {
      const { input, time }: Arrival = queue[0]!;
      if (typeof input === "string" && (time < start || !SKIP_KEYS.includes(input))) return true;
      if (this.takeKey() !== undefined) return true;
    }
    return this.pending.length > 0;
  }
}
