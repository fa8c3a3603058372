// Small islands drawn by hand, whose values owe nothing to today's content.

import * as fc from "fast-check";
import { ENGLISH } from "../../src/base/words.ts";
import { mapDestination } from "../../src/content/destinations.ts";
import { spell } from "../../src/duel/card.ts";
import { wordsOf } from "../../src/duel/notation.ts";
import { act, actionRefusal } from "../../src/island/act.ts";
import { chartIsland } from "../../src/island/chart.ts";
import { gridOf } from "../../src/island/grid.ts";
import { parseAction } from "../../src/island/notation.ts";
import { Run } from "../../src/island/run.ts";
import { storyOf } from "../../src/ui/text/words/story.ts";
import { content } from "../support/content.ts";
import { creature } from "../support/duels.ts";

export const named = (name, more = {}) => creature(1, 1, [], { name, ...more });
export const cardPrize = (name) => ({ kind: "card", card: named(name) });
export const accessoryPrize = (name, perks = {}) => ({ kind: "accessory", accessory: { name, perks } });

/** One free `use` of it beats any foe of these islands. */
export const CANNON = {
  base: spell("Cannon", 0, "blast", 20),
  evolved: spell("Mortar", 0, "blast", 30),
  catalyst: "Fuse",
};

/** A foe whose weapon deals 3 damage for nothing. */
export function lair(kind = "foe", more = {}) {
  const foe = {
    ...{ name: "Dummy", about: "Stands there.", level: "easy", style: "steady", life: 10, mana: 0, hand: 3 },
    ...{ deck: Array(10).fill(named("Straw")), weapon: spell("Sling", 0, "blast", 3) },
    ...more,
  };
  return { kind, foe, seed: 1, pearls: 10, offers: [[cardPrize("Ant"), cardPrize("Bee"), cardPrize("Cod")]] };
}

/**
 * A run on `rows`, where `-` is water, `X` bare land, and any other letter land that holds `sites[letter]`.
 * The warden is wherever the chart puts it: on a single row, at the right end.
 */
export function runOn(rows, sites = {}, more = {}) {
  const chart = chartIsland(gridOf(rows.map((row) => row.replace(/[^-]/g, "X"))));
  const placed = [...rows.join("")].flatMap((letter, tile) => (sites[letter] ? [{ ...sites[letter], tile }] : []));
  return new Run({
    ...{ seed: 1, name: "Ann", map: "test", title: "Test", origin: "own", hero: "Tester", difficulty: "normal" },
    ...{ life: 30, pearls: 0, deck: Array(10).fill(named("Pawn")), weapon: CANNON, perks: {}, tideDamage: 4 },
    points: { foe: 100, elite: 250, warden: 1000, place: 25, life: 10, pearl: 2 },
    scorePercent: 100,
    chart,
    sites: [...placed, { ...lair("warden"), tile: chart.warden }],
    ...more,
  });
}

export function refusalOf(run, command) {
  const refusal = actionRefusal(run, parseAction(wordsOf(command)).value);
  return refusal && ENGLISH.tell(refusal.message);
}

/** What a player is told of the events outside a duel. */
export const told = (events) => events.flatMap((event) => ("seat" in event ? [] : ENGLISH.tell(storyOf(event, "Ann"))));

/** Takes actions that must be allowed, for both sides of a duel, and returns what happened. */
export function type(run, ...commands) {
  const events = [];
  for (const command of commands) {
    const refused = refusalOf(run, command);
    if (refused) throw new Error(`"${command}" was refused: ${refused}`);
    act(run, parseAction(wordsOf(command)).value, events);
  }
  return events;
}

/** A plan with today's content and all of its gear. */
export function planFor(destination, seed = 1, more = {}) {
  const { heroes, defaultDifficulty, weapons, accessories } = content.catalogue;
  const outfit = { perks: {}, weapons, accessories };
  return { seed, name: "Ann", destination, hero: heroes[0], difficulty: defaultDifficulty, outfit, ...more };
}

export const ownMap = (grid) => mapDestination(content, "own", grid);

/** Any playable map of up to 12 by 12, with lakes, spits and other islands. */
export const anyGrid = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(true, true, true, false), { minLength: width * height, maxLength: width * height })
      .map((land) => ({ width, height, land })),
  )
  .filter((grid) => chartIsland(grid) !== null);

function spiral(side) {
  const cells = Array.from({ length: side }, () => Array(side).fill("-"));
  let [x, y, dx, dy] = [0, 0, 1, 0];
  cells[0][0] = "X";
  for (let leg = 0, length = side - 1; length > 0; leg++) {
    for (let i = 0; i < length; i++) {
      [x, y] = [x + dx, y + dy];
      cells[y][x] = "X";
    }
    [dx, dy] = [-dy, dx];
    if (leg >= 2 && leg % 2 === 0) length -= 2;
  }
  return cells.map((row) => row.join(""));
}

/** The least and the most that a map can be. */
export const EXTREME_MAPS = {
  "two tiles": gridOf(["XX"]),
  "corridor of 64": gridOf(["X".repeat(64)]),
  "open 64 by 64": gridOf(Array(64).fill("X".repeat(64))),
  "spiral 64 by 64": gridOf(spiral(64)),
};
