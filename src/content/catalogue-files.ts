import * as v from "valibot";
import cardsFile from "../../config/content/cards.json";
import expeditionFile from "../../config/content/expedition.json";
import foesFile from "../../config/content/foes.json";
import gearFile from "../../config/content/gear.json";
import heroesFile from "../../config/content/heroes.json";
import stagesFile from "../../config/content/stages.json";
import { STYLES } from "../ai/styles.ts";
import { InvalidInput, orThrow } from "../base/result.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Catalogue, Habitat } from "../island/catalogue.ts";
import type { Foe } from "../island/setup.ts";
import { explainIssue } from "./json.ts";
import { parseMap } from "./map.ts";
import { STAGE_MAPS } from "./stage-maps.ts";
import { accessory, card, foeValues, integer, label, list, points, type Schema, weapon } from "./values.ts";

/** Checks a file of `config/content/`. */
export function checkContent<T>(name: string, schema: Schema<T>, content: unknown): T {
  const checked = v.safeParse(schema, content);
  if (checked.success) return checked.output;
  throw new InvalidInput(
    checked.issues.map((issue) => ({ file: `config/content/${name}`, message: explainIssue(issue) })),
  );
}

/** A name that stands for one of `items`. */
function named<T>(items: readonly T[], nameOf: (item: T) => string): Schema<T> {
  const byName = new Map(items.map((item) => [nameOf(item), item]));
  return v.pipe(
    v.picklist([...byName.keys()], (issue) => `nothing is named ${issue.received}`),
    v.transform((name) => byName.get(name)!),
  );
}

/** A deck written as `{ "Crab": 2, "Gull": 1 }`. */
function deckOf(cards: readonly CardSpec[]): Schema<CardSpec[]> {
  return v.pipe(
    v.record(v.string(), integer(1, 20)),
    v.transform((copies): unknown => Object.entries(copies).flatMap(([name, count]) => Array(count).fill(name))),
    list(
      named(cards, ({ name }) => name),
      1,
      60,
    ),
  );
}

const amounts = <Key extends string>(...keys: Key[]): Schema<Record<Key, number>> =>
  v.object(v.entriesFromList(keys, integer(0, 1000))) as Schema<Record<Key, number>>;
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const shift = v.optional(integer(-20, 20), 0);
const handicap = v.object({ life: shift, mana: shift, hand: shift });
const extraFoes = v.optional(integer(0, 9), 0);
const scorePercent = integer(1, 1000);

const expedition = v.object({
  defaultDifficulty: label,
  difficulties: list(v.object({ name: label, about: label, handicap, tideDamage: integer(0, 99), scorePercent }), 1, 9),
  tuning: v.object({
    density: share,
    sites: list(
      v.object({ kind: v.picklist(["foe", "elite", "chest", "camp", "shrine", "trader"]), from: share, to: share }),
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

function readStages(foes: readonly Foe[]): Pick<Catalogue, "stages" | "wilds"> {
  const natives = list(
    named(foes, ({ name }) => name),
    1,
    99,
  );
  const habitat = { foes: natives, elites: natives, wardens: natives, extraFoes, handicap, scorePercent };
  const stage = v.object({ name: v.picklist(Object.keys(STAGE_MAPS)), title: label, about: label, ...habitat });
  const manifest = v.object({ stages: list(stage, 1, 99), wilds: v.object(habitat) satisfies Schema<Habitat> });
  const { stages, wilds } = checkContent("stages.json", manifest, stagesFile);
  return {
    stages: stages.map((entry) => ({
      ...entry,
      grid: orThrow(parseMap(STAGE_MAPS[entry.name]!, `data/maps/${entry.name}.map`)),
    })),
    wilds,
  };
}

function readCatalogue(): Catalogue {
  // Players can find `cards`. Starting decks and foes may also hold `extras`.
  const { cards, extras } = checkContent(
    "cards.json",
    v.object({ cards: list(card, 3, 999), extras: list(card, 0, 999) }),
    cardsFile,
  );
  const deck = deckOf([...cards, ...extras]);
  const gear = checkContent(
    "gear.json",
    v.object({ weapons: list(weapon, 1, 32), accessories: list(accessory, 1, 64) }),
    gearFile,
  );
  const hero = v.object({
    name: label,
    about: label,
    life: integer(1, 99),
    deck,
    weapon: named(gear.weapons, ({ base }) => base.name),
  });
  const heroes = checkContent("heroes.json", list(hero, 1, 99), heroesFile);
  const foe = v.object({ ...foeValues, style: v.picklist(Object.keys(STYLES)), deck });
  const foes = checkContent("foes.json", list(foe, 1, 999), foesFile);
  const { difficulties, tuning, ...chosen } = checkContent("expedition.json", expedition, expeditionFile);
  const defaultDifficulty = checkContent(
    "expedition.json",
    named(difficulties, ({ name }) => name),
    chosen.defaultDifficulty,
  );
  return { cards, ...gear, heroes, ...readStages(foes), difficulties, defaultDifficulty, tuning };
}

let loaded: Catalogue | undefined;

/** The content embedded in the program, checked on first use. */
export function catalogue(): Catalogue {
  loaded ??= readCatalogue();
  return loaded;
}
