/** In milliseconds. */
const TICK = 250;
const SLOWEST_TICK = 2000;
/** A little under a minute without input, so that the last frame is out within the minute. */
const AWAKE = 59_000;
/** Ticks are spaced out until they take no more than this of a core, and this many bytes a millisecond. */
const CORE_SHARE = 0.018;
const BYTE_RATE = 15;

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The clock of motion that no key asked for, such as water's. It slows when frames are costly, and stops when nobody plays. */
export class IdleClock {
  /** What screens read. */
  time = 0;
  private lastInput = performance.now();
  private due = 0;
  /** Null if there has been input since the last tick, whose work is not the clock's to pay for. */
  private spentAtTick: number | null = null;

  noteInput(time: number): void {
    this.lastInput = time;
    this.spentAtTick = null;
  }

  /** Runs `show`, which returns the bytes that it sent, first moving the clock on if that is due. Returns when it next is. */
  around(show: () => number, isStill: boolean): number {
    const now = performance.now();
    const isAwake = !isStill && now - this.lastInput < AWAKE;
    const ticks = isAwake && now >= this.due;
    if (ticks) this.time += TICK;
    const bytes = show();
    if (ticks) {
      // From tick to tick, so that collecting a frame's garbage counts too.
      const spent = processorTime();
      const cost = spent - (this.spentAtTick ?? spent);
      this.spentAtTick = spent;
      this.due = now + Math.min(SLOWEST_TICK, Math.max(TICK, cost / CORE_SHARE, bytes / BYTE_RATE));
    }
    return isAwake ? this.due : Number.POSITIVE_INFINITY;
  }
}
