import * as v from "valibot";
import { STYLES } from "../ai/styles.ts";
import { orThrow } from "../base/result.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Catalogue, Habitat } from "../island/expedition/catalogue.ts";
import type { DeckFoe } from "../island/setup.ts";
import { card } from "./abilities.ts";
import { complaint } from "./complaints.ts";
import type { ContentFiles } from "./embedded.ts";
import { checkContent } from "./json.ts";
import { parseMap } from "./map.ts";
import { integer, label, type Schema, shortList } from "./primitives.ts";
import { accessory, foeValues, points, weapon } from "./values.ts";

/** A name that stands for one of `items`. */
export function entryNamed<T>(items: readonly T[], nameOf: (item: T) => string): Schema<T> {
  const byName = new Map(items.map((item) => [nameOf(item), item]));
  return v.pipe(
    v.picklist([...byName.keys()], (issue) => complaint("content-fault-no-entry", { name: issue.received })),
    v.transform((name) => byName.get(name)!),
  );
}

/** A deck written as `{ "Crab": 2, "Gull": 1 }`. */
export function deckOf<Card extends CardSpec>(cards: readonly Card[]): Schema<Card[]> {
  return v.pipe(
    v.record(v.string(), integer(1, 20)),
    v.transform((copies): unknown => Object.entries(copies).flatMap(([name, count]) => Array(count).fill(name))),
    shortList(
      entryNamed(cards, ({ name }) => name),
      1,
      60,
    ),
  );
}

export const amounts = <Key extends string>(...keys: Key[]): Schema<Record<Key, number>> =>
  v.strictObject(v.entriesFromList(keys, integer(0, 1000))) as Schema<Record<Key, number>>;
export const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const shift = v.optional(integer(-20, 20), 0);
const handicap = v.strictObject({ life: shift, mana: shift, hand: shift });
const extraFoes = v.optional(integer(0, 9), 0);
const scorePercent = integer(1, 1000);

const expedition = v.strictObject({
  defaultDifficulty: label,
  difficulties: shortList(v.strictObject({ name: label, handicap, tideDamage: integer(0, 99), scorePercent }), 1, 9),
  tuning: v.strictObject({
    density: share,
    sites: shortList(
      v.strictObject({
        kind: v.picklist(["foe", "elite", "chest", "camp", "shrine", "trader"]),
        from: share,
        to: share,
      }),
      1,
      60,
    ),
    lifeAlongTheWay: integer(0, 99),
    wardenSites: integer(1, 60),
    pearls: amounts("start", "foe", "elite", "chest"),
    prices: amounts("card", "perMana", "accessory", "removal"),
    camp: amounts("rest", "vigour"),
    shrine: amounts("vigour"),
    points,
  }),
});

function readStages(files: ContentFiles, foes: readonly DeckFoe[]): Pick<Catalogue, "stages" | "wilds"> {
  const natives = shortList(
    entryNamed(foes, ({ name }) => name),
    1,
    99,
  );
  const habitat = { foes: natives, elites: natives, wardens: natives, extraFoes, handicap, scorePercent };
  const stage = v.strictObject({ name: v.picklist(Object.keys(files.maps)), title: label, ...habitat });
  const manifest = v.strictObject({
    stages: shortList(stage, 1, 99),
    wilds: v.strictObject(habitat) satisfies Schema<Habitat>,
  });
  const { stages, wilds } = checkContent("stages.json", manifest, files.stages);
  return {
    stages: stages.map((entry) => ({
      ...entry,
      grid: orThrow(parseMap(files.maps[entry.name]!, `data/maps/${entry.name}.map`)),
    })),
    wilds,
  };
}

export function readCatalogue(files: ContentFiles): Catalogue {
  // Players can find `cards`. Starting decks and foes may also hold `extras`.
  const { cards, extras } = checkContent(
    "cards.json",
    v.strictObject({ cards: shortList(card, 3, 999), extras: shortList(card, 0, 999) }),
    files.cards,
  );
  const deck = deckOf([...cards, ...extras]);
  const gear = checkContent(
    "gear.json",
    v.strictObject({ weapons: shortList(weapon, 1, 32), accessories: shortList(accessory, 1, 64) }),
    files.gear,
  );
  const hero = v.strictObject({
    name: label,
    life: integer(1, 99),
    deck,
    weapon: entryNamed(gear.weapons, ({ base }) => base.name),
  });
  const heroes = checkContent("heroes.json", shortList(hero, 1, 99), files.heroes);
  const foe = v.strictObject({ ...foeValues, style: v.picklist(Object.keys(STYLES)), deck });
  const foes = checkContent("foes.json", shortList(foe, 1, 999), files.foes);
  const { difficulties, tuning, ...chosen } = checkContent("expedition.json", expedition, files.expedition);
  const defaultDifficulty = checkContent(
    "expedition.json",
    entryNamed(difficulties, ({ name }) => name),
    chosen.defaultDifficulty,
  );
  return {
    cards,
    extras,
    ...gear,
    heroes,
    ...readStages(files, foes),
    difficulties,
    defaultDifficulty,
    tuning,
  };
}
