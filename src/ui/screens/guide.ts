// How to play. Rules that have a table or a constant are read from it.

import { message, type Value } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import { traitName, traitRule } from "../../duel/card.ts";
import { GOAL_KINDS } from "../../duel/fight/goals.ts";
import { TERRAIN_KINDS } from "../../duel/fight/terrain.ts";
import { DECK_RULES, FIGHT_RULES, rulesOfVersion } from "../../duel/rules.ts";
import { HAND_LIMIT, INLAND_DRY, LEAST_DRY, MANA_LIMIT, SLOTS, STAT_LIMIT } from "../../duel/state.ts";
import { STANDARD_TIDES } from "../../duel/tides.ts";
import { TRAIT_NAMES } from "../../duel/traits.ts";
import { MOST_FLOTSAM } from "../../island/flotsam.ts";
import type { Line } from "../terminal/canvas.ts";
import { groundFact } from "../text/words/fight-text.ts";
import { DYING_TOGETHER, glossary } from "../text/words/keywords.ts";
import { placeText } from "../text/words/site-text.ts";
import { HANG } from "./flow.ts";
import { type KeyHint, keyCaps } from "./key-hints.ts";
import type { Page } from "./reader.ts";

/** Where the second column of a table starts, unless a term is longer. */
const KEY_COLUMNS = 15;

export const heading = (text: string): Line => [[text, "accent"]];

export function keyTable(rows: readonly (readonly [string, string])[]): Line[] {
  return rows.map(([key, does]) => [
    [`${key}${" ".repeat(Math.max(0, KEY_COLUMNS - width(key)))} `, "strong"],
    HANG,
    does,
  ]);
}

const table = (words: Words, rows: readonly (readonly [Value, Value])[]): Line[] =>
  keyTable(rows.map(([term, meaning]) => [words.tell(term), words.tell(meaning)]));

const keysAndUses = (words: Words, rows: readonly KeyHint[]): Line[] =>
  table(
    words,
    rows.map(([keys, does]) => [keyCaps(words, keys), does]),
  );

const EVERY_SCREEN = [
  ["=", message("guide-key-look-up")],
  ["i, PgUp", message("guide-key-pages")],
  ["< >", message("guide-key-undo")],
  ["!", message("guide-key-hint")],
  ["Esc", message("guide-key-escape")],
  ["Ctrl-N, Ctrl-C", message("guide-key-control")],
] as const;

const MOUSE = ["Mouse", message("guide-key-mouse")] as const;

const CARD_SIGNS = [
  ["◆ ▲ ♥", message("guide-sign-stats")],
  ["♥4→1", message("guide-sign-forecast")],
  [message("guide-sign-life-shown"), message("guide-sign-life")],
  ["♥12+3", message("guide-sign-lasting")],
  [message("guide-sign-triggers-shown"), message("guide-sign-triggers")],
  ["…", message("guide-sign-cut")],
  ["zz", message("guide-sign-asleep")],
  ["≈", message("guide-sign-flooded")],
] as const;

/** The signs that nobody can guess, which come before any others. */
const LEGEND = [
  [message("guide-sign-strike-shown"), message("guide-sign-strike")],
  [message("guide-sign-counter-shown"), message("guide-sign-counter")],
  ["↑3 ↓5, ↑3× ↓5×", message("guide-sign-targets")],
  ["↑3→, ↓7←×", message("guide-sign-shielded")],
  ["✦1", message("guide-sign-relics")],
] as const;

/** What the signs on the board mean, by rule set. */
const SIGNS = {
  classic: [...CARD_SIGNS, ["==", message("guide-sign-attacked")]],
  tides: [
    [message("guide-sign-flood-shown"), message("guide-sign-flood")],
    ...CARD_SIGNS,
    [message("guide-sign-empty-shown"), message("guide-sign-empty")],
    ["↑37 ✦4", message("guide-sign-shares")],
    ["▲7→5", message("guide-sign-blow")],
    ["**", message("guide-sign-stunned")],
    ["!!", message("guide-sign-aimed")],
    [message("guide-sign-rarity-shown"), message("guide-sign-rarity")],
  ],
} as const;

/** Those that a fight has besides. */
const FIGHT_SIGNS = [
  ["┌╌╌┐", message("guide-sign-ghost")],
  [message("guide-sign-spell-shown"), message("guide-sign-spell")],
  [message("guide-sign-arrival-shown"), message("guide-sign-arrival")],
  ["5★", message("guide-sign-goal")],
  ["♣", message("guide-sign-charm")],
  [message("guide-sign-sea-shown"), message("guide-sign-sea")],
] as const;

export function signs(words: Words, rules: keyof typeof SIGNS | "fight"): [sign: string, meaning: string][] {
  return (rules === "fight" ? [...FIGHT_SIGNS, ...SIGNS.tides] : SIGNS[rules]).map(([sign, meaning]) => [
    words.tell(sign),
    words.tell(meaning),
  ]);
}

export const GUIDE = {
  overview: () => [message("guide-overview")],
  voyage: (words) => [
    heading(words.say("guide-voyage")),
    message("guide-voyage-tide"),
    "",
    message("guide-voyage-places"),
    "",
    message("guide-voyage-keepsakes", { most: MOST_FLOTSAM }),
    "",
    message("guide-voyage-wardens"),
  ],
  tides: (words) => [
    heading(words.say("guide-tides")),
    message("guide-tides-turn", {
      draw: STANDARD_TIDES.draw,
      mana: STANDARD_TIDES.mana.reduce<Value>(
        (before, after) => (before === "" ? after : message("guide-then", { before, after })),
        "",
      ),
      manaLimit: MANA_LIMIT,
      handLimit: HAND_LIMIT,
      statLimit: STAT_LIMIT,
    }),
    "",
    message("guide-tides-lanes"),
    "",
    message("guide-tides-waterline", { dyingTogether: DYING_TOGETHER }),
    "",
    message("guide-tides-surf", { surf: STANDARD_TIDES.surf }),
    "",
    message("guide-tides-forecast", { round: DECK_RULES.stormRound.tides + 1 }),
    "",
    heading(words.say("guide-signs")),
    ...table(words, SIGNS.tides),
  ],
  legend: (words) => [heading(words.say("guide-legend")), ...table(words, LEGEND)],
  fights: (words) => [
    heading(words.say("guide-fights")),
    message("guide-fights-waves"),
    "",
    message("guide-fights-answers", { mana: rulesOfVersion(FIGHT_RULES).stepCost! }),
    "",
    message("guide-fights-aims"),
    "",
    message("guide-fights-terrain"),
    ...table(words, TERRAIN_KINDS.map(groundFact)),
    "",
    message("guide-fights-goals"),
    ...table(
      words,
      GOAL_KINDS.map((kind) => [message(`guide-goal-${kind}`), message(`guide-goal-${kind}-text`)]),
    ),
    "",
    heading(words.say("guide-signs")),
    ...table(words, FIGHT_SIGNS),
  ],
  glossary: (words) => [
    heading(words.say("guide-words")),
    ...keyTable(glossary(words, "tides").sort(([a], [b]) => a.localeCompare(b, words.language))),
  ],
  others: (words) => [heading(words.say("guide-others")), message("guide-others-text")],
  duel: (words) => [
    heading(words.say("guide-classic")),
    message("guide-classic-aim"),
    "",
    message("guide-classic-turn", { manaLimit: MANA_LIMIT }),
    "",
    message("guide-classic-sleep"),
    "",
    message("guide-classic-sacrifice", { handLimit: HAND_LIMIT }),
    "",
    heading(words.say("guide-traits")),
    ...table(
      words,
      TRAIT_NAMES.map((name) => [traitName(name), traitRule(name, "classic")]),
    ),
  ],
  island: (words) => [
    heading(words.say("guide-expedition")),
    message("guide-expedition-tide"),
    "",
    message("guide-expedition-coast", { slots: SLOTS, inland: INLAND_DRY, least: LEAST_DRY }),
    "",
    message("guide-expedition-wounds"),
    "",
    ...table(words, [
      [message("guide-foe"), message("guide-foe-text")],
      [message("guide-elite"), message("guide-elite-text")],
      ...(["chest", "camp", "shrine", "trader", "event", "altar"] as const).map(
        (kind) => [message(`legend-${kind}`), placeText({ voyage: null }, { kind })] as const,
      ),
    ]),
  ],
  progress: (words) => [
    heading(words.say("guide-progress")),
    message("guide-progress-gold"),
    "",
    message("guide-progress-daily"),
    "",
    message("guide-progress-undo"),
  ],
  tideKeys: (words) => [
    heading(words.say("guide-keys-tides")),
    ...keysAndUses(words, [
      ["1-7, 8", message("guide-key-number")],
      ["9", message("guide-key-flotsam")],
      ["Arrows", message("guide-key-cursor")],
      ["Enter", message("guide-key-take-up")],
      ["Shift+←→", message("guide-key-step-aside")],
      ["Tab", message("guide-key-end-turn")],
      MOUSE,
      ...EVERY_SCREEN,
    ]),
  ],
  duelKeys: (words) => [
    heading(words.say("guide-keys-classic")),
    ...keysAndUses(words, [
      ["Arrows, 0-7", message("guide-key-cursor")],
      ["Enter", message("guide-key-play")],
      ["Tab", message("guide-key-end-turn")],
      ["x", message("guide-key-charge")],
      ["Del", message("guide-key-sacrifice")],
      MOUSE,
      ...EVERY_SCREEN,
    ]),
  ],
  islandKeys: (words) => [
    heading(words.say("guide-keys-island")),
    ...keysAndUses(words, [
      ["Arrows, Tab", message("guide-key-look")],
      ["Enter", message("guide-key-walk")],
      ["Shift+arrow", message("guide-key-step")],
      [".", message("guide-key-wait")],
      ["9", message("guide-key-open")],
      ...EVERY_SCREEN,
    ]),
  ],
} satisfies Record<string, (words: Words) => Page>;

/** The main game comes first. */
const CHAPTERS = [
  "overview",
  "voyage",
  "tides",
  "legend",
  "fights",
  "islandKeys",
  "tideKeys",
  "progress",
  "others",
  "island",
  "duel",
  "duelKeys",
  "glossary",
] as const;

export const howToPlay = (words: Words): Page => CHAPTERS.flatMap((chapter): Page => [...GUIDE[chapter](words), ""]);
