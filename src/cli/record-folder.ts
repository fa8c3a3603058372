import { join } from "node:path";
import { message, type Value } from "../base/message.ts";
import { reasonOf, Trouble } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { forbidsWriting, makeFolder, writeBeside } from "../store/disk/write.ts";
import type { NamedReplay } from "../store/simulated-replay.ts";

/** The folder of a simulation's `--record`. Nothing that is in it already is touched. */
export class RecordFolder {
  kept = 0;
  /** Why no more is written. The games go on, and the command then ends with an error. */
  trouble: Value | null = null;

  constructor(readonly path: string) {}

  /** Called once the command is known to be good, so that a mistyped one leaves no folder behind. */
  open(): void {
    makeFolder(this.path);
    if (forbidsWriting(this.path)) throw new Trouble(message("cli-record-forbidden", { path: printable(this.path) }));
  }

  keep({ stem, text }: NamedReplay): void {
    if (this.trouble) return;
    try {
      writeBeside(join(this.path, stem), ".replay", text);
      this.kept++;
    } catch (error) {
      this.trouble = reasonOf(error);
    }
  }
}
