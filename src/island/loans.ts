// An elite lends its island's warden its first power, until the player beats it.

import type { Tile } from "./grid.ts";
import type { Run, RunSink } from "./run.ts";
import { type Foe, isLair, type Lair, type Loan, type Site } from "./setup.ts";

export function loansOf(sites: readonly Site[]): Loan[] {
  return sites.flatMap((site) => {
    const power = site.kind === "elite" && site.foe.powers?.[0];
    return power ? [{ elite: site.foe.name, tile: site.tile, power }] : [];
  });
}

/** The foe of a lair as it would fight now. */
export function foeIn({ foe, loans = [] }: Lair): Foe {
  return loans.length > 0 ? { ...foe, powers: [...(foe.powers ?? []), ...loans.map(({ power }) => power)] } : foe;
}

/** Takes from the warden what the elite on `tile` has lent it. */
export function recallLoan(run: Pick<Run, "sites" | "tide">, tile: Tile, events: RunSink): void {
  const seat = run.sites.get(run.tide.chart.warden);
  const loan = isLair(seat) && seat.loans?.find((other) => other.tile === tile);
  if (!loan) return;
  run.sites.set(seat.tile, { ...seat, loans: seat.loans!.filter((other) => other !== loan) });
  events?.push({ type: "recalled", warden: seat.foe.name, power: loan.power.name });
}
