// How the things that packs bring compare with the game's own on the same voyages.

import type { Rank } from "../../island/setup.ts";
import type { VoyageCatalogue } from "../../island/voyage/catalogue.ts";
import { difference, type Estimate, rate, Z } from "../simulator/statistics.ts";
import { cellOf, type Tally } from "../simulator/tally.ts";
import { cardRow, PickCell, relicRow, voyageRoster } from "./voyages.ts";

/** Below this many voyages or duels nothing is judged. */
export const FEWEST_SAMPLES = 20;
/** An interval wholly past `out` is strong or weak, and one wholly within `fair` is fair. */
const WIN_RATE_BANDS = { out: 0.05, fair: 0.2 };
/** These are shares of the life that the game's own foes take. */
const WOUND_BANDS = { out: 0.33, fair: 0.67 };

export interface Judged {
  readonly pack: string;
  readonly kind: "card" | "relic" | Rank;
  readonly name: string;
  /** "shunned" was offered often and never taken. "unmet" was never offered or fought. */
  readonly verdict: "strong" | "weak" | "shunned" | "unmet" | "unsure" | "fair";
  /** The voyages on which it was taken, or the duels against it. */
  readonly samples: number;
  /** The share of those voyages that was won, or the life that a duel cost. */
  readonly measured: Estimate | null;
  /** The same for the game's own things of its kind and rarity, or of its rank and legs. */
  readonly usual: number | null;
}

type Finding = Omit<Judged, "pack" | "kind" | "name">;

function verdictOf({ low, high }: Estimate, { out, fair }: typeof WIN_RATE_BANDS): Judged["verdict"] {
  if (low > out) return "strong";
  if (high < -out) return "weak";
  return low > -fair && high < fair ? "fair" : "unsure";
}

/** Whoever lasts longer takes more, so a prize is held against its like, and not against all voyages. */
function prizeFinding(tally: Tally, row: string, peers: readonly string[]): Finding {
  const sum = (rows: readonly string[], cell: number): number =>
    rows.reduce((total, one) => total + cellOf(tally, one, cell), 0);
  const [offered, samples, held] = [sum([row], PickCell.Offered), sum([row], PickCell.Held), sum(peers, PickCell.Held)];
  const [own, usual] = [rate(sum([row], PickCell.Won), samples), rate(sum(peers, PickCell.Won), held)];
  const figures = { samples, measured: samples > 0 ? own : null, usual: held > 0 ? usual.value : null };
  if (offered === 0) return { verdict: "unmet", ...figures };
  if (samples === 0 && offered >= FEWEST_SAMPLES) return { verdict: "shunned", ...figures };
  const isThin = Math.min(samples, held) < FEWEST_SAMPLES;
  return { verdict: isThin ? "unsure" : verdictOf(difference(own, usual), WIN_RATE_BANDS), ...figures };
}

function woundsFrom(tally: Tally, foes: readonly number[]): { duels: number; mean: number; error: number } {
  const sum = (row: string): number => foes.reduce((total, foe) => total + cellOf(tally, row, foe), 0);
  const duels = sum("foeDuels");
  const mean = sum("foeWounds") / duels;
  const variance = Math.max(0, sum("foeWoundSquares") / duels - mean * mean);
  return { duels, mean, error: Z * Math.sqrt(variance / Math.max(1, duels - 1)) };
}

function foeFinding(tally: Tally, foe: number, peers: readonly number[]): Finding {
  const [own, others] = [woundsFrom(tally, [foe]), woundsFrom(tally, peers)];
  const usual = others.duels > 0 ? others.mean : null;
  if (own.duels === 0) return { verdict: "unmet", samples: 0, measured: null, usual };
  const around = (value: number, by: number): Estimate => ({ value, low: value - by, high: value + by });
  const scale = Math.max(1, others.mean);
  const excess = around((own.mean - others.mean) / scale, Math.hypot(own.error, others.error) / scale);
  const verdict = Math.min(own.duels, others.duels) < FEWEST_SAMPLES ? "unsure" : verdictOf(excess, WOUND_BANDS);
  return { verdict, samples: own.duels, measured: around(own.mean, own.error), usual };
}

export function packVerdicts(catalogue: VoyageCatalogue, tally: Tally): Judged[] {
  const { broughtBy, cards, relics } = catalogue;
  const prizes = (
    kind: "card" | "relic",
    things: readonly { readonly name: string; readonly rarity?: string }[],
    rowOf: (name: string) => string,
  ): Judged[] => {
    const own = things.filter((one) => !broughtBy.has(one));
    return things.flatMap((thing) => {
      const [pack, { name, rarity }] = [broughtBy.get(thing), thing];
      if (pack === undefined) return [];
      const peers = own.filter((one) => one.rarity === rarity).map((one) => rowOf(one.name));
      return { pack, kind, name, ...prizeFinding(tally, rowOf(name), peers) };
    });
  };
  const natives = [...catalogue.foes, ...catalogue.elites, ...catalogue.wardens];
  const roster = voyageRoster(catalogue);
  const foes = natives.flatMap((foe, index): Judged[] => {
    const [pack, kind] = [broughtBy.get(foe), roster[index]!.rank];
    if (pack === undefined) return [];
    const peers = natives.flatMap((one, i) =>
      !broughtBy.has(one) && roster[i]!.rank === kind && one.legs.some((leg) => foe.legs.includes(leg)) ? i : [],
    );
    return [{ pack, kind, name: foe.name, ...foeFinding(tally, index, peers) }];
  });
  return [...prizes("card", cards, cardRow), ...prizes("relic", relics, relicRow), ...foes];
}
