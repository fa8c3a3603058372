// A chance of winning, from what one seat sees: that of a player as good as `normal`, against one as good or a run's foes.

import { Random } from "../../base/random.ts";
import { effort } from "../../duel/effort.ts";
import type { MaskedDuel } from "../../duel/masked.ts";
import { searchView } from "../../duel/seat-duel.ts";
import type { Foe } from "../../island/setup.ts";
import { runView, type SeatRun } from "../../island/view.ts";
import { candidates, type Moves } from "./candidates.ts";
import { cheered, MODELS, type ModelName } from "./model.ts";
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
  /** The standard error of its lead over the first of the lines that it was measured with. */
  readonly error: number;
}

/** Work is counted in positions copied, and abilities set off. One under the tides takes several times as long. */
const USUAL_WORK = { classic: 900_000, tides: 200_000 };
const ABILITY_WORK = 0.5;
/** How many rounds a duel of two decks is played on for. */
const ROUNDS = { classic: 5, tides: 3 };
/** The share of the work that goes into choosing among lines. The rest measures those that were chosen. */
const CHOOSING = 0.5;
/** Beyond that, the most that goes into drafting lines. The game's own cards need far less. */
export const DRAFTING = 0.25;
/** How many worlds a line is tried in. It gets fewer than `least` only where cards make each very dear. */
const WORLDS = { least: 12, most: 1000 };
/** Measuring stops once the standard error is below this. */
const PRECISION = 0.01;

const SURPRISE = 0.5;

const workDone = (): number => effort.copies + ABILITY_WORK * effort.abilities;

class Sample {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): number {
    return this.sum / this.count;
  }

  /** The standard error of the mean. It allows for one surprise, so that a few values which agree prove little. */
  get error(): number {
    return Math.sqrt(this.squares - this.count * this.mean ** 2 + SURPRISE ** 2) / this.count;
  }
}

/** Weighs lines from one view of a duel, each time with a share of the usual work. */
export class Scales {
  readonly playouts: Playouts;
  private readonly rules: keyof typeof ROUNDS;
  private readonly model: ModelName;

  constructor({ duel, foe, run }: Situation, seed: number) {
    const view = searchView(duel!);
    const odds = run && new RunOdds(runView(run), foe);
    this.playouts = new Playouts(
      view,
      odds && { foe: foe!, chanceAfter: (end) => odds.chanceAfter(end) },
      new Random(seed),
    );
    this.rules = view.hasTides ? "tides" : "classic";
    this.model = odds?.model ?? this.rules;
  }

  /** Tells when so much more work has been done. */
  allow(share: number): () => boolean {
    const limit = workDone() + share * USUAL_WORK[this.rules];
    return () => workDone() > limit;
  }

  /** The `wanted` best of `lines`. Each heat drops the worse half, and the early ones look less far ahead. */
  choose(lines: readonly Moves[], wanted: number, share: number): Moves[] {
    const heats = Math.ceil(Math.log2(lines.length / wanted));
    let left = lines.map((moves) => ({ moves, total: 0 }));
    const isAllSpent = this.allow(CHOOSING * share);
    for (let heat = 1; heat <= heats; heat++) {
      const rounds = Math.ceil((ROUNDS[this.rules] * heat) / heats);
      const isSpent = this.allow((CHOOSING * share) / heats);
      for (let worlds = 0; worlds < WORLDS.most && !isSpent() && !isAllSpent(); worlds++) {
        this.playouts.deal();
        for (const line of left) line.total += this.playouts.chanceAfter(line.moves, rounds);
      }
      left = left.sort((a, b) => b.total - a.total).slice(0, Math.max(wanted, Math.ceil(left.length / 2)));
    }
    return left.map(({ moves }) => moves);
  }

  /** The chance after each line, from worlds of their own: those in which a line was chosen would flatter it. */
  measure(lines: readonly Moves[], share: number): RatedLine[] {
    const [isSpent, isOverspent] = [this.allow((1 - CHOOSING) * share), this.allow(share)];
    const samples = lines.map(() => ({ chance: new Sample(), lead: new Sample() }));
    const isDone = (worlds: number): boolean => {
      if (worlds < WORLDS.least) return isOverspent();
      const isSettled = samples.every(({ chance }) => chance.error < PRECISION);
      return isSettled || worlds === WORLDS.most || isSpent();
    };
    for (let worlds = 0; worlds === 0 || !isDone(worlds); worlds++) {
      this.playouts.deal();
      const chances = lines.map((moves) => this.playouts.chanceAfter(moves, ROUNDS[this.rules]));
      for (const [i, { chance, lead }] of samples.entries()) {
        chance.add(chances[i]!);
        lead.add(chances[i]! - chances[0]!);
      }
    }
    return samples.map(({ chance, lead }, i) => ({
      moves: lines[i]!,
      chance: cheered(chance.mean, MODELS[this.model].gloom),
      error: lead.error,
    }));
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
  const chosen = scales.choose(candidates(scales.playouts, [], scales.allow(DRAFTING * share)), wanted, share);
  return scales.measure(chosen, share).sort((a, b) => b.chance - a.chance);
}
