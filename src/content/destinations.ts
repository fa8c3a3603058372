import { Random, streamSeed } from "../base/random.ts";
import type { Destination, Stage } from "../island/expedition/catalogue.ts";
import type { RunPlan } from "../island/expedition/generate.ts";
import { type Grid, shapeHash } from "../island/grid.ts";
import type { Content } from "./content.ts";

const DAILY_NAME = /^daily-\d{4}-\d\d-\d\d$/i;

/** The name of a UTC date's daily expedition. */
export function dailyName(date: Date): string {
  return `daily-${date.toISOString().slice(0, 10)}`;
}

/** The date that `dailyName` gives this name, or null. */
export function dateOfDaily(name: string): Date | null {
  const date = new Date(name.slice("daily-".length));
  return DAILY_NAME.test(name) && !Number.isNaN(date.getTime()) && dailyName(date) === name.toLowerCase() ? date : null;
}

/** The built-in stage with this name or title, whatever its letter case. */
export function stageNamed(content: Content, name: string): Stage | undefined {
  const wanted = name.toLowerCase();
  return content.catalogue.stages.find((stage) => stage.name === wanted || stage.title.toLowerCase() === wanted);
}

/** Whether a name belongs to a built-in stage or a daily expedition, so that no map of the player's may take it. */
export function isReserved(content: Content, name: string): boolean {
  return stageNamed(content, name) !== undefined || DAILY_NAME.test(name);
}

export function stageDestination(stage: Stage): Destination {
  return { name: stage.name, title: stage.title, origin: "stage", grid: stage.grid, habitat: stage };
}

/** Where a map file leads. Under a reserved name it is the stage only if it has the stage's shape. */
export function mapDestination(content: Content, name: string, grid: Grid): Destination {
  const stage = stageNamed(content, name);
  if (stage && shapeHash(stage.grid) === shapeHash(grid)) return stageDestination(stage);
  const own = isReserved(content, name) ? `${name}~${shapeHash(grid)}` : name;
  return { name: own, title: own, origin: "own", grid, habitat: content.catalogue.wilds };
}

/** The expedition of a UTC date. It owes nothing to a profile, so it is the same for everyone. */
export function dailyPlan(content: Content, date: Date, name: string): RunPlan {
  const { stages, heroes, weapons, accessories, defaultDifficulty: difficulty } = content.catalogue;
  const map = dailyName(date);
  const seed = streamSeed(0, map);
  const random = new Random(streamSeed(seed, "daily"));
  const stage = random.pick(stages);
  const destination: Destination = {
    ...stageDestination(stage),
    name: map,
    title: `Daily: ${stage.title}`,
    origin: "daily",
  };
  return {
    seed,
    name,
    destination,
    hero: random.pick(heroes),
    difficulty,
    outfit: { perks: {}, weapons, accessories },
  };
}
