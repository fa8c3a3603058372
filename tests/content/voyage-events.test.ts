import { describe, expect, test } from "bun:test";
import * as v from "valibot";
import { ENGLISH } from "../../src/base/words.ts";
import { isReshaping } from "../../src/island/reshaping.ts";
import { firstIsland, isLair } from "../../src/island/setup.ts";
import { hardened } from "../../src/island/voyage/hardening.ts";
import { modifierText } from "../../src/island/voyage/modifiers.ts";
import { voyageJson, voyageSetup } from "../../src/record/format-2-voyage.ts";
import { contentWith, voyageOf, wander } from "../island/voyages.ts";
import { content } from "../support/content.ts";

const { events, depths, twists } = content.voyage;
const islandsOf = (setup) => [[firstIsland(setup)], ...setup.voyage.onward];
const fightsAt = ({ choices }) => choices.flatMap(({ outcomes }) => outcomes.filter(({ kind }) => kind === "fight"));

describe("events", () => {
  test("there are at least 40, of which half are priced in the tide or change the map", () => {
    const onTheMap = events.filter(({ choices }) => choices.some(({ outcomes }) => outcomes.some(isReshaping)));
    expect(events.length).toBeGreaterThanOrEqual(40);
    expect(2 * onTheMap.length).toBeGreaterThanOrEqual(events.length);
  });

  test("each is met only on its legs and islands, fights a foe of that leg, and survives a record", () => {
    const { foes, elites } = content.voyage;
    const met = new Set();
    for (let seed = 0; seed < 24; seed++) {
      const setup = voyageOf(seed, { depth: seed % 11 }, content);
      const before = met.size;
      for (const [leg, islands] of islandsOf(setup).entries()) {
        for (const [map, scene] of islands.flatMap(({ map, sites }) => sites.map((site) => [map, site]))) {
          if (scene.kind !== "event") continue;
          const { legs, islands = [map] } = events.find(({ name }) => name === scene.name);
          const fought = fightsAt(scene).map(({ foe }) => [...foes, ...elites].find(({ name }) => name === foe.name));
          expect(islands).toContain(map);
          for (const one of [{ legs }, ...fought]) expect(one.legs).toContain(leg + 1);
          met.add(scene.name);
        }
      }
      if (met.size > before) expect(v.parse(voyageSetup, JSON.parse(voyageJson(setup)))).toEqual(setup);
    }
    expect(met.size).toBeGreaterThan(40);
  });
});

describe("depths and twists", () => {
  const withDepth = (depth) => contentWith({ depths: [{ name: "Deep", ...depth }] });
  const told = ({ voyage }) => ENGLISH.tell(modifierText(voyage.depths[0]).text);
  const [CUR, BULL] = [2, 5].map((damage) => ({
    name: `Beast ${damage}`,
    kind: "creature",
    damage,
    life: 2,
    traits: [],
  }));
  const wave = (...cards) => cards.map((card) => ({ card, at: "open" }));
  const SCRIPT = { formation: wave(BULL), waves: [wave(BULL), wave(CUR)] };
  const under = ({ voyage }, script = SCRIPT, rank = "foe") =>
    hardened(voyage.depths, rank, { name: "Herd", life: 9, legs: [1], script }).script;

  test("at least six of the ten depths change a rule", () => {
    const changesRule = ({ rule, guarded, foes }) =>
      rule || guarded || (foes && (foes.opening || foes.rage || foes.roused || foes.traits[0] || foes.abilities[0]));
    expect(depths).toHaveLength(10);
    expect(depths.filter(changesRule).length).toBeGreaterThanOrEqual(6);
  });

  test("the foes of a rank open with one more of their least creature", () => {
    const deep = withDepth({ foes: { ranks: ["foe"], opening: 1 } });
    expect([under(deep).formation, under(deep, SCRIPT, "elite")]).toEqual([wave(BULL, CUR), SCRIPT]);
    expect(told(deep)).toBe("Ordinary foes open with 1 more creature.");
  });

  test("a foe gains a rage, or begins in the one that it has", () => {
    expect(under(withDepth({ foes: { rage: 1 } })).rage).toEqual([wave(BULL, CUR), wave(CUR, CUR)]);
    const roused = under(withDepth({ foes: { roused: true } }), { ...SCRIPT, rage: [wave(BULL, BULL)] });
    expect(roused).toEqual({ formation: wave(BULL), waves: [wave(BULL, BULL)] });
  });

  test("a trait goes to every creature of a script", () => {
    const deep = withDepth({ foes: { traits: ["crush"] } });
    const { formation, waves } = under(deep);
    expect([formation, ...waves].flat().map(({ card }) => card.traits)).toEqual(Array(3).fill(["crush"]));
    expect(told(deep)).toBe("All foes send creatures with Crush: damage left over from a kill hits you.");
  });

  test("a foe that would have stood alone guards the camp", () => {
    const [calm, { sites }] = [voyageOf(3), voyageOf(3, { depth: 1 }, withDepth({ guarded: "camp" }))];
    const { guard } = sites.find(({ kind }) => kind === "camp");
    expect(sites.find(({ tile }) => tile === guard).kind).toBe("foe");
    expect(sites.filter(isLair)).toHaveLength(calm.sites.filter(isLair).length);
  });

  test("one rule can hold on every island", () => {
    const islands = islandsOf(voyageOf(3, { depth: 1 }, withDepth({ islandRule: "fog" }))).flat();
    expect(new Set(islands.map(({ chart }) => chart.geography.rule))).toEqual(new Set(["fog"]));
  });

  test("a voyage can be played to its end under each twist", () => {
    for (const [seed, twist] of twists.entries()) {
      const setup = voyageOf(seed, { daily: { name: "daily", twists: [twist] } }, content);
      expect(wander(setup).phase.name).toBe("over");
    }
  });
});
