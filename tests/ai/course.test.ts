import { expect, test } from "bun:test";
import { playOut } from "../../src/ai/run/pilot.ts";
import { VOYAGE_NAVIGATORS } from "../../src/ai/voyage/navigator.ts";
import { voyagePilot } from "../../src/ai/voyage/voyages.ts";
import { Random } from "../../src/base/random.ts";
import { spell } from "../../src/duel/card.ts";
import { actionRefusal, startRun } from "../../src/island/act.ts";
import { actionText } from "../../src/island/notation.ts";
import { viewRun } from "../../src/island/view.ts";
import { CHEST, islandOn, scripted, YARD } from "../island/geography.ts";
import { named } from "../island/islands.ts";
import { voyageOf } from "../island/voyages.ts";
import { content } from "../support/content.ts";

const choice = (run) => actionText(VOYAGE_NAVIGATORS.normal(viewRun(run), new Random(0)));
const TWIG = spell("Twig", 0, "blast", 4);
/** With islands still to come, so that spoils are worth having. */
const WEAK = { voyage: { onward: voyageOf(1).voyage.onward }, weapon: { base: TWIG, evolved: TWIG, catalyst: "None" } };
const brutes = (damage) => ({
  life: 16,
  script: {
    formation: [1, 2].map((at) => ({ card: named("Brute", { damage, life: 30, traits: ["flying"] }), at })),
    waves: [[]],
  },
});

test("a foe is attacked from the side whose ground disarms it, though that is farther", () => {
  const patches = [{ kind: "quicksand", lanes: [1, 2], tiles: [16] }];
  expect(choice(islandOn(YARD, { f: scripted("foe", brutes(2)) }, { ...WEAK, patches }))).toBe("walk 3 2 from south");
});

test("a chest is reached by way of its guard, unless that would be ruinous", () => {
  const choiceWith = (life) => {
    const sites = { c: { ...CHEST, guard: 9 }, f: scripted("elite", brutes(2)) };
    return choice(Object.assign(islandOn(["XXXXXXX", "XcfXXXX", "XXXXXXX"], sites, WEAK), { life }));
  };
  expect(choiceWith(40)).toStartWith("walk 3 2");
  expect(choiceWith(12)).not.toMatch(/walk [23] 2/);
});

test("driftwood is worth a detour while there is a trader to spend it at", () => {
  const trader = { kind: "trader", wares: [], removalPrice: 10 };
  expect(choice(islandOn(["XXXXXXX", "XXXXtXX", "XXXXXXX"], { t: trader }, { rule: "driftwood", marks: [15] }))).toBe(
    "walk 2 3",
  );
});

test.each(content.voyage.islands.map((stage) => [stage.map, stage]))(
  "%s is crossed by allowed actions",
  (_map, stage) => {
    const run = startRun(voyageOf(1, { islands: [stage] }, content));
    const { navigator, duellist } = voyagePilot("normal");
    const checked = (view, random) => {
      const action = navigator(view, random);
      expect(actionRefusal(run, action)).toBeNull();
      return action;
    };
    playOut(run, { navigator: checked, duellist });
    expect(run.results.length).toBeGreaterThan(1);
  },
);
