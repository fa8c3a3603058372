// Deals a voyage as rules 2 did, to verify a record of one.

import { hashText, hex } from "../../base/hash.ts";
import { Random, streamSeed } from "../../base/random.ts";
import { HAND_LIMIT, INLAND_DRY, LEAST_DRY, MANA_LIMIT } from "../../duel/state.ts";
import { coastTides, RHYTHMS, type Tides } from "../../duel/tides.ts";
import { playedShape } from "../grid.ts";
import type { NamedMap } from "../named-map.ts";
import type { Perks } from "../perks.ts";
import type { Accessory, Island, NamedText, RunSetup } from "../setup.ts";
import { Bag } from "../voyage/bag.ts";
import { onLeg } from "../voyage/catalogue.ts";
import { type OldCatalogue, type OldHero, type OldMap, type OldModifier, oldTotal } from "./catalogue.ts";
import { type OldBags, OldIslandGenerator, type OldIslandPlan, type OldStock } from "./island-generator.ts";

interface OldPlan {
  readonly seed: number;
  readonly name: string;
  readonly hero: OldHero;
  readonly deck: OldHero["decks"][number];
  readonly depth: number;
  readonly perks: Perks;
  readonly unlocks: readonly string[];
  readonly islands?: readonly OldMap[];
  readonly daily?: { readonly name: string; readonly twists: readonly OldModifier[] };
  readonly lessons?: boolean;
}

const LEGS = 3;
const MOST_TWISTS = 2;
const VOYAGE_LIST = "voyage";

const ISLANDS_TO_CHOOSE = 2;
const MOST_CARD_CHOICES = 5;

function islandPlans({ islands, wardens }: OldCatalogue, { seed, ...plan }: OldPlan): OldIslandPlan[][] {
  const random = new Random(streamSeed(seed, "route"));
  const [islandBag, wardenBag] = [Bag.of(islands, random), Bag.of(wardens, random)];
  const dealt = (leg: number): OldMap[] => {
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
      warden: wardenBag.draw((warden) => onLeg(voyageMap.wardens, leg).includes(warden))!,
    })),
  );
}

function generateLeg(stock: OldStock, bags: OldBags, plans: readonly OldIslandPlan[]): Island[] {
  const forks = plans.map(() => ({
    relics: bags.relics.fork(),
    events: bags.events.fork(),
    natives: bags.natives.fork(),
  }));
  const islands = plans.map((plan, i) => new OldIslandGenerator(stock, forks[i]!, plan).island());
  for (const { relics, events, natives } of forks) {
    bags.relics.join(relics);
    bags.events.join(events);
    bags.natives.join(natives);
  }
  return islands;
}

function coastsOf(modifiers: readonly OldModifier[]): Tides[][] {
  const changed = ({ levels, surf, mana, draw }: Tides): Tides => ({
    levels,
    surf: Math.max(0, surf + oldTotal(modifiers, "surf")),
    mana: mana.map((income) => Math.max(1, Math.min(MANA_LIMIT, income + oldTotal(modifiers, "mana")))),
    draw: Math.max(1, Math.min(HAND_LIMIT, draw + oldTotal(modifiers, "draw"))),
    carriesWounds: true,
  });
  return Array.from({ length: INLAND_DRY - LEAST_DRY + 1 }, (_, i) =>
    RHYTHMS.map((_, variant) => changed(coastTides(LEAST_DRY + i, variant))),
  );
}

function listOf({ daily, islands }: OldPlan): Pick<RunSetup, "map" | "title" | "origin"> {
  if (daily) return { map: daily.name, title: "Daily voyage", origin: "daily" };
  if (!islands) return { map: VOYAGE_LIST, title: "Voyage", origin: "stage" };
  const shapes = hex(hashText(islands.map(({ grid }) => playedShape(grid)).join()));
  return { map: `${VOYAGE_LIST}-${shapes}`, title: "Charted voyage", origin: "own" };
}

function rulesOf(hero: OldHero, modifiers: readonly OldModifier[]): Accessory[] {
  const given = modifiers.flatMap(({ name, rule, relics }) => [...(rule ? [{ name, ...rule }] : []), ...relics]);
  return [...new Set([hero.rule, ...given])];
}

const told = ({ name }: OldModifier): NamedText => ({ name, text: "" });

function dealOldVoyage(catalogue: OldCatalogue, plan: OldPlan): RunSetup {
  const { seed, name, hero, deck, depth, perks, lessons = false } = plan;
  const { tuning } = catalogue;
  const [hardships, twists] = [catalogue.depths.slice(0, depth), plan.daily?.twists ?? []];
  const modifiers = [...hardships, ...twists];
  const rules = rulesOf(hero, modifiers);
  const locked = catalogue.unlocks.filter((unlock) => !plan.unlocks.includes(unlock.name));
  const withheld = new Set([...locked.flatMap(({ cards, relics }) => [...cards, ...relics]), ...rules]);
  const cardChoices = Math.max(1, Math.min(MOST_CARD_CHOICES, tuning.cardChoices + oldTotal(modifiers, "cardChoices")));
  const stock: OldStock = {
    ...{ tuning, modifiers, cardChoices, lessons },
    delay: perks.tide ?? 0,
    cards: catalogue.cards.filter((card) => !withheld.has(card)),
    weapons: catalogue.weapons.filter((weapon) => weapon !== hero.weapon),
    catalyst: catalogue.relics.find((relic) => relic.name === hero.weapon.catalyst)!,
  };
  const random = new Random(streamSeed(seed, "bags"));
  const bags: OldBags = {
    relics: Bag.of(
      catalogue.relics.filter((relic) => !withheld.has(relic)),
      random,
    ),
    events: Bag.of(catalogue.events, random),
    natives: Bag.of([...catalogue.foes, ...catalogue.elites], random),
  };
  const [landed, ...onward] = islandPlans(catalogue, plan).map((plans) => generateLeg(stock, bags, plans));
  const { chart, sites, ...first } = landed![0]!;
  return {
    ...{ seed, name, ...listOf(plan) },
    hero: hero.name,
    difficulty: `depth ${depth}`,
    life: Math.max(1, hero.life + (perks.life ?? 0) + oldTotal(modifiers, "life")),
    pearls: Math.max(0, tuning.pearls.start + (perks.pearls ?? 0) + oldTotal(modifiers, "pearls")),
    deck: [...deck.cards, ...modifiers.flatMap(({ cards }) => cards)],
    weapon: hero.weapon,
    perks,
    tideDamage: Math.max(0, tuning.tideDamage + oldTotal(modifiers, "tideDamage")),
    points: tuning.points,
    scorePercent: 100 + depth * tuning.scorePerDepth,
    ...{ chart, sites },
    voyage: {
      ...{ depth, deck: deck.name, lessons, first, onward, rules, cardChoices },
      unlocks: catalogue.unlocks.filter((unlock) => !locked.includes(unlock)).map((unlock) => unlock.name),
      ...{ hardships: hardships.map(told), twists: twists.map(told) },
      wardenLoss: tuning.legs.map(({ wardenLoss }) => wardenLoss),
      coasts: coastsOf(modifiers),
      crossingHeal: Math.max(0, Math.min(100, tuning.crossingHeal + oldTotal(modifiers, "crossingHeal"))),
    },
  };
}

function dailyOf({ heroes, unlocks, twists }: OldCatalogue, { map, name }: RunSetup): OldPlan {
  const seed = streamSeed(0, map);
  const random = new Random(streamSeed(seed, "daily"));
  const hero = random.pick(heroes);
  return {
    ...{ seed, name, hero, depth: 0, perks: {} },
    deck: random.pick(hero.decks),
    unlocks: unlocks.map((unlock) => unlock.name),
    daily: { name: map, twists: random.sample(twists, 1 + random.below(MOST_TWISTS)) },
  };
}

/** What the choices that `setup` claims gave under rules 2. `maps` are those that its player named, if any. */
export function redealUnderRules2(
  catalogue: OldCatalogue,
  setup: RunSetup,
  maps?: readonly NamedMap[],
): RunSetup | null {
  if (setup.origin === "daily") return dealOldVoyage(catalogue, dailyOf(catalogue, setup));
  const { seed, name, perks } = setup;
  const { depth, unlocks, lessons } = setup.voyage!;
  const hero = catalogue.heroes.find((candidate) => candidate.name === setup.hero);
  const deck = hero?.decks.find((candidate) => candidate.name === setup.voyage!.deck);
  if (!hero || !deck || depth > catalogue.depths.length || (lessons && depth > 0)) return null;
  const islands = maps?.map(
    ({ name: map, title, origin, grid }) =>
      catalogue.islands.find((island) => origin === "stage" && island.map === map) ?? {
        map,
        title,
        grid,
        ...catalogue.wilds,
      },
  );
  return dealOldVoyage(catalogue, {
    seed,
    name,
    hero,
    deck,
    depth,
    perks,
    unlocks,
    lessons,
    ...(islands && { islands }),
  });
}
