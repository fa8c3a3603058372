import type { Display } from "./display.ts";
import type { Keyboard } from "./keyboard.ts";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Holds the terminal in raw mode from `open` to `close`, and gives it back however the program ends or is suspended. */
export class Device {
  private taken = false;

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
      // These skip the exit hook. Once the handler is spent, the same signal ends the program as it would have.
      process.once(signal, () => {
        this.close();
        // Windows cannot send the others.
        process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
      });
    }
    this.take();
  }

  close(): void {
    this.release();
    process.stdin.pause();
    this.onClose();
  }

  private take(): void {
    this.taken = true;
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
  private suspend(): void {
    if (process.platform === "win32") return;
    this.release();
    process.kill(0, "SIGTSTP");
    this.take();
  }

  private refresh(): void {
    this.display.forget();
    this.keyboard.interrupt();
  }
}
