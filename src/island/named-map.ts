import type { Grid } from "./grid.ts";

/** A map that a run of either mode can be played on. */
export interface NamedMap {
  /** The name its scores are kept under. */
  readonly name: string;
  readonly title: string;
  readonly origin: "stage" | "daily" | "own";
  readonly grid: Grid;
}
