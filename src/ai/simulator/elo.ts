// Ratings for several players at once, by Bradley and Terry's model, of which Elo's scale is one.

import { type Estimate, Z } from "./statistics.ts";

const POINTS = 400 / Math.LN10;
/** Each pair is taken to have drawn one more game, so that a player who never wins has a rating too. */
const PRIOR_WINS = 0.5;
/** Of Newton's method. It gains about one unit of log odds a step on a clean sweep, and then converges at once. */
const STEPS = 50;

/** By Gauss and Jordan. `matrix` is positive definite, so no pivot is zero. */
function inverse(matrix: readonly (readonly number[])[]): number[][] {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (const i of rows.keys()) {
    const pivot = rows[i]!.map((value) => value / rows[i]![i]!);
    for (const [j, row] of rows.entries())
      rows[j] = j === i ? pivot : row.map((value, k) => value - row[i]! * pivot[k]!);
  }
  return rows.map((row) => row.slice(matrix.length));
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * The likeliest ratings, where `wins[i][j]` is how often player `i` beat player `j`. Their mean is 0, and each interval
 * is that of the distance from the mean.
 */
export function ratingsOf(wins: readonly (readonly number[])[]): Estimate[] {
  const players = [...wins.keys()];
  const won = (i: number, j: number): number => (i === j ? 0 : wins[i]![j]! + PRIOR_WINS);
  const games = (i: number, j: number): number => won(i, j) + won(j, i);
  let strengths = players.map(() => 0);
  const chance = (i: number, j: number): number => 1 / (1 + Math.exp(strengths[j]! - strengths[i]!));
  const covariance = (): number[][] => {
    const shared = (i: number, j: number): number => games(i, j) * chance(i, j) * chance(j, i);
    const information = (i: number, j: number): number =>
      i === j ? sum(players.map((k) => shared(i, k))) : -shared(i, j);
    // Games tell only of differences. The share that is added and taken off again pins the mean.
    const pin = 1 / players.length;
    return inverse(players.map((i) => players.map((j) => information(i, j) + pin))).map((row) =>
      row.map((cell) => cell - pin),
    );
  };
  for (let step = 0; step < STEPS; step++) {
    const surplus = players.map((i) => sum(players.map((j) => won(i, j) - games(i, j) * chance(i, j))));
    strengths = covariance().map((row, i) => strengths[i]! + sum(row.map((cell, j) => cell * surplus[j]!)));
  }
  return covariance().map((row, i) => {
    const [value, spread] = [POINTS * strengths[i]!, Z * POINTS * Math.sqrt(row[i]!)];
    return { value, low: value - spread, high: value + spread };
  });
}

/** The difference in Elo points that a win rate stands for. It is infinite at 0 and 1. */
export function eloOf({ value, low, high }: Estimate): Estimate {
  const points = (share: number): number => 400 * Math.log10(share / (1 - share));
  return {
    value: points(value),
    low: value === 0 ? points(0) : points(low),
    high: value === 1 ? points(1) : points(high),
  };
}
