import { basename, extname } from "node:path";
import { message } from "../base/message.ts";
import { InvalidInput, orThrow, type Result, Trouble } from "../base/result.ts";
import { suggesting, UnknownName } from "../base/suggest.ts";
import { printable, quoted } from "../base/text.ts";
import { dailyPlan, isReserved, mapDestination, stageDestination, stageNamed } from "../content/destinations.ts";
import { MAP_BYTES, makeMap, parseMap } from "../content/map.ts";
import type { Destination } from "../island/expedition/catalogue.ts";
import { type Grid, playedShape } from "../island/grid.ts";
import { preserve } from "./backups.ts";
import { nameOf } from "./disk/file-names.ts";
import { withLock } from "./disk/lock.ts";
import { holdsOther, missingFile, readKept, readWith, statsOf } from "./disk/read.ts";
import { writeKept } from "./disk/write.ts";
import { scoredMaps } from "./scores/read-scores.ts";
import { reshapeList } from "./scores/write-scores.ts";
import type { DataTree } from "./tree.ts";

export interface ListedMap {
  readonly name: string;
  readonly path: string;
  readonly grid: Result<Grid>;
}

/** The player's own maps, bad ones included. A file that is a built-in stage in name and shape is not one of them. */
export function listMaps(tree: DataTree): ListedMap[] {
  return tree.maps
    .files()
    .map(({ name, path }) => ({ name, path, grid: readKept(path, MAP_BYTES, parseMap) }))
    .filter(({ name, grid }) => !grid.ok || mapDestination(tree.content, name, grid.value).origin === "own");
}

function fileDestination(tree: DataTree, path: string): Destination {
  const stem = tree.maps.stemOf(basename(path)) ?? basename(path, extname(path));
  return mapDestination(tree.content, printable(nameOf(stem)), orThrow(readWith(path, MAP_BYTES, parseMap)));
}

/** Where a stage's name, the name of one of the player's maps, or a map file leads. `others` may be suggested too. */
export function findDestination(tree: DataTree, nameOrPath: string, others: readonly string[] = []): Destination {
  const stage = stageNamed(tree.content, nameOrPath);
  if (stage) return stageDestination(stage);
  const isFile = statsOf(nameOrPath)?.isDirectory() === false;
  const path = isFile ? (tree.maps.named(nameOrPath)?.path ?? nameOrPath) : tree.maps.meant(nameOrPath)?.path;
  if (path) return fileDestination(tree, path);
  if (tree.maps.looksLikeFile(nameOrPath)) throw new InvalidInput([missingFile(nameOrPath)]);
  const known = [...tree.content.catalogue.stages, ...tree.maps.files()].map(({ name }) => name).concat(others);
  throw new UnknownName(suggesting(message("map-file-unknown", { name: quoted(nameOrPath) }), nameOrPath, known));
}

/** The name of the score list that a player means: a list's own, or that of a map, which may have no scores yet. */
export function findScoredMap(tree: DataTree, typed: string): string {
  const list = tree.scores.named(typed) ?? (stageNamed(tree.content, typed) ? undefined : tree.scores.meant(typed));
  if (list) return list.name;
  if (typed.toLowerCase() === "daily") return dailyPlan(tree.content, new Date(), "").destination.name;
  if (isReserved(tree.content, typed) && !stageNamed(tree.content, typed)) return typed.toLowerCase();
  return findDestination(tree, typed, scoredMaps(tree)).name;
}

export function hasMap(tree: DataTree, name: string): boolean {
  return tree.maps.named(name) !== undefined;
}

/** Writes one of the player's maps and returns its path. Scores earned on an older shape of it are moved aside. */
export function writeMap(tree: DataTree, name: string, grid: Grid): string {
  if (isReserved(tree.content, name)) throw new Trouble(message("map-file-reserved", { name: quoted(name) }));
  return withLock(tree, () => {
    const place = tree.maps.placeFor(name);
    const former = readKept(place.path, MAP_BYTES, parseMap);
    const text = makeMap(grid);
    if (!former.ok) preserve(tree, place.path, "damaged");
    else if (holdsOther(place.path, text)) preserve(tree, place.path, "replaced");
    reshapeList(tree, place.name, grid, former.ok ? playedShape(former.value) : null);
    writeKept(place.path, text);
    return place.path;
  });
}
