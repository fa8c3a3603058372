import type { Value } from "../../../base/message.ts";
import { message } from "../../../base/message.ts";
import { cut } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Output } from "./output.ts";

const BAR = 20;
const SECONDS_BETWEEN_DRAWS = 0.1;
const ERASE_LINE = "\r\x1b[K";

function duration(seconds: number): Value {
  if (seconds < 100) return message("progress-seconds", { seconds: Math.ceil(seconds) });
  return seconds < 6000
    ? message("progress-minutes", { minutes: Math.round(seconds / 60) })
    : message("progress-hours", { hours: Math.round(seconds / 3600) });
}

/** One line on a terminal that says how far a simulation is. */
export class ProgressLine {
  private drawnAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly words: Words,
    private readonly output: Output,
    private readonly total: number,
    private readonly columns: () => number,
  ) {}

  show(done: number, seconds: number): void {
    if (seconds - this.drawnAt < SECONDS_BETWEEN_DRAWS) return;
    this.drawnAt = seconds;
    const bar = "#".repeat(Math.floor((BAR * done) / this.total)).padEnd(BAR, ".");
    const { total } = this;
    const state =
      done === 0
        ? this.words.say("progress-begun", { done, total })
        : this.words.say("progress-left", { done, total, time: duration((seconds * (total - done)) / done) });
    // A line that wrapped could not be erased.
    this.draw(cut(`[${bar}] ${state}`, this.columns() - 1));
  }

  erase(): void {
    this.drawnAt = Number.NEGATIVE_INFINITY;
    this.draw("");
  }

  private draw(line: string): void {
    this.output.write(ERASE_LINE + line);
    this.output.flush();
  }
}
