import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { killingOf, launchOf } from "./shell.ts";

/** Milliseconds in which a bot may tidy up once its input has ended. */
const TIDYING_TIME = 1000;
/** A bot that answers without reading would otherwise make the game hoard its messages. */
const MOST_UNREAD_BYTES = 8 << 20;
/** With this much unread, its requests wait until it has caught up. */
const MOST_OWED_BYTES = 4 << 20;
/** Milliseconds of work on its output, after which timers, keys and signals get their turn. */
const LONGEST_STRETCH = 10;
const LONGEST_LAST_WORDS = 300;

export interface ProcessExit {
  /** Such as "exit code 1". */
  readonly how: Value;
  /** The last line that it wrote to stderr. */
  readonly lastWords: string;
}

export interface ProcessListener {
  /** Each step deals with a small part of `chunk`. */
  output(chunk: Buffer): Iterable<void>;
  log(chunk: Buffer): void;
  exited(exit: ProcessExit): void;
}

/** A command line run by the system's shell. Neither it nor what it starts outlives the game. */
export class BotProcess {
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private logEnd = "";
  private killed = false;
  private heard = Promise.resolve();
  private restedAt = 0;
  /** How much has been written that it has not taken. The runtime's `writableLength` of a pipe is always 0. */
  private unread = 0;

  constructor(command: string, listener: ProcessListener) {
    this.child = spawn(...launchOf(process.platform, command));
    const { child } = this;
    // A broken pipe means that it has exited, which is reported with its cause.
    for (const stream of child.stdio) stream?.on("error", () => {});
    child.stdout!.on("data", (chunk: Buffer) => {
      this.heard = this.heard.then(() => this.pace(listener.output(chunk)));
    });
    child.stderr!.on("data", (chunk: Buffer) => {
      this.logEnd = (this.logEnd + chunk.subarray(-LONGEST_LAST_WORDS)).slice(-LONGEST_LAST_WORDS);
      listener.log(chunk);
    });
    child.on("exit", () => this.killTree(true));
    child.on("error", ({ message }) => listener.exited({ how: message, lastWords: "" }));
    this.closed = new Promise((resolve) => {
      child.on("close", async (code, signal) => {
        await this.heard;
        const lastWords = this.logEnd.trim().split("\n").at(-1)!;
        const how = signal ? message("bot-exit-signal", { signal }) : message("bot-exit-code", { code: String(code) });
        if (!this.killed) listener.exited({ how, lastWords });
        resolve();
      });
    });
  }

  private get isBehind(): boolean {
    return this.unread > MOST_OWED_BYTES && this.child.stdin!.writable;
  }

  /** Reads no more while it rests, so that a flood waits in the pipe and not in memory. */
  private async pace(steps: Iterable<void>): Promise<void> {
    if (this.killed) return;
    for (const _step of steps) {
      if (performance.now() - this.restedAt < LONGEST_STRETCH && !this.isBehind) continue;
      this.child.stdout!.pause();
      await new Promise(setImmediate);
      while (this.isBehind) await Bun.sleep(LONGEST_STRETCH);
      if (this.killed) return;
      this.restedAt = performance.now();
    }
    this.child.stdout!.resume();
  }

  /** False if it has stopped reading. */
  write(text: string): boolean {
    const { length } = text;
    this.unread += length;
    this.child.stdin!.write(text, () => {
      this.unread -= length;
    });
    return this.unread < MOST_UNREAD_BYTES;
  }

  private killTree(hasExited: boolean): void {
    const { pid } = this.child;
    const killing = pid === undefined ? null : killingOf(process.platform, process.env, { pid, hasExited });
    if (!killing) return;
    try {
      if ("group" in killing) process.kill(-killing.group, "SIGKILL");
      else spawnSync(killing.run[0], killing.run.slice(1), { stdio: "ignore", windowsHide: true });
    } catch {
      // Nothing of it is left.
    }
  }

  /** Ends it at once. Its listener hears no more of it. */
  kill(): void {
    if (this.child.exitCode === null && this.child.signalCode === null) this.killTree(false);
    this.killed = true;
    for (const stream of this.child.stdio) stream?.destroy();
  }

  /** Ends its input, and kills it if it stays. Returns whether it left by itself. */
  async end(): Promise<boolean> {
    this.child.stdin!.end();
    const left = await Promise.race([this.closed.then(() => true), Bun.sleep(TIDYING_TIME).then(() => false)]);
    this.kill();
    return left;
  }
}
