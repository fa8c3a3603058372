import { grouped } from "../reports/figures.ts";
import type { Output } from "./output.ts";

const BAR = 20;
const SECONDS_BETWEEN_DRAWS = 0.1;
const ERASE_LINE = "\r\x1b[K";

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** One line on a terminal that says how far a simulation is. */
export class ProgressLine {
  private drawnAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly output: Output,
    private readonly total: number,
    private readonly columns: () => number,
  ) {}

  show(done: number, seconds: number): void {
    if (seconds - this.drawnAt < SECONDS_BETWEEN_DRAWS) return;
    this.drawnAt = seconds;
    const bar = "#".repeat(Math.floor((BAR * done) / this.total)).padEnd(BAR, ".");
    const left = done === 0 ? "" : `, ${duration((seconds * (this.total - done)) / done)} left`;
    const line = `[${bar}] ${grouped(done)} of ${grouped(this.total)}${left} (Ctrl-C stops)`;
    // A line that wrapped could not be erased.
    this.draw(line.slice(0, this.columns() - 1));
  }

  erase(): void {
    this.draw("");
  }

  private draw(line: string): void {
    this.output.write(ERASE_LINE + line);
    this.output.flush();
  }
}
