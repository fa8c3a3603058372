import { ok, type Result, reasonOf } from "../base/result.ts";
import { Game } from "../game/game.ts";
import type { Storage } from "../game/runner.ts";
import { gameRecord } from "../record/capture.ts";
import { hasSave, writeSave } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { Autosaver } from "./autosaver.ts";
import type { Finish } from "./finish.ts";
import { loadSave } from "./load-save.ts";

export interface Resumed {
  readonly session: Session;
  /** Whether the game has gone further since this save, so that it is now marked assisted. */
  readonly outdated: boolean;
  readonly notices: readonly string[];
}

/** A game that keeps itself in the data tree: saved after every change, and finished the moment it is over. */
export class Session implements Storage {
  /** What finishing the game brought, once that has been stored. */
  finish: Finish | null = null;
  /** Why the last attempt to store the game failed, or null if it did not. The game goes on either way. */
  trouble: string | null = null;
  /** Whether the game is still exactly the save it was loaded from. */
  untouched: boolean;
  private readonly autosaver: Autosaver;

  constructor(
    private readonly tree: DataTree,
    readonly game: Game,
    loadedFrom?: string,
  ) {
    this.autosaver = new Autosaver(tree, loadedFrom);
    this.untouched = loadedFrom !== undefined;
    game.watchers.push(() => this.keep());
  }

  /** Opens a save. Nothing is written until the game changes. */
  static resume(tree: DataTree, path: string): Result<Resumed> {
    const loaded = loadSave(tree, path);
    if (!loaded.ok) return loaded;
    const { opened, outdated, notices } = loaded.value;
    const { record, timeline } = opened;
    const game = new Game(timeline, { ...record, assisted: record.assisted || outdated });
    return ok({ session: new Session(tree, game, path), outdated: outdated && !record.assisted, notices });
  }

  /** The name under which the game saves itself. */
  get saveName(): string {
    return this.autosaver.saveName;
  }

  hasSave(name: string): boolean {
    return hasSave(this.tree, name);
  }

  saveAs(name: string): void {
    writeSave(this.tree, name, gameRecord(this.game));
  }

  flush(): string | null {
    // An outdated save that was only looked at must not replace the game that went further.
    if (!this.untouched) this.keep();
    return this.trouble;
  }

  /** Stores the game as it stands. May be called again after trouble. */
  keep(): void {
    this.untouched = false;
    try {
      if (this.game.over) this.finish ??= this.autosaver.finish(gameRecord(this.game));
      else this.autosaver.autosave(gameRecord(this.game));
      this.trouble = null;
    } catch (error) {
      this.trouble = reasonOf(error);
    }
  }
}
