// A plain read of the Windows console, before Windows 11, gives NUL for each character outside ASCII.
// `process.stdin` asks it for UTF-16 instead, and gets them whole.

import type { Readable } from "node:stream";

/** Ctrl-Z at the start of a line, which is how a person ends input there. */
const END_OF_INPUT = 0x1a;

/** `isTerminal` is asked only where it matters. */
export function isWindowsConsole(platform: NodeJS.Platform, isTerminal: () => boolean): boolean {
  return platform === "win32" && isTerminal();
}

/** Null at the end, or if the console has gone. Leaves the stream paused and free, as the full screen may take it next. */
function nextChunk(stream: Readable): Promise<Uint8Array | null> {
  if (!stream.readable) return Promise.resolve(null);
  return new Promise((resolve) => {
    const settle = (given: unknown): void => {
      stream.off("data", settle).off("end", settle).off("error", settle).pause();
      resolve(given instanceof Uint8Array ? given : null);
    };
    stream.on("data", settle).on("end", settle).on("error", settle).resume();
  });
}

export class WindowsConsole {
  private unread: Uint8Array = new Uint8Array();

  constructor(private readonly stream: Readable) {}

  /** Waits for input and returns how many bytes of `room` it filled, which is none at the end. */
  async read(room: Uint8Array): Promise<number> {
    if (this.unread.length === 0) {
      const chunk = await nextChunk(this.stream);
      if (!chunk || chunk[0] === END_OF_INPUT) return 0;
      this.unread = chunk;
    }
    const part = this.unread.subarray(0, room.length);
    room.set(part);
    this.unread = this.unread.subarray(part.length);
    return part.length;
  }
}
