import { ok, type Result, reasonOf } from "../base/result.ts";
import type { DataTree } from "../store/tree.ts";
import type { Finish } from "./finish.ts";
import { Game } from "./game.ts";
import { Keeper, loadSave } from "./keeper.ts";

export interface Resumed {
  readonly sitting: Sitting;
  /** Whether the game has gone further since this save, so that it is now marked assisted. */
  readonly outdated: boolean;
  readonly notices: readonly string[];
}

/** A game that keeps itself in the data tree: saved after every change, and finished the moment it is over. */
export class Sitting {
  /** What finishing the game brought, once that has been stored. */
  finish: Finish | null = null;
  /** Why the last attempt to store the game failed, or null if it did not. The game goes on either way. */
  trouble: string | null = null;
  /** Whether the game is still exactly the save it was loaded from. */
  untouched: boolean;
  private readonly keeper: Keeper;

  constructor(
    tree: DataTree,
    readonly game: Game,
    loadedFrom?: string,
  ) {
    this.keeper = new Keeper(tree, loadedFrom);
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
    return ok({ sitting: new Sitting(tree, game, path), outdated: outdated && !record.assisted, notices });
  }

  /** The name under which the game saves itself. */
  get saveName(): string {
    return this.keeper.saveName;
  }

  /** Stores the game as it stands. May be called again after trouble. */
  keep(): void {
    this.untouched = false;
    try {
      if (this.game.over) this.finish ??= this.keeper.finish(this.game.record());
      else this.keeper.autosave(this.game.record());
      this.trouble = null;
    } catch (error) {
      this.trouble = reasonOf(error);
    }
  }
}
