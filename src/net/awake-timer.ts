/** In milliseconds. A gap between two ticks counts for no more than two of them. */
const TICK = 100;

/**
 * Calls `expire` once this program has run for `time` milliseconds, unless the result is disposed of first. Time in
 * which it was suspended is left out, as nothing that it waited for could have been heard then.
 */
export function awakeTimer(time: number, expire: () => void): Disposable {
  let left = time;
  let timer: Timer;
  const wait = (): void => {
    const since = performance.now();
    const tick = (): void => {
      left -= Math.min(performance.now() - since, 2 * TICK);
      // Expiry waits for one more turn of the event loop, in which whatever came during a gap is read.
      if (left > 0) wait();
      else timer = setTimeout(expire, 1);
    };
    timer = setTimeout(tick, Math.min(left, TICK));
  };
  wait();
  return { [Symbol.dispose]: () => clearTimeout(timer) };
}
