import { read, readSync } from "node:fs";
import { errorCode } from "../../../store/disk/read.ts";
import { isWindowsConsole, WindowsConsole } from "./windows-console.ts";

/** In bytes. */
export const LONGEST_LINE = 1 << 16;
/** Stands in for a line past the limit. It is neither a name, a number nor a command, so every prompt refuses it. */
export const OVERLONG = "\0";

const NEWLINE = 10;
const RETRY_TIME = 10;

/** Any other failure, such as a terminal that has hung up, is the end of input. */
const isPassing = (error: unknown): boolean => errorCode(error) === "EAGAIN" || errorCode(error) === "EINTR";

function consoleAt(descriptor: number): WindowsConsole | null {
  // Loaded here, so that no other system pays for it at start-up.
  const isTerminal = (): boolean => descriptor === 0 && require("node:tty").isatty(0);
  return isWindowsConsole(process.platform, isTerminal) ? new WindowsConsole(process.stdin) : null;
}

/** Line input in bounded memory. */
export class LineReader {
  private readonly buffer = Buffer.allocUnsafe(2 * LONGEST_LINE);
  private start = 0;
  private end = 0;
  private ended = false;
  private first = true;
  /** Set while the rest of a line that was refused goes by. */
  private skipping = false;

  /** `beforeWaiting` runs whenever more input is needed, which is the moment to flush a prompt. */
  constructor(
    private readonly descriptor: number,
    private readonly beforeWaiting: () => void,
    private readonly windowsConsole = consoleAt(descriptor),
  ) {}

  /** The next line without its ending, or null at the end of input. The whole program may wait with it. */
  next(): Promise<string | null> {
    return this.lineBy(() => this.fill());
  }

  /** As `next`, while timers and sockets go on working. Only one call may be under way. */
  nextSoon(): Promise<string | null> {
    return this.lineBy(() => this.fillSoon());
  }

  private async lineBy(fill: () => void | Promise<void>): Promise<string | null> {
    for (;;) {
      const line = this.buffered();
      if (line !== undefined) return line;
      this.makeRoom();
      if (this.windowsConsole) this.filled(await this.windowsConsole.read(this.buffer.subarray(this.end)));
      else await fill();
    }
  }

  /** As `next`, but undefined where that would have to read. */
  buffered(): string | null | undefined {
    for (;;) {
      const found = this.buffer.subarray(this.start, this.end).indexOf(NEWLINE);
      const length = found === -1 ? this.end - this.start : found;
      if (found === -1 && length <= LONGEST_LINE && !this.ended) return undefined;
      if (found === -1 && length === 0) return null;
      const from = this.start;
      const skipped = this.skipping;
      this.start += found === -1 ? length : length + 1;
      this.skipping = found === -1;
      if (!skipped) return length > LONGEST_LINE ? OVERLONG : this.decode(from, from + length);
    }
  }

  private decode(from: number, to: number): string {
    const line = this.buffer.toString("utf8", from, to);
    const marked = this.first && line.startsWith("\ufeff");
    this.first = false;
    return line.slice(marked ? 1 : 0, line.endsWith("\r") ? -1 : undefined);
  }

  private makeRoom(): void {
    this.beforeWaiting();
    this.buffer.copyWithin(0, this.start, this.end);
    this.end -= this.start;
    this.start = 0;
  }

  private filled(bytes: number): void {
    this.end += bytes;
    this.ended = bytes === 0;
  }

  private fill(): void {
    try {
      this.filled(readSync(this.descriptor, this.buffer, this.end, this.buffer.length - this.end, null));
    } catch (error) {
      if (isPassing(error)) Bun.sleepSync(RETRY_TIME);
      else this.filled(0);
    }
  }

  private async fillSoon(): Promise<void> {
    const [error, got] = await new Promise<[unknown, number]>((resolve) => {
      read(this.descriptor, this.buffer, this.end, this.buffer.length - this.end, null, (...given) =>
        resolve([given[0], given[1]]),
      );
    });
    if (isPassing(error)) await Bun.sleep(RETRY_TIME);
    else this.filled(error ? 0 : got);
  }
}
