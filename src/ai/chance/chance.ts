// A chance of winning, from what one seat sees: that of a player as good as `normal`, against one as good or a run's foes.

import { Random } from "../../base/random.ts";
import { effort } from "../../duel/effort.ts";
import type { MaskedDuel } from "../../duel/masked.ts";
import { searchView } from "../../duel/seat-duel.ts";
import type { Foe } from "../../island/setup.ts";
import { runView, type SeatRun } from "../../island/view.ts";
import { candidates, type Moves } from "./candidates.ts";
import { Playouts } from "./playouts.ts";
import { RunOdds } from "./run-odds.ts";

/** The part of a seat's view that a chance depends on. */
export interface Situation {
  readonly duel: { readonly knowledge: MaskedDuel } | null;
  readonly foe: Foe | null;
  readonly run: SeatRun | null;
}

export interface RatedLine {
  readonly moves: Moves;
  readonly chance: number;
}

/** Work is counted in positions copied, and abilities set off. One under the tides takes several times as long. */
const USUAL_WORK = { classic: 600_000, tides: 120_000 };
const ABILITY_WORK = 0.25;
/** How many rounds a duel of two decks is played on for. */
const ROUNDS = { classic: 5, tides: 3 };
/** The share of the work that goes into choosing among lines. The rest measures those that were chosen. */
const CHOOSING = 0.5;
const WORLDS = { least: 12, most: 1000 };
/** Measuring stops once the standard error is below this. */
const PRECISION = 0.01;

const workDone = (): number => effort.copies + ABILITY_WORK * effort.abilities;

/** Weighs lines from one view of a duel, each time with a share of the usual work. */
export class Scales {
  readonly playouts: Playouts;
  private readonly rules: keyof typeof ROUNDS;

  constructor({ duel, foe, run }: Situation, seed: number) {
    const view = searchView(duel!);
    const odds = run && new RunOdds(runView(run), foe);
    this.playouts = new Playouts(
      view,
      odds && { foe: foe!, chanceAfter: (end) => odds.chanceAfter(end) },
      new Random(seed),
    );
    this.rules = view.hasTides ? "tides" : "classic";
  }

  /** Tells when so much more work has been done. */
  private allow(share: number): () => boolean {
    const limit = workDone() + share * USUAL_WORK[this.rules];
    return () => workDone() > limit;
  }

  /** The `wanted` best of `lines`. Each heat drops the worse half, and the early ones look less far ahead. */
  choose(lines: readonly Moves[], wanted: number, share: number): Moves[] {
    const heats = Math.ceil(Math.log2(lines.length / wanted));
    let left = lines.map((moves) => ({ moves, total: 0 }));
    for (let heat = 1; heat <= heats; heat++) {
      const rounds = Math.ceil((ROUNDS[this.rules] * heat) / heats);
      const isSpent = this.allow((CHOOSING * share) / heats);
      for (let worlds = 0; worlds < WORLDS.most && !isSpent(); worlds++) {
        this.playouts.deal();
        for (const line of left) line.total += this.playouts.chanceAfter(line.moves, rounds);
      }
      left = left.sort((a, b) => b.total - a.total).slice(0, Math.max(wanted, Math.ceil(left.length / 2)));
    }
    return left.map(({ moves }) => moves);
  }

  /** The chance after each line, from worlds of their own: those in which a line was chosen would flatter it. */
  measure(lines: readonly Moves[], share: number): RatedLine[] {
    const isSpent = this.allow((1 - CHOOSING) * share);
    const sums = lines.map(() => ({ chances: 0, squares: 0 }));
    let worlds = 0;
    const isSettled = (): boolean =>
      worlds >= 4 * WORLDS.least &&
      sums.every(({ chances, squares }) => squares / worlds - (chances / worlds) ** 2 < worlds * PRECISION ** 2);
    // However dear a world is, there is one.
    const isFarSpent = this.allow(2 * share);
    do {
      this.playouts.deal();
      for (const [i, sum] of sums.entries()) {
        const chance = this.playouts.chanceAfter(lines[i]!, ROUNDS[this.rules]);
        sum.chances += chance;
        sum.squares += chance * chance;
      }
      worlds++;
    } while (worlds < WORLDS.least ? !isFarSpent() : worlds < WORLDS.most && !isSpent() && !isSettled());
    return lines.map((moves, i) => ({ moves, chance: sums[i]!.chances / worlds }));
  }
}

/** From 0 to 1, at any moment of a game. On a run it is the chance of the run. `share` scales the work. */
export function chanceOf(situation: Situation, share = 1, seed = 0): number {
  const { duel, foe, run } = situation;
  if (run?.phase === "over")
    return Number(run.voyage?.won ?? run.duels.some(({ rank, won }) => won && rank === "warden"));
  if (run && run.phase !== "duel") return new RunOdds(runView(run), foe).chance();
  const { winner, seat } = duel!.knowledge;
  return winner === null ? new Scales(situation, seed).measure([[]], share)[0]!.chance : Number(winner === seat);
}

/** The `wanted` best ways to go on with the seat's own turn, the best first. */
export function bestLines(situation: Situation, wanted: number, share = 1, seed = 0): RatedLine[] {
  const scales = new Scales(situation, seed);
  const chosen = scales.choose(candidates(scales.playouts), wanted, share);
  return scales.measure(chosen, share).sort((a, b) => b.chance - a.chance);
}
