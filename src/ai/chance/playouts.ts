// What comes of a line in an imagined world, if the game goes on as `normal` would play it.

import type { Random } from "../../base/random.ts";
import { FINISH, type Move } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { refusal } from "../../duel/refusal.ts";
import { copyDuel, type Duel } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import type { Foe } from "../../island/setup.ts";
import { NORMAL_WIDTH } from "../classic/levels.ts";
import { planTurn } from "../classic/plan.ts";
import { foeOpponent } from "../run/foes.ts";
import { follow, type Plan } from "../shortlist.ts";
import { STEADY } from "../styles.ts";
import { throwInstead } from "../tides/flotsam.ts";
import { normalManner } from "../tides/levels.ts";
import { plannerOf } from "../tides/planner.ts";
import { duelFeatures } from "./duel-odds.ts";
import { chanceBy, MODELS } from "./model.ts";

const NORMAL = normalManner(STEADY);
/** Cards can draw each other without end, so a turn is planned afresh only so often. */
const MOST_PLANS = 4;
/** For the same reason, a foe's turn is cut short after so many moves. */
const MOST_FOE_MOVES = 64;

/** The plan of `normal` for whoever is to move in `world`. */
export function normalPlan(view: DuelView, world: Duel): Plan {
  const plans = world.tides ? plannerOf(view).plan(world, NORMAL, 1) : planTurn(view, world, STEADY, NORMAL_WIDTH, 1);
  return plans[0]!;
}

/** What a duel of a run is played against and for. */
export interface Stakes {
  readonly foe: Foe;
  chanceAfter(end: Duel): number;
}

/** Plays lines out from one view. Between two deals all get the same world, so that luck cancels between them. */
export class Playouts {
  private readonly dealt: Duel;
  /** Where the last playout ended. */
  readonly world: Duel;

  /** With `run`, the chance is that of the run which the duel is part of. */
  constructor(
    readonly view: DuelView,
    readonly run: Stakes | null,
    readonly random: Random,
  ) {
    this.dealt = view.blankWorld();
    this.world = view.blankWorld();
  }

  deal(): void {
    this.view.imagine(this.dealt, this.random);
  }

  /** The dealt world after `moves`, as far as they can be made in it. The next call overwrites it. */
  after(moves: readonly Move[]): Duel {
    const { world } = this;
    copyDuel(this.dealt, world);
    for (const move of moves) {
      if (refusal(world, move) !== null) break;
      play(world, move);
    }
    return world;
  }

  /** The chance after `moves` in the dealt world. A run's duel is played to its end, and any other for `rounds`. */
  chanceAfter(moves: readonly Move[], rounds: number): number {
    const world = this.after(moves);
    if (!this.run) return this.playRounds(rounds);
    while (world.winner === null) {
      if (world.active.seat === 0) this.playTurn();
      else this.playFoe();
    }
    return this.run.chanceAfter(world);
  }

  /** The mean of the chances at this seat's next turns, the later counting for more: near ones vary less, far ones are truer. */
  private playRounds(rounds: number): number {
    const { world, view } = this;
    const model = MODELS[world.tides ? "tides" : "classic"];
    const isGoing = (): boolean => world.winner === null;
    if (isGoing() && world.active.seat === view.seat) this.playTurn();
    let sum = 0;
    for (let round = 1; round <= rounds; round++) {
      if (isGoing()) this.playTurn();
      if (!isGoing()) {
        sum += round * Number(world.winner === view.seat);
        continue;
      }
      const plan = normalPlan(view, world);
      sum += round * chanceBy(model, duelFeatures(world, plan.score));
      if (round < rounds) this.playTurn(plan);
    }
    return sum / ((rounds * (rounds + 1)) / 2);
  }

  /** Unlike `normal` it plans again only after a draw, which is several times as quick. */
  private playTurn(first?: Plan): void {
    const { world, view } = this;
    for (let plans = 0; plans < MOST_PLANS && world.winner === null; plans++) {
      const thrown = throwInstead(view, world, STEADY, FINISH);
      if (thrown !== null) play(world, thrown);
      else if (follow(world, (plans === 0 && first ? first : normalPlan(view, world)).moves) === world.active.handSize)
        break;
    }
    if (world.winner === null) play(world, FINISH);
  }

  private playFoe(): void {
    const { world } = this;
    const [foe, view] = [foeOpponent(this.run!.foe), new DuelView(world, 1)];
    for (let moves = 0; world.winner === null && world.active.seat === 1; moves++) {
      play(world, moves < MOST_FOE_MOVES ? foe(view, this.random) : FINISH);
    }
  }
}
