import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { voyageMapOf } from "../../src/content/voyage-plans.ts";
import { asListed, parseCommand } from "../../src/game/commands.ts";
import { act, startRun } from "../../src/island/act.ts";
import { terrainAt } from "../../src/island/chart.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { routeTo } from "../../src/island/travel.ts";
import { seatRun, viewRun } from "../../src/island/view.ts";
import { aftermathFacts } from "../../src/ui/text/words/aftermath-text.ts";
import { content } from "../support/content.ts";
import { anyGrid, cardPrize, lair, named, ownMap, refusalOf, runOn, told, type } from "./islands.ts";
import { small, someAction, voyageOf } from "./voyages.ts";

const CHEST = { kind: "chest", prizes: [cardPrize("Secret")] };
const CAMP = { kind: "camp", prizes: [{ kind: "rest", amount: 5 }] };
const ROCK = { kind: "rock", lanes: [4, 5] };
const VOYAGE = { ...voyageOf(1).voyage, rules: [], onward: [] };

const sceneOf = (...outcomes) => ({
  ...{ kind: "event", name: "Quake", mayLeave: true, seed: 1 },
  choices: [{ label: "Do it", outcomes, gamble: null }],
});

/** A voyage at the event `e` of `rows`, whose one choice has `outcomes`. */
function atEvent(rows, outcomes, sites = {}, rule = null) {
  const { setup } = runOn(rows, { e: sceneOf(...outcomes), ...sites });
  const chart = { ...setup.chart, geography: { rule, marks: [], patches: [] } };
  const run = startRun({ ...setup, chart, voyage: VOYAGE });
  const at = rows.join("").indexOf("e");
  type(run, `walk ${(at % rows[0].length) + 1} ${Math.floor(at / rows[0].length) + 1}`);
  return run;
}

function foretold(run) {
  const view = viewRun(run);
  return aftermathFacts(view, view.event.choices[0]).map(([, text]) => ENGLISH.tell(text))[0];
}

const kinds = (run) => [...run.sites.values()].map(({ kind }) => kind);

describe("an event", () => {
  test("tells beforehand what the tide would take, and whether it would catch the player", () => {
    const rows = ["XXXeXXcXXX"];
    expect(foretold(atEvent(rows, [{ kind: "tide", amount: 2 }], { c: CAMP }))).toMatch(/^Your tile then sinks in/);
    const run = atEvent(["XeXcXXXXXX"], [{ kind: "tide", amount: 8 }], { c: CAMP });
    expect(foretold(run)).toBe("The tide catches you here: lose 4 life. Lost to you: Camp.");
    type(run, "take 1");
    expect([run.washes, kinds(run)]).toEqual([1, ["warden"]]);
  });

  test("tells when nothing would be lost, and what holding the tide back would regain", () => {
    expect(foretold(atEvent(["XeXXXXcXXX"], [{ kind: "breach" }], { c: CAMP }))).toBe("Nothing goes out of reach.");
    const run = atEvent(["XeXXXXXXXX", "---X------", "---c------"], [{ kind: "tide", amount: -6 }], { c: CAMP });
    expect(foretold(run)).toEndWith("Back within reach: Camp.");
  });

  test("adds a place as far off the way as it says, and keeps its prizes unseen", () => {
    const run = atEvent(["XeXXXXXXXXXX", "-------X----", "-------X----"], [{ kind: "appear", site: CHEST, detour: 4 }]);
    expect(foretold(run)).toBe("Chest: 8 steps away.");
    expect(JSON.stringify([seatRun(run), type(run, "take 1")])).not.toContain("Secret");
    type(run, "walk 8 3", "take 1");
    expect(run.deck.at(-1).name).toBe("Secret");
  });

  test("sinks a place, and cannot be paid with one that is not there", () => {
    const swamp = [{ kind: "swamp", place: "camp" }];
    const run = atEvent(["XecXcXXX"], swamp, { c: CAMP });
    expect(told(type(run, "take 1"))).toContain("The sea takes a camp.");
    expect([run.sites.has(2), run.sites.has(4)]).toEqual([false, true]);
    expect(refusalOf(atEvent(["XeXXXX"], swamp), "take 1")).toBe("No camp is in sight.");
  });

  test("carries the player past a foe, for no step of the tide", () => {
    const run = atEvent(["XeXfXXcXXX"], [{ kind: "carry", place: "camp" }], { f: lair(), c: CAMP });
    type(run, "take 1");
    expect([Math.abs(run.tile - 6), run.steps, run.phase.name]).toEqual([1, 1, "island"]);
  });

  test("opens a guarded place, and leaves its guard standing", () => {
    const run = atEvent(["XecfXXXX"], [{ kind: "unguard" }], { c: { ...CHEST, guard: 3 }, f: lair() });
    expect(foretold(run)).toBe("Open: Chest.");
    type(run, "take 1", "go east");
    expect([run.phase.name, kinds(run)]).toEqual(["offer", ["chest", "foe", "warden"]]);
  });

  test("lays terrain on each side of the foes, but not of the warden", () => {
    const run = atEvent(["XeXfXXXX"], [{ kind: "terrain", terrain: ROCK }], { f: lair() });
    type(run, "take 1");
    expect([2, 4, 6].map((tile) => terrainAt(seatRun(run).chart, tile))).toEqual([ROCK, ROCK, null]);
  });

  test("sinks all that lies behind the player, and nothing ahead", () => {
    const run = atEvent(["XXeXcXXX", "-c------"], [{ kind: "breach" }], { c: CAMP });
    type(run, "take 1");
    expect([0, 1, 2, 9].map((tile) => run.tide.stands(tile, run.steps))).toEqual([false, false, true, false]);
    expect([kinds(run), run.washes]).toEqual([["camp", "warden"], 0]);
  });

  test("leaves out a gift that would do nothing if another is of use, but never a price", () => {
    const pearls = { kind: "pearls", amount: 5 };
    const run = atEvent(["XecXXX"], [{ kind: "sandbar" }, pearls], { c: CAMP });
    expect(viewRun(run).event.choices[0]).toMatchObject({ available: true, outcomes: [pearls] });
    const before = run.pearls;
    type(run, "take 1");
    expect(run.pearls).toBe(before + 5);
    expect(refusalOf(atEvent(["XeXXXX"], [{ kind: "swamp", place: "chest" }, pearls]), "take 1")).toMatch(/^No chest/);
  });

  test("is left by the number after its choices, which stays a skip to the rules", () => {
    const seat = { run: seatRun(atEvent(["XeXXXX"], [{ kind: "pearls", amount: 5 }])) };
    const verbs = [1, 2, 3].map((number) => asListed(parseCommand(`take ${number}`).value, seat).action.verb);
    expect(verbs).toEqual(["take", "skip", "take"]);
  });

  test("raises a sandbar across a bay, but none where it would save nothing", () => {
    const run = atEvent(["XeXXXX", "-----X", "-----X", "XcXXXX"], [{ kind: "sandbar" }], { c: CAMP });
    expect(routeTo(run, 19)).toHaveLength(11);
    type(run, "take 1");
    expect(routeTo(run, 19)).toEqual([7, 13, 19]);
    expect(seatRun(run).chart.rows[1]).toBe("-X---X");
    expect(refusalOf(atEvent(["XecXXX"], [{ kind: "sandbar" }], { c: CAMP }), "take 1")).toMatch(/^No way/);
  });

  test("lifts the fog, and gives nothing of it away beforehand", () => {
    const run = atEvent(["XeXXXXcXXX"], [{ kind: "reveal" }], { c: CAMP }, "fog");
    expect(JSON.stringify(seatRun(run))).not.toContain('"camp"');
    type(run, "take 1");
    expect(seatRun(run).sites.map(({ kind }) => kind)).toEqual(["camp", "warden"]);
  });

  test("takes the newest flotsam, or a card with its charm, and names it first", () => {
    const run = atEvent(
      ["XeXXXX"],
      ["flotsam", "charm"].map((what) => ({ kind: "forfeit", what })),
    );
    expect(refusalOf(run, "take 1")).toBe("You carry no flotsam.");
    run.flotsam.push(...small.voyage.flotsam.slice(0, 2));
    expect(refusalOf(run, "take 1")).toBe("No card of yours has a charm.");
    run.deck.unshift(named("Hawk", { charm: "Wing" }));
    expect(seatRun(run).event.choices[0].outcomes.map(({ name }) => name)).toEqual(["Bun", "Hawk"]);
    type(run, "take 1");
    expect([run.flotsam.map(({ name }) => name), run.deck[0].name]).toEqual([["Bomb"], "Pawn"]);
  });
});

const anyReshaping = fc.constantFrom(
  ...["unguard", "breach", "sandbar", "reveal"].map((kind) => ({ kind })),
  ...["camp", "chest", "trader"].flatMap((place) => ["swamp", "carry"].map((kind) => ({ kind, place }))),
  ...[0, 6].map((detour) => ({ kind: "appear", site: { ...CAMP, tile: 0 }, detour })),
  ...[-3, 4].map((amount) => ({ kind: "tide", amount })),
  { kind: "hasten", amount: 5 },
  { kind: "sink", rank: "elite" },
  { kind: "terrain", terrain: ROCK },
);

test("however the map is changed, it lies as was foretold, and there is a way on to the warden", async () => {
  const anyIsland = fc.oneof(
    fc.constantFrom(...content.voyage.islands),
    anyGrid.map((grid) => voyageMapOf(small, ownMap(grid))),
  );
  const changes = fc.array(fc.array(anyReshaping, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(fc.nat(), anyIsland, changes, (seed, island, choices) => {
      const run = startRun(voyageOf(seed, { islands: [island] }));
      const { warden } = run.tide.chart;
      const random = new Random(seed);
      const walkOn = () => {
        do act(run, someAction(run, random));
        while (run.phase.name !== "island" && run.phase.name !== "over");
      };
      for (const outcomes of choices) {
        if (run.phase.name === "island" && !run.sites.has(run.tile)) {
          run.phase = { name: "event", scene: { ...sceneOf(...outcomes), tile: run.tile } };
          const { after } = seatRun(run).event.choices[0];
          act(run, allowedActions(viewRun(run))[0]);
          const { chart, tile, steps } = seatRun(run);
          if (after && !after.washed) expect(after).toMatchObject({ chart, tile, steps });
          expect([run.sites.has(warden), run.tide.stands(tile, steps)]).toEqual([true, true]);
        }
        if (run.phase.name !== "over") walkOn();
      }
      for (let walks = 0; walks < 200 && run.phase.name !== "over"; walks++) walkOn();
      expect(run.phase.name).toBe("over");
    }),
    { numRuns: 60, seed: 1 },
  );
});
