// Where the data and the decks go. The choice is a pure function of the system and of what its disk says.

import { isAbsolute, join } from "node:path";

export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
  /** Where the binary is, or else the checkout or package that is being run. */
  readonly program: string;
  exists(path: string): boolean;
  /** Whether a folder's mode lets nobody write, which is how Windows' ReadOnly attribute shows too. */
  isMarkedReadOnly(folder: string): boolean;
  /** Whether a write there fails. */
  forbidsWriting(folder: string): boolean;
}

export interface Location {
  readonly root: string;
  /** Why the data is not beside the program, or null if it is. */
  readonly reason: "installed" | "read-only" | "already there" | null;
  /** Another folder that holds data, and is not used. */
  readonly unused: string | null;
}

export function userFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === "win32") return join(env.APPDATA || join(home, "AppData", "Roaming"), "Tidefall");
  if (platform === "darwin") return join(home, "Library", "Application Support", "Tidefall");
  const { XDG_DATA_HOME: shared = "" } = env;
  return join(isAbsolute(shared) ? shared : join(home, ".local", "share"), "tidefall");
}

function isInstalled({ program }: System): boolean {
  return program.split(/[/\\]/).includes("node_modules");
}

function isReadOnly(system: System, folder: string): boolean {
  // The superuser may write anywhere, but should respect a folder that was made read-only. On Windows the mark
  // forbids nothing: Explorer and OneDrive put it on folders that they decorate.
  return (system.platform !== "win32" && system.isMarkedReadOnly(folder)) || system.forbidsWriting(folder);
}

/** Earlier versions took such a folder for a read-only one, so what belongs in it may be elsewhere. */
function isDecorated(system: System, folder: string): boolean {
  return system.platform === "win32" && system.isMarkedReadOnly(folder);
}

/** `data/` beside the program, else the per-user folder. `profile` is the name of the file that every tree has. */
export function locateData(system: System, profile: string): Location {
  const { platform, env, home, program } = system;
  const [beside, perUser] = [join(program, "data"), userFolder(platform, env, home)];
  const ifUsed = (root: string): string | null => (system.exists(join(root, profile)) ? root : null);
  if (isInstalled(system)) return { root: perUser, reason: "installed", unused: ifUsed(beside) };
  const nearest = system.exists(beside) ? beside : program;
  if (isReadOnly(system, nearest)) return { root: perUser, reason: "read-only", unused: ifUsed(beside) };
  const stray = isDecorated(system, nearest) ? ifUsed(perUser) : null;
  if (stray && !ifUsed(beside)) return { root: perUser, reason: "already there", unused: null };
  return { root: beside, reason: null, unused: stray };
}

/** The folder of the player's own decks: beside the program if that place is the player's, else in the tree. */
export function locateDecks(system: System, { root, reason }: Location): string {
  const { program } = system;
  const inTree = join(root, "config");
  const isInTree =
    reason !== null ||
    isInstalled(system) ||
    isReadOnly(system, program) ||
    (isDecorated(system, program) && system.exists(inTree));
  return isInTree ? inTree : join(program, "config");
}
