// Least squares, for telling apart causes that come mixed.

const SWEEPS = 150;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function correlation(xs, ys) {
  const covariance = (as, bs) => mean(as.map((a, i) => a * bs[i])) - mean(as) * mean(bs);
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}

/**
 * The effect of each cause on `results`, by coordinate descent. A row lists the causes of its result as pairs of
 * a key and an amount, and amounts of one key add up. `penalty` draws every effect towards 0.
 */
export function ridge(rows, results, penalty) {
  const amounts = new Map();
  for (const [i, row] of rows.entries()) {
    for (const [key, amount] of row) {
      const column = amounts.getOrInsertComputed(key, () => new Map());
      if (amount !== 0) column.set(i, (column.get(i) ?? 0) + amount);
    }
  }
  const columns = [...amounts].map(([key, column]) => ({
    key,
    at: [...column.keys()],
    xs: [...column.values()],
    effect: 0,
  }));
  const left = Float64Array.from(results);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns) {
      const { at, xs } = column;
      let [slope, curve] = [-penalty * column.effect, penalty];
      for (let i = 0; i < at.length; i++) {
        slope += xs[i] * left[at[i]];
        curve += xs[i] * xs[i];
      }
      column.effect += slope / curve;
      for (let i = 0; i < at.length; i++) left[at[i]] -= (xs[i] * slope) / curve;
    }
  }
  return new Map(columns.map(({ key, effect }) => [key, effect]));
}
