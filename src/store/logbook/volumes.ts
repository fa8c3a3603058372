// The logbook on disk. Games are spread by their ids over 256 volumes, so that entering one reads and rewrites one
// small file however many there are. Each volume has a copy among the backups, which makes up for what it loses.

import { hashText, hex } from "../../base/hash.ts";
import { message } from "../../base/message.ts";
import { type Fault, failuresOf, ok } from "../../base/result.ts";
import {
  type LoggedGame,
  makeVolume,
  mergeGames,
  parseVolume,
  type Thoroughness,
  VOLUME_BYTES,
  type Volume,
} from "../../logbook/format.ts";
import { preserve } from "../backups.ts";
import { withLock } from "../disk/lock.ts";
import { holdsOther, isAbsent, readKept, statsOf } from "../disk/read.ts";
import { writeKept } from "../disk/write.ts";
import type { DataTree } from "../tree.ts";

export interface VolumePlace {
  readonly path: string;
  readonly copy: string;
}

const EMPTY: Volume = { games: [], newer: [], faults: [] };

function placeOf({ logbook, logbookCopies }: DataTree, stem: string): VolumePlace {
  return { path: logbook.pathOf(stem), copy: logbookCopies.pathOf(stem) };
}

/** Every volume, whatever it is called, and those of which only the copy is left. */
export function volumesOf(tree: DataTree): VolumePlace[] {
  const places = new Map(tree.logbookCopies.files().map(({ stem }) => [tree.logbook.pathOf(stem), stem]));
  for (const { path, stem } of tree.logbook.files()) places.set(path, stem);
  return Array.from(places, ([path, stem]) => ({ ...placeOf(tree, stem), path }));
}

function readFile(path: string, thoroughness: Thoroughness): Volume {
  if (isAbsent(path)) return EMPTY;
  const read = readKept(path, VOLUME_BYTES, (text, file) => ok(parseVolume(text, file, thoroughness)));
  return read.ok ? read.value : { ...EMPTY, faults: read.error };
}

/** All that a volume and its copy hold between them, and what is wrong with the volume. */
export function readVolume({ path, copy }: VolumePlace): Volume {
  const own = readFile(path, "whole");
  const spare = own.faults.length > 0 || holdsOther(copy, makeVolume(own)) ? readFile(copy, "whole") : EMPTY;
  const known = new Set(own.games.map(({ id }) => id));
  const games = spare.games.filter(({ id }) => !known.has(id)).length;
  const lack: Fault[] = games > 0 ? [{ file: path, message: message("logbook-lacks", { games }) }] : [];
  return {
    games: mergeGames([...own.games, ...spare.games]),
    newer: [...new Set([...own.newer, ...spare.newer])],
    faults: [...own.faults, ...lack],
  };
}

function skimVolume(place: VolumePlace): Volume {
  const own = readFile(place.path, "facts");
  const looksWhole = own.faults.length === 0 && statsOf(place.path)?.size === statsOf(place.copy)?.size;
  return looksWhole ? own : readVolume(place);
}

export type Logbook = Omit<Volume, "newer">;

/** The games that have been entered, newest first. Only "whole" finds every fault. */
export function readEntered(tree: DataTree, thoroughness: Thoroughness): Logbook {
  const volumes = volumesOf(tree).map(thoroughness === "whole" ? readVolume : skimVolume);
  return { games: mergeGames(volumes.flatMap(({ games }) => games)), faults: volumes.flatMap(({ faults }) => faults) };
}

export const isDamage = ({ code }: Fault): boolean => code !== "newer";

/** Writes a volume whole again, with `added`. Returns where the original is kept, if that was damaged. */
export function rewriteVolume(tree: DataTree, place: VolumePlace, added: readonly LoggedGame[] = []): string | null {
  return withLock(tree, () => {
    const { games, newer, faults } = readVolume(place);
    const text = makeVolume({ games: mergeGames([...games, ...added]), newer });
    const original = faults.some(isDamage) ? preserve(tree, place.path, "damaged") : null;
    writeKept(place.path, text, VOLUME_BYTES);
    // The games are safe, and must not be reported as lost. The volume's next change makes up for the copy.
    failuresOf([() => writeKept(place.copy, text)]);
    return original;
  });
}

/** A game that is there already stays there once. */
export function enterGames(tree: DataTree, games: readonly LoggedGame[]): void {
  for (const [stem, added] of Map.groupBy(games, ({ id }) => hex(hashText(id)).slice(-2)))
    rewriteVolume(tree, placeOf(tree, stem), added);
}
