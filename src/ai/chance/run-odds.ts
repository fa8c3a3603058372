// The chance of winning a run, from outside its duels or from the end of the one that is under way.

import { type Duel, slotCount } from "../../duel/state.ts";
import { type Foe, isScripted } from "../../island/setup.ts";
import type { DuelSummary, RunView } from "../../island/view.ts";
import { chanceBy, type Features, MODELS, type ModelName } from "./model.ts";
import { woundsFromWarden } from "./warden-trial.ts";

/** The islands whose wardens a voyage is won by. On the fourth, the chance is that of beating its own. */
const ISLANDS = 3;
/** In life, what a piece of flotsam is worth. */
const FLOTSAM = 5;
/** In the logarithm of the odds, what it is to miss a fight's spoils. */
const MISSED = 0.25;

/** Life and wounds count by their ratio to the usual. The last few points do not count for endlessly much. */
const against = (usual: number, life: number): number => Math.log((life + 5) / (usual + 5));

/** What a warden would take, going by the duels so far and by a few usual ones. */
function woundsSoFar({ duels }: RunView): number {
  const inFoes = ({ rank }: DuelSummary): number => ({ foe: 1, elite: 2.5, warden: 3.5 })[rank];
  const lost = duels.reduce((sum, { lifeLost }) => sum + lifeLost, 20);
  return (3.5 * lost) / duels.reduce((sum, duel) => sum + inFoes(duel), 5);
}

export class RunOdds {
  readonly model: ModelName;
  /** Those that are still to beat. A duel that is under way counts as won, here and in all features. */
  readonly wardens: number;
  /** Whether this island's warden is beaten. */
  private readonly isSailing: boolean;
  private readonly warden: Foe;
  private readonly situation: Features;

  /** `foe` is the one that is being fought, or was fought last. */
  constructor(
    private readonly view: RunView,
    foe: Foe | null,
  ) {
    const { voyage, sites, chart, phase, here } = view;
    const seat = sites.get(chart.warden);
    this.warden = seat?.foe ?? foe!;
    this.isSailing = !seat?.foe || (phase === "duel" && here!.kind === "warden");
    this.model = !voyage ? "expedition" : isScripted(this.warden) ? "voyage" : "voyage-rules-2";
    const islands = voyage ? Math.max(1, Math.min(ISLANDS, voyage.legs) - voyage.leg) : 1;
    this.wardens = islands - Number(this.isSailing);
    this.situation = this.wardens === 0 ? {} : this.survey();
  }

  private get stage(): string {
    return `${this.wardens} ${this.isSailing ? "over the sea" : "to beat"}`;
  }

  /** What is left of the island: the share of the tide's time, its foes, and whether it has a camp. */
  private ahead(): Features {
    const { sites, steps, chart, here, phase } = this.view;
    const left = [...sites.values()].filter(
      ({ tile, visited }) => !visited && !(phase === "duel" && tile === here!.tile),
    );
    return {
      time: Math.max(0, 1 - steps / chart.sinksAt.reduce((a, b) => Math.max(a, b), 1)),
      foes: Math.min(1, left.filter(({ foe }) => foe).length / 6),
      camp: Number(left.some(({ kind }) => kind === "camp")),
    };
  }

  /** All that no duel changes. */
  private survey(): Features {
    const { view, stage } = this;
    // Under rules 2 a warden weakens as its island is cleared, so the duels so far tell more than a trial.
    const wounds = this.model === "voyage-rules-2" ? woundsSoFar(view) : woundsFromWarden(view, this.warden);
    const isSpoilsDue = Boolean(view.here?.foe);
    const danger = against(30, wounds);
    return {
      always: 1,
      [stage]: 1,
      danger,
      lastDanger: this.wardens === 1 && !this.isSailing ? danger : 0,
      pastDanger: this.isSailing ? danger : 0,
      fullLife: against(40, view.maxLife),
      spoilsDue: Number(isSpoilsDue),
      eliteSpoilsDue: Number(isSpoilsDue && view.here!.kind === "elite"),
      pearls: Math.tanh(view.pearls / 100),
      ...(!this.isSailing && this.ahead()),
      ...(view.voyage && {
        depth: view.voyage.depth / 10,
        relics: view.accessories.length / 5,
      }),
    };
  }

  /** With so much life and flotsam. */
  features(life = this.view.life, flotsam = this.view.flotsam.length): Features {
    // A crossing heals about half of all wounds.
    const rested = this.isSailing ? (life + this.view.maxLife) / 2 : life;
    const health = against(30, rested + FLOTSAM * flotsam);
    const { time = 1, danger } = this.situation;
    // It grows as the warden comes near, and with what the warden would take beyond the life that there is.
    const peril = (1 - time) * Math.log1p(Math.exp(2 * (danger! - health)));
    return {
      ...this.situation,
      health,
      lateHealth: health / this.wardens,
      peril,
      earlyDanger: this.isSailing ? 0 : time * danger!,
    };
  }

  /** After the duel that was under way has ended as `end`. */
  featuresAfter({ sides: [{ life, lifeGained }], fight, thrown }: Duel): Features {
    return this.features(Math.max(1, life - lifeGained), (fight?.flotsam.length ?? 0) - slotCount(thrown));
  }

  /** Outside a duel. */
  chance(): number {
    return this.wardens === 0 ? 1 : chanceBy(MODELS[this.model], this.features());
  }

  chanceAfter(end: Duel): number {
    if (end.winner !== 0 || this.wardens === 0) return Number(end.winner === 0);
    return chanceBy(MODELS[this.model], this.featuresAfter(end), end.missed ? MISSED : 0);
  }
}
