// A voyage's code holds the plan that it was dealt from, and a fingerprint of what came of that. So it needs no version
// number: it is good wherever the game deals the same voyage again.

import * as v from "valibot";
import { makeCodeWord, parseCodeWord } from "../base/code-word.ts";
import { hashText } from "../base/hash.ts";
import { type Message, message } from "../base/message.ts";
import { MAX_SEED } from "../base/random.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { squeeze, unsqueeze } from "../base/squeeze.ts";
import type { Content } from "../content/content.ts";
import { dailyName, stageNamed } from "../content/destinations.ts";
import { isFields } from "../content/fields.ts";
import { label, shortList } from "../content/primitives.ts";
import { dailyVoyagePlan, dateOfDailyVoyage } from "../content/voyage-plans.ts";
import { Game } from "../game/game.ts";
import { type GameSetup, runStart } from "../game/setup.ts";
import { LARGEST_SIDE, rowsOf } from "../island/grid.ts";
import { addPerks } from "../island/perks.ts";
import { namedIslands, type RunSetup, rulesVersionOf } from "../island/setup.ts";
import { LEGS } from "../island/voyage/catalogue.ts";
import { generateVoyage, type VoyagePlan } from "../island/voyage/generate.ts";
import { perksAt } from "../profile/power-ups.ts";
import { claimedIslands, mechanicsOf } from "../store/dealt.ts";
import { contentDealing, MOST_PACKS } from "../store/packs/library.ts";
import type { DataTree } from "../store/tree.ts";

const DAY = 86_400_000;
const KINDS = ["usual", "lessons", "daily"] as const;

/** How many values each of a code's figures can take. `seed` is a daily's day, and `outfit` the hash of a hero and deck. */
const RANGES = { fingerprint: 1 << 24, kind: KINDS.length, seed: MAX_SEED + 1, outfit: 64, depth: 32 };
type Figures = Record<keyof typeof RANGES, number>;
const FIGURES = Object.keys(RANGES) as (keyof Figures)[];

const rows = v.pipe(
  shortList(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LARGEST_SIDE)), 1, LARGEST_SIDE),
  v.check((all) => all.every((row) => row.length === all[0]!.length)),
);
/** What few voyages have: their packs, and the islands that their player named. A stage needs no rows. */
const extrasSchema = v.tuple([
  shortList(v.tuple([label, label, label]), 0, MOST_PACKS),
  shortList(v.tuple([label, v.optional(rows)]), 0, LEGS),
]);
type Extras = v.InferOutput<typeof extrasSchema>;

/** The figures, the power-ups' ranks and the unlocks are the digits of one number, so a new profile's code is shortest. */
const radicesOf = ({ powerUps, voyage }: Content): bigint[] =>
  [...Object.values(RANGES), ...powerUps.map(({ prices }) => prices.length + 1), ...voyage.unlocks.map(() => 2)].map(
    BigInt,
  );

const outfitOf = (hero: string, deck: string): number => (hashText(`${hero}:${deck}`) >>> 0) % RANGES.outfit;

function fingerprintOf(setup: RunSetup): number {
  const inOrder = (_key: string, value: unknown): unknown =>
    isFields(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  const text = JSON.stringify([rulesVersionOf(setup), mechanicsOf({ ...setup, name: "" })], inOrder);
  return Bun.hash.crc32(text) % RANGES.fingerprint;
}

function digitsOf(content: Content, setup: RunSetup): number[] {
  const { deck, depth, lessons, unlocks } = setup.voyage!;
  const date = dateOfDailyVoyage(setup.map);
  const figures: Figures = {
    fingerprint: fingerprintOf(setup),
    kind: KINDS.indexOf(date ? "daily" : lessons ? "lessons" : "usual"),
    seed: date ? Math.max(0, Math.floor(date.getTime() / DAY)) : setup.seed,
    outfit: outfitOf(setup.hero, deck),
    depth,
  };
  const head = FIGURES.map((name) => figures[name]);
  if (date) return head;
  const ranks = content.powerUps.map(({ perk, amount }) => Math.max(0, Math.round((setup.perks[perk] ?? 0) / amount)));
  return [...head, ...ranks, ...content.voyage.unlocks.map(({ name }) => Number(unlocks.includes(name)))];
}

function extrasOf(content: Content, setup: RunSetup): unknown[][] {
  const islands = setup.origin === "own" ? namedIslands(setup) : [];
  return [
    (setup.voyage!.packs ?? []).map(({ name, version, hash }) => [name, version, hash]),
    islands.map(({ map, chart }) => (stageNamed(content, map) ? [map] : [map, chart.rows])),
  ];
}

/** Null for what no code can deal: another kind of game, a voyage of earlier rules, or maps too large for one. */
export function voyageCodeOf(content: Content, start: GameSetup): string | null {
  if (start.kind !== "voyage" || start.rules !== rulesVersionOf(start.setup)) return null;
  const radices = radicesOf(content);
  const hex = digitsOf(content, start.setup)
    .reduceRight((sum, digit, i) => sum * radices[i]! + BigInt(digit), 0n)
    .toString(16);
  const number = Buffer.from(hex.length % 2 === 0 ? hex : `0${hex}`, "hex");
  const extras = extrasOf(content, start.setup);
  const tail = extras.flat().length > 0 ? squeeze(extras) : [];
  return makeCodeWord("voyage", Uint8Array.from([number.length, ...number, ...tail]));
}

interface Decoded extends Figures, Pick<VoyagePlan, "perks" | "unlocks"> {
  readonly extras: Extras;
}

function decode(content: Content, bytes: Uint8Array): Decoded | null {
  const end = 1 + (bytes[0] ?? 0);
  const extras = v.safeParse(extrasSchema, end < bytes.length ? unsqueeze(bytes.subarray(end)) : [[], []]);
  if (!extras.success) return null;
  let number = BigInt(`0x0${Buffer.from(bytes.subarray(1, end)).toString("hex")}`);
  const digits = radicesOf(content).map((radix) => {
    const digit = Number(number % radix);
    number /= radix;
    return digit;
  });
  const figures = Object.fromEntries(FIGURES.map((name) => [name, digits.shift()])) as Figures;
  const perks = addPerks(...content.powerUps.map((powerUp) => perksAt(powerUp, digits.shift()!)));
  const unlocks = content.voyage.unlocks.filter((_, i) => digits[i] === 1).map(({ name }) => name);
  return { ...figures, perks, unlocks, extras: extras.output };
}

/** Usually one: several heroes or decks may have one hash. */
function plansOf(content: Content, decoded: Decoded, name: string): VoyagePlan[] {
  const { kind, seed, depth, perks, unlocks, outfit, extras } = decoded;
  if (KINDS[kind] === "daily") return [dailyVoyagePlan(content, new Date(seed * DAY), name)];
  const named = extras[1].map(([map, own]) => {
    const stage = stageNamed(content, map);
    return { map, rows: own ?? (stage ? rowsOf(stage.grid) : []) };
  });
  const islands = named.every((island) => island.rows.length > 0) && claimedIslands(content, named);
  if (!islands || depth > content.voyage.depths.length) return [];
  const plan = { seed, name, depth, perks, unlocks, lessons: KINDS[kind] === "lessons" };
  return content.voyage.heroes.flatMap((hero) =>
    hero.decks
      .filter((deck) => outfitOf(hero.name, deck.name) === outfit)
      .map((deck) => ({ ...plan, hero, deck, ...(islands.length > 0 && { islands }) })),
  );
}

/** Deals the voyage of a code to the player `name`, owing nothing to their profile. */
export function sailCode(tree: DataTree, text: string, name: string, today: Date): Result<Game, Message> {
  const bytes = parseCodeWord("voyage", text);
  if (!bytes.ok) return bytes;
  const decoded = decode(tree.content, bytes.value);
  if (!decoded) return fail(message("code-other-version"));
  if (KINDS[decoded.kind] === "daily" && decoded.seed * DAY > today.getTime())
    return fail(message("code-daily-to-come"));
  const stamps = decoded.extras[0].map(([pack, version, hash]) => ({ name: pack, version, hash }));
  const content = contentDealing(tree, stamps);
  if (!content.ok) return fail(message("code-needs-pack", { why: content.error }));
  const setup = plansOf(content.value, decoded, name)
    .map((plan) => generateVoyage(content.value.voyage, plan))
    .find((dealt) => fingerprintOf(dealt) === decoded.fingerprint);
  if (!setup) return fail(message("code-other-version"));
  // Today's daily is sailed as the daily, or its code would be a way to scout it.
  const date = dateOfDailyVoyage(setup.map);
  return ok(Game.begin(runStart(setup), date && dailyName(date) === dailyName(today) ? {} : { challenge: true }));
}
