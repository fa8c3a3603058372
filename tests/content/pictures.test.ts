import { expect, test } from "bun:test";
import { builtInDecks } from "../../src/content/decks.ts";
import { Album, parsePalette } from "../../src/content/picture-notation.ts";
import { ALBUM_NAMES } from "../../src/content/pictures.ts";
import { plainName } from "../../src/island/setup.ts";
import { cardArt, foeArt, pictureOf } from "../../src/ui/screens/picture.ts";
import { GLYPHS } from "../../src/ui/text/words/site-text.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";

const album = (name) => content.pictures.album(name);
const pixelsOf = (art) => pictureOf(content, art).pixels;
const PALETTE = parsePalette({ path: "palette", text: "r ff0000 red\nb 0000ff" });
const whole = (pictures) => new Map(pictures.titles.map((title) => [title, pictures.get(title)]));
const albumOf = (...texts) =>
  new Album(
    texts.map((text) => ({ path: "test", text })),
    { width: 3, height: 2 },
    PALETTE,
  );
const parse = (...texts) => whole(albumOf(...texts));
const namesOf = (things) => [...new Set(things.map(({ name }) => name))];
const lacking = (name, things) => namesOf(things).filter((title) => !album(name).get(title));
const { catalogue, voyage, rules2 } = content;

/** Every object in `root`, however deep: a token may lie in any ability. */
function partsOf(root) {
  const parts = new Set([root]);
  for (const part of parts)
    for (const value of Object.values(part)) if (value && typeof value === "object") parts.add(value);
  return parts;
}

function faultOf(read) {
  try {
    read();
  } catch (error) {
    return told(error.faults[0]);
  }
}

test("a picture is rows of letters, and may be another in other colours or mirrored", () => {
  const pictures = parse("# Flags\n[Flag]\nr.\nrb\n\n[Old Flag] like [Flag] r=b b=r mirrored\n");
  expect(pictures.get("Flag")).toEqual({ width: 2, height: 2, pixels: [0xff0000, null, 0xff0000, 0xff] });
  expect(pictures.get("Old Flag").pixels).toEqual([null, 0xff, 0xff0000, 0xff]);
});

test("a picture may be like one of an earlier file, and is not read until it is wanted", () => {
  const pictures = albumOf("[Flag]\nr\n[Blot]\nx", "[Old Flag] like [Flag] r=b");
  expect(pictures.get("Old Flag").pixels).toEqual([0xff]);
  expect(faultOf(() => pictures.get("Blot"))).toContain("not in the palette");
});

test("a file saved with a byte order mark, CRLF and stray spaces gives the same pictures", () => {
  expect(parse("\ufeff[Flag] \r\n r.\r\nrb\t\r\n")).toEqual(parse("[Flag]\nr.\nrb"));
});

test.each([
  ["[A]\nrx", '2:2: "x" is not in the palette'],
  ["[A]\nrr\nr", "3:1: the row has 1 pixels, not 2"],
  ["[A]\nrrrr", "2:1: a picture here is at most 3 by 2"],
  ["[A]\nr\nr\nr", "4:1: a picture here is at most 3 by 2"],
  ["rr", "1:1: a row of pixels needs a [Name] of its own above it"],
  ["[A]\nr\n[B] like [A]\nr", "4:1: a row of pixels needs a [Name] of its own above it"],
  ["[A]\n[B]\nr", '1:1: "A" has no rows'],
  ["[A]\nr\n[A]\nr", '3:1: "A" has a picture already'],
  ["[A] like [B]", '1:1: no picture above is named "B".'],
  ["[A]\nr\n[B] like [A] b=r", '3:1: the picture has no "b" to change'],
  ["[A]\nr\n[B] like [A] r=x", '3:1: "x" is not in the palette'],
  ["[A]\nr\n[B] like [A] flipped", '3:1: "flipped" is neither "mirrored" nor like "r=b"'],
  ["[A", "1:1: expected [Name], or [Name] like [Other] r=b"],
])("%j is refused at line %s", (text, fault) => {
  expect(faultOf(() => parse(text))).toBe(`test:${fault}`);
});

test("a palette refuses a bad colour and a letter used twice", () => {
  expect(faultOf(() => parsePalette({ path: "palette", text: "r red" }))).toContain(
    "palette:1:1: expected a letter and a colour",
  );
  expect(faultOf(() => parsePalette({ path: "palette", text: "r ff0000\nr 00ff00" }))).toContain(
    'palette:2:1: "r" has a colour already',
  );
});

test("every hero and warden has a portrait", () => {
  const people = [
    ...catalogue.heroes,
    ...catalogue.stages.flatMap(({ wardens }) => wardens),
    ...voyage.heroes,
    ...voyage.wardens,
  ];
  expect(voyage.wardens.length).toBeGreaterThanOrEqual(12);
  expect(lacking("portraits", people)).toEqual([]);
});

test("every built-in card, token and weapon has a picture, and one in characters", () => {
  const cards = [...partsOf([catalogue, voyage, rules2, builtInDecks(content)])]
    .filter(({ kind, name }) => name && (kind === "creature" || kind === "spell"))
    .map((card) => ({ name: plainName(card) }));
  expect(cards.length).toBeGreaterThan(500);
  expect(lacking("cards", cards)).toEqual([]);
  expect(namesOf(cards).filter((name) => !content.pictures.ascii(name))).toEqual([]);
});

test("every relic, accessory, piece of flotsam, charm, event and altar has a picture", () => {
  const { relics, flotsam, charms, events, beyond } = voyage;
  expect(lacking("things", [...catalogue.accessories, ...relics, ...rules2.relics, ...flotsam, ...charms])).toEqual([]);
  expect(lacking("scenes", [...events, ...rules2.events, ...beyond.altars])).toEqual([]);
});

test("every foe has a picture, and every foe and kind of site a mark in both sizes", () => {
  const foes = [...voyage.foes, ...voyage.elites];
  const marked = [...Object.keys(GLYPHS), ...namesOf([...foes, ...voyage.wardens])];
  expect(lacking("cards", foes)).toEqual([]);
  expect(
    lacking(
      "marks",
      marked.flatMap((name) => [{ name }, { name: `small ${name}` }]),
    ),
  ).toEqual([]);
});

test.each(ALBUM_NAMES)("no two %s look the same", (name) => {
  const alike = Map.groupBy(whole(album(name)), ([, { pixels }]) => pixels.join());
  expect([...alike.values()].filter((same) => same.length > 1).map((same) => same.map(([title]) => title))).toEqual([]);
});

test("a card with no picture looks like its kind, an improved one like itself, and a foe like its deck", () => {
  const card = (name, more) => ({
    kind: "creature",
    name,
    cost: 1,
    damage: 1,
    life: 1,
    traits: [],
    effects: [],
    ...more,
  });
  const kinds = [
    {},
    { damage: 8 },
    { kind: "spell" },
    ...["sea", "flying", "shield", "pack"].map((trait) => ({ traits: [trait] })),
  ];
  expect(new Set(kinds.map((more) => pixelsOf(cardArt(card("Mine", more))))).size).toBe(kinds.length);
  expect(pixelsOf(cardArt(card("Wolf+")))).toBe(album("cards").get("Wolf").pixels);
  const deck = [card("Gull"), card("Crab"), card("Crab")];
  expect(pixelsOf(foeArt({ name: "Nobody", deck }))).toBe(album("cards").get("Crab").pixels);
});
