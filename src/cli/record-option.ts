import { resolve } from "node:path";
import { reasonOf } from "../base/result.ts";
import { printable } from "../base/text.ts";
import type { Game } from "../game/game.ts";
import { makeRecord } from "../record/format.ts";
import { writeSafely } from "../store/write.ts";
import { stderr } from "../ui/text/output.ts";
import { WrongArguments } from "./arguments.ts";

/** Keeps the file of `--record` up to date: a save while the game goes on, a replay once it is over. */
export class RecordFile {
  /** Whether the last write failed. The game goes on, and the command then ends with an error. */
  failed = false;
  private written = "";

  /** `source` is a file that the command reads, and that must not be replaced by accident. */
  constructor(
    private readonly path: string,
    source: string | undefined,
  ) {
    if (source !== undefined && resolve(source) === resolve(path)) {
      throw new WrongArguments("--record would overwrite the file that the game is read from.");
    }
  }

  update(game: Game): void {
    const { pointer, steps } = game.timeline;
    const state = `${pointer} ${steps[pointer - 1]?.checksum} ${game.identity.assisted}`;
    if (state === this.written) return;
    try {
      writeSafely(this.path, makeRecord(game.record()));
      this.written = state;
      this.failed = false;
    } catch (error) {
      if (!this.failed) stderr.line(`tidefall: ${printable(reasonOf(error))}`);
      stderr.flush();
      this.failed = true;
    }
  }
}
