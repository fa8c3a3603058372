import { UnicodeGraphemesAddon } from "@xterm/addon-unicode-graphemes";
import { Terminal } from "@xterm/headless";
import { sequenceOf } from "../../src/ui/terminal/decoder.ts";
import { READING_TIME } from "../../src/ui/terminal/guard.ts";
import { BINARY, environment, folder } from "./binary.ts";

const PATIENCE = 60_000;

/** The compiled binary in a real pseudo-terminal. Declare it with `await using`, so that it is always ended. */
export class TerminalSession {
  /** Every byte the program has written. */
  raw = "";

  constructor(args = [], { cwd = folder(), env = {}, cols = 80, rows = 24, binary = BINARY } = {}) {
    this.cwd = cwd;
    this.emulator = new Terminal({ cols, rows, allowProposedApi: true });
    this.emulator.loadAddon(new UnicodeGraphemesAddon());
    // Of all questions, it answers only the one that the game waits for before it leaves.
    this.emulator.onData((answer) => /^.\[\?[\d;]*c$/.test(answer) && this.identify(answer));
    const decoder = new TextDecoder();
    let shown = 0;
    const data = (_terminal, bytes) => {
      this.raw += decoder.decode(bytes, { stream: true });
      // Like a terminal with synchronised output, it never shows half a frame.
      const [opened, closed] = ["h", "l"].map((end) => this.raw.lastIndexOf(`\x1b[?2026${end}`));
      const complete = opened > closed ? opened : this.raw.length;
      this.emulator.write(this.raw.slice(shown, complete));
      shown = Math.max(shown, complete);
    };
    this.process = Bun.spawn([binary, ...args], { cwd, env: environment(cwd, env), terminal: { cols, rows, data } });
  }

  identify(answer) {
    if (!this.process.terminal.closed) this.press(answer);
  }

  /** What is on the screen now. */
  get screen() {
    const buffer = this.emulator.buffer.active;
    const row = (y) => buffer.getLine(buffer.baseY + y)?.translateToString(true) ?? "";
    return Array.from({ length: this.emulator.rows }, (_, y) => row(y)).join("\n");
  }

  /** The screen without its pixels, which shimmer. */
  get text() {
    return this.screen.replace(/[▀▄]/g, " ").replace(/ +$/gm, "");
  }

  /** Waits until `holds()` is true, and fails with the screen if that never happens. */
  async until(holds, what = holds.toString()) {
    for (const start = Date.now(); !holds(); await Bun.sleep(5)) {
      if (Date.now() - start > PATIENCE) throw new Error(`Waited in vain for ${what}. The screen:\n${this.screen}`);
    }
    return this.screen;
  }

  shows(wanted) {
    return typeof wanted === "string" ? this.screen.includes(wanted) : wanted.test(this.screen);
  }

  /** Waits for some text or a pattern, and returns the screen. */
  see(wanted) {
    return this.until(() => this.shows(wanted), String(wanted));
  }

  /** Presses keys by name ("down", "enter", "escape", "ctrl-c") or types text. */
  press(...keys) {
    this.process.terminal.write(keys.map(sequenceOf).join(""));
  }

  /** Presses keys on a screen that guards against hurried ones, after taking the time to read it. */
  async decide(...keys) {
    await Bun.sleep(READING_TIME + 50);
    this.press(...keys);
  }

  paste(text) {
    this.press(`\x1b[200~${text}\x1b[201~`);
  }

  /** The cell where some text starts. A cell, as `{ x, y }`, is given back. */
  find(target) {
    if (typeof target !== "string") return target;
    const rows = this.screen.split("\n");
    const y = rows.findIndex((row) => row.includes(target));
    if (y < 0) throw new Error(`No "${target}" to point at. The screen:\n${this.screen}`);
    return { x: Bun.stringWidth(rows[y].slice(0, rows[y].indexOf(target))), y };
  }

  report(button, target, end = "M") {
    const { x, y } = this.find(target);
    this.press(`\x1b[<${button};${x + 1};${y + 1}${end}`);
  }

  point(target) {
    this.report(35, target);
  }

  click(target) {
    this.drag(target);
  }

  doubleClick(target) {
    const place = this.find(target);
    for (const end of "MmMm") this.report(0, place, end);
  }

  /** Holds the button from the first place to the last. */
  drag(...targets) {
    const [from, ...rest] = targets.map((target) => this.find(target));
    // The pointer leaves and comes back, or two clicks on one row might be a double click.
    if (from.y === this.pressedRow) this.point({ x: this.emulator.cols, y: this.emulator.rows });
    this.pressedRow = from.y;
    this.report(0, from);
    for (const place of rest) this.report(32, place);
    this.report(0, rest.at(-1) ?? from, "m");
  }

  wheel(way, target = { x: 40, y: 12 }) {
    this.report(way === "up" ? 64 : 65, target);
  }

  /** Types a line and presses Enter. */
  enter(line) {
    this.press(line, "enter");
  }

  /** In a menu or dialog, moves the cursor to the option that starts with `label`. */
  async moveTo(label) {
    const marked = () => /(?:[│|] {2}[●>]|▸) (.*)/.exec(this.text);
    const cursor = () => marked()?.[1] ?? "";
    // The title's picture comes a frame after its menu, so only the row and the words under the cursor count.
    const place = () => `${this.text.slice(0, marked()?.index).split("\n").length} ${cursor().replace(/ {8}.*/, "")}`;
    await this.until(() => this.shows(label) && cursor() !== "", label);
    for (let tries = 0; !cursor().startsWith(label); tries++) {
      if (tries > 100) throw new Error(`No option "${label}". The screen:\n${this.screen}`);
      const before = place();
      this.press("down");
      await this.until(() => place() !== before && cursor() !== "");
    }
  }

  /** Chooses an option, and waits for the screen to change. For one that leads back to the same screen, use `moveTo`. */
  async pick(label) {
    await this.moveTo(label);
    const before = this.text;
    this.press("enter");
    await this.until(() => this.text !== before || this.process.exitCode !== null, `an answer to "${label}"`);
    await new Promise((resolve) => this.emulator.write("", resolve));
  }

  resize(cols, rows) {
    this.emulator.resize(Math.max(2, cols), rows);
    this.process.terminal.resize(cols, rows);
  }

  async [Symbol.asyncDispose]() {
    this.process.kill("SIGKILL");
    await this.process.exited;
    this.process.terminal.close();
    this.emulator.dispose();
  }
}
