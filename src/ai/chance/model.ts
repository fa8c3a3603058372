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
