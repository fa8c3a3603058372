import { expect, test } from "bun:test";
import { LONGEST_CODE, makeCodeWord, parseCodeWord } from "../../src/base/code-word.ts";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { squeeze } from "../../src/base/squeeze.ts";
import { makeDeckCode } from "../../src/content/deck-code.ts";
import { parseAnyDeck, parseDraft } from "../../src/content/deck-formats.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { findDeck } from "../../src/session/decks.ts";
import { contentOf, creature } from "../packs/packs.ts";
import { treeWith } from "../store/games.ts";
import { tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { uniformDeck } from "../support/games.ts";
import { told } from "../support/words.ts";

const random = new Random(5);
const someBytes = (length) => Uint8Array.from({ length }, () => random.below(256));
const bytes = someBytes(20);
const word = makeCodeWord("voyage", bytes);
const refusal = (text) => parseCodeWord("voyage", text).error?.id;

test("a code gives back bytes of any length, up to its limit", () => {
  for (const some of [0, 1, 2, 3, 4, 5, 6, 2180].map(someBytes))
    expect(parseCodeWord("deck", makeCodeWord("deck", some)).value).toEqual(some);
  expect(makeCodeWord("deck", someBytes(2180))).toHaveLength(LONGEST_CODE);
  expect(makeCodeWord("deck", someBytes(2181))).toBeNull();
  expect(refusal(word + " ".repeat(1 << 20))).toBe("code-too-long");
});

test("a code survives what a chat does to it", () => {
  const broken = Array.from(word, (_, i) => `> ${word.slice(0, i)}\r\n> ${word.slice(i)}\n`);
  const dressed = [`try \`${word}\` and weep`, `“${word.toUpperCase()}”.`, word.replace(/.{7}/g, "$&\u200b")];
  const misread = word.replaceAll("0", "O").replaceAll("1", "l");
  for (const text of [...broken, ...dressed, misread]) expect(parseCodeWord("voyage", text).value).toEqual(bytes);
});

test("a code that is cut anywhere, or has any one slip, is refused with the reason", () => {
  for (let i = 4; i < word.length; i++) {
    const [start, end] = [word.slice(0, i), word.slice(i + 1)];
    expect(refusal(start)).toStartWith("code-cut");
    expect(refusal(start + (word[i] === "x" ? "y" : "x") + end)).toBe("code-mistyped");
    expect(refusal(start + end)).toMatch(/cut|mistyped/);
  }
  expect(refusal(`${word}x`)).toBe("code-mistyped");
  expect(refusal(word.slice(5))).toBe("code-none");
  expect(refusal(makeCodeWord("deck", bytes))).toBe("code-not-voyage");
});

test("every built-in deck comes back from its code, by name and in the builder", () => {
  const tree = treeWith();
  for (const named of builtInDecks(content)) {
    const code = makeDeckCode(content, named).value;
    expect(orThrow(findDeck(tree, code)).deck).toEqual(named.deck);
    expect(orThrow(parseDraft(code.replace(/.{40}/g, "$&\n> "), "pasted", content))).toEqual(named.deck);
  }
});

test("a deck's code carries its own cards and a pack's", () => {
  const packed = contentOf({ reef: { "cards.json": { cards: [creature("Polyp")] } } });
  const own = [{ name: "Gnom 게", cost: 1, damage: 2, life: 3 }];
  const file = JSON.stringify({ title: "Mine", author: "Bo", cards: { "Gnom 게": 5, Polyp: 5 }, own });
  const deck = orThrow(parseAnyDeck(file, "mine.json", packed, false));
  const back = orThrow(findDeck(treeWith(), makeDeckCode(content, { name: "Mine", deck }).value));
  expect(back).toMatchObject({ name: "Mine", deck: { cards: deck.cards, open: { author: "Bo" } } });
});

test("a deck's code says so if it needs the bonus rules, or another version", () => {
  const tree = treeWith();
  const deck = orThrow(parseAnyDeck(uniformDeck({ speedy: true }), "quick.json", content, true));
  const code = makeDeckCode(content, { name: "quick", deck }).value;
  expect(orThrow(findDeck(tree, code)).deck).toEqual(deck);
  expect(told(findDeck(tree, code, false).error[0])).toContain("--bonus");
  const later = makeCodeWord("deck", squeeze([{ title: "Later", cards: { Zeppelin: 10 } }]));
  expect(told(findDeck(tree, later).error[0])).toMatch(/another version.*Zeppelin/);
});

test("deck code prints one word, which plays the same classic duel as its deck", () => {
  const { out, cwd } = tidefall(["deck", "code", "config01"]);
  expect(out).toMatch(/^tfd-[a-z\d]+\n$/);
  const play = (deck) =>
    tidefall([deck, "--seed", "3", "--record", "duel.save"], { cwd, input: "A\nB\nhand\nfinish\n" });
  expect(play("config01").out).toBe(play(out.trim()).out);
  expect(tidefall(["check", out.trim(), "duel.save"], { cwd }).code).toBe(0);
  expect(play(out.slice(0, 50))).toMatchObject({ code: 253, err: expect.stringContaining("cut short: it has 50 of") });
});
