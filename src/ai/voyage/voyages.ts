// Plays voyages for the simulator, and counts what was offered and chosen on them.

import { streamSeed } from "../../base/random.ts";
import type { Action } from "../../island/notation.ts";
import { hasWon } from "../../island/score.ts";
import { type Keepsake, type Prize, plainName, type Rank, type RunSetup, thingOf } from "../../island/setup.ts";
import type { RunView } from "../../island/view.ts";
import type { VoyageCatalogue } from "../../island/voyage/catalogue.ts";
import { generateVoyage, type VoyagePlan } from "../../island/voyage/generate.ts";
import type { Level } from "../levels.ts";
import { OPPONENTS } from "../opponents.ts";
import { type Pilot, playRun } from "../run/pilot.ts";
import { blankTally, countRun, type RunDealing } from "../run/run-tally.ts";
import { type BatchPlayer, bump, type Tally } from "../simulator/tally.ts";
import { VOYAGE_NAVIGATORS } from "./navigator.ts";

/** Each voyage has a seed of its own, made from the plan's. */
export interface VoyageJob {
  readonly kind: "voyages";
  readonly catalogue: VoyageCatalogue;
  readonly plan: VoyagePlan;
  readonly level: Level;
}

export function voyagePilot(level: Level): Pilot {
  return { navigator: VOYAGE_NAVIGATORS[level], duellist: OPPONENTS[level] };
}

export function voyageOf({ catalogue, plan }: Pick<VoyageJob, "catalogue" | "plan">, game: number): RunSetup {
  return generateVoyage(catalogue, { ...plan, seed: streamSeed(plan.seed, "simulate", game) });
}

/** Everyone who may be met on a voyage. A tally numbers foes in this order. */
export function voyageRoster({ foes, elites, wardens }: VoyageCatalogue): RunDealing[] {
  const ranks: [Rank, typeof foes][] = [
    ["foe", foes],
    ["elite", elites],
    ["warden", wardens],
  ];
  return ranks.flatMap(([rank, natives]) => natives.map((foe) => ({ rank, foe })));
}

/** A tally has a row for each card, relic, piece of flotsam, charm and choice at an event, with these cells. The last two count voyages. */
export const PickCell = { Offered: 0, Picked: 1, Held: 2, Won: 3 } as const;

export const cardRow = (name: string): string => `card ${name}`;
export const relicRow = (name: string): string => `relic ${name}`;
export const keepsakeRow = (kind: Keepsake["kind"], name: string): string => `${kind} ${name}`;
export const choiceRow = (event: string, label: string): string => `choice ${event}: ${label}`;

function rowOf(prize: Prize): string | null {
  if (prize.kind === "card") return cardRow(plainName(prize.card));
  if (prize.kind === "flotsam" || prize.kind === "charm") return keepsakeRow(prize.kind, thingOf(prize).name);
  return prize.kind === "accessory" ? relicRow(prize.accessory.name) : null;
}

/** What the player may choose from, by index. A ware counts only if there are pearls for it. */
function rowsOnOffer({ event, choices, pearls }: RunView): (string | null)[] {
  if (event) return event.choices.map(({ label, available }) => (available ? choiceRow(event.name, label) : null));
  return choices.map(({ prize, price, available }) => (available && (price ?? 0) <= pearls ? rowOf(prize) : null));
}

/** What a purchase can lead to before the trade goes on. */
const ASIDES: readonly RunView["phase"][] = ["pick", "form", "charm", "drop"];

/** Notes the choices of one voyage. */
export class Picks {
  private readonly picked = new Set<string>();
  /** A trader's wares are counted once, at the first look. */
  private wasTrading = false;

  constructor(private readonly tally: Tally) {}

  private count(row: string, cell: number): void {
    this.tally[row] ??= [];
    bump(this.tally[row], cell);
  }

  note(view: RunView, action: Action): void {
    const rows = rowsOnOffer(view);
    for (const row of this.wasTrading ? [] : rows) if (row) this.count(row, PickCell.Offered);
    if (!ASIDES.includes(view.phase)) this.wasTrading = view.phase === "trader" && action.verb !== "leave";
    const row = (action.verb === "take" || action.verb === "buy") && rows[action.index];
    if (!row) return;
    this.count(row, PickCell.Picked);
    this.picked.add(row);
  }

  close(won: boolean): void {
    for (const row of this.picked) {
      this.count(row, PickCell.Held);
      if (won) this.count(row, PickCell.Won);
    }
  }
}

export function voyagePlayer(job: VoyageJob, { navigator, duellist }: Pilot = voyagePilot(job.level)): BatchPlayer {
  const foes = voyageRoster(job.catalogue);
  return (first, count, witness) => {
    const tally = blankTally();
    for (let game = first; game < first + count; game++) {
      const picks = new Picks(tally);
      const noting: Pilot["navigator"] = (view, random) => {
        const action = navigator(view, random);
        picks.note(view, action);
        return action;
      };
      const actions: Action[] = [];
      const played = playRun(voyageOf(job, game), { navigator: noting, duellist }, actions);
      witness?.({ game, dealt: played.run.setup, actions });
      countRun(tally, played, foes);
      picks.close(hasWon(played.run));
    }
    return tally;
  };
}
