import * as v from "valibot";
import { list, type Message, message, type Value } from "../base/message.ts";
import { fail, type Result } from "../base/result.ts";
import { hasControl, hasLength, quoted } from "../base/text.ts";
import { type CardSpec, spell } from "../duel/card.ts";
import type { TraitName } from "../duel/traits.ts";
import { complaint, decodeMessage, encodeMessage } from "./complaints.ts";
import { isDeckList } from "./deck-list.ts";
import { exactly, type Fields, flag, integer, isFields, notArray, pathTo, rule, shown } from "./fields.ts";
import { parseJson } from "./json.ts";
import { relaxed } from "./json-relaxed.ts";

export const DECK_BYTES = 1 << 20;
export const FEWEST_CARDS = 10;
export const MOST_CARDS = 1000;
export const DECK_SIZES = { fewest: FEWEST_CARDS, most: MOST_CARDS };
export const LONGEST_NAME = 20;
const LONGEST_COURSE_NAME = 8;

export const nameRule = (longest: number): Message => message("deck-file-name-rule", { longest });
export const NAME_RULE = nameRule(LONGEST_NAME);

/** How a chat or a web page wraps code. */
export const CODE_FENCE = /^ *(```|~~~)\w*/gm;

const SPELLS = new Map(
  [
    spell("Healer", 5, "mend", 1),
    spell("Relief", 3, "draw", 3),
    spell("Rebirth", 5, "rebirth", 1),
    spell("Dracula", 2, "siphon", 2),
    spell("Traitor", 9, "steal", 1),
  ].map((card) => [card.name, card]),
);
const BONUS_SPELL = "Traitor";

export interface OpenParts {
  readonly title: string;
  readonly author?: string;
  /** The cards that the file defines, whether or not it holds copies of them. */
  readonly own: readonly CardSpec[];
}

export interface Deck {
  /** The creatures, then the spells, in file order. */
  readonly cards: readonly CardSpec[];
  /** Whether the file uses the bonus rules. */
  readonly bonus: boolean;
  /** Set on a deck of the open format, whose cards are in order of cost and name. */
  readonly open?: OpenParts;
}

export function isCardName(name: unknown, longest = LONGEST_NAME): boolean {
  if (typeof name !== "string" || !hasLength(name, longest) || hasControl(name)) return false;
  return /[!-~]/.test(name) || /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name);
}

/**
 * An open deck as strict JSON, or null for any other text. A course deck with a stray "cards" is still one, and is told
 * of that key.
 */
export function openJson(text: string): string | null {
  const { json, keys } = relaxed(text.replace(CODE_FENCE, ""), "cards");
  const hasAny = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
  return hasAny("cards", "own", "title") && !hasAny("creatures", "spells") ? json : null;
}

/** Why a deck of the open format is none for the classic duel. */
export function notForClassic(deck: string): Message {
  return message("deck-file-not-classic", { deck });
}

/** An array whose items are only checked while it is of a size worth checking. */
function section<T>(key: string, item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.lazy((input) =>
    Array.isArray(input) && input.length > MOST_CARDS
      ? v.never(complaint("deck-file-size-section", { subject: quoted(key), ...DECK_SIZES }))
      : v.array(item, notArray(key)),
  );
}

const CREATURE_VALUES = {
  mana_cost: integer("mana_cost", 1, 15),
  damage_points: integer("damage_points", 0, 9),
  life_points: integer("life_points", 1, 9),
  shield: flag("shield"),
  mana_drain: flag("mana_drain"),
  speedy: flag("speedy"),
};

/** The rules that span cards. They look at the raw file, so that they are reported beside each card's own faults. */
function checkAcrossCards(
  file: unknown,
  bonus: boolean,
  report: (fault: Value, ...at: (string | number)[]) => void,
): void {
  if (!isFields(file) || !Array.isArray(file.Creatures) || file.Creatures.length > MOST_CARDS) return;
  const { Creatures: creatures, Spells: spells } = file;
  if (Array.isArray(spells) && spells.length <= MOST_CARDS) {
    const total = creatures.length + spells.length;
    if (total < FEWEST_CARDS || total > MOST_CARDS)
      report(message("deck-file-size", { ...DECK_SIZES, total }), "Creatures");
  }
  const anySpeedy = bonus && creatures.some((creature) => isFields(creature) && "speedy" in creature);
  const firstOfName = new Map<string, Fields>();
  for (const [i, creature] of creatures.entries()) {
    if (!isFields(creature)) continue;
    if (anySpeedy && !("speedy" in creature)) {
      report(message("deck-file-some-speedy"), "Creatures", i);
    }
    if (typeof creature.name !== "string") continue;
    const name = creature.name.normalize();
    const first = firstOfName.get(name);
    if (!first) {
      firstOfName.set(name, { ...creature });
      continue;
    }
    for (const [key, schema] of Object.entries(CREATURE_VALUES)) {
      // A value that is wrong in itself has its own message, and is nothing to hold other copies to.
      if (!v.is(schema, creature[key])) continue;
      if (!v.is(schema, first[key])) first[key] = creature[key];
      if (first[key] === creature[key]) continue;
      const clash = { card: quoted(name), key: quoted(key), found: shown(creature[key]), earlier: shown(first[key]) };
      report(message("deck-file-clash", clash), "Creatures", i, key);
    }
  }
}

function courseDeckSchema(bonus: boolean): v.GenericSchema<unknown, Deck> {
  const spellNames = [...SPELLS.keys()].filter((name) => bonus || name !== BONUS_SPELL);
  const creature = exactly(message("deck-file-a-creature"), {
    name: rule<string>("name", nameRule(LONGEST_COURSE_NAME), (name) => isCardName(name, LONGEST_COURSE_NAME)),
    ...CREATURE_VALUES,
    speedy: v.optional(bonus ? CREATURE_VALUES.speedy : v.never(complaint("deck-file-bonus-key"))),
  });
  const spellName = v.picklist(spellNames, ({ input }) =>
    input === BONUS_SPELL
      ? complaint("deck-file-bonus-spell", { card: quoted(BONUS_SPELL) })
      : complaint("deck-file-wrong", {
          subject: message("deck-file-spell-name"),
          allowed: list(spellNames, "or"),
          found: shown(input),
        }),
  );
  const sections = exactly(message("deck-file-a-deck"), {
    Creatures: section("Creatures", creature),
    Spells: section("Spells", exactly(message("deck-file-a-spell"), { name: spellName })),
  });
  return v.lazy((file) =>
    v.pipe(
      sections,
      v.rawCheck(({ addIssue }) =>
        checkAcrossCards(file, bonus, (fault, ...at) =>
          addIssue({ message: encodeMessage(fault), path: pathTo(...at) }),
        ),
      ),
      v.transform(({ Creatures, Spells }): Deck => {
        const creatures = Creatures.map((entry): CardSpec => {
          const has = { shield: entry.shield, drain: entry.mana_drain, speedy: entry.speedy };
          const traits = (Object.keys(has) as (keyof typeof has & TraitName)[]).filter((trait) => has[trait]);
          const { name, mana_cost: cost, damage_points, life_points: life } = entry;
          // Adding zero turns a written -0 into 0.
          return { kind: "creature", name, cost, damage: damage_points + 0, life, traits, effects: [] };
        });
        const usesBonus = Creatures[0]?.speedy !== undefined || Spells.some(({ name }) => name === BONUS_SPELL);
        return { cards: [...creatures, ...Spells.map(({ name }) => SPELLS.get(name)!)], bonus: usesBonus };
      }),
    ),
  );
}

/** Reads a deck file of the course's format, reporting all of its faults at once. `bonus` allows Traitor and `speedy`. */
export function parseDeck(text: string, file: string, bonus: boolean): Result<Deck> {
  const deck = parseJson(text, file, courseDeckSchema(bonus), (issue) => decodeMessage(issue.message));
  if (deck.ok || (openJson(text) === null && !isDeckList(text))) return deck;
  return fail([{ file, line: 1, column: 1, message: notForClassic(file) }]);
}

/** What the file of a deck of the course's format holds. */
export function courseFileOf({ cards, bonus }: Deck): object {
  const ofKind = (wanted: CardSpec["kind"]): CardSpec[] => cards.filter(({ kind }) => kind === wanted);
  return {
    Creatures: ofKind("creature").map(({ name, cost, damage, life, traits }) => ({
      ...{ name, mana_cost: cost, damage_points: damage, life_points: life },
      ...{ shield: traits.includes("shield"), mana_drain: traits.includes("drain") },
      ...(bonus && { speedy: traits.includes("speedy") }),
    })),
    Spells: ofKind("spell").map(({ name }) => ({ name })),
  };
}
