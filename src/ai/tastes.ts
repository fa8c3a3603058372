import { SOUND, type Taste } from "./evaluate.ts";

/** Keener on the opponent's life than is sound, as most people are. It is what `hard` outplays in `normal`. */
export const STEADY: Taste = { ...SOUND, theirLife: 4 };

/** The ways a foe can play. `text` tells the player what to expect. */
export const STYLES = {
  steady: { text: "Weighs attack against defence.", taste: STEADY },
  reckless: {
    text: "Goes for you and ignores your creatures.",
    taste: { ...STEADY, myLife: 0.3, theirLife: 8, theirCreatures: 0.3, reserves: 0.7 },
  },
  guarded: {
    text: "Clears your creatures before it turns on you.",
    taste: { ...STEADY, myLife: 1.5, theirLife: 0.5, theirCreatures: 1.5 },
  },
  cunning: {
    text: "Saves cards and mana for one strong turn.",
    taste: { ...STEADY, reserves: 2.2 },
  },
} satisfies Record<string, { text: string; taste: Taste }>;

export type Style = keyof typeof STYLES;
