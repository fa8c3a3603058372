import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { list, message, type Value } from "../base/message.ts";
import { printable } from "../base/text.ts";
import type { Content } from "../content/content.ts";
import { isVoyageStem } from "./disk/file-names.ts";
import { Folder } from "./disk/folder.ts";
import { isAbsent, statsOf } from "./disk/read.ts";
import { forbidsWriting } from "./disk/write.ts";
import { type Location, locateData, locateDecks, type System } from "./location.ts";

export const PROFILE_FILE = "UserSaveData.json";
export const SETTINGS_FILE = "settings";

const PLACE_MESSAGES = {
  installed: "store-place-installed",
  "read-only": "store-place-read-only",
  "already there": "store-place-begun",
} as const;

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
  /** The wins that the player missed. */
  readonly puzzles: Folder;
  /** The volumes of the logbook, and a copy of each. */
  readonly logbook: Folder;
  readonly logbookCopies: Folder;
  /** Finished games whose results are not all written yet. */
  readonly journals: Folder;
  /** The certificate and secret of each unfinished hosted duel, so that its invite outlasts a restart. */
  readonly invites: Folder;
  /** What shows a host that a returning guest is the one who began the duel. */
  readonly seatKey: string;
  /** What the tree remembers of its games apart from their records. */
  readonly history: string;
  /** The saves and replays in the order they were written. */
  readonly order: string;
  readonly settings: string;
  readonly profile: string;
  readonly backups: string;
  readonly lock: string;
  /** `content` with the packs that have been asked for. What earns, pays and verifies never reads it. */
  inPlay: Content;

  constructor(
    root: string,
    /** What the names and positions in the files refer to. */
    readonly content: Content,
    /** How the folder was found, if the player did not name it. */
    readonly found: Omit<Location, "root"> = { reason: null, unused: null },
  ) {
    this.root = resolve(root);
    this.inPlay = content;
    const at = (...parts: string[]): string => join(this.root, ...parts);
    this.maps = new Folder(at("maps"), ".map");
    this.saves = new Folder(at("save_games"), ".save");
    this.replays = new Folder(at("replays"), ".replay");
    this.scores = new Folder(at("high_scores", "scores"), ".score", (stem) => !isVoyageStem(stem));
    this.voyageScores = new Folder(this.scores.path, this.scores.extension, isVoyageStem);
    this.scoreReplays = at("high_scores", "replays");
    this.puzzles = new Folder(at("puzzles"), ".puzzle");
    this.journals = new Folder(at(".finishing"), ".journal");
    this.invites = new Folder(at(".invites"), ".invite");
    this.seatKey = at(".seat-key");
    this.history = at(".history");
    this.order = join(this.history, "order.json");
    this.settings = at(SETTINGS_FILE);
    this.profile = at(PROFILE_FILE);
    this.backups = at("backups");
    this.logbook = new Folder(at("logbook"), ".logbook");
    this.logbookCopies = new Folder(join(this.backups, "logbook"), this.logbook.extension);
    this.lock = at(".lock");
  }

  /** The folder of the player's own decks. */
  get decks(): string {
    return locateDecks(SYSTEM, { root: this.root, ...this.found });
  }

  get packs(): string {
    return join(this.decks, "packs");
  }

  /** The binary's folder. Null when the game runs from its source. */
  get besideBinary(): string | null {
    return Bun.isStandaloneExecutable ? SYSTEM.program : null;
  }

  /** Says where the data is, if that is not where a player would look, or if there is more elsewhere. */
  get notice(): Value | null {
    const { reason, unused } = this.found;
    if (!reason && !unused) return null;
    const kept = message(reason ? PLACE_MESSAGES[reason] : "store-place", { path: printable(this.root) });
    return unused ? list([kept, message("store-place-unused", { path: printable(unused) })], "sentences") : kept;
  }

  /** The folders that a player may drop files into. */
  get fileFolders(): Folder[] {
    return [this.maps, this.saves, this.replays, this.scores, this.logbook, this.puzzles];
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

  /** A page or a recording that the player has made to pass on. Nothing reads it. */
  sharedFile(name: string): string {
    return join(this.root, "shared", name);
  }

  /** The replays of the score list whose file is named `stem`. */
  replaysOf(stem: string): Folder {
    return new Folder(join(this.scoreReplays, stem), this.replays.extension);
  }
}

/** Each folder is tried only once, as that writes a file outside the tree. */
const forbidding = new Map<string, boolean>();

const SYSTEM: System = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  program: Bun.isStandaloneExecutable ? dirname(process.execPath) : resolve(import.meta.dir, "../.."),
  exists: (path) => !isAbsent(path),
  isMarkedReadOnly: (folder) => ((statsOf(folder)?.mode ?? 0o222) & 0o222) === 0,
  forbidsWriting: (folder) => forbidding.getOrInsertComputed(folder, forbidsWriting),
};

/** `--data-dir`, else `TIDEFALL_DATA`, else wherever this system keeps it. */
export function findTree(dataDirOption: string | undefined, content: Content): DataTree {
  const chosen = dataDirOption || process.env.TIDEFALL_DATA;
  if (chosen) return new DataTree(chosen, content);
  const { root, ...found } = locateData(SYSTEM, PROFILE_FILE);
  return new DataTree(root, content, found);
}
