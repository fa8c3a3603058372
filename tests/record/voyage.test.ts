import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { Game } from "../../src/game/game.ts";
import { runStart } from "../../src/game/setup.ts";
import { makeRecord } from "../../src/record/format.ts";
import { openRecord } from "../../src/record/replay.ts";
import { isDealtVoyage } from "../../src/store/dealt.ts";
import { small, someAction, voyageOf } from "../island/voyages.ts";
import { content } from "../support/content.ts";
import { textOf } from "../support/games.ts";
import { told } from "../support/words.ts";

function played(seed, stops = (_game) => false) {
  const game = Game.begin(runStart(voyageOf(seed, { depth: 2, unlocks: ["Giants"] })));
  const random = new Random(seed);
  while (!game.over && !stops(game)) orThrow(game.take(someAction(game.position.run, random)));
  return game;
}

/** The first game whose last action brought an event about. */
function justAfter(holds) {
  for (let seed = 0; ; seed++) {
    const game = played(seed, ({ timeline }) => timeline.taken.at(-1)?.events.some(holds));
    if (!game.over) return game;
  }
}

const text = textOf(played(1));
const edited = (change) => {
  const record = JSON.parse(text);
  change(record.setup);
  return openRecord(JSON.stringify(record), "edited.replay");
};

test.each([1, 2, 3])("a voyage's record holds its whole setup, and plays out again (%d)", (seed) => {
  const game = played(seed);
  const { record, timeline, damage } = orThrow(openRecord(textOf(game), "voyage.replay"));
  expect([record.format, record.rules, record.kind, damage]).toEqual([3, 3, "voyage", null]);
  expect(record.setup).toEqual(game.timeline.start.setup);
  expect(isDealtVoyage(small, record.setup)).toBe(true);
  expect(timeline.view(0)).toEqual(game.view(0));
  expect(orThrow(openRecord(makeRecord(record), "again.replay")).record).toEqual(record);
});

test("whatever the shipped content deals can be stored and read back", () => {
  const { heroes, depths, twists, unlocks } = content.voyage;
  for (const [seed, hero] of heroes.entries()) {
    const plan = { hero, depth: depths.length, unlocks: unlocks.map(({ name }) => name) };
    const daily = { name: "voyage-daily-2027-01-01", twists: twists.filter((_, i) => i % heroes.length === seed) };
    const setup = voyageOf(seed, { ...plan, daily }, content);
    expect(orThrow(openRecord(textOf(Game.begin(runStart(setup))), "new.save")).record.setup).toEqual(setup);
  }
});

test("a record describes each card once", () => {
  expect(text.match(/"name":"Mutt"/g)).toHaveLength(1);
});

test.each([
  ["a card that is not there", (setup) => setup.deck.push(5000), "setup.deck"],
  ["a card that improves into itself", (setup) => Object.assign(setup.cards[0], { improved: 0 }), "improved form"],
  ["an island without its warden", (setup) => setup.voyage.onward[1][0].sites.pop(), "does not fit its map"],
  ["a leg without islands", (setup) => setup.voyage.onward[0].splice(0), "setup.voyage.onward.0"],
  ["too few coasts", (setup) => setup.voyage.coasts.pop(), "setup.voyage.coasts"],
])("a record with %s is refused with the place", (_what, change, message) => {
  expect(edited(change).error.map(told).join()).toContain(message);
});

const firstChoice = ({ sites }) => sites.find(({ kind }) => kind === "event").choices[0];
const heroRule = ({ voyage }) => voyage.rules[0];

test.each([
  ["a reaction", (setup) => heroRule(setup).reactions.push({ when: "eclipse", outcomes: [] })],
  ["a relic's outcome", (setup) => heroRule(setup).reactions.push({ when: "rest", outcomes: [{ kind: "curse" }] })],
  ["an event's outcome", (setup) => firstChoice(setup).outcomes.push({ kind: "curse" })],
  ["a part of an ability", (setup) => heroRule(setup).abilities.push({ when: "end", do: "draw", chance: 50 })],
])("%s that this version does not know marks a record as newer, not as damaged", (_what, change) => {
  expect(edited(change).error).toMatchObject([{ code: "newer" }]);
});

test("no change to one value of a setup makes opening it throw", async () => {
  const places = [];
  const visit = (value, path) => {
    places.push(path);
    if (value && typeof value === "object") for (const key of Object.keys(value)) visit(value[key], [...path, key]);
  };
  visit(JSON.parse(text).setup, []);
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: places.length - 1 }),
      fc.constantFrom(0, 1, 7, -1, "", "improve", null, [], {}),
      (at, value) => {
        const path = places[at];
        const read = edited((setup) =>
          Object.assign(
            path.slice(0, -1).reduce((inner, key) => inner[key], setup),
            { [path.at(-1)]: value },
          ),
        );
        expect(read.ok || read.error.length > 0).toBe(true);
      },
    ),
    { numRuns: 60, seed: 1 },
  );
});

test("undo is free after a choice that showed nothing, and assists after a gamble or a crossing", () => {
  expect(justAfter((event) => event.type === "improved" && !event.random).undoing).toBe("free");
  expect(justAfter(({ type }) => type === "gambled").undoing).toBe("assists");
  const sailed = justAfter(({ type }) => type === "sailed");
  expect(sailed.undoing).toBe("assists");
  sailed.undo();
  expect(sailed.view(0).run.phase).toBe("crossing");
});
