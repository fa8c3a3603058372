import { reasonOf } from "../base/result.ts";
import { printable, quoted } from "../base/text.ts";
import type { Game } from "../game/game.ts";
import { gameRecord } from "../record/capture.ts";
import { statsOf } from "../store/disk/read.ts";
import { writeSafely } from "../store/disk/write.ts";
import { peekRecord, storableText } from "../store/records.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { WrongArguments } from "./arguments.ts";

/** Keeps the file of `--record` up to date: a save while the game goes on, a replay once it is over. */
export class RecordFile {
  /** Whether the last write failed. The game goes on, and the command then ends with an error. */
  failed = false;
  private written = "";

  constructor(private readonly path: string) {
    const existing = statsOf(path);
    if (existing?.isFile() && existing.size > 0 && !peekRecord(path)) {
      throw new WrongArguments(`--record would overwrite ${quoted(path)}, which is no save or replay.`);
    }
  }

  update(game: Game): void {
    const { pointer, taken } = game.timeline;
    const state = `${pointer} ${taken[pointer - 1]?.checksum} ${game.identity.assisted}`;
    if (state === this.written) return;
    try {
      writeSafely(this.path, storableText(gameRecord(game)));
      this.written = state;
      this.failed = false;
    } catch (error) {
      if (!this.failed) stderr.line(`tidefall: ${printable(reasonOf(error))}`);
      stderr.flush();
      this.failed = true;
    }
  }
}
