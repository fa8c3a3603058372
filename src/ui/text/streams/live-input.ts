import type { LineReader } from "./line-reader.ts";

export interface Typed {
  /** Null at the end of input. */
  readonly line: string | null;
  /** Whether it came in together with an earlier line, as a script's lines do. */
  readonly isAhead: boolean;
}

/** Line input that can be waited for beside other things, and looked at before it is taken. */
export class LiveInput {
  private coming: Promise<Typed> | null = null;
  private signal: AbortSignal | null = null;

  constructor(
    private readonly reader: LineReader,
    readonly isTerminal: boolean,
  ) {}

  /** The next line, left where it is. Null if `other` settles first. */
  peek(other: Promise<unknown>): Promise<Typed | null> {
    return this.wait(Promise.race([other.then(() => null), this.arrival()]));
  }

  async next(): Promise<string | null> {
    const { line } = await this.wait(this.arrival());
    this.coming = null;
    return line;
  }

  /** Runs `body`. Once `signal` aborts, whatever in it waits here is unwound, and the result is null. */
  abortable<T>(signal: AbortSignal, body: () => Promise<T>): Promise<T | null> {
    this.signal = signal;
    const unwound = (error: unknown): Promise<never> | null => (error === signal.reason ? null : Promise.reject(error));
    return body()
      .catch(unwound)
      .finally(() => {
        this.signal = null;
      });
  }

  /** Waits for `work` as for a line, so that it is unwound alike. */
  wait<T>(work: Promise<T>): Promise<T> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal!.reason);
      if (signal?.aborted) abort();
      signal?.addEventListener("abort", abort);
      work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  private arrival(): Promise<Typed> {
    if (this.coming) return this.coming;
    const ahead = this.reader.buffered();
    const line = ahead === undefined ? this.reader.nextSoon() : Promise.resolve(ahead);
    this.coming = line.then((text) => ({ line: text, isAhead: ahead !== undefined }));
    return this.coming;
  }
}
