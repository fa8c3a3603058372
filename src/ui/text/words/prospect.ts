// What a walk and the fight at its end will bring, worked out beforehand and put into words.

import { list, message, named, type Value } from "../../../base/message.ts";
import type { Power } from "../../../duel/abilities/ability.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import { type Field, fightTable, openingDamage } from "../../../island/fight.ts";
import type { Tile } from "../../../island/grid.ts";
import { islandRule } from "../../../island/island-rules.ts";
import { cardsOfFoe, type Foe, isScripted, type Loan, RANKS, type Rank } from "../../../island/setup.ts";
import { fieldOf, type IslandView, type RunView, type SiteView } from "../../../island/view.ts";
import { cardFacts, type Fact, rulesOf, withCopies } from "./describe.ts";
import { ruleText, terrainFact } from "./fight-text.ts";
import { goalFacts, tollText } from "./geography-text.ts";

/** A fight as it will begin, gear included. */
export interface Prospect extends Field {
  readonly foeLife: number;
  /** The player's dry slots and the foe's, under the classic rules. */
  readonly dry: number;
  readonly foeDry: number;
}

/** For a player who reaches a foe's site by `route`. */
export function prospectAt(view: RunView, site: SiteView, route: readonly Tile[] | null): Prospect {
  const field = fieldOf(view, site, route ? (route.at(-2) ?? view.tile) : site.tile, view.steps + (route?.length ?? 0));
  const [own, other] = fightTable({ ...view, deck: [] }, site.foe!, field.dry).sides;
  return { ...field, foeLife: other.life, dry: own.dry, foeDry: other.dry };
}

/** What a foe's first turn would strike for on `field`, as a sentence or a label. Empty if that cannot be known. */
export function openingText(view: RunView, foe: Foe, field: Field, form: "sentence" | "label"): Value {
  const damage = openingDamage(view, foe, field);
  return damage === null ? "" : message(`threat-opening-${form}`, { damage });
}

/** The way to a fight from one side, and what it would be fought on. */
export function sideText(view: RunView, site: SiteView, route: readonly Tile[]): Value {
  const prospect = prospectAt(view, site, route);
  const facts = message("side-facts", { steps: route.length, coast: coastText(prospect) });
  return list(
    [facts, prospect.terrain ? ruleText(terrainFact(prospect.terrain)) : "", tollText(view, route)],
    "sentences",
  );
}

/** "4 dry slots", or under the tides "dry slots 5 4 3 4 by round, surf +2". */
export function coastText({ dry, foeDry, tides }: Prospect): Value {
  if (!tides) return dry === foeDry ? message("coast-dry", { dry }) : message("coast-uneven", { dry, foeDry });
  const { levels, surf } = tides;
  const water =
    levels.length > 1
      ? message("coast-rounds", { levels: levels.join(" ") })
      : message("coast-dry", { dry: levels[0]! });
  return surf > 0 ? message("coast-surf", { water, surf }) : water;
}

/** The site at which a walk along `route` would stop short. */
export function stopOn(view: RunView, route: readonly Tile[]): SiteView | undefined {
  const stop = route.slice(0, -1).find((tile) => view.interrupts(tile));
  return stop === undefined ? undefined : view.sites.get(stop);
}

/** The fights along `route`, before its end. */
export function fightsOn(view: RunView, route: readonly Tile[]): SiteView[] {
  return route.slice(0, -1).flatMap((tile) => (view.sites.get(tile)?.foe ? [view.sites.get(tile)!] : []));
}

const rank = ({ kind }: SiteView): number => RANKS.indexOf(kind as Rank);

/** Each different foe on the island, the warden first. */
export function foesLeft({ sites }: RunView): Foe[] {
  const lairs = [...sites.values()].filter(({ foe }) => foe).sort((a, b) => rank(b) - rank(a));
  return [...new Map(lairs.map(({ foe }) => [foe!.name, foe!])).values()];
}

/** Whether a foe can be drowned decides what a voyage's deck is worth against it. */
export function swimmersFact(foe: Foe): Fact {
  const creatures = cardsOfFoe(foe).filter(({ kind }) => kind === "creature");
  const swimmers = creatures.filter(({ traits }) => traits.includes("sea"));
  return [
    message("threat-sea"),
    message("threat-swimmers", { swimmers: swimmers.length, creatures: creatures.length }),
  ];
}

/** A power's name and, if it is one of `loans`, whose it is. */
export function powerName({ name }: Power, loans: readonly Loan[]): Value {
  const loan = loans.find(({ power }) => power.name === name);
  return loan ? message("loan-name", { power: named(name), elite: named(loan.elite) }) : named(name);
}

export function powerFacts({ powers = [] }: Foe, loans: readonly Loan[]): Fact[] {
  return powers.map((power) => [powerName(power, loans), powerText(power, "foe")]);
}

/** What has been lent to `foe`, on this island or one ahead. */
function loansTo({ sites, crossing }: RunView, foe: Foe): readonly Loan[] {
  const all = [...sites.values(), ...(crossing ?? []).flatMap((island) => island.sites)];
  return all.find((site) => site.foe?.name === foe.name)?.loans ?? [];
}

/** A foe's goal, the rules that it breaks, and its weapon. On a voyage, how many of its creatures swim. */
export function threatFacts(view: RunView, foe: Foe): Fact[] {
  const weapon = isScripted(foe) ? null : foe.weapon;
  return [
    ...goalFacts(foe),
    ...powerFacts(foe, loansTo(view, foe)),
    ...(weapon
      ? [[named(weapon.name), message("threat-weapon", { facts: cardFacts(weapon, rulesOf(view)) })] as const]
      : []),
    ...(rulesOf(view) === "tides" ? [swimmersFact(foe)] : []),
  ];
}

/** A foe's cards in full. */
export function deckFacts(view: RunView, foe: Foe): Fact[] {
  return withCopies(cardsOfFoe(foe)).map(({ card, copies }) => [
    message("run-copies", { copies, card: named(card.name) }),
    cardFacts(card, rulesOf(view)),
  ]);
}

/** Why an island's foes are worth a detour, if beating them weakens its warden. */
export function wardenLossText({ voyage }: RunView): Value | null {
  return voyage?.wardenLoss ? message("island-warden-loss", { life: voyage.wardenLoss }) : null;
}

/** "4 foes, 1 elite, 2 camps". */
export function siteCounts({ sites, chart }: IslandView): Value {
  const kinds = ["foe", "elite", "event", "chest", "camp", "shrine", "trader"] as const;
  const counted = kinds.flatMap((kind) => {
    const count = sites.filter((site) => site.kind === kind).length;
    return count > 0 ? [message(`sites-${kind}`, { count })] : [];
  });
  const isFoggy = islandRule(chart.geography?.rule).sight !== undefined;
  return list(isFoggy ? [...counted, message("sites-unseen")] : counted, "commas");
}

export function lastsText({ chart }: IslandView): Value {
  const lastStep = chart.sinksAt.reduce((latest, step) => Math.max(latest, step));
  return message("island-lasts", { steps: lastStep });
}
