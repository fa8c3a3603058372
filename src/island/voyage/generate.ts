import { hashText, hex } from "../../base/hash.ts";
import { Random, streamSeed } from "../../base/random.ts";
import { HAND_LIMIT, INLAND_DRY, LEAST_DRY, MANA_LIMIT } from "../../duel/state.ts";
import { coastTides, RHYTHMS, type Tides } from "../../duel/tides.ts";
import { playedShape } from "../grid.ts";
import type { Perks } from "../perks.ts";
import type { Accessory, Island, PackStamp, RunCard, RunSetup } from "../setup.ts";
import { Bag } from "./bag.ts";
import { type Beyond, withAltar } from "./beyond.ts";
import {
  additionsOf,
  LEGS,
  livingOn,
  type Native,
  onLeg,
  type StartingDeck,
  type VoyageCatalogue,
  type VoyageMap,
  type Voyager,
} from "./catalogue.ts";
import { type Bags, IslandGenerator, type IslandPlan, type Stock, WARES } from "./island-generator.ts";
import { Keepsakes } from "./keepsakes.ts";
import { type Modifier, totalOf } from "./modifiers.ts";

/** The choices that, with today's content, decide a voyage. */
export interface VoyagePlan {
  readonly seed: number;
  readonly name: string;
  readonly hero: Voyager;
  readonly deck: StartingDeck;
  readonly depth: number;
  /** From power-ups. */
  readonly perks: Perks;
  /** The names of those that have been bought or earned. */
  readonly unlocks: readonly string[];
  /** The islands to visit, in place of those that the seed would deal. */
  readonly islands?: readonly VoyageMap[];
  /** For a daily voyage, the name of its list and its twists. */
  readonly daily?: { readonly name: string; readonly twists: readonly Modifier[] };
  readonly lessons?: boolean;
}

/** The name of the list of all voyages whose islands the seed has dealt. */
export const VOYAGE_LIST = "voyage";
/** Begins the name of the list of voyages with some packs. */
export const PACKS_LIST = `${VOYAGE_LIST}+`;

/** In characters, so that the name of a list is that of its file. */
const ROOM_FOR_PACKS = 24;
const ISLANDS_TO_CHOOSE = 2;
const MOST_CARD_CHOICES = 5;

/** What lives on a pack's island is the first to be met there, or the game's many would hide it. */
function bagOf<T extends Pick<Native, "islands">>(
  catalogue: VoyageCatalogue,
  items: readonly T[],
  random: Random,
): Bag<T> {
  const isNew = (map: string): boolean => catalogue.newIslands.has(map);
  return Bag.of(items, random).beginningWith(({ islands }) => islands?.some(isNew) ?? false);
}

/** For each leg, its islands with their wardens. Neither repeats while there are others. */
function islandPlans(catalogue: VoyageCatalogue, { seed, ...plan }: VoyagePlan): IslandPlan[][] {
  const { islands, wardens } = catalogue;
  const random = new Random(streamSeed(seed, "route"));
  const [islandBag, wardenBag] = [Bag.of(islands, random), bagOf(catalogue, wardens, random)];
  const dealt = (leg: number): VoyageMap[] => {
    const fitting = onLeg(islands, leg);
    const length = leg === 0 ? 1 : ISLANDS_TO_CHOOSE;
    return Array.from({ length }, () => islandBag.draw((island) => fitting.includes(island))!);
  };
  const legs = plan.islands?.map((island) => [island]) ?? Array.from({ length: LEGS }, (_, leg) => dealt(leg));
  return legs.map((maps, leg) =>
    maps.map((voyageMap, i) => ({
      seed: streamSeed(seed, `leg ${leg}`, i),
      leg,
      last: leg === legs.length - 1,
      voyageMap,
      warden: wardenBag.draw((warden) => livingOn(wardens, voyageMap, leg).includes(warden))!,
    })),
  );
}

function generateLeg(stock: Stock, bags: Bags, plans: readonly IslandPlan[]): Island[] {
  const forks = plans.map(() => ({
    relics: bags.relics.fork(),
    events: bags.events.fork(),
    natives: bags.natives.fork(),
  }));
  const islands = plans.map((plan, i) => new IslandGenerator(stock, forks[i]!, plan).island());
  for (const { relics, events, natives } of forks) {
    bags.relics.join(relics);
    bags.events.join(events);
    bags.natives.join(natives);
  }
  return islands;
}

function fourthIsland(stock: Stock, bags: Bags, { wardens }: VoyageCatalogue, voyageMap: Beyond, seed: number): Island {
  const warden = new Random(streamSeed(seed, "last warden")).pick(livingOn(wardens, voyageMap, LEGS));
  const plan = { seed: streamSeed(seed, "beyond"), leg: LEGS, last: true, voyageMap, warden };
  return new IslandGenerator(stock, bags, plan).island();
}

function coastsOf(modifiers: readonly Modifier[]): Tides[][] {
  const changed = ({ levels, surf, mana, draw }: Tides): Tides => ({
    levels,
    surf: Math.max(0, surf + totalOf(modifiers, "surf")),
    mana: mana.map((income) => Math.max(1, Math.min(MANA_LIMIT, income + totalOf(modifiers, "mana")))),
    draw: Math.max(1, Math.min(HAND_LIMIT, draw + totalOf(modifiers, "draw"))),
    carriesWounds: true,
  });
  return Array.from({ length: INLAND_DRY - LEAST_DRY + 1 }, (_, i) =>
    RHYTHMS.map((_, variant) => changed(coastTides(LEAST_DRY + i, variant))),
  );
}

/** Any change to the packs' mechanics begins a new list. */
function listWith(packs: readonly PackStamp[]): string {
  if (packs.length === 0) return VOYAGE_LIST;
  const names = packs.map(({ name }) => name.toLowerCase()).join("+");
  const all = hex(hashText(names + packs.map(({ hash }) => hash).join()));
  return `${PACKS_LIST}${[...names].slice(0, ROOM_FOR_PACKS).join("")}-${all}`;
}

function listOf(
  { packs }: VoyageCatalogue,
  { daily, islands }: VoyagePlan,
): Pick<RunSetup, "map" | "title" | "origin"> {
  if (daily) return { map: daily.name, title: "Daily voyage", origin: "daily" };
  if (!islands) return { map: listWith(packs), title: "Voyage", origin: "stage" };
  const shapes = hex(hashText(islands.map(({ grid }) => playedShape(grid)).join()));
  return { map: `${listWith(packs)}-${shapes}`, title: "Charted voyage", origin: "own" };
}

function rulesOf(hero: Voyager, modifiers: readonly Modifier[]): Accessory[] {
  const given = modifiers.flatMap(({ name, rule, relics }) => [...(rule ? [{ name, ...rule }] : []), ...relics]);
  return [...new Set([hero.rule, ...given])];
}

export function generateVoyage(catalogue: VoyageCatalogue, plan: VoyagePlan): RunSetup {
  const { seed, name, hero, deck, depth, perks, lessons = false } = plan;
  const { tuning } = catalogue;
  const [hardships, twists] = [catalogue.depths.slice(0, depth), plan.daily?.twists ?? []];
  const modifiers = [...hardships, ...twists];
  const rules = rulesOf(hero, modifiers);
  const locked = catalogue.unlocks.filter((unlock) => !plan.unlocks.includes(unlock.name));
  const withheld = new Set([...locked.flatMap(additionsOf), ...rules]);
  const turnsUp = (thing: Accessory | RunCard): boolean =>
    !withheld.has(thing) && (thing.hero ?? hero.name) === hero.name;
  const cardChoices = Math.max(1, Math.min(MOST_CARD_CHOICES, tuning.cardChoices + totalOf(modifiers, "cardChoices")));
  const stock: Stock = {
    ...{ tuning, modifiers, cardChoices, lessons },
    natives: { foe: catalogue.foes, elite: catalogue.elites },
    flotsam: catalogue.flotsam.filter((piece) => !withheld.has(piece)),
    charms: catalogue.charms.filter((charm) => !withheld.has(charm)),
    natures: catalogue.islands.flatMap(({ nature }) => nature ?? []),
    delay: perks.tide ?? 0,
    cards: catalogue.cards.filter(turnsUp).flatMap((card) => (card.hero ? [card, card] : [card])),
    weapons: catalogue.weapons.filter((weapon) => weapon !== hero.weapon),
    catalyst: catalogue.relics.find((relic) => relic.name === hero.weapon.catalyst)!,
  };
  const random = new Random(streamSeed(seed, "bags"));
  const bags: Bags = {
    relics: Bag.of(catalogue.relics.filter(turnsUp), random),
    events: bagOf(catalogue, catalogue.events, random),
    natives: bagOf(catalogue, [...catalogue.foes, ...catalogue.elites], random),
  };
  const beyond = plan.islands ? null : catalogue.beyond;
  const [landed, ...onward] = islandPlans(catalogue, plan).map((plans, leg) =>
    generateLeg(stock, bags, plans).map((island, i) =>
      beyond ? withAltar(island, beyond.altars[leg]!, plans[i]!.seed) : island,
    ),
  );
  const { chart, sites, ...first } = landed![0]!;
  return {
    ...{ seed, name, ...listOf(catalogue, plan) },
    hero: hero.name,
    difficulty: `depth ${depth}`,
    life: Math.max(1, hero.life + (perks.life ?? 0) + totalOf(modifiers, "life")),
    pearls: Math.max(0, tuning.pearls.start + (perks.pearls ?? 0) + totalOf(modifiers, "pearls")),
    deck: [...deck.cards, ...modifiers.flatMap(({ cards }) => cards)],
    weapon: hero.weapon,
    perks,
    tideDamage: Math.max(0, tuning.tideDamage + totalOf(modifiers, "tideDamage")),
    points: tuning.points,
    scorePercent: 100 + depth * tuning.scorePerDepth,
    ...{ chart, sites },
    voyage: {
      ...{ depth, deck: deck.name, lessons, first, onward, rules, cardChoices },
      unlocks: catalogue.unlocks.filter((unlock) => !locked.includes(unlock)).map((unlock) => unlock.name),
      ...(catalogue.packs.length > 0 && { packs: catalogue.packs }),
      ...(hero.endings && { endings: hero.endings }),
      ...(beyond && { beyond: fourthIsland(stock, bags, catalogue, beyond, seed) }),
      ...{ hardships, twists, honours: tuning.honours },
      spares: new Keepsakes(stock, new Random(streamSeed(seed, "spares"))).spares(),
      leaning: { cardWares: WARES.cards },
      coasts: coastsOf(modifiers),
      crossingHeal: Math.max(0, Math.min(100, tuning.crossingHeal + totalOf(modifiers, "crossingHeal"))),
    },
  };
}
