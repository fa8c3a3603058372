// What a walk and the fight at its end will bring, worked out beforehand and put into words.

import { count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Tides } from "../../../duel/tides.ts";
import { fightTable } from "../../../island/fight.ts";
import type { Tile } from "../../../island/grid.ts";
import { type Foe, RANKS, type Rank } from "../../../island/setup.ts";
import { type IslandView, type RunView, type SiteView, tidesOn } from "../../../island/view.ts";
import { cardFacts, type Fact, rulesOf } from "./describe.ts";

/** A fight as it will begin, gear included. */
export interface Prospect {
  readonly foeLife: number;
  /** The player's dry slots and the foe's, under the classic rules. */
  readonly dry: number;
  readonly foeDry: number;
  readonly tides: Tides | null;
}

/** For a player who reaches a foe's site in `away` steps. */
export function prospectAt(view: RunView, site: SiteView, away: number): Prospect {
  const dry = view.tide.drySlots(site.tile, view.steps + away);
  const [own, other] = fightTable({ ...view, deck: [] }, site.foe!, dry).sides;
  return { foeLife: other.life, dry: own.dry, foeDry: other.dry, tides: tidesOn(view, site, dry) };
}

/** "4 dry slots", or under the tides "dry slots 5 4 3 4 by round, surf +2". */
export function coastText({ dry, foeDry, tides }: Prospect): string {
  if (!tides) return `${dry} dry slots${dry === foeDry ? "" : ` (the foe has ${foeDry})`}`;
  const { levels, surf } = tides;
  const water = levels.length > 1 ? `dry slots ${levels.join(" ")} by round` : `${levels[0]} dry slots`;
  return surf > 0 ? `${water}, surf +${surf}` : water;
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
function swimmersFact({ deck }: Foe): Fact {
  const creatures = deck.filter(({ kind }) => kind === "creature");
  const swimmers = creatures.filter(({ traits }) => traits.includes("sea"));
  return ["Sea", `${swimmers.length} of its ${count(creatures.length, "creature")}.`];
}

/** The rules that a foe breaks, and its weapon. On a voyage, how many of its creatures swim. */
export function threatFacts(view: RunView, foe: Foe): Fact[] {
  const { powers = [], weapon } = foe;
  return [
    ...(view.voyage ? [swimmersFact(foe)] : []),
    ...powers.map((power): Fact => [power.name, ENGLISH.tell(powerText(power, "foe"))]),
    ...(weapon ? [[weapon.name, `Its weapon, ${ENGLISH.tell(cardFacts(weapon, rulesOf(view)))}`] as const] : []),
  ];
}

/** Why an island's foes are worth a detour, if beating them weakens its warden. */
export function wardenLossText({ voyage }: RunView): string | null {
  return voyage?.wardenLoss ? `Each foe beaten takes ${voyage.wardenLoss} life from the warden.` : null;
}

/** "4 foes, 1 elite, 2 camps". */
export function siteCounts({ sites }: IslandView): string {
  const kinds = ["foe", "elite", "event", "chest", "camp", "shrine", "trader"];
  const counted = kinds.map((kind) => [sites.filter((site) => site.kind === kind).length, kind] as const);
  return counted.flatMap(([amount, kind]) => (amount > 0 ? [count(amount, kind)] : [])).join(", ");
}

export function lastsText({ chart }: IslandView): string {
  const lastStep = chart.sinksAt.reduce((latest, step) => Math.max(latest, step));
  return `It sinks in ${count(lastStep, "step")}.`;
}
