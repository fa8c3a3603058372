/** Lets a signal unwind code that is waiting, without being passed down to every wait. */
export class AbortScope {
  private signal: AbortSignal | null = null;

  /** Runs `body`. Once `signal` aborts, whatever in it waits through this scope is unwound, and the result is null. */
  async run<T>(signal: AbortSignal, body: () => Promise<T>): Promise<T | null> {
    const outer = this.signal;
    this.signal = outer ? AbortSignal.any([outer, signal]) : signal;
    try {
      return await body();
    } catch (error) {
      if (signal.aborted && error === signal.reason) return null;
      throw error;
    } finally {
      this.signal = outer;
    }
  }

  /** The result of `work`, unless the scope aborts first. */
  wait<T>(work: Promise<T>): Promise<T> {
    const { signal } = this;
    if (!signal) return work;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason);
      if (signal.aborted) abort();
      signal.addEventListener("abort", abort);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }
}
