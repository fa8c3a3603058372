import { SOUND, type Weights } from "./weights.ts";

/** Keener on the opponent's life than is sound, as most people are. It is what `hard` outplays in `normal`. */
export const STEADY: Weights = { ...SOUND, theirLife: 4 };

/** The ways a foe can play. */
export const STYLES = {
  steady: { weights: STEADY },
  reckless: {
    weights: { ...STEADY, myLife: 0.3, theirLife: 8, theirCreatures: 0.3, reserves: 0.7 },
  },
  guarded: {
    weights: { ...STEADY, myLife: 1.5, theirLife: 0.5, theirCreatures: 1.5 },
  },
  cunning: {
    weights: { ...STEADY, reserves: 2.2 },
  },
} satisfies Record<string, { weights: Weights }>;

export type PlayStyle = keyof typeof STYLES;
