// Runs clack's prompts on streams of our own, so that the terminal has one owner and a menu is a screen like any other.

import { PassThrough, type Readable, Writable } from "node:stream";
import { S_RADIO_ACTIVE } from "@clack/prompts";
import type { MenuRow } from "../screens/menu.ts";
import { sequenceOf } from "../terminal/decoder.ts";
import type { Key } from "../terminal/keys.ts";

const ESC = "\x1b";
const CODE_OR_TEXT = new RegExp(`${ESC}\\[([\\d;?]*)([A-LN-Za-ln-z])|\n|(?:${ESC}\\[[\\d;]*m|[^\n${ESC}])+`, "g");
/** Style codes from here up mean nothing to clack, take no room, and never reach the terminal. */
const FIRST_TAG = 1000;
const TAG = new RegExp(`${ESC}\\[(\\d{4,})m`);
/** Lines are cut or wrapped when they are drawn. */
const NO_WRAPPING = 1 << 20;

export interface Streams {
  readonly input: Readable;
  readonly output: Writable;
  readonly signal: AbortSignal;
}

/** `text` with a number that tells its row from the others. */
export function tagged(text: string, tag: number): string {
  return `${ESC}[${FIRST_TAG + tag}m${text}`;
}

/** A prompt that is running, and the lines that it has drawn. */
export class ClackPrompt<T> {
  /** Set once it has been answered. */
  answer: T | undefined;
  private readonly input = new PassThrough();
  private readonly stop = new AbortController();
  private readonly lines: string[] = [];
  private row = 0;

  constructor(
    start: (streams: Streams) => Promise<T | symbol>,
    readonly height: number,
  ) {
    const output = new Writable({
      write: (chunk: Buffer, _encoding, done): void => {
        this.follow(chunk.toString());
        done();
      },
    });
    // Clack keeps one row for the cursor below its last.
    Object.assign(output, { columns: NO_WRAPPING, rows: height + 1 });
    void start({ input: this.input, output, signal: this.stop.signal }).then((value) => {
      if (typeof value !== "symbol") this.answer = value;
    });
  }

  /** Clack redraws by moving up or down, erasing, and writing whole lines. */
  private follow(written: string): void {
    for (const [text, amount, command] of written.matchAll(CODE_OR_TEXT)) {
      if (text === "\n") this.row++;
      else if (!command) this.lines[this.row] = (this.lines[this.row] ?? "") + text;
      else if (command === "A") this.row -= Number(amount);
      else if (command === "B") this.row += Number(amount);
      else if (command === "K") this.lines[this.row] = "";
      else if (command === "J") this.lines.length = this.row;
    }
  }

  get rows(): MenuRow[] {
    return this.lines.filter(Boolean).map((line) => {
      const tag = TAG.exec(line);
      const text = Bun.stripANSI(line).slice(3);
      return { text, tag: tag && Number(tag[1]) - FIRST_TAG, active: tag !== null && text.startsWith(S_RADIO_ACTIVE) };
    });
  }

  async press(key: Key): Promise<void> {
    this.input.emit("data", Buffer.from(sequenceOf(key)));
    await new Promise(setImmediate);
  }

  close(): void {
    this.stop.abort();
  }
}
