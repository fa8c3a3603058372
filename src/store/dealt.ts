// A record holds its whole setup, which anyone can edit. Only a setup that the game deals again earns and verifies.

import type { Content } from "../content/content.ts";
import { dailyPlan, dateOfDaily, mapDestination, stageDestination, stageNamed } from "../content/destinations.ts";
import { whyUnplayable } from "../content/map.ts";
import { dailyVoyagePlan, dateOfDailyVoyage, voyageMapOf } from "../content/voyage-plans.ts";
import { TIDE_RULES } from "../duel/rules.ts";
import type { GameSetup } from "../game/setup.ts";
import { generateRun, layOutRun, type RunPlan } from "../island/expedition/generate.ts";
import { gridOf, playedShape } from "../island/grid.ts";
import { type Mode, modeOf } from "../island/mode.ts";
import type { NamedMap } from "../island/named-map.ts";
import { addPerks, type PerkName, type Perks } from "../island/perks.ts";
import { redealUnderRules2 } from "../island/rules-2/deal.ts";
import {
  isLair,
  type NamedText,
  namedIslands,
  type Prize,
  type RunSetup,
  rulesVersionOf,
  type Site,
} from "../island/setup.ts";
import { LEGS, type VoyageMap } from "../island/voyage/catalogue.ts";
import { generateVoyage, type VoyagePlan } from "../island/voyage/generate.ts";
import { perksAt } from "../profile/power-ups.ts";
import { defaultProfile, type Profile } from "../profile/profile.ts";
import { outfitOf } from "../profile/unlocks.ts";
import { voyageOutfit } from "../profile/voyages.ts";
import type { RunRecord } from "../record/replay.ts";
import { wasDealt } from "./history.ts";
import { contentDealing } from "./packs/library.ts";
import type { DataTree } from "./tree.ts";

/** A setup without what is only there to be read. */
export function mechanicsOf(setup: RunSetup): unknown {
  const json = JSON.stringify(setup, (key, value) => {
    if (["about", "text", "greeting", "endings", "version"].includes(key)) return undefined;
    return key === "hardships" || key === "twists" ? value.map(({ name }: NamedText) => name) : value;
  });
  return JSON.parse(json);
}

const playAlike = (a: RunSetup, b: RunSetup): boolean =>
  Bun.deepEquals(a, b) || Bun.deepEquals(mechanicsOf(a), mechanicsOf(b));

/** Whether some ranks of the power-ups give exactly these perks. */
function areBuyable(content: Content, perks: Perks): boolean {
  return Object.entries(perks).every(([perk, amount]) => {
    let sums = [0];
    for (const powerUp of content.powerUps) {
      const ranks = [0, ...powerUp.prices.map((_, rank) => perksAt(powerUp, rank + 1)[perk as PerkName] ?? 0)];
      sums = [...new Set(sums.flatMap((sum) => ranks.map((given) => sum + given)))];
    }
    return sums.includes(amount);
  });
}

function prizesAt(site: Site): readonly Prize[] {
  if (isLair(site)) return site.offers.flat();
  if ("wares" in site) return site.wares.map(({ prize }) => prize);
  return "prizes" in site ? site.prizes : [];
}

const weaponsOn = ({ sites }: RunSetup): string[] =>
  sites.flatMap(prizesAt).flatMap((prize) => (prize.kind === "weapon" ? prize.weapon.base.name : []));

/** Every choice from `items` that has those that are `needed`. The first has the `usual` ones; the last items vary soonest. */
function* selections<T>(items: readonly T[], needed: (item: T) => boolean, usual: readonly T[]): Generator<T[]> {
  const last = items.at(-1);
  if (last === undefined) return yield [];
  for (const others of selections(items.slice(0, -1), needed, usual)) {
    if (needed(last)) yield [...others, last];
    else yield* usual.includes(last) ? [[...others, last], others] : [others, [...others, last]];
  }
}

/**
 * A record does not say what gear its player had unlocked, so this looks for gear that gives its prizes. A site draws
 * its weapon before its accessories, so the weapons can be settled first.
 */
function isDealtWithSomeGear(content: Content, plan: Omit<RunPlan, "outfit">, setup: RunSetup): boolean {
  const { catalogue } = content;
  const withGear = layOutRun(catalogue, plan, addPerks(setup.perks));
  const deal = (weapons: typeof catalogue.weapons, accessories: typeof catalogue.accessories): RunSetup =>
    withGear({ weapons, accessories });
  const withoutPrizes = (run: RunSetup): object => ({
    ...run,
    sites: run.sites.map((site) => [site.tile, isLair(site) && { ...site.foe, about: "" }]),
  });
  if (!Bun.deepEquals(withoutPrizes(deal(catalogue.weapons, catalogue.accessories)), withoutPrizes(setup)))
    return false;

  const usual = outfitOf(content, defaultProfile());
  const prizes = setup.sites.map(prizesAt);
  const offered = weaponsOn(setup);
  const seen = prizes.flat().flatMap((prize) => (prize.kind === "accessory" ? prize.accessory.name : []));
  const others = catalogue.weapons.filter((weapon) => weapon.base.name !== plan.hero.weapon.base.name);
  const fits = (weapons: typeof others): boolean =>
    Bun.deepEquals(weaponsOn(deal(weapons, catalogue.accessories)), offered);
  const some = selections(others, ({ base }) => offered.includes(base.name), usual.weapons).find(
    (weapons) => weapons.length > 0 && fits(weapons),
  );
  // Having no weapon to draw is not the same as drawing none: it leaves the draw to an accessory.
  const candidates = [...(some ? [some] : []), ...(offered.length === 0 ? [[]] : [])];
  const isNeeded = ({ name }: { name: string }): boolean => seen.includes(name) && name !== plan.hero.weapon.catalyst;
  return candidates.some((weapons) =>
    selections(catalogue.accessories, isNeeded, usual.accessories).some((accessories) => {
      const dealt = deal(weapons, accessories);
      // Comparing the prizes first is much quicker.
      return Bun.deepEquals(dealt.sites.map(prizesAt), prizes) && playAlike(dealt, setup);
    }),
  );
}

/** The plan that an expedition other than a daily claims to come from, if today's content has all that it names. */
function claimedExpedition(content: Content, setup: RunSetup): Omit<RunPlan, "outfit"> | null {
  const { catalogue } = content;
  const { seed, name, map, origin } = setup;
  const stage = origin === "stage" ? stageNamed(content, map) : undefined;
  const destination = stage ? stageDestination(stage) : mapDestination(content, map, gridOf(setup.chart.rows));
  const hero = catalogue.heroes.find((candidate) => candidate.name === setup.hero);
  const difficulty = catalogue.difficulties.find((candidate) => candidate.name === setup.difficulty);
  return hero && difficulty && !whyUnplayable(destination.grid) ? { seed, name, destination, hero, difficulty } : null;
}

function isDealtExpedition(content: Content, setup: RunSetup): boolean {
  if (setup.origin === "daily") {
    const date = dateOfDaily(setup.map);
    return date !== null && playAlike(generateRun(content.catalogue, dailyPlan(content, date, setup.name)), setup);
  }
  const plan = claimedExpedition(content, setup);
  return plan !== null && areBuyable(content, setup.perks) && isDealtWithSomeGear(content, plan, setup);
}

/** An island by its name and shape. */
interface Outline {
  readonly map: string;
  readonly rows: readonly string[];
}

const outlinesOf = (setup: RunSetup): Outline[] =>
  namedIslands(setup).map(({ map, chart }) => ({ map, rows: chart.rows }));

/** The island of a pack that has this one's name and shape. */
function packIsland({ voyage }: Content, { map, rows }: Outline): VoyageMap | undefined {
  const shape = playedShape(gridOf(rows));
  return voyage.islands.find((one) => voyage.broughtBy.has(one) && one.map === map && playedShape(one.grid) === shape);
}

/** The plan that a setup claims to come from, if today's content has all that it names. */
function claimedVoyage(content: Content, setup: RunSetup): VoyagePlan | null {
  const voyage = setup.voyage!;
  const { seed, name, perks, origin } = setup;
  const { depth, unlocks, lessons } = voyage;
  if (origin === "daily") {
    const date = dateOfDailyVoyage(setup.map);
    return date && !voyage.packs ? dailyVoyagePlan(content, date, name) : null;
  }
  const hero = content.voyage.heroes.find((candidate) => candidate.name === setup.hero);
  const deck = hero?.decks.find((candidate) => candidate.name === voyage.deck);
  if (!hero || !deck || depth > content.voyage.depths.length || (lessons && depth > 0)) return null;
  const plan = { seed, name, hero, deck, depth, perks, unlocks, lessons };
  if (origin === "stage") return plan;
  const islands = claimedIslands(content, outlinesOf(setup));
  return islands && { ...plan, islands };
}

/** What a voyage's plan has for the islands that its player named, if they could have been named. */
export function claimedIslands(content: Content, named: readonly Outline[]): VoyageMap[] | null {
  return (
    claimedMaps(content, named)?.map((map, i) => packIsland(content, named[i]!) ?? voyageMapOf(content, map)) ?? null
  );
}

/** The maps of a voyage whose player named them, if they could have been named. */
function claimedMaps(content: Content, named: readonly Outline[]): NamedMap[] | null {
  const maps = named.map(({ map, rows }) => mapDestination(content, map, gridOf(rows)));
  return maps.length > LEGS || maps.some(({ grid }) => whyUnplayable(grid)) ? null : maps;
}

function wasDealtUnderRules2(content: Content, setup: RunSetup): boolean {
  const maps = setup.origin === "own" ? claimedMaps(content, outlinesOf(setup)) : undefined;
  if (maps === null || (setup.origin === "daily" && !dateOfDailyVoyage(setup.map))) return false;
  const dealt = redealUnderRules2(content.rules2, setup, maps);
  return dealt !== null && areBuyable(content, setup.perks) && playAlike(dealt, setup);
}

/** Whether today's content deals exactly this voyage to a player with its perks and unlocks. */
export function isDealtVoyage(content: Content, setup: RunSetup): boolean {
  const plan = claimedVoyage(content, setup);
  return !!plan && playAlike(generateVoyage(content.voyage, plan), setup);
}

interface Dealer {
  /** Whether the game deals the run to some player, whatever they have bought and unlocked. */
  deals(content: Content, setup: RunSetup): boolean;
  /** What the choices behind a run that is no daily would deal to this profile. */
  redeal(content: Content, profile: Profile, setup: RunSetup): RunSetup | null;
}

const DEALERS: Readonly<Record<Mode, Dealer>> = {
  expedition: {
    deals: isDealtExpedition,
    redeal(content, profile, setup) {
      const plan = claimedExpedition(content, setup);
      return plan && generateRun(content.catalogue, { ...plan, outfit: outfitOf(content, profile) });
    },
  },
  voyage: {
    deals: (content, setup) => areBuyable(content, setup.perks) && isDealtVoyage(content, setup),
    redeal(content, profile, setup) {
      const plan = claimedVoyage(content, setup);
      return plan && generateVoyage(content.voyage, { ...plan, ...voyageOutfit(content, profile) });
    },
  },
};

/** Whether the game deals this run to some player, whatever they have bought and unlocked. */
export function isDealt(content: Content, { rules, setup }: Exclude<GameSetup, { kind: "duel" }>): boolean {
  if (setup.voyage && rules === TIDE_RULES) return wasDealtUnderRules2(content, setup);
  return rules === rulesVersionOf(setup) && DEALERS[modeOf(setup)].deals(content, setup);
}

/** Whether the game deals this run to a profile as it stands, with its power-ups and unlocks. */
export function isDealtTo(content: Content, profile: Profile, start: Exclude<GameSetup, { kind: "duel" }>): boolean {
  const { setup } = start;
  if (start.rules !== rulesVersionOf(setup)) return false;
  if (setup.origin === "daily") return isDealt(content, start);
  const dealt = DEALERS[modeOf(setup)].redeal(content, profile, setup);
  return dealt !== null && playAlike(dealt, setup);
}

/** Whether this version deals the run, or the one that first saved it in this tree did. */
export function isGenuine(tree: DataTree, record: RunRecord): boolean {
  if (wasDealt(tree, record)) return true;
  const content = contentDealing(tree, record.setup.voyage?.packs);
  return content.ok && isDealt(content.value, record);
}
