import { type ChildProcess, spawn } from "node:child_process";

/**
 * Runs the command in $1 beside a guard that waits on descriptor 3. That pipe closes however the game ends, also by
 * SIGKILL, and the guard then kills the whole process group.
 */
const GUARDED = '(read _ <&3; kill -KILL -$$) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

/** How a shell says that it found no such program, or could not run it. */
const NOT_RUN = [126, 127, 9009];
/** Milliseconds in which a bot may tidy up once its input has ended. */
const TIDYING_TIME = 1000;
/** A bot that answers without reading would otherwise make the game hoard its messages. */
const MOST_UNREAD_BYTES = 8 << 20;
const LONGEST_LAST_WORDS = 300;

export interface Exit {
  /** Such as "exit code 1". */
  readonly how: string;
  readonly neverRan: boolean;
  /** The last line that it wrote to stderr. */
  readonly lastWords: string;
}

export interface ProcessListener {
  output(chunk: Buffer): void;
  log(chunk: Buffer): void;
  exited(exit: Exit): void;
}

/** A command line run by the system's shell. Neither it nor what it starts outlives the game. */
export class BotProcess {
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private logEnd = "";
  private killed = false;

  constructor(command: string, listener: ProcessListener) {
    // On Windows the runtime puts every child in a job that ends with the game.
    this.child =
      process.platform === "win32"
        ? spawn(command, { shell: true, windowsHide: true })
        : spawn("/bin/sh", ["-c", GUARDED, "sh", command], { detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] });
    const { child } = this;
    // A broken pipe means that it has exited, which is reported with its cause.
    for (const stream of child.stdio) stream?.on("error", () => {});
    child.stdout!.on("data", (chunk: Buffer) => this.killed || listener.output(chunk));
    child.stderr!.on("data", (chunk: Buffer) => {
      this.logEnd = (this.logEnd + chunk.subarray(-LONGEST_LAST_WORDS)).slice(-LONGEST_LAST_WORDS);
      listener.log(chunk);
    });
    child.on("exit", () => this.killGroup());
    child.on("error", ({ message }) => listener.exited({ how: message, neverRan: true, lastWords: "" }));
    this.closed = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        const lastWords = this.logEnd.trim().split("\n").at(-1)!;
        const how = signal ? `signal ${signal}` : `exit code ${code}`;
        if (!this.killed) listener.exited({ how, neverRan: NOT_RUN.includes(code ?? 0), lastWords });
        resolve();
      });
    });
  }

  /** False if it has stopped reading. */
  write(text: string): boolean {
    this.child.stdin!.write(text);
    return this.child.stdin!.writableLength < MOST_UNREAD_BYTES;
  }

  private killGroup(): void {
    try {
      process.kill(process.platform === "win32" ? this.child.pid! : -this.child.pid!, "SIGKILL");
    } catch {
      // Nothing of it is left.
    }
  }

  /** Ends it at once. Its listener hears no more of it. */
  kill(): void {
    if (this.child.exitCode === null && this.child.signalCode === null) this.killGroup();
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
