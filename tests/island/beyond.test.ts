import { expect, test } from "bun:test";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { playRun } from "../../src/ai/run/pilot.ts";
import { VOYAGE_NAVIGATORS } from "../../src/ai/voyage/navigator.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { EMBEDDED } from "../../src/content/embedded.ts";
import { QUIT, RESIGN } from "../../src/duel/move.ts";
import { act, actionRefusal, startRun } from "../../src/island/act.ts";
import { consequencesText } from "../../src/island/relics.ts";
import { hasWon, scoreOf } from "../../src/island/score.ts";
import { namedIslands } from "../../src/island/setup.ts";
import { tideOf } from "../../src/island/tide.ts";
import { travel } from "../../src/island/travel.ts";
import { seatRun } from "../../src/island/view.ts";
import { pay } from "../../src/profile/pay.ts";
import { perksAt } from "../../src/profile/power-ups.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { content } from "../support/content.ts";
import { contentWith, someAction, voyageOf } from "./voyages.ts";

const withBeyond = contentWith({ beyond: EMBEDDED.voyage.beyond });
const TAKE = { verb: "take", index: 0 };
const siteOf = (run, wanted) => run.sites.values().find(({ kind }) => kind === wanted);

function visit(run, kind) {
  travel(run, [siteOf(run, kind).tile], undefined);
}

/** Has the warden give up, and takes whatever follows up to the crossing. */
function beatWarden(run) {
  visit(run, "warden");
  act(run, { verb: "duel", move: RESIGN });
  while (!["crossing", "over"].includes(run.phase.name))
    act(run, run.phase.name === "offer" ? TAKE : someAction(run, new Random(1)));
}

/** A voyage whose third warden has just fallen, with a gift at the first `gifts` altars. */
function won(gifts, setup = voyageOf(1, {}, withBeyond)) {
  const run = startRun(setup);
  for (let leg = 0; leg < 3; leg++) {
    if (leg > 0) act(run, TAKE);
    if (leg < gifts) {
      visit(run, "altar");
      act(run, TAKE);
    }
    beatWarden(run);
  }
  return run;
}

test("each altar names what it takes, and takes it", () => {
  const run = startRun(voyageOf(1, {}, withBeyond));
  const give = () => {
    visit(run, "altar");
    const told = ENGLISH.tell(consequencesText(seatRun(run).event.choices[0]));
    act(run, TAKE);
    expect(told).toContain("a fourth rises");
    return told;
  };
  const onward = () => {
    beatWarden(run);
    act(run, TAKE);
  };
  give();
  expect(run.maxLife).toBe(52);
  onward();
  const relic = run.accessories.at(-1);
  expect(give()).toContain(`Lose ${relic.name}`);
  expect(run.accessories).not.toContain(relic);
  onward();
  const rares = () => run.deck.filter(({ rarity }) => rarity === "rare").length;
  const before = rares();
  expect(give()).toContain("your rarest card");
  expect([rares(), seatRun(run).voyage.gifts]).toEqual([
    before - 1,
    { given: ["Blood", "Keepsake", "Pride"], needed: 3, open: true },
  ]);
});

test("an altar waits for a player who leaves it, and once one is passed by there are no more", () => {
  const run = startRun(voyageOf(1, {}, withBeyond));
  visit(run, "altar");
  act(run, { verb: "leave" });
  expect(siteOf(run, "altar")).toBeDefined();
  beatWarden(run);
  expect(actionRefusal(run, { verb: "leave" })).not.toBeNull();
  expect(seatRun(run).crossing.flatMap(({ sites }) => sites.map(({ kind }) => kind))).not.toContain("altar");
  act(run, TAKE);
  expect([siteOf(run, "altar"), seatRun(run).voyage.gifts.open]).toEqual([undefined, false]);
});

test("only three gifts raise the fourth island", () => {
  expect([0, 2, 3].map((gifts) => won(gifts).phase.name)).toEqual(["over", "over", "crossing"]);
});

test.each([
  ["goes home", "home", []],
  ["gives up there", "home", [TAKE, { verb: "abandon" }]],
  ["falls there", "fallen", [TAKE, "warden", { verb: "duel", move: QUIT }]],
  ["beats the last warden", "stilled", [TAKE, "warden", { verb: "duel", move: RESIGN }]],
])("a player who %s has won, and keeps the score", (_what, fate, steps) => {
  const run = won(3);
  const before = scoreOf(run).total;
  for (const step of steps.length > 0 ? steps : [{ verb: "leave" }])
    step === "warden" ? visit(run, step) : act(run, step);
  const { points, honours } = withBeyond.voyage.tuning;
  expect([hasWon(run), seatRun(run).ending.fate]).toEqual([true, fate]);
  expect(scoreOf(run).total - before).toBe(fate === "stilled" ? points.warden + honours.beyond : 0);
});

test("every island has an altar that can be reached in time, and the last has The Tide Itself", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const setup = voyageOf(seed, {}, content);
    for (const { chart, sites } of namedIslands(setup)) {
      const altars = sites.filter(({ kind }) => kind === "altar");
      expect(altars).toHaveLength(1);
      expect(tideOf(chart).route(chart.landing, altars[0].tile, 0, (tile) => tile === chart.warden)).not.toContain(
        chart.warden,
      );
    }
    expect(setup.voyage.beyond.sites.find(({ kind }) => kind === "warden").foe.name).toBe("The Tide Itself");
  }
});

test("a voyage over islands of the player's choice has no fourth", () => {
  const { voyage, sites } = voyageOf(1, { islands: content.voyage.islands.slice(0, 3) }, content);
  expect([voyage.beyond, sites.some(({ kind }) => kind === "altar")]).toEqual([undefined, false]);
});

test("hard makes for the fourth island, and normal does not", () => {
  const sail = (level) =>
    playRun(voyageOf(2, {}, withBeyond), { navigator: VOYAGE_NAVIGATORS[level], duellist: OPPONENTS.easy }).run;
  expect(["normal", "hard"].map(sail).map(({ gifts, route }) => [gifts.length, route.length])).toEqual([
    [0, 3],
    [3, 4],
  ]);
});

test.each([0, 10])("at depth %d the poorest win outscores and outpays the richest loss", (depth) => {
  const setup = voyageOf(1, { depth }, content);
  const win = won(0, setup);
  win.victory = { life: 1, pearls: 0 };
  const shares = content.powerUps.find(({ perk }) => perk === "gold");
  const loss = startRun({ ...setup, perks: perksAt(shares, shares.prices.length) });
  loss.results.push(...Array(999).fill(win.results[0]));
  act(loss, { verb: "abandon" });
  expect(scoreOf(win).total).toBeGreaterThan(scoreOf(loss).total);
  expect(pay(defaultProfile(), win).gold).toBeGreaterThan(pay(defaultProfile(), loss).gold);
});
