import { expect, test } from "bun:test";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { tableOf } from "../../src/ai/simulator/matchup.ts";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { parseAnyDeck } from "../../src/content/deck-formats.ts";
import { cardText } from "../../src/duel/card.ts";
import { effort } from "../../src/duel/effort.ts";
import { play } from "../../src/duel/play.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { DuelView } from "../../src/duel/view.ts";
import { Game } from "../../src/game/game.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { openRecord } from "../../src/record/replay.ts";
import { openDuel } from "../../src/session/open-duel.ts";
import { storableText } from "../../src/store/records.ts";
import { content } from "../support/content.ts";
import { playOn, textOf } from "../support/games.ts";
import { told } from "../support/words.ts";
import { cardsOf, ENDLESS, randomDeckFile } from "./wild-decks.ts";

const RULES = ["classic", "tides"];
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  1.5,
  9,
  1e21,
  "",
  "cast",
  "summon",
  "lane",
  "\x1b[2J",
  "__proto__",
  [],
  {},
  [[]],
  [1],
];

/** Replaces, removes or renames one value somewhere in a file. */
function damage(value, random) {
  const key = random.pick(Object.keys(value));
  const inner = value[key];
  if (inner && typeof inner === "object" && Object.keys(inner).length > 0 && random.below(8) > 0)
    return damage(inner, random);
  const how = random.below(3);
  if (how > 0) delete value[key];
  if (how < 2) value[how === 0 ? key : `${key}x`] = structuredClone(random.pick(ODD_VALUES));
}

test("a damaged deck is read or refused with a place for each fault, and never throws", () => {
  const random = new Random(1);
  const outcomes = Array.from({ length: 200 }, () => {
    const file = randomDeckFile(random);
    for (let i = random.below(2); i >= 0; i--) damage(file, random);
    const text = JSON.stringify(file, null, 1);
    const read = parseAnyDeck(text, "d.json", content, false);
    for (const { line, column, message } of read.error ?? []) {
      expect(text.split("\n")[line - 1][column - 1]).toMatch(/\S/);
      expect(told(message)).not.toMatch(/Invalid|undefined|\[object/);
    }
    for (const card of read.value?.cards ?? [])
      expect(ENGLISH.tell(cardText(card, "tides"))).not.toMatch(/undefined|NaN/);
    return read.ok;
  });
  expect(outcomes).toContainValues([true, false]);
});

test.each(RULES)("duels between random valid decks end under the %s rules, and their records open whole", (rules) => {
  const random = new Random(2);
  for (let seed = 0; seed < 25; seed++) {
    const decks = [0, 1].map(() => ({ name: "Wild", deck: { cards: cardsOf(randomDeckFile(random)) } }));
    const game = Game.begin(
      openDuel(content, { decks, names: ["A", "B"], seat: 0, opponent: null, rules, start: "classic", seed }),
    );
    playOn(game, () => game.timeline.pointer > 5000, seed % 2 === 0 ? "random" : "easy");
    expect(game.over).toBe(true);
    const { damage, timeline } = orThrow(openRecord(textOf(game), "r"));
    expect(damage).toBeFalsy();
    expect(timeline.taken).toHaveLength(game.timeline.pointer);
  }
});

test("a duel between two decks at every limit can be saved, and one more ability is refused", () => {
  const traits = ["shield", "speedy", "sea", "flying", "drain", "tidal", "rooted", "pack"];
  const parts = {
    when: "die",
    of: "enemy",
    if: "sea",
    amount: 2,
    per: "dry",
    which: "sea",
    once: "turn",
    every: 2,
    phase: 1,
  };
  const ability = {
    ...parts,
    do: "summon",
    to: "lane",
    lanes: Array(14).fill(1),
    token: { name: "T", life: 1, traits },
  };
  const values = { cost: 1, life: 1, traits, effects: Array(4).fill({ name: "draw" }), abilities: [ability] };
  const [mine, theirs] = ["a", "b"].map((side) => {
    const own = Array.from({ length: 1000 }, (_, i) => ({ name: side + i, ...values }));
    return { title: side, cards: Object.fromEntries(own.map(({ name }) => [name, 1])), own };
  });
  const decks = [mine, theirs].map((file) => ({ name: file.title, deck: { cards: cardsOf(file) } }));
  const plan = { decks, names: ["A", "B"], seat: 0, opponent: null, rules: "tides", start: "classic", seed: 1 };
  expect(openRecord(storableText(gameRecord(Game.begin(openDuel(content, plan)))), "r").ok).toBe(true);
  mine.own[0].abilities = [ability, ability];
  expect(() => cardsOf(mine)).toThrow("1000 abilities in all");
});

/** Plays until `isDone`, and returns the duel with the most abilities that one move's thinking set off. */
function playOut(file, rules, level, isDone) {
  const cards = cardsOf(file);
  const duel = startDuel(tableOf({ decks: [cards, cards], rules }), 1);
  const random = new Random(1);
  let most = 0;
  for (let moves = 0; duel.winner === null && !isDone(moves); moves++) {
    const before = effort.abilities;
    const move = OPPONENTS[level](new DuelView(duel, duel.active.seat), random);
    most = Math.max(most, effort.abilities - before);
    play(duel, move);
  }
  return { duel, most };
}

test.each(Object.keys(ENDLESS))("a deck of %s cannot keep a duel from ending", (name) => {
  for (const rules of RULES)
    expect(playOut(ENDLESS[name], rules, "random", (moves) => moves > 50_000).duel.winner).not.toBeNull();
});

test.each(RULES)("cards that fill every chain cannot keep hard thinking under the %s rules", (rules) => {
  expect(playOut(ENDLESS.echoes, rules, "hard", (moves) => moves > 3).most).toBeWithin(100_000, 1_500_000);
});
