// What no schema sees in a pack: faults that span an entry, and warnings of what will not turn up or not fit.

import { list, message, type Value } from "../../base/message.ts";
import { splitSign } from "../../base/signs.ts";
import { quoted, width } from "../../base/text.ts";
import { perksIn } from "../../island/perks.ts";
import { type Accessory, cardsOfFoe, formsOf, type Graded, type RunCard } from "../../island/setup.ts";
import { LEGS, type Native, type VoyageEvent, type VoyageTuning } from "../../island/voyage/catalogue.ts";
import { isCardName, LONGEST_NAME } from "../deck.ts";
import { isFields } from "../fields.ts";
import type { EntryOf } from "../voyage-entries.ts";
import { blurbing, WITH_BLURBS } from "./blurbs.ts";
import type { Loaded } from "./load.ts";
import { FAULTY, type JsonPath, KIND_NAMES, type Kind, OF_PACK, type Pack } from "./pack.ts";
import { orphaned, type Remarks } from "./remarks.ts";
import { type Entry, nameAt } from "./shelf.ts";

const NAME_KEYS = ["name", "title", "ground"];
const LONGEST_OTHER_NAME = 40;
/** In columns, at 80x24. */
const ROOM: Partial<Record<Kind, number>> = { cards: 9, weapons: 9, flotsam: 11, charms: 12 };
const ROOM_OF = { name: 24, choice: 48 };
/** These count only at the start or the end of a run, and `dry` would switch the waterline off. */
const IDLE_PERKS = ["life", "pearls", "tide", "gold", "dry"];

/** Tells of something at a path within an entry. */
type Tell = (told: Value, ...within: JsonPath) => void;

interface Reviewer {
  readonly fault: Tell;
  readonly warn: Tell;
  readonly entry: Entry;
  readonly loaded: Loaded;
}

/** Every text under a key that holds a name, with its path: also those of tokens, powers and decks. */
export function namesWithin(entry: unknown): [name: string, at: JsonPath][] {
  const found: [string, JsonPath][] = [];
  const at: (string | number)[] = [];
  const visit = (json: object): void => {
    for (const key in json) {
      const value: unknown = json[key as never];
      at.push(Array.isArray(json) ? Number(key) : key);
      if (typeof value === "string" && NAME_KEYS.includes(key)) found.push([value, [...at]]);
      else if (typeof value === "object" && value !== null) visit(value);
      at.pop();
    }
  };
  if (isFields(entry)) visit(entry);
  return found;
}

function reviewName({ entry: { kind, name, id, json, replaced }, fault, warn }: Reviewer): void {
  const at = nameAt(kind);
  const longest = kind === "cards" ? LONGEST_NAME : LONGEST_OTHER_NAME;
  // The signs mean something after a name, and some words do as the key of an object.
  const isMeant = splitSign(name).sign !== "" || /[@:,]|^\s|\s$/.test(name) || name in {} || name === "prototype";
  const room = ROOM[kind] ?? ROOM_OF.name;
  if (!isCardName(name, longest) || isMeant) fault(message("pack-bad-name", { name: quoted(name), longest }), ...at);
  else if (width(name) > room) warn(message("pack-cut-text", { text: quoted(name), room }), ...at);
  for (const [inner, path] of namesWithin(json))
    if (inner !== name && !isCardName(inner.split(OF_PACK)[0], LONGEST_OTHER_NAME))
      fault(message("pack-bad-name", { name: quoted(inner), longest: LONGEST_OTHER_NAME }), ...path);
  if (id !== name && !replaced) warn(message("pack-namesake", { name: quoted(name), id: quoted(id), kind }), ...at);
}

function reviewRule({ name, perks, abilities = [], reactions = [] }: Accessory, fault: Tell): void {
  if (perksIn(perks).length + abilities.length + reactions.length === 0)
    fault(message("pack-idle-rule", { name: quoted(name) }));
  for (const perk of IDLE_PERKS.filter((one) => one in perks))
    fault(message("content-fault-idle-perk", { name: quoted(name), perks: list(IDLE_PERKS, "commas") }), "perks", perk);
}

function reviewGrades(
  { rarity, hero }: Graded,
  { entry: { kind, name, isNamed, replaced, removedBy }, loaded, warn }: Reviewer,
): void {
  const isDrawn = rarity !== "special" && (rarity !== "warden" || kind === "relics");
  const owner = loaded.shelves.heroes.entries.find(({ id }) => id === hero);
  if (isNamed || replaced || removedBy) return;
  if (!isDrawn) warn(message("pack-never-drawn", { name: quoted(name), rarity: quoted(rarity) }), "rarity");
  else if (owner?.removedBy) warn(message("pack-never-hero", { name: quoted(name) }), "hero");
}

function reviewCard(card: RunCard, reviewer: Reviewer): void {
  const faces = [card, ...formsOf(card)].map(({ name, improved, varied, ...face }) => JSON.stringify(face));
  if (new Set(faces).size < faces.length)
    reviewer.warn(message("pack-unimproved", { name: quoted(card.name) }), "improved");
  reviewGrades(card, reviewer);
}

/** The legs on which one of the islands `named`, or any, has a site of this kind. */
function legsWith(site: string, named: readonly string[] | undefined, { shelves, voyage }: Loaded): number[] {
  const islands = shelves.islands.entries.filter(({ id, removedBy }) => !removedBy && (named?.includes(id) ?? true));
  const legs = islands.flatMap(({ value }) => (value === FAULTY ? [1, 2, 3] : value.legs)).filter((leg) => leg <= LEGS);
  const beyond: VoyageTuning["legs"][number] | undefined = voyage?.tuning.legs[LEGS];
  const isBeyond = !named && (site === "warden" || (beyond?.sites.some(({ kind }) => kind === site) ?? true));
  return isBeyond ? [...legs, LEGS + 1] : legs;
}

function reviewHabitat({ legs, islands }: Native | VoyageEvent, site: string, { entry, loaded, warn }: Reviewer): void {
  const open = legsWith(site, islands, loaded);
  if (!entry.isNamed && !legs.some((leg) => open.includes(leg)))
    warn(message("pack-never-met", { name: quoted(entry.name) }), "legs");
}

const reviewNative =
  (site: string) =>
  (foe: Native, reviewer: Reviewer): void => {
    const used = [...cardsOfFoe(foe), ...(foe.goal && "card" in foe.goal ? [foe.goal.card] : [])].map(
      ({ name }) => name,
    );
    for (const [i, { name }] of (reviewer.entry.json as { cards: { name: string }[] }).cards.entries())
      if (!used.includes(name)) reviewer.warn(message("pack-never-sent", { name: quoted(name) }), "cards", i, "name");
    reviewHabitat(foe, site, reviewer);
  };

const REVIEWS: { readonly [K in Kind]?: (value: EntryOf<K>, reviewer: Reviewer) => void } = {
  cards: reviewCard,
  flotsam: reviewGrades,
  charms: reviewGrades,
  relics(relic, reviewer) {
    reviewRule(relic, reviewer.fault);
    reviewGrades(relic, reviewer);
  },
  heroes({ rule, decks }, { fault }) {
    reviewRule(rule, (told, ...within) => fault(told, "rule", ...within));
    for (const [i, { name }] of decks.entries())
      if (decks.findIndex((deck) => deck.name.toLowerCase() === name.toLowerCase()) < i)
        fault(message("pack-name-twice", { name: quoted(name) }), "decks", i, "name");
  },
  foes: reviewNative("foe"),
  elites: reviewNative("elite"),
  wardens: reviewNative("warden"),
  islands({ legs }, { entry, warn }) {
    if (legs.every((leg) => leg > LEGS)) warn(message("pack-never-met", { name: quoted(entry.name) }), "legs");
  },
  events(event, reviewer) {
    reviewHabitat(event, "event", reviewer);
    for (const [i, { label }] of event.choices.entries())
      if (width(label) > ROOM_OF.choice)
        reviewer.warn(message("pack-cut-text", { text: quoted(label), room: ROOM_OF.choice }), "choices", i, "label");
  },
};

/** The ids of the blurbs that an entry may have, the main one first. */
export function blurbIdsOf({ kind, name, value }: Entry): string[] {
  const ids: string[] = [];
  if (value !== FAULTY)
    WITH_BLURBS[kind]?.(
      value as never,
      blurbing(name, (id) => void ids.push(id)),
    );
  return ids;
}

/** The entries that `pack` brings. */
export function entriesOf(pack: Pack, { shelves }: Loaded): Entry[] {
  return KIND_NAMES.flatMap((kind): Entry[] => shelves[kind].entries).filter((entry) => entry.pack === pack);
}

/** Adds to `loaded.faults` and to `warnings`. */
export function reviewEntries(pack: Pack, loaded: Loaded, warnings: Remarks): void {
  for (const entry of entriesOf(pack, loaded)) {
    const into =
      (remarks: Remarks): Tell =>
      (told, ...within) =>
        remarks.add({ ...entry, at: [...entry.at, ...within] }, told);
    const reviewer = { entry, loaded, fault: into(loaded.faults), warn: into(warnings) };
    if (entry.name !== "") reviewName(reviewer);
    if (entry.value !== FAULTY) REVIEWS[entry.kind]?.(entry.value as never, reviewer);
  }
}

/** Those of the blurbs' `ids` that are of the same kind as `id`, or all if none is. */
function ofKindOf(id: string, ids: readonly string[]): readonly string[] {
  const kind = /^blurb-(ending-)?\w+-/.exec(id)?.[0];
  const alike = kind ? ids.filter((one) => one.startsWith(kind)) : [];
  return alike.length > 0 ? alike : ids;
}

/** Warns of blurbs that are missing, and of the messages, maps and builds that nothing uses. */
export function reviewLeftovers(pack: Pack, loaded: Loaded, warnings: Remarks): void {
  const entries = entriesOf(pack, loaded);
  const ids = entries.map(blurbIdsOf);
  const wanted = new Set(ids.flat());
  const unwritten = [...wanted].filter((id) => !pack.blurbs.has(id));
  for (const [i, entry] of entries.entries()) {
    const [id] = ids[i]!;
    if (id && !pack.blurbs.has(id) && !entry.replaced)
      warnings.add({ ...entry, at: [...entry.at, "name"] }, message("pack-no-blurb", { name: quoted(entry.name), id }));
  }
  for (const [file, text] of pack.texts) {
    if (!file.startsWith("messages/en/")) continue;
    for (const { 1: id, index } of text.matchAll(/^([a-zA-Z][\w-]*) *=/gm))
      if (!wanted.has(id!) && !warnings.isFull)
        warnings.add(
          { pack, file, at: index },
          orphaned(message("pack-never-said", { id: quoted(id!) }), id!, ofKindOf(id!, unwritten)),
        );
  }
  for (const stem of pack.maps.keys())
    if (!entries.some(({ kind, name }) => kind === "islands" && name === stem))
      warnings.add({ pack, file: `maps/${stem}.map`, at: 0 }, message("pack-never-landed", { name: quoted(stem) }));
  const tags = new Set(loaded.voyage?.cards.flatMap(({ tags = [] }) => tags));
  for (const [i, build] of ((pack.json.builds ?? []) as string[]).entries())
    if (!tags.has(build))
      warnings.add({ pack, file: "builds.json", at: [i] }, message("pack-never-built", { name: quoted(build) }));
}
