// The lie of a voyage's island, in words and signs: its rule, its terrain, and what beating each foe would change.

import { list, message, named, type Value } from "../../../base/message.ts";
import type { TerrainKind } from "../../../duel/fight/terrain.ts";
import type { Chart } from "../../../island/chart.ts";
import type { Tile } from "../../../island/grid.ts";
import { ISLAND_RULES, type IslandRuleName, tollAlong } from "../../../island/island-rules.ts";
import { outcomeMessage } from "../../../island/relics.ts";
import { type Foe, isScripted, type Prize } from "../../../island/setup.ts";
import { parseSort, sortText } from "../../../island/sort.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import type { Fact } from "./describe.ts";
import { namedSite } from "./site-text.ts";

export const TERRAIN_GLYPHS: Readonly<Record<TerrainKind, string>> = {
  rock: "^",
  quicksand: "%",
  wreck: "&",
  whirlpool: "S",
};

/** Before the sign of a place that its guard keeps shut. */
export const SHUT_GLYPH = "#";

/** What shows the tiles that a rule is about. */
export const RULE_GLYPHS: Readonly<Partial<Record<IslandRuleName, string>>> = {
  driftwood: "/",
  sluices: "H",
  causeways: "=",
  volcano: "x",
  caves: "U",
  fog: ":",
};

export function islandRuleFact({ geography }: Chart): Fact | null {
  const rule = geography?.rule;
  if (!rule) return null;
  const values = { ...ISLAND_RULES[rule].values, glyph: RULE_GLYPHS[rule] ?? "" };
  return [message(`island-rule-${rule}`), message(`island-rule-about-${rule}`, values as never)];
}

/** What the island's rule would make of following `route`, or "". */
export function tollText({ tide, tile, steps }: RunView, route: readonly Tile[]): Value {
  const toll = tollAlong(tide, tile, route, steps);
  return toll ? message("way-toll", { outcome: outcomeMessage(toll) }) : "";
}

/** The same in one short row. */
export function tollLabel({ tide, tile, steps }: RunView, route: readonly Tile[]): Value {
  const toll = tollAlong(tide, tile, route, steps);
  if (!toll) return "";
  const by = toll.kind === "weaken" ? -toll.amount : toll.amount;
  return message(`way-toll-${toll.kind}`, { change: by > 0 ? `+${by}` : String(by) });
}

/** The goal of a fight that has one, as it stands at the start. */
export function goalFacts(foe: Foe): Fact[] {
  const goal = isScripted(foe) && foe.goal;
  if (!goal) return [];
  const values =
    goal.kind === "outlast" ? { card: "", rounds: goal.rounds } : { card: named(goal.card.name), rounds: goal.slot };
  return [[message("fight-goal"), message(`fight-goal-${goal.kind}`, values)]];
}

/** What beating the foe of a site gives, or "". */
export function spoilsText({ spoils }: SiteView): Value {
  if (!spoils?.kinds.length) return "";
  const { pearls, kinds, sort } = spoils;
  const prize = (kind: Prize["kind"]): Value =>
    kind === "card" ? sortText(parseSort(sort)) : message("spoils-prize", { kind });
  return message("spoils-gives", {
    spoils: list([...kinds.map(prize), message("prize-pearls", { amount: pearls })], "commas"),
  });
}

/** The places beside a tile that a player who stands on it at the step `steps` is too late for. */
function missedBeside({ tide, sites }: RunView, tile: Tile, steps: number): SiteView[] {
  const beside = tide.around[tile]!.flatMap((next) => sites.get(next) ?? []);
  return beside.filter((site) => !site.foe && !site.visited && steps + 1 >= tide.lostAt(site.tile));
}

/** A sentence for each other thing that hangs on beating the foe of a site, for a player who comes by `route`. */
export function stakesOf(view: RunView, { tile, loans }: SiteView, route: readonly Tile[] | null): Value[] {
  const { sites, chart } = view;
  const missed = route
    ? missedBeside(view, tile, view.steps + route.length).filter(
        (site) => site.guard !== null || !route.includes(site.tile),
      )
    : [];
  const guarded = [...sites.values()].filter(({ guard }) => guard === tile);
  const lent = sites.get(chart.warden)?.loans.filter((loan) => loan.tile === tile) ?? [];
  return [
    ...guarded.map(({ kind }) => message("stakes-guards", { kind })),
    ...(missed.length > 0 ? [message("stakes-too-late", { sites: list(missed.map(namedSite), "commas") })] : []),
    ...lent.map(({ power }) => message("stakes-lends", { power: named(power.name) })),
    ...loans.map(({ elite, power }) => message("stakes-borrows", { power: named(power.name), elite: named(elite) })),
  ];
}

/** Who keeps a place shut, or "". */
export function guardText({ sites }: RunView, { guard }: SiteView): Value {
  if (guard === null) return "";
  const lair = sites.get(guard);
  return lair ? message("guard-shuts", { guard: namedSite(lair) }) : message("guard-unseen");
}
