// The framing that bots and peers share: one JSON object to a line.

import { fail, ok, type Result } from "../base/result.ts";

/** Of which only `type` has been checked. */
export interface Packet {
  readonly type: string;
  readonly [key: string]: unknown;
}

/** Why a stream is no use from here on. `line` is the one at fault. */
export type Garbage = { readonly code: "long-line" } | { readonly code: "bad-json"; readonly line: string };

const NEWLINE = 10;

export function makeLine(message: Packet): string {
  return `${JSON.stringify(message)}\n`;
}

function parseLine(line: string): Result<Packet, Garbage> {
  try {
    const value = JSON.parse(line);
    if (typeof value?.type === "string") return ok(value);
  } catch {
    // The line itself says more than the parser's complaint.
  }
  return fail({ code: "bad-json", line });
}

/** Turns bytes into messages however the writes were merged or split, in no more memory than the longest line. */
export class MessageReader {
  private held = Buffer.alloc(0);
  private length = 0;

  /** `longestLine` is in bytes, and may be raised between two messages. */
  constructor(public longestLine: number) {}

  /** The messages that `chunk` completes. Blank lines are skipped. */
  *read(chunk: Buffer): Generator<Result<Packet, Garbage>> {
    for (let start = 0; start < chunk.length; ) {
      const found = chunk.indexOf(NEWLINE, start);
      const piece = chunk.subarray(start, found === -1 ? chunk.length : found);
      if (this.length + piece.length > this.longestLine) return yield fail({ code: "long-line" });
      this.hold(piece);
      if (found === -1) return;
      // Trimming also takes off a carriage return and a byte order mark.
      const line = this.held.toString("utf8", 0, this.length).trim();
      this.length = 0;
      start = found + 1;
      if (line !== "") yield parseLine(line);
    }
  }

  private hold(piece: Buffer): void {
    const needed = this.length + piece.length;
    if (needed > this.held.length) this.held = Buffer.concat([this.held], Math.min(2 * needed, this.longestLine));
    this.length += piece.copy(this.held, this.length);
  }
}
