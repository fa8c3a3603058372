// What a tally of runs says about a map.

import type { Level } from "../levels.ts";
import { type RunsReport, runsReportOf } from "../run/runs-report.ts";
import type { JobResult } from "../simulator/pool.ts";
import { type RunJob, roster } from "./runs.ts";

/** `simulate --map --json` prints this as it stands. */
export interface MapReport extends RunsReport {
  readonly seed: number;
  readonly map: string;
  readonly title: string;
  readonly hero: string;
  readonly difficulty: string;
  readonly agent: Level;
}

export function mapReportOf({ plan, level }: RunJob, result: JobResult): MapReport {
  const { seed, destination, hero, difficulty } = plan;
  const subject = {
    seed,
    map: destination.name,
    title: destination.title,
    hero: hero.name,
    difficulty: difficulty.name,
  };
  return runsReportOf({ ...subject, agent: level }, roster(plan), result);
}
