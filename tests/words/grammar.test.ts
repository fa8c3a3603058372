import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { list, message, named } from "../../src/base/message.ts";
import { withParticle } from "../../src/base/particles.ts";
import { Words } from "../../src/base/words.ts";
import { LANGUAGES, terminalWords } from "../../src/ui/languages.ts";
import { styled } from "../../src/ui/terminal/styled.ts";
import { ROOT } from "../support/binary.ts";

const wordsOf = (language, ...sources) => new Words(language, () => sources.map((text) => new FluentResource(text)));

const german = wordsOf(
  "de",
  readFileSync(`${ROOT}/config/messages/de/common.ftl`, "utf8"),
  `
name-crab = Krabbe
    .gender = f
name-lion =
    { $case ->
        [nom] Löwe
       *[other] Löwen
    }
    .gender = m
hits = { CAPITAL(THE($card)) } trifft { THE($victim, case: "acc") }.
helps = Hilf { AS($whom, case: "dat") }.
some = { A($card) }
broken = { $nothing }
did-you-mean = { $nothing }
`,
);

test.each([
  ["Crab", "Lion+", "Die Krabbe trifft den Löwen+."],
  ["Lion", "Crab", "Der Löwe trifft die Krabbe."],
  ["Zork", "Zork", "Zork trifft Zork."],
])("a German name takes its article and case: %s hits %s", (card, victim, sentence) => {
  expect(german.say("hits", { card: named(card), victim: named(victim) })).toBe(sentence);
});

test("a case reaches through lists and nested messages", () => {
  const whom = list(
    ["Lion", "Crab"].map((id) => message("some", { card: named(id) })),
    "and",
  );
  expect(german.say("helps", { whom })).toBe("Hilf einem Löwen und einer Krabbe.");
});

test("an inflected name keeps its look, and its article has none", () => {
  expect(styled(german, "hits", { card: named("Crab"), victim: [named("Lion"), "strong"] })).toEqual([
    "Die Krabbe trifft den ",
    ["Löwen", "strong"],
    ".",
  ]);
});

test("a message that is missing or broken is said in English", () => {
  expect([german.say("option-language"), german.say("did-you-mean", { word: "x" })]).toEqual([
    "Language",
    'Did you mean "x"?',
  ]);
});

test.each(
  `게 은 게는 | 물범 는 물범은 | 늑대+ 이 늑대+가 | 3 를 3을 | 2 을 2를 | 10 가 10이 | 7 으로 7로 | 6 로 6으로 | 갈고리 으로 갈고리로
  | 물 으로는 물로는 | 2/1 와 2/1과 | 50% 을 50%를 | 새끼(2/3) 을 새끼(2/3)를 | "섬" 라는 "섬"이라는 | Paul 로 Paul로 | Ada 이 Ada가
  | Tom 가 Tom이 | Jack 는 Jack은 | Ernst 은 Ernst는 | AI 을 AI를 | HTML 를 HTML을 | 섬 의 섬의`
    .split("|")
    .map((row) => row.trim().split(" ")),
)("Korean: %s with %s is %s", (word, particle, joined) => {
  expect(withParticle(word, particle)).toBe(joined);
});

test("a language that is not built in has its own plurals", () => {
  const polish = wordsOf("pl", "cards = { $n ->\n [one] karta\n [few] karty\n *[many] kart\n}");
  expect([1, 3, 5, 22].map((n) => polish.say("cards", { n }))).toEqual(["karta", "karty", "kart", "karty"]);
});

test.each([
  [{ LANG: "de_AT.UTF-8" }, "auto", "de"],
  [{ LANG: "de_DE.UTF-8", LC_ALL: "ko_KR.UTF-8" }, "auto", "ko"],
  [{ LANG: "fr_FR.UTF-8", LANGUAGE: "fr:de" }, "auto", "de"],
  [{ LANG: "C.UTF-8", LANGUAGE: "de" }, "auto", "en"],
  [{ LANG: "de_DE.UTF-8" }, "en", "en"],
  [{ LANG: "de_DE.UTF-8" }, "pl", "en"],
  [{ LANG: "ko_KR.euckr" }, "auto", "en"],
  [{}, "auto", "ko"],
])("with %j and the setting %s, a terminal reads %s", (env, language, expected) => {
  const system = { env, fallback: () => "ko-KR" };
  expect(terminalWords(LANGUAGES, { language, ascii: "auto" }, system).language).toBe(expected);
});

test("in ASCII, German is spelt out and a player's own text is left alone", () => {
  expect(german.inAscii.say("hits", { card: named("Lion"), victim: "Jörg" })).toBe("Der Loewe trifft Jörg.");
});
