import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { dailyVoyagePlan } from "../../src/content/voyage-plans.ts";
import { blurbId, foeBlurb, placeBlurb, sceneBlurb, WILDS } from "../../src/island/blurbs.ts";
import { namedIslands, rulesVersionOf } from "../../src/island/setup.ts";
import { makeSort, parseSort, sortText } from "../../src/island/sort.ts";
import { generateVoyage } from "../../src/island/voyage/generate.ts";
import { modifierText } from "../../src/island/voyage/modifiers.ts";
import { FATES } from "../../src/island/voyage/voyage-view.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { makeRecord, parseRecord } from "../../src/record/format.ts";
import { englishEntries } from "../../src/release/message-types.ts";
import { isDealt } from "../../src/store/dealt.ts";
import { ROOT } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { expeditionGame } from "../support/games.ts";

const { catalogue, voyage } = content;
const habitats = [...catalogue.stages, catalogue.wilds];
const THINGS = {
  foe: [...voyage.foes, ...voyage.elites, ...voyage.wardens],
  event: [...voyage.events, ...voyage.beyond.altars],
  hero: voyage.heroes,
  greeting: voyage.wardens,
  ...Object.fromEntries(FATES.map((fate) => [`ending-${fate}`, voyage.heroes])),
  "starting-deck": voyage.heroes.flatMap(({ decks }) => decks),
  unlock: voyage.unlocks.filter(({ price }) => price),
  stage: [...catalogue.stages, { name: WILDS }, { name: voyage.beyond.map }],
  deck: builtInDecks(content),
  "expedition-foe": [...new Set(habitats.flatMap(({ foes, elites, wardens }) => [...foes, ...elites, ...wardens]))],
  "expedition-hero": catalogue.heroes,
  difficulty: catalogue.difficulties,
};
const idsOf = (kind) => THINGS[kind].map(({ name }) => blurbId(kind, name));

function recordAt(path) {
  return orThrow(parseRecord(readFileSync(join(ROOT, "tests/fixtures", path), "utf8"), path)).record;
}

test("each piece of content has a blurb of its own, and each blurb its content", () => {
  const written = englishEntries().flatMap(({ id }) => (id?.name.startsWith("blurb-") ? id.name : []));
  expect(Object.keys(THINGS).flatMap(idsOf).sort()).toEqual(written.sort());
});

test.each([["event", 280], ...["stage", "expedition-foe", "expedition-hero", "difficulty"].map((kind) => [kind, 52])])(
  "the blurb of each %s fits in %d columns, and repeats no number",
  (kind, columns) => {
    const fitting = new RegExp(`^[ -/:-~]{1,${columns}}$`);
    for (const id of idsOf(kind)) expect(ENGLISH.find(id)).toMatch(fitting);
  },
);

test("a released record shows the text that it holds, whether or not today's messages have it", () => {
  const { setup } = recordAt("records-format-2/voyage-1.replay");
  const islands = namedIslands(setup);
  const sites = islands.flatMap((island) => island.sites);
  const pairs = [
    ...islands.map((island) => [placeBlurb(island), island.about]),
    ...sites.filter(({ foe }) => foe).map(({ foe }) => [foeBlurb(foe), foe.about]),
    ...sites.filter(({ kind }) => kind === "event").map((scene) => [sceneBlurb(scene), scene.text]),
  ];
  expect(pairs.map(([blurb]) => ENGLISH.tell(blurb))).toEqual(pairs.map(([, stored]) => stored));
  expect(new Set(pairs.map(([blurb]) => typeof blurb === "string" || "otherwise" in blurb))).toEqual(
    new Set([true, false]),
  );
  const [hardship] = recordAt("mechanics-format-2/hardships.replay").setup.voyage.hardships;
  expect(modifierText(hardship).text).toBe("Elites start with 20% more life and 1 more mana.");
});

test("other text leaves an expedition verified, and other values do not", () => {
  const text = makeRecord(gameRecord(expeditionGame()));
  const verifiesWith = (from, to) => isDealt(content, orThrow(parseRecord(text.replaceAll(from, to), "run")).record);
  expect([verifiesWith('"about":"', '"about":", '), verifiesWith('"style":"', '"style":"un')]).toEqual([true, false]);
});

test("other text leaves a voyage verified, and another choice does not", () => {
  const setup = generateVoyage(voyage, dailyVoyagePlan(content, new Date("2027-01-01"), "Ada"));
  const withScenes = (change) => ({
    rules: rulesVersionOf(setup),
    setup: { ...setup, sites: setup.sites.map((site) => (site.kind === "event" ? { ...site, ...change } : site)) },
  });
  expect(isDealt(content, withScenes({ text: "A wreck, perhaps." }))).toBe(true);
  expect(isDealt(content, withScenes({ choices: [] }))).toBe(false);
});

test.each(["cards", "improved rare cards", "surf cards", "improved common big fish cards"])(
  "the sort %p is read, written and told",
  (notation) => {
    const sort = parseSort(notation);
    expect([makeSort(sort), ENGLISH.tell(sortText(sort))]).toEqual([notation, notation]);
  },
);
