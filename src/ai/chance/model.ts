// The fitted part of a chance of winning. tests/bench/fit-chance.ts writes fitted.json from games by `normal`.

import FITTED from "./fitted.json";

export type ModelName = keyof typeof FITTED;

/** Amounts by name. One that a model has no number for counts for nothing. */
export type Features = Readonly<Record<string, number>>;

/** A logistic regression: the amounts, each times its number, add up to the logarithm of the odds. */
export function chanceBy(numbers: Partial<Features>, features: Features, handicap = 0): number {
  let odds = -handicap;
  for (const name in features) odds += (numbers[name] ?? 0) * features[name]!;
  return 1 / (1 + Math.exp(-odds));
}

export const MODELS: Readonly<Record<ModelName, Features>> = FITTED;

/**
 * Playouts are too gloomy, by a model's `gloom` in the logarithm of the odds: they plan each turn only once, and deal
 * the other hand from all unseen cards, where the real one is what its player could not use.
 */
export function cheered(chance: number, gloom = 0): number {
  return chance / (chance + (1 - chance) * Math.exp(-gloom));
}
