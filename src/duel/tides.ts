import { LEAST_DRY, SLOTS } from "./state.ts";

/** The values of the tide rules. A table that has them is played in lanes. */
export interface Tides {
  /** The forecast: the dry slots in each round, starting over after the last. */
  readonly levels: readonly number[];
  /** The damage that a creature gains on either side of the waterline. */
  readonly surf: number;
  /** The mana that a turn brings in each round. The last holds from then on. */
  readonly mana: readonly number[];
  /** The cards that a turn brings. */
  readonly draw: number;
  /** Set if the first seat takes its wounds along to another duel. Only the computer reads it. */
  readonly carriesWounds?: boolean;
}

export const STANDARD_TIDES: Tides = { levels: [5, 4, 3, 2, 3, 4, 5, 6], surf: 2, mana: [3, 4, 5], draw: 2 };

/** How the water moves about a coast's usual level. */
export const RHYTHMS = [
  { name: "rising", steps: [1, 0, -1, 0] },
  { name: "falling", steps: [-1, 0, 1, 0] },
  { name: "choppy", steps: [0, 1, -1] },
  { name: "breaking", steps: [1, 1, 0, -1] },
] as const;

/** The tides of a fight on a tile with `dry` dry slots. Any whole `variant` picks a rhythm. */
export function coastTides(dry: number, variant: number): Tides {
  // The range is shifted, not cut off, so that the water moves on every coast.
  const middle = Math.max(LEAST_DRY + 1, Math.min(SLOTS - 2, dry));
  const { steps } = RHYTHMS[variant % RHYTHMS.length]!;
  const levels = steps.map((step) => middle + step);
  // The wettest coast has a second high tide, but never two rounds running: a hand of land creatures would lie dead.
  const again = levels.at(-1) === LEAST_DRY ? [middle, LEAST_DRY] : [LEAST_DRY, middle];
  return { ...STANDARD_TIDES, levels: dry < middle ? [...levels, ...again] : levels };
}
