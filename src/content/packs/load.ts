// Makes one catalogue of the game's own pack and any others.

import * as v from "valibot";
import { message } from "../../base/message.ts";
import { splitSign } from "../../base/signs.ts";
import { quoted } from "../../base/text.ts";
import { formsOf, type RunCard } from "../../island/setup.ts";
import type { VoyageCatalogue } from "../../island/voyage/catalogue.ts";
import { complaint } from "../complaints.ts";
import { isFields } from "../fields.ts";
import { closed, outlined, type Schema, shortList } from "../primitives.ts";
import { beyondFile } from "../voyage-beyond.ts";
import { ENTRIES, type EntryOf, type Names } from "../voyage-entries.ts";
import { modifiersFile, tuningFile, unlocksFile } from "../voyage-tuning.ts";
import { blurbing, WITH_BLURBS } from "./blurbs.ts";
import {
  FAULTY,
  type FileName,
  KIND_NAMES,
  KINDS,
  type Kind,
  MANIFEST,
  OF_PACK,
  type Pack,
  type PackMap,
} from "./pack.ts";
import { advising, Remarks } from "./remarks.ts";
import { type Answer, type Entry, lookUp, Shelf } from "./shelf.ts";
import { stampOf } from "./stamp.ts";

const MOST_ENTRIES = 5000;
/** What has a rarity is removed by making it special, so that whatever names it keeps it. */
const GRADED: readonly Kind[] = ["cards", "relics", "flotsam", "charms"];

const build = v.pipe(v.string(), v.regex(/^[a-z][a-z-]{0,11}$/, complaint("pack-bad-build")));

/** The schema of a file, given that of an entry of each kind. */
export function fileSchema(file: FileName, entry: (kind: Kind) => Schema<unknown>): Schema<unknown> {
  const lists = KIND_NAMES.filter((kind) => KINDS[kind].file === file).map(
    (kind) => [KINDS[kind].key, shortList(entry(kind), 0, MOST_ENTRIES)] as const,
  );
  if (file === "builds") return shortList(build, 0, 32);
  if (lists[0]![0] === null) return lists[0]![1];
  const keys = Object.fromEntries(lists.map(([key, list]) => [key, v.optional(list)]));
  const sections = closed({ $schema: v.optional(v.string()), ...keys });
  const bare = complaint("pack-bare-list", { key: quoted(lists[0]![0]) });
  return outlined(sections, (input) => (Array.isArray(input) ? v.custom(() => false, bare) : sections));
}

type Shelves = { readonly [K in Kind]: Shelf<EntryOf<K>> };

export interface Loaded {
  /** Null if there are faults. */
  readonly voyage: VoyageCatalogue | null;
  readonly faults: Remarks;
  readonly shelves: Shelves;
  namesFor(pack: Pack): Names;
}

function checkFile<T>(faults: Remarks, pack: Pack, file: FileName, schema: Schema<T>): T | typeof FAULTY {
  return faults.check(schema, pack.json[file], { pack, file: `${file}.json`, at: [] });
}

/** A list is looked through even if its file has other faults. */
function listOf({ json }: Pack, kind: Kind): readonly unknown[] | typeof FAULTY {
  const { file, key } = KINDS[kind];
  const whole = json[file];
  if (whole === undefined) return [];
  const list = key === null ? whole : isFields(whole) ? (whole[key] ?? []) : FAULTY;
  return Array.isArray(list) && list.length <= MOST_ENTRIES ? list : FAULTY;
}

function shelve(packs: readonly Pack[], faults: Remarks): Shelves {
  const taken = new Map<string, Map<string, Pack>>();
  const shelves = KIND_NAMES.map(
    (kind) => new Shelf(kind, packs, taken.getOrInsert(KINDS[kind].file, new Map()), faults),
  );
  for (const pack of packs) {
    for (const file of taken.keys() as Iterable<FileName>)
      if (pack.json[file] !== undefined) checkFile(faults, pack, file, fileSchema(file, v.unknown));
    for (const shelf of shelves) shelf.add(pack, listOf(pack, shelf.kind));
  }
  return Object.fromEntries(shelves.map((shelf) => [shelf.kind, shelf])) as unknown as Shelves;
}

function formNamed({ value, pack }: Entry<RunCard>, written: string): Answer<RunCard> {
  const { stem, sign } = splitSign(written);
  const found = value === FAULTY || sign === "" ? value : formsOf(value).find(({ name }) => name.endsWith(sign));
  return found
    ? { found }
    : { complaint: message("pack-no-form", { name: quoted(stem), pack: quoted(pack.name), sign }) };
}

function namesIn(shelves: Shelves, builds: readonly string[] | null, game: Pack, pack: Pack): Names {
  const maps = new Map([...game.maps, ...pack.maps]);
  return {
    build: lookUp<string>(
      () => [...(builds ?? [])],
      (name) =>
        !builds || builds.includes(name)
          ? { found: name }
          : { complaint: advising(message("pack-no-build", { name: quoted(name) }), name, builds) },
    ),
    map: lookUp<PackMap & { map: string }>(
      () => [],
      (id) => {
        const name = id.split(OF_PACK)[0]!;
        const map = maps.get(name);
        if (map) return { found: map === FAULTY ? map : { ...map, map: id } };
        return {
          complaint: advising(message("pack-no-map", { file: quoted(`maps/${name}.map`) }), name, [
            ...pack.maps.keys(),
          ]),
        };
      },
    ),
    card: shelves.cards.valueNamed(pack),
    form: shelves.cards.naming(pack, formNamed, (written) => splitSign(written).stem),
    flotsam: shelves.flotsam.valueNamed(pack),
    charm: shelves.charms.valueNamed(pack),
    relic: shelves.relics.valueNamed(pack),
    weapon: shelves.weapons.valueNamed(pack),
    foe: shelves.foes.valueNamed(pack),
    elite: shelves.elites.valueNamed(pack),
    heroId: shelves.heroes.idNamed(pack),
    islandId: shelves.islands.idNamed(pack),
    relicId: shelves.relics.idNamed(pack),
  };
}

function readShelf<K extends Kind>(kind: K, { shelves, namesFor, faults }: Omit<Loaded, "voyage">): void {
  const shelf: Shelf<EntryOf<K>> = shelves[kind];
  const withBlurbs: (typeof WITH_BLURBS)[K] = WITH_BLURBS[kind];
  shelf.read(
    (pack) => ENTRIES[kind](namesFor(pack)),
    (value, { pack, name, removedBy }) => {
      if (removedBy && GRADED.includes(kind)) return { ...value, rarity: "special" };
      if (!withBlurbs || pack.blurbs.size === 0) return value;
      return withBlurbs(
        value,
        blurbing(name, (id) => pack.blurbs.get(id)),
      );
    },
  );
  const remover = shelf.entries.at(-1)?.removedBy;
  if (remover && kind !== "weapons" && !GRADED.includes(kind) && shelf.entries.every(({ removedBy }) => removedBy))
    faults.add({ pack: remover, file: MANIFEST, at: ["removes", kind] }, message("pack-none-left", { kind }));
}

/** The game's is the first of `packs`, and each comes after those that it needs. */
export function loadVoyage(packs: readonly Pack[]): Loaded {
  const [game, ...guests] = packs as [Pack, ...Pack[]];
  const faults = new Remarks();
  const lists = packs.map((pack) =>
    pack.json.builds === undefined ? [] : checkFile(faults, pack, "builds", fileSchema("builds", v.unknown)),
  );
  // Builds of one name are one build.
  const builds = lists.includes(FAULTY) ? null : [...new Set(lists.flat() as string[])];
  const shelves = shelve(packs, faults);
  const known = new Map<Pack, Names>();
  const namesFor = (pack: Pack): Names => known.getOrInsertComputed(pack, () => namesIn(shelves, builds, game, pack));
  const loaded = { faults, shelves, namesFor };
  for (const kind of Object.keys(ENTRIES) as Kind[]) readShelf(kind, loaded);

  const names = namesFor(game);
  const modifiers = modifiersFile(names);
  const tuning = checkFile(faults, game, "tuning", tuningFile(names));
  const own = {
    beyond: checkFile(faults, game, "beyond", beyondFile),
    depths: checkFile(faults, game, "depths", modifiers),
    twists: checkFile(faults, game, "twists", modifiers),
    unlocks: checkFile(faults, game, "unlocks", unlocksFile(names)),
  };
  const entries = KIND_NAMES.flatMap((kind): Entry[] => shelves[kind].entries);
  if (faults.all.length > 0 || packs.some((pack) => pack.faults.length > 0)) return { ...loaded, voyage: null };

  const kept = Map.groupBy(
    entries.filter(({ kind, removedBy }) => !removedBy || GRADED.includes(kind)),
    ({ kind }) => kind,
  );
  const voyage = {
    ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, kept.get(kind)?.map(({ value }) => value) ?? []])),
    ...own,
    tuning: { ...(tuning as object), builds },
    packs: guests.map(stampOf),
    broughtBy: new Map(entries.flatMap(({ pack, value }) => (pack === game ? [] : [[value, pack.name]]))),
    newIslands: new Set(shelves.islands.entries.flatMap(({ id }) => (game.maps.has(id) ? [] : id))),
  };
  return { ...loaded, voyage: voyage as unknown as VoyageCatalogue };
}
