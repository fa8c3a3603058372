// What an island is like, whichever leg it is met on.

import type { Random } from "../../base/random.ts";
import { TERRAIN_KINDS, type TerrainKind } from "../../duel/fight/terrain.ts";
import type { Chart, Geography } from "../chart.ts";
import { type IslandRuleName, islandRule } from "../island-rules.ts";
import { tideOf } from "../tide.ts";
import type { SiteOrder } from "./layout.ts";

export interface Nature {
  readonly rule: IslandRuleName | null;
  /** What it holds beyond what every island of its leg does. */
  readonly sites: readonly SiteOrder[];
  readonly terrain: readonly TerrainKind[];
  /** Steps by which its tide comes later. */
  readonly tide: number;
}

export const PLAIN_NATURE: Nature = { rule: null, sites: [], terrain: TERRAIN_KINDS, tide: 0 };

/** The first of `natures` for whose rule the island has room, with the tiles that this marks. */
export function natureFor(chart: Chart, natures: readonly Nature[], random: Random): Nature & Pick<Geography, "marks"> {
  for (const nature of natures) {
    const { mark } = islandRule(nature.rule);
    const marks = mark ? mark(tideOf(chart), random) : [];
    if (marks) return { ...nature, marks };
  }
  return { ...PLAIN_NATURE, marks: [] };
}
