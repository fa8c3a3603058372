import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { printable } from "../base/text.ts";
import type { Content } from "../content/content.ts";
import { isVoyageStem } from "./disk/file-names.ts";
import { Folder } from "./disk/folder.ts";
import { isAbsent, statsOf } from "./disk/read.ts";
import { forbidsWriting } from "./disk/write.ts";

export const PROFILE_FILE = "UserSaveData.json";
export const SETTINGS_FILE = "settings";

/** The paths of everything the game keeps. No other code spells them, and naming them touches nothing. */
export class DataTree {
  readonly root: string;
  readonly maps: Folder;
  readonly saves: Folder;
  readonly replays: Folder;
  /** The score lists of maps and those of voyages share one folder. */
  readonly scores: Folder;
  readonly voyageScores: Folder;
  /** Holds a folder for each score list. */
  readonly scoreReplays: string;
  /** Finished games whose results are not all written yet. */
  readonly journals: Folder;
  /** The certificate and secret of each unfinished hosted duel, so that its invite outlasts a restart. */
  readonly invites: Folder;
  /** What the tree remembers of its games apart from their records. */
  readonly history: string;
  /** The saves and replays in the order they were written. */
  readonly order: string;
  readonly settings: string;
  readonly profile: string;
  readonly backups: string;
  readonly lock: string;

  constructor(
    root: string,
    /** What the names and positions in the files refer to. */
    readonly content: Content,
    /** Says where the data went, if it is not where a player would look. */
    readonly notice: string | null = null,
  ) {
    this.root = resolve(root);
    const at = (...parts: string[]): string => join(this.root, ...parts);
    this.maps = new Folder(at("maps"), ".map");
    this.saves = new Folder(at("save_games"), ".save");
    this.replays = new Folder(at("replays"), ".replay");
    this.scores = new Folder(at("high_scores", "scores"), ".score", (stem) => !isVoyageStem(stem));
    this.voyageScores = new Folder(this.scores.path, this.scores.extension, isVoyageStem);
    this.scoreReplays = at("high_scores", "replays");
    this.journals = new Folder(at(".finishing"), ".journal");
    this.invites = new Folder(at(".invites"), ".invite");
    this.history = at(".history");
    this.order = join(this.history, "order.json");
    this.settings = at(SETTINGS_FILE);
    this.profile = at(PROFILE_FILE);
    this.backups = at("backups");
    this.lock = at(".lock");
  }

  /** The folder of the player's own decks: beside the program if that place is the player's, else in the tree. */
  get decks(): string {
    const program = programFolder();
    return join(isInstalled(program) || this.notice || isProgramReadOnly() ? this.root : program, "config");
  }

  /** The folders that a player may drop files into. */
  get fileFolders(): Folder[] {
    return [this.maps, this.saves, this.replays, this.scores];
  }

  /** The folders that every tree has. */
  get folders(): string[] {
    return [this.root, ...this.fileFolders.map((folder) => folder.path), this.scoreReplays, this.backups];
  }

  /** Where a file of this name belongs, or null if it is of no kind that the tree keeps. */
  homeOf(fileName: string): string | null {
    if (fileName === PROFILE_FILE || fileName === SETTINGS_FILE) return join(this.root, fileName);
    const folder = this.fileFolders.find((candidate) => candidate.stemOf(fileName) !== null);
    return folder ? join(folder.path, fileName) : null;
  }

  /** The replays of the score list whose file is named `stem`. */
  replaysOf(stem: string): Folder {
    return new Folder(join(this.scoreReplays, stem), this.replays.extension);
  }
}

/** Where the binary is, or else the checkout or package that is being run. */
function programFolder(): string {
  return Bun.isStandaloneExecutable ? dirname(process.execPath) : resolve(import.meta.dir, "../..");
}

function isInstalled(program: string): boolean {
  return program.split(sep).includes("node_modules");
}

function isReadOnly(folder: string): boolean {
  const stats = statsOf(folder);
  // The superuser may write anywhere, but should respect a folder that was made read-only.
  return stats !== null && ((stats.mode & 0o222) === 0 || forbidsWriting(folder));
}

let programIsReadOnly: boolean | undefined;

/** Asked only once, as finding out writes a file outside the tree. */
function isProgramReadOnly(): boolean {
  programIsReadOnly ??= isReadOnly(programFolder());
  return programIsReadOnly;
}

export function userFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === "win32") return join(env.APPDATA || join(home, "AppData", "Roaming"), "Tidefall");
  if (platform === "darwin") return join(home, "Library", "Application Support", "Tidefall");
  const { XDG_DATA_HOME: shared = "" } = env;
  return join(isAbsolute(shared) ? shared : join(home, ".local", "share"), "tidefall");
}

/** `--data-dir`, else `TIDEFALL_DATA`, else `data/` beside the program, else the per-user folder. */
export function findTree(dataDirOption: string | undefined, content: Content): DataTree {
  const chosen = dataDirOption || process.env.TIDEFALL_DATA;
  if (chosen) return new DataTree(chosen, content);
  const program = programFolder();
  const beside = join(program, "data");
  const installed = isInstalled(program);
  if (!installed && !isReadOnly(isAbsent(beside) ? program : beside)) return new DataTree(beside, content);
  const root = userFolder(process.platform, process.env, homedir());
  const why = installed ? "Tidefall is installed as a package" : "The game's own folder is read-only";
  return new DataTree(root, content, `${why}, so your data is kept in ${printable(root)}.`);
}
