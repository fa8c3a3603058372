// Keeps one game on disk: its autosave while it goes on, and its results when it ends.

import { RECORD_BYTES } from "../record/format.ts";
import type { GameRecord } from "../record/record.ts";
import { automaticStem, isAutomatic } from "../store/disk/file-names.ts";
import type { NamedFile } from "../store/disk/folder.ts";
import { bytesAt, isAbsent } from "../store/disk/read.ts";
import { untilWritten, writeIfUnchanged } from "../store/disk/write.ts";
import { noteAttempt, noteDealt, noteProgress, noteWritten } from "../store/history.ts";
import { peekRecord, protectOriginal, storableText } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { hasFairSetup } from "./earning.ts";
import { type Finish, finishGame } from "./finish.ts";
import { leadsTo, saveAt } from "./load-save.ts";

function noteStart(tree: DataTree, record: GameRecord | null): void {
  if (!record || record.autoplayed || !hasFairSetup(tree, record)) return;
  noteDealt(tree, record);
  noteAttempt(tree, record);
}

export class Autosaver {
  /** The autosave that is ours to replace, as long as it holds `bytes`. */
  private own: { readonly stem: string; readonly path: string; readonly bytes: Uint8Array | null } | null = null;
  private hasWritten = false;
  private readonly source: NamedFile | undefined;
  private finished: Finish | null = null;

  constructor(
    private readonly tree: DataTree,
    loadedFrom?: string,
  ) {
    if (loadedFrom === undefined) return;
    this.source = saveAt(tree, loadedFrom);
    const adopted = this.source && isAutomatic(this.source.stem) ? this.source : this.autosaveBehind(loadedFrom);
    if (adopted) this.own = { ...adopted, bytes: bytesAt(adopted.path, RECORD_BYTES) };
  }

  /** What `play --load` takes to resume the game. Empty until there is an autosave. */
  get saveName(): string {
    return this.own?.stem ?? "";
  }

  /** An autosave that has gone further than the loaded save is not ours: it is left for the player to come back to. */
  private autosaveBehind(path: string): NamedFile | undefined {
    const loaded = peekRecord(path);
    if (!loaded) return undefined;
    return this.tree.saves.automatic(loaded.id).find((save) => {
      const record = peekRecord(save.path);
      return record && leadsTo(record, loaded);
    });
  }

  /** Our autosave, unless another running copy has written it since we saw it. */
  private stillOwn(): Autosaver["own"] {
    const { own } = this;
    if (!own || isAbsent(own.path)) return own;
    const found = bytesAt(own.path, RECORD_BYTES);
    return found && own.bytes && Buffer.compare(found, own.bytes) === 0 ? own : null;
  }

  private freePlace(id: string): { stem: string; path: string; bytes: null } {
    for (let fork = 1; ; fork++) {
      const stem = automaticStem(id, fork === 1 ? "" : String(fork));
      const path = this.tree.saves.pathOf(stem);
      if (isAbsent(path)) return { stem, path, bytes: null };
    }
  }

  /** Saves an unfinished game without the lock. If this throws, the game can go on and the next call tries again. */
  autosave(record: GameRecord): void {
    const { tree } = this;
    const bytes = Buffer.from(storableText(record));
    untilWritten(tree.saves.path, () => {
      const { stem, path, bytes: expected } = this.stillOwn() ?? this.freePlace(record.id);
      if (!this.hasWritten) protectOriginal(tree, path);
      if (!writeIfUnchanged(path, expected, bytes)) return false;
      this.own = { stem, path, bytes };
      return true;
    });
    if (!this.hasWritten) noteStart(tree, peekRecord(this.own!.path));
    this.hasWritten = true;
    noteProgress(tree, record, false);
    noteWritten(tree, this.own!.path);
  }

  /** Writes the results of a finished game. If this throws, nothing has changed, and it may be called again. */
  finish(record: GameRecord): Finish {
    // A snapshot outlives an assisted ending, which is how a player tries things out.
    const snapshot = this.source && !isAutomatic(this.source.stem) && !record.assisted ? this.source : null;
    const saves = [this.stillOwn(), snapshot].flatMap((save) => save?.path ?? []);
    this.finished ??= finishGame(this.tree, record, saves);
    return this.finished;
  }
}
