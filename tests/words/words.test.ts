import { expect, test } from "bun:test";
import { FluentResource } from "@fluent/bundle";
import { list, message, named } from "../../src/base/message.ts";
import { ENGLISH, Words } from "../../src/base/words.ts";
import { styled } from "../../src/ui/terminal/styled.ts";

const words = new Words("de", () => [
  new FluentResource(`
name-serpents-coil = Schlangenring
reached = { $who } erreicht { $place }.
gold = { $count ->
    [one] ein Goldstück
   *[other] { $count } Goldstücke, also { NUMBER($count) }
}
`),
]);

test("a number chooses its plural, and is grouped only where the message asks", () => {
  expect(words.say("gold", { count: 1 })).toBe("ein Goldstück");
  expect(words.say("gold", { count: 12000 })).toMatch(/^12000 Goldstücke, also 12.000$/);
});

test("a message that was made without words is told with its names translated", () => {
  expect(words.tell(message("reached", { who: "Serpent's Coil", place: named("Serpent's Coil") }))).toBe(
    "Serpent's Coil erreicht Schlangenring.",
  );
  expect(words.name("My Own Card")).toBe("My Own Card");
});

test("lists are joined as the language joins them", () => {
  expect([[], ["a"], ["a", "b"], ["a", 2, "c"]].map((items) => ENGLISH.tell(list(items, "or")))).toEqual([
    "",
    "a",
    "a or b",
    "a, 2 or c",
  ]);
});

test("a value keeps its look wherever the sentence puts it, and cannot lend it to another", () => {
  expect(styled(words, "reached", { who: "\x01place\x02A", place: [named("Serpent's Coil"), "strong"] })).toEqual([
    "\\u0001place\\u0002A erreicht ",
    ["Schlangenring", "strong"],
    ".",
  ]);
});
