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

/** Solves the equations whose rows end in their right sides. The matrix is positive definite, so no pivot is 0. */
function solve(rows) {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row, i) => row.at(-1) / row[i]);
}

const NEWTON_STEPS = 8;

/** The effect of each cause on the logarithm of the odds of `chances`, by Newton's method. A row has amounts by name. */
export function logistic(rows, chances, penalty) {
  const names = [...new Set(rows.flatMap(Object.keys))].sort();
  const table = rows.map((row) => names.map((name) => row[name] ?? 0));
  let effects = names.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const equations = effects.map((effect, i) => [...names.map((_, j) => (i === j ? penalty : 0)), -penalty * effect]);
    for (const [n, xs] of table.entries()) {
      const chance = 1 / (1 + Math.exp(-xs.reduce((sum, x, i) => sum + x * effects[i], 0)));
      for (let i = 0; i < xs.length; i++) {
        for (let j = 0; j < xs.length; j++) equations[i][j] += xs[i] * xs[j] * chance * (1 - chance);
        equations[i][xs.length] += xs[i] * (chances[n] - chance);
      }
    }
    effects = solve(equations).map((change, i) => effects[i] + change);
  }
  return Object.fromEntries(names.map((name, i) => [name, effects[i]]));
}
