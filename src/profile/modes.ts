// How a run of each mode pays, and what its win opens.

import type { Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { gridOf, playedShape, shapeHash } from "../island/grid.ts";
import type { Mode } from "../island/mode.ts";
import type { DuelResult, Run } from "../island/run.ts";
import type { Rank, RunSetup } from "../island/setup.ts";
import type { Profile } from "./profile.ts";
import { winStage } from "./unlocks.ts";
import { climb } from "./voyages.ts";

export interface Progression {
  /** What a warden counts as on maps of the player's choice, or one of two tiles would pay like a whole run. */
  readonly ownWarden: Rank;
  /** A run pays only after such a duel, so that landing and leaving earns nothing. */
  qualifies(result: DuelResult): boolean;
  /** What a run's best pay is remembered under with its seed, then what it was under in earlier releases. */
  paidUnder(setup: RunSetup): string[];
  advance(content: Content, profile: Profile, run: Run): { profile: Profile; opened: Value | null };
}

export const PROGRESSION: Readonly<Record<Mode, Progression>> = {
  expedition: {
    ownWarden: "elite",
    qualifies: () => true,
    // By shape, so that a map under a new name is still the same map. Version 1.0 counted the scenery in.
    paidUnder: ({ chart }) => [playedShape(gridOf(chart.rows)), shapeHash(gridOf(chart.rows))],
    advance: winStage,
  },
  voyage: { ownWarden: "foe", qualifies: ({ won }) => won, paidUnder: ({ map }) => [map], advance: climb },
};
