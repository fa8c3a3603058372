/** A measured value and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export const Z = 1.96;

/** A rate with Wilson's interval, which stays honest near 0 and 1 and for few trials. */
export function rate(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const spread = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { value: hits / trials, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

/** `a` minus `b`, for two independent rates, with Newcombe's interval. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}
