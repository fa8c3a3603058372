// How to play. Rules that have a table or a constant are read from it.

import { HAND_LIMIT, INLAND_DRY, LEAST_DRY, MANA_LIMIT, SLOTS } from "../../duel/state.ts";
import { TRAITS } from "../../duel/traits.ts";
import type { Line } from "../terminal/canvas.ts";
import { PLACES } from "../text/words/describe.ts";
import { HANG } from "./frame.ts";
import type { Page } from "./reader.ts";

export const heading = (text: string): Line => [[text, "accent"]];

export function keyTable(rows: readonly (readonly [string, string])[]): Line[] {
  return rows.map(([key, does]) => [[`${key.padEnd(15)} `, "strong"], HANG, does]);
}

const EVERY_SCREEN = [
  ["i, PgUp", "your deck and gear; the whole log"],
  ["< >", "undo, redo"],
  ["!", "a hint"],
  ["Esc", "back, or the menu: save, concede, leave"],
  ["Ctrl-N, Ctrl-C", "mute; quit (the game is always saved)"],
] as const;

export const GUIDE = {
  overview: [
    "You land on an island that is sinking. Walk to its warden, and on the way win duels for cards, open chests for gear and rest at camps. There is time for only some of it. The first expedition explains itself as you go, and ? shows the keys in any game.",
  ],
  duel: [
    heading("The duel"),
    "Bring your opponent's life to 0 before they do the same to you.",
    "",
    `Each turn you draw a card and gain mana: 1, 2, 4, then always 8. What you do not spend is kept, up to ${MANA_LIMIT}. A card shows its cost (◆), and a creature its damage (▲) and life (♥).`,
    "",
    "A new creature sleeps (zz): it can neither attack nor be attacked until your next turn, though a shield guards, and can be attacked, at once. Then it may attack once a turn (== once it has), hitting a creature or the opponent. Nothing hits back, and wounds stay.",
    "",
    `You may sacrifice any card in your hand for 1 life. A hand holds ${HAND_LIMIT} cards; a draw that fails costs 1 life.`,
    "",
    heading("Traits"),
    ...keyTable(Object.values(TRAITS).map(({ label, text }) => [label, text])),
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
      ...Object.entries(PLACES),
    ]),
  ],
  progress: [
    heading("Gold and scores"),
    "Every run is scored and pays gold, won or lost. Spend it on power-ups in the Harbour, and take it back whenever you like. Beating a warden opens the next stage, and achievements bring new heroes and gear.",
    "",
    "The daily expedition is the same for everyone: it ignores power-ups and unlocks. The same map and seed again pays only what you do better.",
    "",
    "Undo is free until you have seen something new, such as a drawn card. Going further back, taking a hint or taking over a replay marks a game assisted: it earns no score and no reward. You are always asked first.",
  ],
  duelKeys: [
    heading("Keys in a duel"),
    ...keyTable([
      ["Arrows, 0-7", "move the cursor; a double frame marks what can be played"],
      ["Enter", "play a card or attack, then choose the slot or target"],
      ["Tab", "end your turn"],
      ["-", "sacrifice the card under the cursor"],
      ...EVERY_SCREEN,
    ]),
  ],
  islandKeys: [
    heading("Keys on the island"),
    ...keyTable([
      ["Arrows, Tab", "look at a tile; at the next place"],
      ["Enter", "walk there, round foes where possible"],
      ["Shift+arrow, .", "take one step; wait one step"],
      ...EVERY_SCREEN,
    ]),
  ],
} satisfies Record<string, Page>;
