import type { Taste } from "./evaluate.ts";

export const STEADY: Taste = { myLife: 1, theirLife: 1, myCreatures: 1, theirCreatures: 1, reserves: 1 };

/** The ways a foe can play. `text` tells the player what to expect. */
export const STYLES = {
  steady: { text: "Weighs attack against defence.", taste: STEADY },
  reckless: {
    text: "Goes for you and ignores your creatures.",
    taste: { ...STEADY, myLife: 0.3, theirLife: 2, theirCreatures: 0.2, reserves: 0.7 },
  },
  guarded: {
    text: "Clears your creatures before it turns on you.",
    taste: { ...STEADY, myLife: 1.5, theirLife: 0.3, theirCreatures: 1.6 },
  },
  cunning: {
    text: "Saves cards and mana for one strong turn.",
    taste: { ...STEADY, reserves: 1.8 },
  },
} satisfies Record<string, { text: string; taste: Taste }>;

export type Style = keyof typeof STYLES;
