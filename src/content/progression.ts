import * as v from "valibot";
import { quoted } from "../base/text.ts";
import type { Catalogue } from "../island/expedition/catalogue.ts";
import { PERKS, type PerkName } from "../island/perks.ts";
import { complaint } from "./complaints.ts";
import type { ContentFiles } from "./embedded.ts";
import { checkContent } from "./json.ts";
import { integer, label, type Schema, shortList } from "./primitives.ts";

export interface PowerUp {
  readonly name: string;
  readonly perk: PerkName;
  /** How much of the perk each rank gives. */
  readonly amount: number;
  /** The gold that each rank costs. */
  readonly prices: readonly number[];
}

/** Something that a fresh profile may lack. */
export interface Lockable {
  readonly kind: "stage" | "hero" | "weapon" | "accessory";
  readonly name: string;
}

export interface Achievement {
  readonly name: string;
  /** It is earned when this statistic reaches `target`. */
  readonly statistic: string;
  readonly target: number;
  readonly gold: number;
  readonly unlocks: Lockable | null;
}

const powerUp = v.strictObject({
  name: label,
  perk: v.picklist(Object.keys(PERKS) as PerkName[]),
  amount: integer(1, 100),
  prices: v.pipe(
    shortList(integer(1, 100_000), 1, 9),
    v.check((prices) => prices.every((price, i) => price > (prices[i - 1] ?? 0)), complaint("content-fault-prices")),
  ),
});

export function readPowerUps(files: ContentFiles): PowerUp[] {
  return checkContent("power-ups.json", shortList(powerUp, 1, 99), files.powerUps);
}

/** The names of everything of one kind, in the catalogue's order. */
export function lockableNames(catalogue: Catalogue, kind: Lockable["kind"]): string[] {
  const { stages, heroes, weapons, accessories } = catalogue;
  if (kind === "weapon") return weapons.map(({ base }) => base.name);
  return { stage: stages, hero: heroes, accessory: accessories }[kind].map(({ name }) => name);
}

/** Written as `{ "kind": "hero", "name": "Fisher" }`. */
const lockable = (catalogue: Catalogue): Schema<Lockable> =>
  v.pipe(
    v.strictObject({ kind: v.picklist(["hero", "weapon", "accessory"]), name: label }),
    v.check(
      ({ kind, name }) => lockableNames(catalogue, kind).includes(name),
      ({ input }) => complaint("content-fault-no-unlockable", { kind: input.kind, name: quoted(input.name) }),
    ),
  );

/** `statistics` are the names that an achievement may measure. */
export function readAchievements(
  files: ContentFiles,
  catalogue: Catalogue,
  statistics: readonly string[],
): Achievement[] {
  const achievement = v.pipe(
    v.strictObject({
      name: label,
      statistic: v.picklist(statistics),
      target: integer(1, 1_000_000),
      gold: v.optional(integer(1, 100_000)),
      unlocks: v.optional(lockable(catalogue)),
    }),
    v.check(({ gold, unlocks }) => gold !== undefined || unlocks !== undefined, complaint("content-fault-no-reward")),
    v.transform((entry) => ({ ...entry, gold: entry.gold ?? 0, unlocks: entry.unlocks ?? null })),
  );
  return checkContent("achievements.json", shortList(achievement, 1, 999), files.achievements);
}
