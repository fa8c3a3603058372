import { message } from "../base/message.ts";
import { reasonOf } from "../base/result.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import type { Game } from "../game/game.ts";
import { gameRecord } from "../record/capture.ts";
import type { GameRecord } from "../record/record.ts";
import { keepBeside } from "../store/disk/keep-beside.ts";
import { holdsOther, statsOf } from "../store/disk/read.ts";
import { writeSafely } from "../store/disk/write.ts";
import { peekRecord, storableText } from "../store/records.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { WrongArguments } from "./arguments.ts";

/** Keeps the file of `--record` up to date: a save while the game goes on, a replay once it is over. */
export class RecordFile {
  /** Whether the last write failed. The game goes on, and the command then ends with an error. */
  failed = false;
  private written = "";
  /** What was last written, and of which game. */
  private own = { id: "", text: "" };
  /** The copy of each other game that was found in the file, by its id. */
  private readonly copies = new Map<string, string>();

  constructor(
    private readonly words: Words,
    private readonly path: string,
  ) {
    const existing = statsOf(path);
    if (existing?.isFile() && existing.size > 0 && !peekRecord(path)) {
      throw new WrongArguments(message("cli-record-overwrites", { path: quoted(path) }));
    }
  }

  /** Copies what the file holds, unless `record` only takes it further. */
  private keepFormer(record: GameRecord): void {
    const { path, own, copies } = this;
    if (!holdsOther(path, own.id === record.id ? own.text : "")) return;
    const former = peekRecord(path);
    if (former?.id === record.id && former.actions.every((action, i) => action === record.actions[i])) return;
    // Another running copy that records to the same file is met again at every move.
    const earlier = former && former.id !== record.id && copies.get(former.id);
    if (earlier) {
      writeSafely(earlier, storableText(former));
      return;
    }
    const copy = keepBeside(path);
    if (former) copies.set(former.id, copy);
    // Not flushed, so that it waits until a full screen has closed.
    stderr.line(`tidefall: ${printable(this.words.say("cli-record-kept", { path, copy }))}`);
  }

  update(game: Game): void {
    const { pointer, taken, start } = game.timeline;
    const name = start.kind === "duel" ? null : start.setup.name;
    const state = JSON.stringify([game.identity, name, pointer, taken[pointer - 1]?.checksum]);
    if (state === this.written) return;
    try {
      const record = gameRecord(game);
      const text = storableText(record);
      this.keepFormer(record);
      writeSafely(this.path, text);
      this.own = { id: record.id, text };
      this.written = state;
      this.failed = false;
    } catch (error) {
      if (!this.failed) stderr.line(`tidefall: ${printable(this.words.tell(reasonOf(error)))}`);
      stderr.flush();
      this.failed = true;
    }
  }
}
