// Valid decks that no sensible author would write.

import { orThrow } from "../../src/base/result.ts";
import { parseAnyDeck } from "../../src/content/deck-formats.ts";
import { writtenCard } from "../../src/content/open-deck-cards.ts";
import { ableTable } from "../duel/able-tables.ts";
import { content } from "../support/content.ts";

function fileOf(own, copies) {
  const named = own.map((card, i) => ({ cost: 0, ...card, name: `C${i}` }));
  return { title: "Wild", cards: Object.fromEntries(named.map(({ name }) => [name, copies])), own: named };
}

export const cardsOf = (file) => orThrow(parseAnyDeck(JSON.stringify(file), "wild.json", content, false)).cards;

/** A third of these have no abilities, as the classic rules then run without their limits on a turn and a duel. */
export function randomDeckFile(random) {
  const isPlain = random.below(3) === 0;
  const cards = ableTable(random).cards.map((card) => (isPlain ? { ...card, abilities: [] } : card));
  const own = cards.filter(
    ({ kind, effects, abilities }) => kind === "creature" || effects.length + abilities.length > 0,
  );
  return fileOf(
    own.map((card) => writtenCard(card)),
    10,
  );
}

const spell = (...effects) => ({ kind: "spell", effects: effects.map(([name, amount = 1]) => ({ name, amount })) });
const creature = (damage, life, more) => ({ damage, life, ...more });
const able = (damage, life, ...abilities) => creature(damage, life, { abilities });
const ECHOES = [
  { when: "hurt", of: "enemy", do: "damage", to: "all" },
  { when: "hurt", of: "friend", do: "heal", to: "all", amount: 9 },
  { when: "arrive", do: "damage", to: "all" },
];

/** Each tries to make a turn, a chain, a search or a duel go on for ever. */
export const ENDLESS = {
  "free draws": fileOf([spell(["draw", 2], ["mana", 9])], 1000),
  "free sweeps": fileOf([spell(["sweep"], ["draw"]), creature(0, 1, { effects: [{ name: "draw" }] })], 500),
  "free wakings": fileOf(
    [1, 2, 3, 4].flatMap((n) => [spell(["rouse"], ["draw", n]), creature(n >> 2, 9, { traits: ["speedy"] })]),
    100,
  ),
  "free thefts": fileOf(
    [spell(["steal"], ["draw"]), spell(["empower"], ["draw"]), creature(0, 9, { traits: ["shield"] })],
    100,
  ),
  "endless rebirths": fileOf(
    [creature(1, 1, { effects: [{ name: "rebirth" }, { name: "draw" }] }), spell(["rebirth"], ["storm", 9])],
    200,
  ),
  "harmless walls": fileOf([creature(0, 9, { traits: ["shield", "regrow", "sea"] })], 1000),
  leeches: fileOf(
    [creature(9, 9, { traits: ["leech", "flying", "armour", "regrow", "sea"] }), spell(["siphon", 30])],
    5,
  ),
  healers: fileOf(
    [
      able(
        0,
        9,
        { when: "end", do: "heal", to: "you", amount: 9, per: "life" },
        { when: "start", do: "sweep", to: "self" },
      ),
    ],
    10,
  ),
  echoes: fileOf(
    [1, 2, 3, 4, 5, 6].map((n) => able(n & 1, 9, ...ECHOES, { when: "arrive", do: "draw", amount: n })),
    50,
  ),
  swaps: fileOf(
    [
      ...[1, 2, 3].map((amount) => ({
        kind: "spell",
        abilities: [
          { when: "cast", do: "swap", to: "chosen-friend" },
          { when: "cast", do: "draw", amount },
        ],
      })),
      {
        ...able(1, 9, { when: "moved", of: "friend", do: "push", to: "all" }, { when: "moved", do: "pull", to: "all" }),
        traits: ["sea"],
      },
    ],
    100,
  ),
  "a thousand cards": fileOf(
    Array.from({ length: 1000 }, (_, i) => creature(i % 2, 1 + (i % 9), { effects: [{ name: "draw" }] })),
    1,
  ),
};
