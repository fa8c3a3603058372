// A puzzle in JSON. Players keep their own in this form, so it may only ever grow.

import * as v from "valibot";
import { TASKS } from "../ai/puzzle-search.ts";
import { message } from "../base/message.ts";
import { fail, type Result } from "../base/result.ts";
import { sideAbilities, waveCard } from "../content/abilities.ts";
import { complaint } from "../content/complaints.ts";
import { parseJson } from "../content/json.ts";
import { integer, label, type Schema, shortList } from "../content/primitives.ts";
import { goalWith } from "../content/scripts.ts";
import { terrain } from "../content/voyage-values.ts";
import { MOST_ABILITIES, MOST_POWERS } from "../duel/abilities/validity.ts";
import type { CardSpec } from "../duel/card.ts";
import { MOST_ORDERS } from "../duel/fight/script.ts";
import { CLASSIC_RULES, LATEST_RULES } from "../duel/rules.ts";
import { Counter, HAND_LIMIT, LEAST_DRY, MANA_LIMIT, SLOTS } from "../duel/state.ts";
import { MOST_FLOTSAM } from "../island/flotsam.ts";
import type { Diagram, DiagramSide } from "./diagram.ts";
import { type Puzzle, THEMES } from "./puzzle.ts";

export const PUZZLE_BYTES = 256 << 10;
const FORMAT = 1;
const MOST_IN_GRAVE = 200;

const upTo = <T>(item: Schema<T>, most: number): Schema<T[]> => v.optional(shortList(item, 0, most), []);
const orNull = <T>(item: Schema<T>): Schema<T | null> => v.nullish(item, null);
const ofKind = (card: Schema<CardSpec>, wanted: CardSpec["kind"]): Schema<CardSpec> =>
  v.pipe(
    card,
    v.check(({ kind }) => kind === wanted, complaint("puzzle-misplaced-card")),
  );

const counter = integer(0, 0x7fff);
const life = integer(1, 9999);

function sideWith(card: Schema<CardSpec>): Schema<DiagramSide> {
  const creature = v.strictObject({
    card: ofKind(card, "creature"),
    token: v.exactOptional(v.literal(true)),
    damage: v.exactOptional(integer(0, 99)),
    life: v.exactOptional(integer(1, 99)),
    asleep: v.exactOptional(v.literal(true)),
    spent: v.exactOptional(v.literal(true)),
    counter: v.exactOptional(counter),
  });
  const held = v.pipe(
    v.strictObject({ name: label, abilities: sideAbilities, counters: upTo(counter, MOST_ABILITIES) }),
    v.transform((one) => ({ ...one, counters: one.abilities.map((_, i) => one.counters[i] ?? 0) })),
  );
  return v.strictObject({
    life,
    fullLife: life,
    dry: integer(LEAST_DRY, SLOTS),
    slots: upTo(v.nullable(creature), SLOTS),
    grave: upTo(ofKind(card, "creature"), MOST_IN_GRAVE),
    powers: upTo(held, MOST_POWERS),
    counters: upTo(counter, Counter.Slots),
  });
}

function diagramWith(card: Schema<CardSpec>): Schema<Diagram> {
  const side = sideWith(card);
  const tides = v.strictObject({
    levels: shortList(integer(LEAST_DRY, SLOTS), 1, 32),
    surf: integer(0, 9),
    mana: shortList(integer(0, MANA_LIMIT), 1, 32),
  });
  const fight = v.strictObject({
    wave: upTo(v.strictObject({ card, at: integer(1, SLOTS) }), MOST_ORDERS),
    terrain: orNull(terrain),
    goal: orNull(goalWith(card)),
    flotsam: upTo(ofKind(card, "spell"), MOST_FLOTSAM),
    stepped: v.exactOptional(v.literal(true)),
  });
  return v.pipe(
    v.strictObject({
      rules: integer(CLASSIC_RULES, LATEST_RULES),
      round: integer(0, 999),
      seat: v.picklist([0, 1]),
      mana: integer(0, MANA_LIMIT),
      hand: upTo(card, HAND_LIMIT),
      weapon: orNull(ofKind(card, "spell")),
      sides: v.strictTuple([side, side]),
      tides: orNull(tides),
      lastChange: integer(-1, 1),
      fight: orNull(fight),
    }),
    v.check(({ fight, tides, seat }) => !fight || (tides !== null && seat === 0), complaint("puzzle-bad-fight")),
  );
}

/** The shipped puzzles number their cards and a player's own spell them out, so each brings its schema for one. */
export function puzzleWith(card: Schema<CardSpec>): Schema<Puzzle> {
  return v.object({
    id: v.pipe(v.string(), v.regex(/^[\da-f]{12}$/, complaint("puzzle-bad-id"))),
    task: v.picklist(TASKS),
    moves: integer(1, 99),
    theme: orNull(v.picklist(THEMES)),
    foe: orNull(label),
    diagram: diagramWith(card),
  });
}

/** A win that the player missed. */
export interface OwnPuzzle extends Puzzle {
  /** When it became a puzzle, in ISO 8601. */
  readonly found: string;
}

const ownPuzzle: Schema<OwnPuzzle> = v.intersect([
  puzzleWith(waveCard),
  v.object({ found: v.pipe(v.string(), v.isoTimestamp()) }),
]);

/** One line of JSON. */
export const makePuzzle = (puzzle: OwnPuzzle): string => JSON.stringify({ format: FORMAT, ...puzzle });

export function parsePuzzle(text: string, file: string): Result<OwnPuzzle> {
  const head = parseJson(text, file, v.looseObject({ format: integer(1, 999) }));
  if (!head.ok) return head;
  const isNewer = v.is(v.object({ diagram: v.object({ rules: integer(LATEST_RULES + 1, 999) }) }), head.value);
  if (isNewer || head.value.format > FORMAT) return fail([{ file, code: "newer", message: message("puzzle-newer") }]);
  return parseJson(text, file, ownPuzzle);
}
