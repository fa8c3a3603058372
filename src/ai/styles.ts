import { SOUND, type Weights } from "./weights.ts";

/** Keener on the opponent's life than is sound, as most people are. It is what `hard` outplays in `normal`. */
export const STEADY: Weights = { ...SOUND, theirLife: 4 };

/** The ways a foe can play. `text` tells the player what to expect. */
export const STYLES = {
  steady: { text: "Weighs attack against defence.", weights: STEADY },
  reckless: {
    text: "Goes for you and ignores your creatures.",
    weights: { ...STEADY, myLife: 0.3, theirLife: 8, theirCreatures: 0.3, reserves: 0.7 },
  },
  guarded: {
    text: "Clears your creatures before it turns on you.",
    weights: { ...STEADY, myLife: 1.5, theirLife: 0.5, theirCreatures: 1.5 },
  },
  cunning: {
    text: "Saves cards and mana for one strong turn.",
    weights: { ...STEADY, reserves: 2.2 },
  },
} satisfies Record<string, { text: string; weights: Weights }>;

export type PlayStyle = keyof typeof STYLES;
