// Reads `config/content/voyage/`. Each file may name what an earlier one defines.

import * as v from "valibot";
import { InvalidInput } from "../base/result.ts";
import type { CardSpec } from "../duel/card.ts";
import type { NamedMap } from "../island/named-map.ts";
import { type Accessory, formsOf, type Keepsake, type Outcome, RANKS, type RunCard } from "../island/setup.ts";
import {
  LEGS,
  type Native,
  type OpenOutcome,
  type Unlock,
  type VoyageCatalogue,
  type VoyageEvent,
} from "../island/voyage/catalogue.ts";
import { waveCard, weaponForm } from "./abilities.ts";
import { amounts, checkContent, deckOf, entryNamed, share } from "./catalogue-files.ts";
import { complaint } from "./complaints.ts";
import { charm, flotsam, namedKeepsake } from "./keepsakes.ts";
import { integer, label, type Schema, shortList } from "./primitives.ts";
import { goalWith, scriptParts } from "./scripts.ts";
import { points, weapon } from "./values.ts";
import { beyondFile } from "./voyage-beyond.ts";
import { type InheritedCards, readVoyageCards } from "./voyage-cards.ts";
import { bounty, natureParts, siteOrder } from "./voyage-islands.ts";
import { voyageFaults } from "./voyage-rules.ts";
import {
  choicesOf,
  detour,
  hasKind,
  honours,
  modifierOf,
  PLAIN_OUTCOMES,
  placeKind,
  powers,
  rarity,
  ruleParts,
  shift,
  terrain,
  tideChanges,
  underling,
} from "./voyage-values.ts";

/** Unchecked JSON by file. */
export type VoyageFiles = Readonly<
  Record<
    | "beyond"
    | "cards"
    | "charms"
    | "depths"
    | "events"
    | "flotsam"
    | "foes"
    | "heroes"
    | "islands"
    | "relics"
    | "tuning"
    | "twists"
    | "unlocks",
    unknown
  >
>;

const EVERY_LEG = Array.from({ length: LEGS }, (_, i) => i + 1);
const legs = v.optional(shortList(integer(1, LEGS + 1), 1, LEGS + 1), EVERY_LEG);
const percent = integer(0, 100);
const odds = v.pipe(
  amounts("common", "uncommon", "rare"),
  v.check(({ common, uncommon, rare }) => common + uncommon + rare > 0, complaint("content-fault-all-zero")),
);
const leg = v.strictObject({
  sites: shortList(siteOrder, 1, 30),
  tide: shift,
  cardOdds: odds,
  eliteCardOdds: odds,
  improvedPercent: v.optional(percent, 0),
});
const tuningFile = v.strictObject({
  builds: shortList(label, 1, 32),
  firstFoe: label,
  density: share,
  cardChoices: integer(1, 5),
  tideDamage: integer(0, 99),
  crossingHeal: percent,
  scorePerDepth: percent,
  pearls: amounts("start", "foe", "elite", "warden", "chest"),
  camp: amounts("rest"),
  shrine: amounts("vigour"),
  prices: amounts("common", "uncommon", "rare", "relic", "flotsam", "charm", "removal"),
  points,
  honours,
  relicOdds: odds,
  bounties: v.optional(shortList(bounty, 0, 32), []),
  keepsakePercent: v.strictObject({ flotsam: amounts(...RANKS), charm: amounts(...RANKS) }),
  legs: shortList(leg, LEGS + 1, LEGS + 1),
});

const byName = <T extends { readonly name: string }>(items: readonly T[]): Schema<T> =>
  entryNamed(items, ({ name }) => name);

/** The schemas that find what has been read so far. */
interface Names {
  readonly tag: Schema<string>;
  readonly card: Schema<RunCard>;
  readonly deck: Schema<RunCard[]>;
  /** An outcome that names a card, flotsam or a charm. */
  readonly gift: Schema<Keepsake | (Outcome & { kind: "card" })>;
}

function namesOf(cards: readonly RunCard[], tag: Schema<string>, keepsake: Schema<Keepsake>): Names {
  const forms = cards.flatMap((card) => [card, ...formsOf(card)]);
  const cardOutcome = v.pipe(
    v.strictObject({ kind: v.literal("card"), name: byName(forms) }),
    v.transform(({ kind, name }) => ({ kind, card: name })),
  );
  const gift = v.lazy((input) => (hasKind(input, "card") ? cardOutcome : keepsake));
  return { tag, card: byName(cards), deck: deckOf(forms), gift };
}

function read<T>(files: VoyageFiles, name: keyof VoyageFiles, schema: Schema<T>): T {
  return checkContent(`voyage/${name}.json`, schema, files[name]);
}

function habitat({ stages }: Inherited): v.ExactOptionalSchema<Schema<string[]>, undefined> {
  return v.exactOptional(shortList(v.picklist(stages.map(({ name }) => name)), 1, 99));
}

function readNatives(files: VoyageFiles, released: Inherited): Pick<VoyageCatalogue, "foes" | "elites" | "wardens"> {
  const own = { cards: shortList(waveCard, 1, 12) };
  const nativeWith = (cards: readonly CardSpec[]): Schema<Native> =>
    v.pipe(
      v.strictObject({
        name: label,
        legs,
        islands: habitat(released),
        ground: v.exactOptional(label),
        life: integer(1, 999),
        ...own,
        ...scriptParts(byName(cards)),
        goal: v.exactOptional(goalWith(byName(cards))),
        terrain: v.exactOptional(terrain),
        powers: v.optional(powers, []),
        tides: v.exactOptional(tideChanges),
      }),
      v.transform(({ cards: _, formation, waves, rage, ...rest }) => ({
        ...rest,
        script: { formation, waves, ...(rage && { rage }) },
      })),
    );
  // Its orders name its own cards, so those are read first.
  const native = v.lazy((input) => {
    const read = v.safeParse(v.object(own), input);
    return read.success ? nativeWith(read.output.cards) : (v.object(own) as never);
  });
  const natives = shortList(native, 1, 999);
  return read(files, "foes", v.strictObject({ foes: natives, elites: natives, wardens: natives }));
}

/** All that a voyage takes over from the expedition. */
interface Inherited extends InheritedCards {
  readonly stages: readonly Omit<NamedMap, "origin">[];
}

function readIslands(files: VoyageFiles, { stages }: Inherited): VoyageCatalogue["islands"] {
  const island = v.pipe(
    v.strictObject({ name: byName(stages), legs, ...natureParts }),
    v.transform(({ name: { name, title, grid }, legs, ...nature }) => ({ map: name, title, grid, legs, nature })),
  );
  return read(files, "islands", shortList(island, 1, 99));
}

const DRAWN = { card: "anyCard", relic: "anyRelic", flotsam: "anyFlotsam", charm: "anyCharm" } as const;

function readEvents(
  files: VoyageFiles,
  names: Names,
  relic: Schema<Accessory>,
  natives: readonly Native[],
  released: Inherited,
): VoyageEvent[] {
  const sort = { rarity: v.optional(rarity), tag: v.optional(names.tag), improved: v.optional(v.boolean()) };
  const namedRelic = v.pipe(
    v.strictObject({ kind: v.literal("relic"), name: relic }),
    v.transform(({ kind, name }) => ({ kind, relic: name })),
  );
  const drawn = v.pipe(
    v.strictObject({ kind: v.picklist(["card", "relic", "flotsam", "charm"]), ...sort }),
    v.transform((outcome) => ({
      ...outcome,
      kind: DRAWN[outcome.kind],
    })),
  );
  const other = v.variant("kind", [
    ...PLAIN_OUTCOMES,
    v.strictObject({ kind: v.literal("cards"), ...sort }),
    v.strictObject({ kind: v.literal("fight"), rank: underling, foe: v.exactOptional(byName(natives)) }),
    v.strictObject({ kind: v.literal("appear"), place: placeKind, detour }),
  ]);
  const outcome = v.lazy((input): Schema<OpenOutcome> => {
    if (hasKind(input, "card", "flotsam", "charm")) return "name" in input ? names.gift : drawn;
    if (hasKind(input, "relic")) return "name" in input ? namedRelic : drawn;
    return other;
  });
  const event = v.strictObject({
    name: label,
    legs,
    islands: habitat(released),
    mayLeave: v.optional(v.boolean(), true),
    choices: choicesOf(outcome),
  });
  return read(files, "events", shortList(event, 1, 999));
}

function unlock(
  { card }: Names,
  relic: Schema<Accessory>,
  { flotsam, charms }: Pick<VoyageCatalogue, "flotsam" | "charms">,
): Schema<Unlock> {
  return v.strictObject({
    name: label,
    price: v.optional(v.nullable(integer(1, 100_000)), null),
    cards: v.optional(shortList(card, 0, 20), []),
    relics: v.optional(shortList(relic, 0, 20), []),
    flotsam: v.optional(shortList(byName(flotsam), 0, 20), []),
    charms: v.optional(shortList(byName(charms), 0, 20), []),
    deck: v.optional(v.nullable(v.strictObject({ hero: label, name: label })), null),
  });
}

export function readVoyage(files: VoyageFiles, released: Inherited): VoyageCatalogue {
  const tuning = read(files, "tuning", tuningFile);
  const tag = v.picklist(tuning.builds);
  const tags = shortList(tag, 0, 9);
  const cards = readVoyageCards(files.cards, released, tags);
  const keepsakes = {
    flotsam: read(files, "flotsam", shortList(flotsam, 0, 999)),
    charms: read(files, "charms", shortList(charm, 0, 999)),
  };
  const names = namesOf(cards, tag, namedKeepsake(byName(keepsakes.flotsam), byName(keepsakes.charms)));
  const rule = ruleParts(names.gift);
  const anyRelic = v.strictObject({
    name: label,
    rarity,
    tags: v.optional(tags, []),
    hero: v.exactOptional(label),
    ...rule,
  });
  const anyWeapon = v.strictObject({ ...weapon.entries, varied: v.exactOptional(weaponForm) });
  const { weapons, relics } = read(
    files,
    "relics",
    v.strictObject({ weapons: shortList(anyWeapon, 1, 999), relics: shortList(anyRelic, 1, 999) }),
  );
  const relic = byName(relics);
  const hero = v.strictObject({
    name: label,
    life: integer(1, 199),
    weapon: entryNamed(weapons, ({ base }) => base.name),
    rule: v.strictObject({ name: label, ...rule }),
    decks: shortList(v.strictObject({ name: label, cards: names.deck }), 1, 9),
  });
  const modifier = modifierOf(names.deck, relic, names.gift);
  const natives = readNatives(files, released);
  const { firstFoe } = read(files, "tuning", v.object({ firstFoe: byName(natives.foes) }));
  const catalogue = {
    ...{ cards, relics, weapons, ...keepsakes, ...natives },
    islands: readIslands(files, released),
    beyond: read(files, "beyond", beyondFile),
    heroes: read(files, "heroes", shortList(hero, 1, 99)),
    events: readEvents(files, names, relic, [...natives.foes, ...natives.elites], released),
    depths: read(files, "depths", shortList(modifier, 1, 20)),
    twists: read(files, "twists", shortList(modifier, 1, 99)),
    unlocks: read(files, "unlocks", shortList(unlock(names, relic, keepsakes), 0, 999)),
    tuning: { ...tuning, firstFoe },
  };
  const faults = voyageFaults(catalogue);
  if (faults.length > 0) throw new InvalidInput(faults);
  return catalogue;
}
