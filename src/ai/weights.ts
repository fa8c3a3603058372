/** How much a player cares for each part of a position, where 1 is what wins most often. */
export interface Weights {
  readonly myLife: number;
  readonly theirLife: number;
  readonly myCreatures: number;
  readonly theirCreatures: number;
  /** Cards in hand and saved mana. */
  readonly reserves: number;
}

export const SOUND: Weights = { myLife: 1, theirLife: 1, myCreatures: 1, theirCreatures: 1, reserves: 1 };
