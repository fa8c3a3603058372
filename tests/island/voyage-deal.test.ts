import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { dailyVoyagePlan, voyageMapOf } from "../../src/content/voyage-plans.ts";
import { act, actionRefusal, startRun } from "../../src/island/act.ts";
import { firstIsland, isLair } from "../../src/island/setup.ts";
import { seatRun } from "../../src/island/view.ts";
import { generateVoyage } from "../../src/island/voyage/generate.ts";
import { modifierText } from "../../src/island/voyage/modifiers.ts";
import { isDealtVoyage } from "../../src/store/dealt.ts";
import { content } from "../support/content.ts";
import { anyGrid, EXTREME_MAPS, ownMap } from "./islands.ts";
import { contentWith, FILES, small, someAction, voyageOf, wander } from "./voyages.ts";

const seeds = fc.integer({ min: 0, max: 0xffffffff });
const islandsOf = (setup) => [firstIsland(setup), ...setup.voyage.onward.flat()];
const lairsOf = (island, rank) => island.sites.filter(({ kind }) => kind === rank);
const card = (name) => small.voyage.cards.find((one) => one.name === name);

describe("dealing", () => {
  test("a seed deals one island, then two and two, all different", async () => {
    await fc.assert(
      fc.property(seeds, (seed) => {
        const setup = voyageOf(seed);
        expect(voyageOf(seed)).toEqual(setup);
        expect(setup.voyage.onward.map((leg) => leg.length)).toEqual([2, 2]);
        expect(new Set(islandsOf(setup).map(({ map }) => map)).size).toBe(5);
      }),
      { numRuns: 10, seed: 1 },
    );
  });

  test("a foe is met only on its legs and its islands, and is the same wherever it is met", () => {
    const [rats, bats] = FILES.foes.foes;
    const foes = [
      rats,
      { ...bats, legs: [2, 3], islands: ["hourglass"] },
      { ...rats, name: "Gnats", islands: ["greenback"] },
    ];
    const content = contentWith({ foes: { ...FILES.foes, foes } });
    const met = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
      islandsOf(voyageOf(seed, {}, content)).flatMap((island, i) =>
        lairsOf(island, "foe").map(({ foe }) => ({ ...foe, map: island.map, isFirst: i === 0 })),
      ),
    );
    const metBats = met.filter(({ name }) => name === "Bats");
    expect(metBats).not.toBeEmpty();
    expect(metBats.filter(({ isFirst, map, life }) => isFirst || map === "greenback" || life !== 8)).toEqual([]);
  });

  test("hardships add up, and are told in words that follow from their values", () => {
    const [calm, deep] = [voyageOf(3), voyageOf(3, { depth: 2 })];
    expect([deep.life, deep.deck.at(-1).name, deep.scorePercent]).toEqual([55, "Ballast9", 140]);
    expect(lairsOf(deep, "elite")).toHaveLength(2);
    expect(lairsOf(deep, "warden")[0].foe).toMatchObject({ life: 18, powers: [{ name: "Wrath" }, { name: "Fierce" }] });
    expect(deep.chart.sinksAt[deep.chart.landing]).toBe(calm.chart.sinksAt[calm.chart.landing] - 1);
    expect(ENGLISH.tell(modifierText(deep.voyage.hardships[0]).text)).toBe(
      "Start with 5 less life. Traders charge 50% more. Your deck starts with 1 Ballast9.",
    );
  });

  test("what an unlock names turns up only once it is bought", () => {
    const dealt = (unlocks) => JSON.stringify([1, 2, 3].map((seed) => voyageOf(seed, { unlocks })));
    expect(dealt([])).not.toMatch(/Titan9|On rest/);
    expect(dealt(["Giants"])).toMatch(/Titan9/);
    expect(dealt(["Giants"])).toMatch(/On rest/);
  });

  test("the first island's chest lets the hero's weapon evolve", () => {
    expect(lairsOf(voyageOf(5), "chest")[0].prizes[0].accessory.name).toBe("Powder");
  });

  test("a daily follows from its date alone, and has one or two twists", () => {
    const daily = (date) => generateVoyage(small.voyage, dailyVoyagePlan(small, new Date(date), "Ann"));
    expect(daily("2027-03-01T00:00:01Z")).toEqual(daily("2027-03-01T23:59:59Z"));
    const month = Array.from({ length: 12 }, (_, day) => daily(Date.UTC(2027, 2, day + 1)));
    expect(new Set(month.map(({ voyage }) => voyage.twists.length))).toEqual(new Set([1, 2]));
    const swell = month.find(({ voyage }) => voyage.twists.some(({ name }) => name === "Swell"));
    expect(swell.voyage.coasts[0][0].surf).toBe(voyageOf(1).voyage.coasts[0][0].surf + 1);
    expect(month.every((setup) => isDealtVoyage(small, setup))).toBe(true);
  });

  test("an edited setup is not one that the game deals", () => {
    const own = { islands: [voyageMapOf(small, ownMap(EXTREME_MAPS["corridor of 64"])), small.voyage.islands[1]] };
    for (const setup of [voyageOf(9, { depth: 1, unlocks: ["Giants"], perks: { tide: 1 } }), voyageOf(9, own)]) {
      expect(isDealtVoyage(small, setup)).toBe(true);
      expect(isDealtVoyage(small, { ...setup, life: 999 })).toBe(false);
      expect(isDealtVoyage(small, { ...setup, hero: "Nobody" })).toBe(false);
      expect(isDealtVoyage(small, { ...setup, voyage: { ...setup.voyage, depth: 2 } })).toBe(false);
    }
  });
});

describe("content", () => {
  test("a card improves by the usual step, by what it says, or not at all", () => {
    expect(card("Titan9").improved).toMatchObject({ name: "Titan9+", damage: 7, life: 7, rarity: "rare" });
    expect(card("Wolf").improved).toMatchObject({
      name: "Wolf+",
      cost: 2,
      damage: card("Wolf").damage,
      tags: ["pack"],
    });
    expect(card("Ballast9").improved).toBeUndefined();
  });

  test("the expedition's cards keep their values in the shipped voyage", () => {
    for (const [i, released] of content.catalogue.cards.entries())
      expect(content.voyage.cards[i]).toMatchObject(released);
  });

  test("a fault in the game's own files is refused with its file and cause", () => {
    const cards = { ...FILES.cards, released: { Wolf: { improved: { colour: 1 } } } };
    expect(() => contentWith({ cards }).voyage).toThrow(/voyage\/cards.json.*"Wolf".*unknown key "colour"/);
  });
});

describe("whole voyages", () => {
  const MOST_ACTIONS = 20_000;

  /** Plays to the end, checking each action and handing `look` the run before it. */
  function playOut(setup, look = (_run) => {}) {
    const run = startRun(setup);
    const random = new Random(setup.seed);
    for (let actions = 0; run.phase.name !== "over"; actions++) {
      const action = someAction(run, random);
      if (actions > MOST_ACTIONS || actionRefusal(run, action)) throw new Error(`Stuck in ${run.phase.name}.`);
      if (run.life < 1 || run.life > run.maxLife || run.pearls < 0) throw new Error("Life or pearls out of range.");
      if (run.phase.name !== "duel") look(run);
      act(run, action);
    }
    return run;
  }

  test("every voyage ends, at any depth and on any map", async () => {
    await fc.assert(
      fc.property(
        seeds,
        fc.nat(2),
        fc.option(fc.array(anyGrid, { minLength: 1, maxLength: 3 })),
        (seed, depth, grids) => {
          const islands = grids?.map((grid) => voyageMapOf(small, ownMap(grid)));
          expect(playOut(voyageOf(seed, { depth, ...(islands && { islands }) })).results).not.toBeEmpty();
        },
      ),
      { numRuns: 30, seed: 1 },
    );
  });

  test("every hero's voyage ends with the shipped content", () => {
    const { heroes, unlocks, depths } = content.voyage;
    for (const [seed, hero] of heroes.entries()) {
      const plan = { hero, depth: (seed * 3) % depths.length, unlocks: unlocks.map(({ name }) => name) };
      expect(playOut(voyageOf(seed, plan, content)).phase.name).toBe("over");
    }
  });

  test("a player who only waits is brought to the warden, whatever holds the tide back", () => {
    const setup = voyageOf(2);
    const rules = small.voyage.relics.filter(({ name }) => name === "On washed");
    const run = startRun({ ...setup, sites: lairsOf(setup, "warden"), voyage: { ...setup.voyage, rules } });
    for (let waits = 0; waits < 500 && run.phase.name === "island"; waits++) act(run, { verb: "wait" });
    expect(run.phase.name).toBe("duel");
  });

  test("a sight is plain data, and tells nothing of prizes, gambles or islands to come", async () => {
    const veil = (outcome) => (outcome.kind === "cards" ? { ...outcome, cards: [] } : outcome);
    const blank = (site, isHere) => {
      if (isLair(site))
        return {
          ...site,
          offers: site.offers.map((prizes) => prizes.map(({ kind }) => ({ kind }))),
          seed: site.seed % 4,
        };
      if (site.kind !== "event") return isHere ? site : { ...site, prizes: [], wares: [] };
      const choices = site.choices.map((choice) => ({ ...choice, outcomes: choice.outcomes.map(veil) }));
      return { ...site, seed: 0, ...(isHere ? { choices } : { name: "", choices: [] }) };
    };
    const blankIsland = (island) => ({ ...island, sites: island.sites.map((site) => blank(site, false)) });
    const withoutSecrets = (run) => {
      const { phase, setup } = run;
      return Object.assign(Object.create(Object.getPrototypeOf(run)), run, {
        setup: { ...setup, sites: [], voyage: { ...setup.voyage, onward: setup.voyage.onward.map(() => []) } },
        sites: new Map([...run.sites].map(([tile, site]) => [tile, run.visited.has(site) ? site : blank(site, false)])),
        phase: {
          ...phase,
          ...(phase.offers && { offers: phase.offers.slice(0, 1) }),
          ...(phase.islands && { islands: phase.islands.map(blankIsland) }),
          ...(phase.scene && { scene: blank(phase.scene, true) }),
        },
      });
    };
    const unvisited = (sight) => JSON.stringify(sight, (key, value) => (key === "visited" ? undefined : value));
    await fc.assert(
      fc.property(seeds, (seed) => {
        playOut(voyageOf(seed), (run) => {
          const sight = seatRun(run);
          expect(unvisited(seatRun(withoutSecrets(run)))).toBe(unvisited(sight));
          expect(JSON.parse(JSON.stringify(sight))).toEqual(sight);
        });
      }),
      { numRuns: 5, seed: 1 },
    );
  });

  test("the small content reaches every phase", () => {
    const seen = new Set();
    for (let seed = 0; seed < 24; seed++) wander(voyageOf(seed), (run) => !seen.add(run.phase.name));
    expect([...seen].sort()).toEqual([
      "charm",
      "crossing",
      "drop",
      "duel",
      "event",
      "form",
      "island",
      "offer",
      "pick",
      "trader",
    ]);
  });
});
