import { memoised } from "../base/memo.ts";
import type { Power } from "../duel/abilities/ability.ts";
import type { CardSpec } from "../duel/card.ts";
import { CardIndex } from "../duel/card.ts";
import type { DuelEvent } from "../duel/events.ts";
import type { Terrain } from "../duel/fight/terrain.ts";
import { FINISH } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import { CLASSIC_SIDE, type SideSetup, startDuel, type Table } from "../duel/setup.ts";
import { hasSlot, LEAST_DRY } from "../duel/state.ts";
import { RHYTHMS, type Tides } from "../duel/tides.ts";
import { type Chart, terrainAt } from "./chart.ts";
import { type Flotsam, spellOf } from "./flotsam.ts";
import type { Tile } from "./grid.ts";
import { foeIn } from "./loans.ts";
import { type Perks, withPerks } from "./perks.ts";
import type { Run, RunSink } from "./run.ts";
import { type Foe, isScripted, type Lair, type Site, type Voyage } from "./setup.ts";

/** What the player brings to a duel. */
export interface Fighter {
  readonly life: number;
  readonly deck: readonly CardSpec[];
  readonly wielded: CardSpec;
  readonly perks: Perks;
  /** From relics and boons. */
  readonly powers?: readonly Power[];
  readonly flotsam?: readonly Flotsam[];
}

/** Where a fight takes place. */
export interface Field {
  readonly dry: number;
  readonly tides: Tides | null;
  readonly terrain: Terrain | null;
}

const cardsUnder = memoised((perks: Perks) =>
  memoised((card: CardSpec) => withPerks(perks, card, (perk) => perk.card)),
);

/** The deck as it enters a duel, with what perks make of its cards. */
export function fightingDeck({ deck, perks }: Pick<Fighter, "deck" | "perks">): CardSpec[] {
  return deck.map(cardsUnder(perks));
}

function foeSide(foe: Foe, index: CardIndex): Pick<SideSetup, "mana" | "hand" | "deck" | "weapon"> {
  if (isScripted(foe)) return { mana: 0, hand: 0, deck: [], weapon: null };
  const { mana, hand, deck, weapon } = foe;
  return { mana, hand, deck: deck.map((card) => index.idOf(card)), weapon: weapon && index.idOf(weapon) };
}

/** The table for a fight with `dry` dry slots, under the tide rules if given `tides`. The player has the first seat. */
export function fightTable(
  { life, deck, wielded, perks, powers = [], flotsam = [] }: Fighter,
  foe: Foe,
  dry: number,
  tides?: Tides,
  terrain: Terrain | null = null,
): Table {
  const index = new CardIndex();
  const own: SideSetup = {
    ...CLASSIC_SIDE,
    life,
    dry,
    deck: fightingDeck({ deck, perks }).map((card) => index.idOf(card)),
    weapon: index.idOf(withPerks(perks, wielded, (perk) => perk.weapon)),
    ...(tides && { powers }),
  };
  const other = { ...foeSide(foe, index), life: foe.life, dry, ...(foe.powers && { powers: foe.powers }) };
  const sides = [withPerks(perks, own, (perk) => perk.side), withPerks(perks, other, (perk) => perk.foe)] as const;
  const fight = isScripted(foe) && {
    script: foe.script,
    terrain,
    goal: foe.goal ?? null,
    flotsam: flotsam.map(spellOf),
  };
  return { cards: index.cards, sides, refillsPiles: true, ...(tides && { tides }), ...(fight && { fight }) };
}

/** More life than any turn takes. */
const ENDLESS_LIFE = 10_000;

/** The life that a foe's first turn takes from a player who plays nothing. Null for a foe with a deck, whose turn is luck. */
export function openingDamage(fighter: Fighter, foe: Foe, { dry, tides, terrain }: Field): number | null {
  if (!isScripted(foe) || !tides) return null;
  const duel = startDuel(fightTable({ ...fighter, life: ENDLESS_LIFE, deck: [] }, foe, dry, tides, terrain), 0);
  const events: DuelEvent[] = [];
  for (const _side of duel.sides) if (duel.winner === null) play(duel, FINISH, events);
  return events.reduce((sum, one) => sum + (one.type === "life" && one.seat === 0 ? Math.max(0, -one.change) : 0), 0);
}

export function powersOf({ relics, boons }: Run): Power[] {
  return [...relics, ...boons].flatMap(({ name, abilities }) => (abilities?.length ? [{ name, abilities }] : []));
}

/** The run's flotsam, without what has been thrown in the duel that is under way. */
export function flotsamAtHand({ flotsam, phase }: Run): Flotsam[] {
  return flotsam.filter((_piece, i) => phase.name !== "duel" || !hasSlot(phase.duel.thrown, i));
}

export const LESSONS = ["lanes", "waterline", "surf"] as const;
export type Lesson = (typeof LESSONS)[number];

/** The rule that the present or next duel brings in, on a voyage that teaches. */
export function lessonOf({ setup, results }: Run): Lesson | null {
  return (setup.voyage?.lessons && LESSONS[results.length]) || null;
}

/** Which of a coast's tides a lair has. */
export function rhythmOf({ seed }: Lair): number {
  return seed % RHYTHMS.length;
}

/** The tides of a voyage's fight on a tile with `dry` dry slots. */
export function fightTides(
  { coasts, lesson }: Pick<Voyage, "coasts"> & { readonly lesson: Lesson | null },
  { kind, foe, rhythm }: { readonly kind: Site["kind"]; readonly foe: Foe | null; readonly rhythm: number },
  dry: number,
): Tides {
  const coast = coasts[dry - LEAST_DRY]!;
  const tides = { ...coast[rhythm % coast.length]!, ...foe?.tides };
  if (kind !== "foe" || lesson === null || lesson === "surf") return tides;
  return { ...tides, surf: 0, levels: lesson === "lanes" ? [Math.max(...tides.levels)] : tides.levels };
}

/** The terrain of a voyage's fight on the tile `ground`, or else the foe's own. A duel that teaches ignores the tile. */
export function fightTerrain(lesson: Lesson | null, foe: Foe, chart: Chart, ground: Tile): Terrain | null {
  return isScripted(foe) ? ((lesson === null ? terrainAt(chart, ground) : null) ?? foe.terrain ?? null) : null;
}

/** Starts a duel with the coast and the terrain of the tile `ground`. */
export function startFight(run: Run, lair: Lair, ground: Tile, events: RunSink): void {
  const { life, deck, wielded, perks, setup, tide } = run;
  const dry = tide.drySlots(ground, run.steps);
  const lesson = lessonOf(run);
  const fighter = { life, deck, wielded, perks, powers: powersOf(run), flotsam: run.flotsam };
  const tides = setup.voyage && fightTides({ ...setup.voyage, lesson }, { ...lair, rhythm: rhythmOf(lair) }, dry);
  const terrain = fightTerrain(lesson, lair.foe, tide.chart, ground);
  const { fight, ...laid } = fightTable(fighter, foeIn(lair), dry, tides, terrain);
  const isLast = lair.kind === "warden" && !setup.voyage?.onward[run.leg];
  const table = { ...laid, ...(fight && { fight: { ...fight, isLast } }), rules: run.rules };
  events?.push({ type: "fight", foe: lair.foe.name, dry: table.tides?.levels[0] ?? table.sides[0].dry });
  run.phase = { name: "duel", lair, dry, duel: startDuel(table, lair.seed, events) };
}
