import { expect, test } from "bun:test";
import { FluentResource } from "@fluent/bundle";
import { Random } from "../../src/base/random.ts";
import { ENGLISH, Words } from "../../src/base/words.ts";
import { cardText } from "../../src/duel/card.ts";
import { keywordsIn } from "../../src/ui/text/words/keywords.ts";
import { ableTable } from "../duel/able-tables.ts";

const cards = Array.from({ length: 20 }, (_, seed) => ableTable(new Random(seed)).cards).flat();
const sorted = (definitions) => [...new Set(definitions.map(([word]) => word))].sort();

test.each([
  ["classic", "own"],
  ["tides", "own"],
  ["tides", "foe"],
])("under %s rules in the %s voice, a card's parts name the keywords that its English shows", (rules, voice) => {
  for (const card of cards) {
    const said = cardText(card, rules, voice);
    const text = ENGLISH.tell(said);
    expect([text, sorted(keywordsIn(ENGLISH, said, rules))]).toEqual([text, sorted(keywordsIn(ENGLISH, text, rules))]);
  }
});

test("a language with the verb last orders a card's text, and has its keywords, by messages alone", () => {
  const messages = `
ability-sentences = { $sentences }.
ability-led = { $lead }: { $deeds }
ability-when-while = { $who } { $condition } { $does } 때
subject-self = 이 생물이
moment-die = 죽을
condition-in-surf = 파도에서
deed-stun = { $whom }을 기절시킨다
target-enemies = 모든 적
keyword-surf-word = 파도
keyword-stun-word = 기절
name-crab = 게`;
  const korean = new Words("ko", () => [new FluentResource(messages)]);
  const abilities = [{ when: "die", if: "in-surf", do: "stun", to: "enemies" }];
  const said = cardText({ kind: "creature", traits: [], effects: [], abilities }, "tides");
  expect(korean.tell(said)).toBe("이 생물이 파도에서 죽을 때: 모든 적을 기절시킨다.");
  expect(keywordsIn(korean, said, "tides").map(([word]) => word)).toEqual(["파도", "기절"]);
  expect(korean.name("Crab+")).toBe("게+");
});
