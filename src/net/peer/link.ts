import type { TLSSocket } from "node:tls";
import { parseNumber } from "../../duel/notation.ts";
import { MessageReader, makeLine, type Packet } from "../packets.ts";

/** In milliseconds. */
const USUAL_BEAT = 1000;
const PARTING_TIME = 1000;
/** Counted in beats and not by the clock, so that a side which was itself suspended does not blame the other. */
export const SILENT_BEATS = 7;
/** A peer that has stopped reading would otherwise make us hoard its messages. */
const MOST_UNSENT_BYTES = 32 << 20;

/** Milliseconds between pings, in which every wait for the other side is counted. `TIDEFALL_BEAT` may shorten it. */
export function beatIn({ TIDEFALL_BEAT }: NodeJS.ProcessEnv): number {
  return parseNumber(TIDEFALL_BEAT, 1, USUAL_BEAT) ?? USUAL_BEAT;
}

/** "garbled" is for whatever breaks the protocol. */
export type Loss = "dropped" | "silent" | "garbled";

export interface LinkListener {
  message(message: Packet): void;
  /** Called once, and not for a link that this side has closed. */
  lost(loss: Loss): void;
}

/** Messages over one connection. It is lost when the other side has said nothing for some seconds. */
export class Link {
  private readonly reader: MessageReader;
  private readonly heartbeat: Timer;
  private quietBeats = 0;
  private isTrusted = false;
  private isOpen = true;
  private proofs: ((isAlive: boolean) => void)[] = [];

  constructor(
    private readonly socket: TLSSocket,
    longestLine: number,
    beat: number,
    private listener: LinkListener,
  ) {
    this.heartbeat = setInterval(() => this.beat(), beat);
    this.reader = new MessageReader(longestLine);
    socket.setNoDelay(true);
    socket.on("data", (chunk: Buffer) => this.receive(chunk));
    for (const event of ["error", "end", "close"]) socket.on(event, () => this.lose("dropped"));
  }

  /** Hands on a link whose greetings were in order. Until now, no trickle of bytes has kept it open. */
  trust(longestLine: number, listener: LinkListener): void {
    this.reader.longestLine = longestLine;
    this.listener = listener;
    this.isTrusted = true;
    this.quietBeats = 0;
  }

  get isLost(): boolean {
    return !this.isOpen;
  }

  send(message: Packet): void {
    if (!this.isOpen) return;
    this.socket.write(makeLine(message));
    if (this.socket.writableLength > MOST_UNSENT_BYTES) this.lose("silent");
  }

  /** Whether the other side is heard from again before the link is lost. */
  provesAlive(): Promise<boolean> {
    return new Promise((resolve) => (this.isOpen ? this.proofs.push(resolve) : resolve(false)));
  }

  /** Sends a last message, and gives it a moment to arrive. */
  async close(last: Packet): Promise<void> {
    if (!this.isOpen) return;
    this.shut();
    const { promise: closed, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, PARTING_TIME);
    this.socket.once("close", resolve).end(makeLine(last));
    await closed;
    clearTimeout(timer);
    this.socket.destroy();
  }

  lose(loss: Loss): void {
    if (!this.isOpen) return;
    this.shut();
    this.socket.destroy();
    this.listener.lost(loss);
  }

  private shut(): void {
    this.isOpen = false;
    clearInterval(this.heartbeat);
    this.prove(false);
  }

  private prove(isAlive: boolean): void {
    for (const resolve of this.proofs.splice(0)) resolve(isAlive);
  }

  private beat(): void {
    if (++this.quietBeats > SILENT_BEATS) this.lose("silent");
    else if (this.isTrusted) this.send({ type: "ping" });
  }

  private receive(chunk: Buffer): void {
    if (!this.isOpen) return;
    if (this.isTrusted) this.quietBeats = 0;
    for (const read of this.reader.read(chunk)) {
      if (read.ok) this.listener.message(read.value);
      else this.lose("garbled");
      if (!this.isOpen) return;
    }
    this.prove(true);
  }
}
