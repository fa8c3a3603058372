// The entries of one kind from all packs in use, and what a name means in each of those packs.

import * as v from "valibot";
import { message, type Value } from "../../base/message.ts";
import { cut, hasLength, quoted } from "../../base/text.ts";
import { encodeMessage } from "../complaints.ts";
import { LONGEST_NAME } from "../deck.ts";
import { isFields } from "../fields.ts";
import { outlined, type Schema } from "../primitives.ts";
import { FAULTY, type JsonPath, KINDS, type Kind, MANIFEST, OF_PACK, type Pack, type Spot } from "./pack.ts";
import { advising, type Remarks, TOLD_ELSEWHERE } from "./remarks.ts";

export interface Entry<T = unknown> extends Spot {
  readonly at: JsonPath;
  readonly kind: Kind;
  readonly json: unknown;
  /** As its pack writes it. Empty if it has none. */
  readonly name: string;
  /** What the game calls it: its name, unless an earlier pack has given that to something else. */
  readonly id: string;
  readonly replaced: Entry | undefined;
  /** `FAULTY` until it has been read. */
  value: T | typeof FAULTY;
  /** Whether any other entry names it. */
  isNamed: boolean;
  removedBy?: Pack;
}

/** A weapon goes by its first form. */
export const nameAt = (kind: Kind): JsonPath => (kind === "weapons" ? ["base", "name"] : ["name"]);

function nameIn(json: unknown, [key, ...deeper]: JsonPath): string {
  if (key === undefined) return typeof json === "string" ? json : "";
  return isFields(json) ? nameIn(json[key], deeper) : "";
}

function renamed(json: unknown, [key, ...deeper]: JsonPath, name: string): unknown {
  return key === undefined || !isFields(json) ? name : { ...json, [key]: renamed(json[key], deeper, name) };
}

export type Answer<T> = { readonly found: T | typeof FAULTY } | { readonly complaint: Value };

/** A schema for a name that `find` knows. */
export function lookUp<T>(names: () => string[], find: (name: string) => Answer<T>): Schema<T> {
  const checked = v.pipe(
    v.string(),
    v.rawTransform<string, T>(({ dataset, addIssue, NEVER }) => {
      const answer = find(dataset.value);
      if ("found" in answer && answer.found !== FAULTY) return answer.found;
      addIssue({ message: "found" in answer ? TOLD_ELSEWHERE : encodeMessage(answer.complaint) });
      return NEVER;
    }),
  );
  // An editor offers the names that there are, and takes those that are yet to be written.
  return outlined(() => (names().length > 0 ? v.union([v.picklist(names()), v.string()]) : v.string()), checked);
}

export class Shelf<T> {
  /** In the order of the packs. One that replaces another has its place. */
  readonly entries: Entry<T>[] = [];
  /** For each pack, where among `entries` each of its names leads. */
  readonly #places = new Map<Pack, Map<string, number>>();
  /** Those with a list or a name that could not be read, and so might hold any name. */
  readonly #unread = new Set<Pack>();

  /** The game is the first of `packs`. `taken` has the ids, in lower case, of all kinds that share a file with this one. */
  constructor(
    readonly kind: Kind,
    private readonly packs: readonly Pack[],
    private readonly taken: Map<string, Pack>,
    private readonly remarks: Remarks,
  ) {}

  /** The packs in which a name is looked for, in turn: the pack itself, those that it needs, and the game. */
  private scopeOf(pack: Pack): Pack[] {
    const needed = this.packs.filter(({ name }) =>
      pack.needs.some((need) => need.toLowerCase() === name.toLowerCase()),
    );
    return [...new Set([pack, ...needed, this.packs[0]!])];
  }

  private placeOf(scope: readonly Pack[], written: string): number | undefined {
    const [name, owner] = written.split(OF_PACK);
    for (const pack of scope) {
      const place = this.#places.get(pack)?.get(name!);
      if (place !== undefined && (owner ?? pack.name) === pack.name) return place;
    }
    return undefined;
  }

  private namesIn(scope: readonly Pack[]): string[] {
    return [...new Set(scope.flatMap((pack) => [...(this.#places.get(pack)?.keys() ?? [])]))];
  }

  private unknown(scope: readonly Pack[], name: string): Value {
    const complaint = message("pack-no-entry", { kind: this.kind, name: quoted(name) });
    return this.remarks.isFull ? complaint : advising(complaint, name, this.namesIn(scope));
  }

  /** A duel takes no card of a longer name, so the pack's number may have to do. */
  private qualified(name: string, pack: Pack): string {
    const id = name + OF_PACK + pack.name;
    const isTooLong = this.kind === "cards" && !hasLength(id, LONGEST_NAME);
    return isTooLong ? cut(name, LONGEST_NAME - 3) + OF_PACK + this.packs.indexOf(pack) : id;
  }

  /** The places of the others' entries that a pack's manifest names under `verb`, each with where it does. */
  private selected(pack: Pack, verb: "replaces" | "removes"): [place: number, spot: Spot][] {
    const others = this.scopeOf(pack).slice(1);
    const selection = pack[verb][this.kind] ?? [];
    return (selection === "all" ? this.namesIn(others) : selection).flatMap((name, i) => {
      const spot = { pack, file: MANIFEST, at: [verb, this.kind, i] };
      const place = this.placeOf(others, name);
      if (place === undefined) this.remarks.add(spot, this.unknown(others, name));
      return place === undefined ? [] : [[place, spot]];
    });
  }

  /** Refuses to let `spot` replace or remove what a pack that it does not build on has replaced or removed. */
  private guard(place: number, spot: Spot, verb: "replaces" | "removes"): void {
    const { name, pack, replaced, removedBy } = this.entries[place]!;
    const rival = (verb === "replaces" && removedBy) || (replaced && pack);
    if (!rival || (rival !== spot.pack && this.scopeOf(spot.pack).includes(rival))) return;
    const deeds = { verb, rivalVerb: rival === removedBy ? "removes" : "replaces" };
    const names = { name: quoted(name), pack: quoted(spot.pack.name), rival: quoted(rival.name) };
    this.remarks.add(spot, message("pack-clash", { ...deeds, ...names }));
  }

  /** Takes in a pack's list. The packs that it needs must have been added. */
  add(pack: Pack, list: readonly unknown[] | typeof FAULTY): void {
    const { kind, entries, taken, remarks } = this;
    const { file, key } = KINDS[kind];
    const places = new Map<string, number>();
    const wanted = new Map(this.selected(pack, "replaces").map((one) => [entries[one[0]]!.name, one]));
    this.#places.set(pack, places);
    if (list === FAULTY) this.#unread.add(pack);
    for (const [i, json] of (list === FAULTY ? [] : list).entries()) {
      const name = nameIn(json, nameAt(kind));
      if (name === "") this.#unread.add(pack);
      const spot = { pack, file: `${file}.json`, at: key ? [key, i] : [i] };
      const [place = entries.length, said] = wanted.get(name) ?? [];
      if (said) this.guard(place, said, "replaces");
      wanted.delete(name);
      const replaced = entries[place];
      const id = replaced?.id ?? (name && taken.has(name.toLowerCase()) ? this.qualified(name, pack) : name);
      if (name && [name, id].some((one) => taken.get(one.toLowerCase()) === pack))
        remarks.add({ ...spot, at: [...spot.at, ...nameAt(kind)] }, message("pack-name-twice", { name: quoted(name) }));
      taken.set(id.toLowerCase(), pack);
      places.set(name, place);
      entries[place] = { ...spot, kind, json, name, id, replaced, value: FAULTY, isNamed: false };
    }
    if (list !== FAULTY && pack.replaces[kind] !== "all")
      for (const [name, [, spot]] of wanted)
        remarks.add(spot, message("pack-no-replacement", { name: quoted(name), file: `${file}.json` }));
    for (const [place, spot] of this.selected(pack, "removes")) {
      if (pack.removes[kind] === "all" && entries[place]!.pack === pack) continue;
      this.guard(place, spot, "removes");
      entries[place]!.removedBy = pack;
    }
  }

  /** Reads each entry with the schema for its pack, and lets `finish` add what does not stand in its JSON. */
  read(schemaFor: (pack: Pack) => Schema<T>, finish: (value: T, entry: Entry) => T = (value) => value): void {
    const schemas = new Map<Pack, Schema<T>>();
    for (const entry of this.entries) {
      const { pack, json, name, id } = entry;
      const schema = schemas.getOrInsertComputed(pack, schemaFor);
      const value = this.remarks.check(schema, id === name ? json : renamed(json, nameAt(this.kind), id), entry, name);
      entry.value = value === FAULTY ? value : finish(value, entry);
    }
  }

  /** A schema for what `pack` may name here, which `take` finds in the entry. */
  naming<Found>(
    pack: Pack,
    take: (entry: Entry<T>, written: string) => Answer<Found>,
    stemOf: (written: string) => string = (written) => written,
  ): Schema<Found> {
    const scope = this.scopeOf(pack);
    return lookUp(
      () => this.namesIn(scope),
      (written) => {
        const entry = this.entries[this.placeOf(scope, stemOf(written)) ?? -1];
        if (entry) entry.isNamed = true;
        if (entry) return take(entry, written);
        return scope.some((one) => this.#unread.has(one))
          ? { found: FAULTY }
          : { complaint: this.unknown(scope, written) };
      },
    );
  }

  /** A name for the entry itself, which must have been read. */
  valueNamed(pack: Pack): Schema<T> {
    return this.naming(pack, ({ value }) => ({ found: value }));
  }

  idNamed(pack: Pack): Schema<string> {
    return this.naming(pack, ({ id }) => ({ found: id }));
  }
}
