import type { Display } from "./display.ts";
import type { Keyboard } from "./keyboard.ts";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** Asks a terminal what it is. All answer, and only after whatever they had to send before. */
const IDENTIFY = "\x1b[c";
/** Milliseconds to wait for that answer. */
const SLOWEST_ANSWER = 1500;

/** Holds the terminal in raw mode from `open` to `close`, and gives it back however the program ends or is suspended. */
export class Device {
  private taken = false;
  private quietening: Promise<void> | null = null;

  /** `onClose` runs just before the program ends, also when a signal ends it. */
  constructor(
    private readonly keyboard: Keyboard,
    private readonly display: Display,
    private readonly onClose: () => void,
  ) {}

  open(): void {
    const { keyboard } = this;
    keyboard.bindings.set("ctrl-z", () => this.suspend()).set("ctrl-l", () => this.refresh());
    process.stdin.on("data", (bytes: Uint8Array) => keyboard.receive(bytes));
    process.stdin.on("end", () => keyboard.end()).on("error", () => keyboard.end());
    process.stdout.on("resize", () => this.refresh());
    process.on("exit", () => this.close());
    for (const signal of FATAL_SIGNALS) {
      // These skip the exit hook. Once the handler is gone, the same signal ends the program as it would have.
      process.on(signal, async () => {
        await this.quieten();
        this.close();
        process.removeAllListeners(signal);
        // Windows cannot send the others.
        process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
      });
    }
    this.take();
  }

  /** Before the terminal is given back: stops its reports, and takes those on their way, which the shell would print. */
  quieten(): Promise<void> {
    this.quietening ??= new Promise((resolve) => {
      try {
        this.display.stopReports();
        if (!this.keyboard.hasReported) return resolve();
        this.keyboard.onIdentity = resolve;
        this.display.send(IDENTIFY);
        setTimeout(resolve, SLOWEST_ANSWER);
      } catch {
        // The terminal has hung up, and has nothing more to report.
        resolve();
      }
    });
    return this.quietening;
  }

  close(): void {
    this.release();
    process.stdin.pause();
    this.onClose();
  }

  private take(): void {
    this.taken = true;
    this.quietening = null;
    process.stdin.setRawMode(true);
    this.display.enter();
    this.refresh();
  }

  private release(): void {
    if (!this.taken) return;
    this.taken = false;
    try {
      this.display.leave();
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }

  /** Ctrl-Z. The call returns when the shell resumes the job. */
  private async suspend(): Promise<void> {
    if (process.platform === "win32" || this.quietening) return;
    await this.quieten();
    this.release();
    process.kill(0, "SIGTSTP");
    this.take();
  }

  private refresh(): void {
    this.display.forget();
    this.keyboard.interrupt();
  }
}
