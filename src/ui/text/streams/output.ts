import { writeSync } from "node:fs";
import { errorCode } from "../../../store/disk/read.ts";

const FLUSH_AT = 1 << 16;

/** Thrown when the reader has gone, as with `| head`. It ends the program quietly. */
export class OutputClosed extends Error {}

/** Buffered, blocking output: nothing is cut off at exit, and a slow reader cannot make memory grow. */
export class Output {
  private readonly buffer = Buffer.allocUnsafe(FLUSH_AT);
  private used = 0;

  constructor(private readonly descriptor: number) {}

  write(text: string | Uint8Array): void {
    const bytes = typeof text === "string" ? Buffer.from(text) : text;
    if (this.used + bytes.length > FLUSH_AT) this.flush();
    if (bytes.length > FLUSH_AT) {
      this.send(bytes);
      return;
    }
    this.buffer.set(bytes, this.used);
    this.used += bytes.length;
  }

  line(text = ""): void {
    this.write(`${text}\n`);
  }

  lines(lines: readonly string[]): void {
    for (const line of lines) this.line(line);
  }

  flush(): void {
    const pending = this.buffer.subarray(0, this.used);
    this.used = 0;
    this.send(pending);
  }

  private send(bytes: Uint8Array): void {
    for (let sent = 0; sent < bytes.length; ) {
      try {
        sent += writeSync(this.descriptor, bytes, sent);
      } catch (error) {
        const code = errorCode(error);
        if (code === "EPIPE" || code === "EIO" || code === "ECONNRESET") throw new OutputClosed();
        if (code !== "EAGAIN" && code !== "EINTR") throw error;
        Bun.sleepSync(1);
      }
    }
  }
}

/** The program flushes both when a command returns. */
export const stdout = new Output(1);
export const stderr = new Output(2);
