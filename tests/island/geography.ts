// Small islands with terrain and a rule, whose foes play a script and fall to one shot of the player's weapon.

import { startRun } from "../../src/island/act.ts";
import { loansOf } from "../../src/island/loans.ts";
import { lair, named, runOn } from "./islands.ts";
import { voyageOf } from "./voyages.ts";

const CUR = named("Cur", { cost: 0, damage: 3, life: 3 });

export function scripted(kind = "foe", more = {}) {
  const script = { formation: [], waves: [[{ card: CUR, at: "open" }]] };
  return { ...lair(kind), foe: { name: "Dummy", life: 10, script, ...more }, offers: [] };
}

/** As `runOn`, for a voyage. Nothing sinks for `lasts` steps. */
export function islandOn(
  rows,
  sites = {},
  { rule = null, marks = [], patches = [], lasts = 40, voyage, ...more } = {},
) {
  const { setup } = runOn(rows, sites, more);
  const others = setup.sites.slice(0, -1);
  const seat = { ...scripted("warden", { name: "King" }), tile: setup.chart.warden, loans: loansOf(others) };
  const sinksAt = setup.chart.sinksAt.map((step) => step && step + lasts);
  return startRun({
    ...setup,
    chart: { ...setup.chart, sinksAt, geography: { rule, marks, patches } },
    sites: [...others, seat],
    voyage: { ...voyageOf(1).voyage, rules: [], onward: [], ...voyage },
  });
}

/** Two ways lead past the foe `f` in the middle: its north is rock, and its west plain land. */
export const YARD = ["XXXXXXX", "XXfXXXX", "XXXXXXX"];
export const ROCK = { kind: "rock", lanes: [4, 5] };
export const CHEST = { kind: "chest", prizes: [{ kind: "pearls", amount: 9 }] };
