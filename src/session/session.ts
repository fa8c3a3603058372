import type { Value } from "../base/message.ts";
import { ok, type Result, reasonOf } from "../base/result.ts";
import { Game } from "../game/game.ts";
import type { Storage } from "../game/runner.ts";
import { earns } from "../game/setup.ts";
import { gameRecord } from "../record/capture.ts";
import type { GameRecord } from "../record/record.ts";
import { hasBeenThrough, isForeseen, isLaterAttempt, notedProgress, type Progress } from "../store/history.ts";
import { hasSave, writeSave } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { Autosaver } from "./autosaver.ts";
import { forfeitOf, type Unearned } from "./earning.ts";
import type { Finish } from "./finish.ts";
import { loadSave } from "./load-save.ts";

export interface Resumed {
  readonly session: Session;
  /** Whether more of the game has been seen than this save shows, so that it is now marked assisted. */
  readonly outdated: boolean;
  readonly notices: readonly Value[];
}

/** A game that keeps itself in the data tree: saved after every change, and finished the moment it is over. */
export class Session implements Storage {
  /** What finishing the game brought, once that has been stored. */
  finish: Finish | null = null;
  /** Why the last attempt to store the game failed, or null if it did not. The game goes on either way. */
  trouble: Value | null = null;
  /** Whether the game is still exactly the save it was loaded from. */
  untouched: boolean;
  /** Whether this sitting has had to mark the game assisted for what another copy of it did. */
  markedFromElsewhere = false;
  private readonly autosaver: Autosaver;
  /** The game when this copy last looked at the tree, and how far the tree then said that it had got. */
  private known: { readonly record: GameRecord; readonly progress: Progress | null };

  constructor(
    private readonly tree: DataTree,
    readonly game: Game,
    loadedFrom?: string,
  ) {
    this.autosaver = new Autosaver(tree, loadedFrom);
    this.untouched = loadedFrom !== undefined;
    this.known = { record: gameRecord(game), progress: notedProgress(tree, game.identity.id) };
    this.inheritMarks();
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

  /** Why the game, as it stands, would not earn in full. */
  get forfeit(): Unearned | null {
    return forfeitOf(this.tree, gameRecord(this.game));
  }

  /** Whether another running copy has taken the game to a point that this one had not been through. */
  private get isOvertaken(): boolean {
    const { record, progress } = this.known;
    const latest = notedProgress(this.tree, record.id);
    return latest !== null && !Bun.deepEquals(latest, progress) && !hasBeenThrough(record, latest);
  }

  /** Puts what the tree knows of the game into its record, which may travel to where nothing is known of it. */
  private inheritMarks(): boolean {
    const { tree, game } = this;
    const { record } = this.known;
    if (isLaterAttempt(tree, record)) game.identity = { ...game.identity, laterAttempt: true };
    const assists = earns(game.identity) && !game.hasRemoteSeat && (isForeseen(tree, record) || this.isOvertaken);
    if (assists) game.identity = { ...game.identity, assisted: true };
    return assists;
  }

  hasSave(name: string): boolean {
    return hasSave(this.tree, name);
  }

  saveAs(name: string): void {
    writeSave(this.tree, name, gameRecord(this.game));
  }

  flush(): Value | null {
    // A copy that was only looked at, or left standing, must not spoil the game that went further.
    if (!this.untouched && (this.trouble || !this.isOvertaken)) this.keep();
    return this.trouble;
  }

  /** Stores the game as it stands. May be called again after trouble. */
  keep(): void {
    this.untouched = false;
    try {
      if (!this.finish && this.inheritMarks()) this.markedFromElsewhere = true;
      const record = gameRecord(this.game);
      if (this.game.over) this.finish ??= this.autosaver.finish(record);
      else this.autosaver.autosave(record);
      this.known = { record, progress: notedProgress(this.tree, record.id) };
      this.trouble = null;
    } catch (error) {
      this.trouble = reasonOf(error);
    }
  }
}
