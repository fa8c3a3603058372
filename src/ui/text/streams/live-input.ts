import { AbortScope } from "../../../base/abort-scope.ts";
import type { LineReader } from "./line-reader.ts";

export interface Typed {
  /** Null at the end of input. */
  readonly line: string | null;
  /** Whether it came in together with an earlier line, as a script's lines do. */
  readonly isAhead: boolean;
}

/** Line input that can be waited for beside other things, and looked at before it is taken. */
export class LiveInput {
  /** Every wait for a line goes through it. */
  readonly waits = new AbortScope();
  private coming: Promise<Typed> | null = null;

  constructor(
    private readonly reader: LineReader,
    readonly isTerminal: boolean,
  ) {}

  /** The next line, left where it is. Null if `other` settles first. */
  peek(other: Promise<unknown>): Promise<Typed | null> {
    return this.waits.wait(Promise.race([other.then(() => null), this.arrival()]));
  }

  async next(): Promise<string | null> {
    const { line } = await this.waits.wait(this.arrival());
    this.coming = null;
    return line;
  }

  private arrival(): Promise<Typed> {
    if (this.coming) return this.coming;
    const ahead = this.reader.buffered();
    const line = ahead === undefined ? this.reader.nextSoon() : Promise.resolve(ahead);
    this.coming = line.then((text) => ({ line: text, isAhead: ahead !== undefined }));
    return this.coming;
  }
}
