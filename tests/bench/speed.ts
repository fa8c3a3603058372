// How fast the compiled binary plays random duels, its threads' start-up included.

import { report, simulate } from "./measure.ts";

const RUNS = 5;

export default function speed() {
  const runs = Array.from({ length: RUNS }, () =>
    [1, 2].map((threads) =>
      simulate(`example --agents random --games ${400_000 * threads} --seed 1 --threads ${threads}`),
    ),
  );
  const [one, two] = [0, 1].map((i) => Math.max(...runs.map((pair) => pair[i].moves / pair[i].seconds / 1e6)));
  const { moves, games, firstSeatWins } = runs[0][1];
  report("Moves a game", (moves / games).toFixed(1), "92.7");
  report("Won by the first seat", `${((100 * firstSeatWins) / games).toFixed(1)}%`, "57.4%");
  report(`One thread, best of ${RUNS}`, `${one.toFixed(1)} million moves/s`, "at least 10");
  report(
    `Two threads, best of ${RUNS}`,
    `${two.toFixed(1)} million, ${(two / one).toFixed(2)} times`,
    "at least 1.6 times",
  );
}
