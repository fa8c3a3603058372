// How to play. Rules that have a table or a constant are read from it.

import { ENGLISH } from "../../base/words.ts";
import { traitName, traitRule } from "../../duel/card.ts";
import { DECK_RULES } from "../../duel/rules.ts";
import { HAND_LIMIT, INLAND_DRY, LEAST_DRY, MANA_LIMIT, SLOTS, STAT_LIMIT } from "../../duel/state.ts";
import { STANDARD_TIDES } from "../../duel/tides.ts";
import { TRAIT_NAMES } from "../../duel/traits.ts";
import type { Line } from "../terminal/canvas.ts";
import { DYING_TOGETHER, glossary } from "../text/words/keywords.ts";
import { placeText } from "../text/words/site-text.ts";
import { HANG } from "./flow.ts";
import type { Page } from "./reader.ts";

export const heading = (text: string): Line => [[text, "accent"]];

export function keyTable(rows: readonly (readonly [string, string])[]): Line[] {
  return rows.map(([key, does]) => [[`${key.padEnd(15)} `, "strong"], HANG, does]);
}

const EVERY_SCREEN = [
  ["=", "look up what is under the cursor, and its words"],
  ["i, PgUp", "your deck and gear; the whole log"],
  ["< >", "undo, redo"],
  ["!", "a hint"],
  ["Esc", "back, or the menu: save, concede, leave"],
  ["Ctrl-N, Ctrl-C", "mute; quit (the game is always saved)"],
] as const;

const MOUSE = ["Mouse", "point to read, click or drag to play, right-click to look up"] as const;

const CARD_SIGNS = [
  ["◆ ▲ ♥", "mana, damage, life"],
  ["♥4→1", "life now, and after what the board shows"],
  ["♥12+3", "on a run: life that lasts, and life that ends with the duel"],
  ["Set:, End:", "on a card: when it acts; all is each enemy it harms or friend it helps"],
  ["…", "on a card: words are left out here; = tells them"],
  ["zz", "asleep"],
  ["≈", "a flooded slot"],
] as const;

/** What the signs on the board mean, by rule set. */
export const SIGNS = {
  classic: [...CARD_SIGNS, ["==", "has attacked this turn"]],
  tides: [
    ["↑3 foe, ↑3♥", "your strike in that lane, as your turn ends, hits the foe"],
    ["↓3 you, ↓3♥", "the strike that comes back, if the foe plays nothing, hits you"],
    ["↑3, ↑3×, ↑3→", "it hits a creature; kills it; goes to the shield beside it"],
    ["flood next", "the slot floods as this round ends"],
    ...CARD_SIGNS,
    ["×Rat, +Rat", "in an empty slot: who has just died there; who is about to come"],
    ["**", "stunned"],
    ["!!", "an announced move is aimed here, as things stand"],
    ["★, ★★, Name+", "uncommon, rare, improved"],
    ["✦2", "your relics and other powers"],
  ],
} as const;

export const GUIDE = {
  overview: [
    "You land on an island that is sinking. Walk to its warden, and on the way win duels for cards, open chests for gear and rest at camps. There is time for only some of it. Your first voyage explains itself as you go. In any game, ? shows the keys and = looks up what is under the cursor.",
  ],
  voyage: [
    heading("The voyage"),
    "Carry one deck across three sinking islands. Each step raises the tide, and the number on a tile is the steps until it sinks. Whoever is caught is hurt and washed towards the warden. After each warden you pick the next island from two.",
    "",
    "A foe pays pearls and offers cards; an elite also gives a relic, which changes a rule for good. Camps heal you or improve a card, traders sell and remove cards, and events offer a choice, often for steps of the tide. Wounds carry from duel to duel, but life gained in a duel ends with it.",
    "",
    "The coast of a tile sets how high the water stands in its duel, so where and when you fight matters. Each warden breaks one rule, announces its moves and changes at half life, and its island's elites test the same. A win opens the next depth for that hero.",
  ],
  tides: [
    heading("The duel under the tides"),
    `Bring your opponent's life to 0. Each turn you draw ${STANDARD_TIDES.draw} cards and gain mana: ${STANDARD_TIDES.mana.join(", then ")} from there on. What you do not spend is kept, up to ${MANA_LIMIT}, and a hand holds ${HAND_LIMIT} cards. A creature's own damage and life stop at ${STAT_LIMIT}; surf, packs and auras add to that.`,
    "",
    "Lanes. When you end your turn, each of your creatures strikes straight ahead: the creature opposite, or else the opponent. Abilities that wait for a turn's end act before that. A new creature sleeps for a turn, but blocks at once. One that finds no free slot may replace one of yours, which dies. Nothing hits back, and wounds stay. Spells and weapons aim freely.",
    "",
    `The waterline. After each round the water moves along a forecast that both sides see. A land creature drowns when its slot floods, or when it is pushed into the sea. ${ENGLISH.tell(DYING_TOGETHER)}`,
    "",
    `Surf. Creatures in the last dry slot and the first flooded one strike for ${STANDARD_TIDES.surf} more.`,
    "",
    `The board shows what ending the turn will do, and what comes back, for whichever move the cursor is on. From round ${DECK_RULES.stormRound.tides + 1} a storm hurts both sides more and more, so every duel ends.`,
    "",
    heading("Signs"),
    ...keyTable(SIGNS.tides),
  ],
  words: [heading("Words"), ...keyTable(glossary(ENGLISH, "tides").sort(([a], [b]) => a.localeCompare(b, "en")))],
  others: [
    heading("Other ways to play"),
    "An expedition is the short game: one island, under the classic rules. A duel can be played by itself, under either rules and with any deck, your own from the deck builder included: against the computer or a bot, at one keyboard, or over the network.",
  ],
  duel: [
    heading("The duel under the classic rules"),
    "Bring your opponent's life to 0 before they do the same to you.",
    "",
    `Each turn you draw a card and gain mana: 1, 2, 4, then always 8. What you do not spend is kept, up to ${MANA_LIMIT}. A card shows its cost (◆), and a creature its damage (▲) and life (♥).`,
    "",
    "A new creature sleeps (zz): it can neither attack nor be attacked until your next turn, though a shield guards, and can be attacked, at once. Then it may attack once a turn (== once it has), hitting a creature or the opponent. Nothing hits back, and wounds stay.",
    "",
    `You may sacrifice any card in your hand for 1 life. A hand holds ${HAND_LIMIT} cards; a draw that fails costs 1 life.`,
    "",
    heading("Traits"),
    ...keyTable(TRAIT_NAMES.map((name) => [ENGLISH.tell(traitName(name)), ENGLISH.tell(traitRule(name, "classic"))])),
  ],
  island: [
    heading("The expedition"),
    "Cross the island and beat its warden. Each step raises the tide, and the number on a tile is the steps until it sinks. Whoever is caught is hurt and washed towards the warden. No route visits everything.",
    "",
    `The coast shapes each fight. Of your ${SLOTS} slots, ${INLAND_DRY} are dry inland, and each side of the tile that touches water floods one more, down to ${LEAST_DRY}. Only sea creatures stand in flooded slots, so fight land foes on a shore and sea foes inland, before the water reaches them.`,
    "",
    "Wounds, deck and gear carry from duel to duel, but life gained in a duel ends with it. An empty pile is refilled from your played cards, for 1 life, then 2, then 3. Your weapon works once a turn; an accessory always does.",
    "",
    ...keyTable([
      ["foe", "Beat it for pearls and one of three cards."],
      ["elite", "A harder fight, which also gives gear."],
      ...(["chest", "camp", "shrine", "trader", "event"] as const).map(
        (kind) => [ENGLISH.say(`legend-${kind}`), ENGLISH.tell(placeText({ voyage: null }, { kind }))] as const,
      ),
    ]),
  ],
  progress: [
    heading("Gold and scores"),
    "Every run is scored and pays gold, won or lost. Spend it on power-ups in the Harbour, and take it back whenever you like. Beating a warden opens the next stage, and achievements bring new heroes and gear.",
    "",
    "The daily games are the same for everyone: they ignore power-ups and unlocks. The same map and seed again pays only what you do better.",
    "",
    "Undo is free until you have seen something new, such as a drawn card. Going further back, taking a hint or taking over a replay marks a game assisted: it earns no score and no reward. You are always asked first.",
  ],
  tideKeys: [
    heading("Keys under the tides"),
    ...keyTable([
      ["1-7, 8", "take up that card, or your weapon; then go to that slot"],
      ["Arrows", "move the cursor; a double frame marks what can be played"],
      ["Enter", "take up a card or your weapon; play it there"],
      ["Tab", "end your turn"],
      MOUSE,
      ...EVERY_SCREEN,
    ]),
  ],
  duelKeys: [
    heading("Keys under the classic rules"),
    ...keyTable([
      ["Arrows, 0-7", "move the cursor; a double frame marks what can be played"],
      ["Enter", "play a card or attack, then choose the slot or target"],
      ["Tab", "end your turn"],
      ["x", "attack the opponent with every creature that can"],
      ["Del", "sacrifice the card under the cursor"],
      MOUSE,
      ...EVERY_SCREEN,
    ]),
  ],
  islandKeys: [
    heading("Keys on the island"),
    ...keyTable([
      ["Arrows, Tab", "look at a tile; at the next place"],
      ["Enter", "walk there, round foes where possible"],
      ["Shift+arrow", "take one step; [ and ] also step up and down"],
      [".", "wait one step"],
      ...EVERY_SCREEN,
    ]),
  ],
} satisfies Record<string, Page>;

const { overview, voyage, tides, islandKeys, tideKeys, words, others, island, duel, duelKeys, progress } = GUIDE;

/** The main game comes first. */
export const HOW_TO_PLAY: Page = [
  overview,
  voyage,
  tides,
  islandKeys,
  tideKeys,
  progress,
  others,
  island,
  duel,
  duelKeys,
  words,
].flatMap((part): Page => [...part, ""]);
