import { describe, expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { startRun } from "../../src/island/act.ts";
import { MOST_REACTIONS } from "../../src/island/outcomes.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { consequencesText, relicText } from "../../src/island/relics.ts";
import { scoreOf } from "../../src/island/score.ts";
import { seatRun, tidesOn, viewRun } from "../../src/island/view.ts";
import { cardPrize, lair, named, refusalOf, runOn, told, type } from "./islands.ts";
import { voyageOf } from "./voyages.ts";

const ROW = ["XaXbXXXXXX"];
const PAWN = named("Pawn", { improved: named("Pawn+", { damage: 2 }) });
const JAB = { when: "begin", do: "damage", to: "opponent", amount: 2 };

/** A voyage that starts on `ROW`, and may go on to islands named `onward`. */
function voyageOn(sites = {}, { onward = [], voyage = {}, ...more } = {}) {
  const { setup } = runOn(ROW, sites, { deck: Array(10).fill(PAWN), ...more });
  const islands = onward.map((title) => ({ ...runOn(["XXXX"]).route[0], map: title, title }));
  const parts = { ...voyageOf(1).voyage, rules: [], onward: islands.length > 0 ? [islands] : [], ...voyage };
  return startRun({ ...setup, voyage: parts });
}

const scene = (choices, more = {}) => ({
  ...{ kind: "event", name: "Wreck", text: "A hull.", mayLeave: true, seed: 7, ...more },
  choices: choices.map((choice) => ({
    label: "Do it",
    outcomes: [],
    gamble: null,
    ...(Array.isArray(choice) ? { outcomes: choice } : choice),
  })),
});
const CAMP = { kind: "camp", prizes: [{ kind: "rest", amount: 5 }, { kind: "improve" }] };
const relic = (when, ...outcomes) => ({ name: "Charm", perks: {}, reactions: [{ when, outcomes }] });
const holding = (...rules) => ({ voyage: { rules } });

/** The run after choosing an event's one choice. */
function after(outcomes, sites = {}, more = {}) {
  const run = voyageOn({ a: scene([outcomes]), ...sites }, more);
  type(run, "go east", "take 1");
  return run;
}

describe("crossing", () => {
  test("a warden gives its spoils, then a choice of islands, and the crossing heals half the wounds", () => {
    const run = voyageOn({}, { onward: ["Left", "Right"] });
    run.life = 10;
    type(run, "walk 10 1", "use", "take 1");
    expect(seatRun(run).crossing.map(({ title, warden }) => [title, warden.name])).toEqual([
      ["Left", "Dummy"],
      ["Right", "Dummy"],
    ]);
    expect(refusalOf(run, "skip")).toBe("Take one of the islands ahead.");
    expect(refusalOf(run, "take 3")).toBe("There is no such island.");
    expect(type(run, "take 2")).toEqual([{ type: "sailed", title: "Right", leg: 1, healed: 10 }]);
    expect(seatRun(run)).toMatchObject({ life: 20, steps: 0, tile: 0, voyage: { leg: 1, legs: 2, island: "Right" } });
    expect(run.deck.at(-1).name).toBe("Ant");
  });

  test("only the last warden wins, and every warden scores", () => {
    const run = voyageOn({}, { onward: ["Left"] });
    type(run, "walk 10 1", "use", "skip", "take 1", "walk 4 1", "use");
    expect(run.phase).toEqual({ name: "over", won: true });
    expect(scoreOf(run).lines).toContainEqual({ item: "warden", count: 2, points: 2000 });
    expect(ENGLISH.tell(seatRun(run).ending.cause)).toBe("Beat Dummy on Left, in round 1, with 30 life to spare.");
  });

  test("the ending names what the player fell to", () => {
    const run = voyageOn({ a: lair() }, { life: 3 });
    type(run, "go east", "set 1 to 1", "set 1 to 2", "finish", "use");
    expect(ENGLISH.tell(seatRun(run).ending.cause)).toMatch(
      /^Fell to Dummy on .*, in round 1, 10 life short of winning\.$/,
    );
  });
});

test("each foe beaten takes life from the island's warden, but never its last", () => {
  const run = voyageOn({ a: lair(), b: lair("elite") }, { voyage: { wardenLoss: [6] } });
  expect(seatRun(run).voyage.wardenLoss).toBe(6);
  expect(told(type(run, "go east", "use"))).toContain("Dummy loses 6 life with its ally.");
  type(run, "skip", "walk 4 1", "use", "skip", "walk 10 1");
  expect(run.phase.duel.sides[1].life).toBe(1);
});

describe("camps", () => {
  test("improving a card takes the place of resting", () => {
    const run = voyageOn({ a: CAMP });
    type(run, "go east", "take 2");
    expect(seatRun(run).pick.cards[2].card.improved.name).toBe("Pawn+");
    type(run, "take 3");
    expect(run.deck.map(({ name }) => name).indexOf("Pawn+")).toBe(2);
    expect([run.phase.name, run.sites.has(1), run.placesUsed]).toEqual(["island", false, 1]);
  });

  test("the player may go back from the deck to the camp, which is still there", () => {
    const run = voyageOn({ a: CAMP });
    type(run, "go east", "take 2", "skip");
    expect([run.phase.name, run.sites.has(1), run.placesUsed]).toEqual(["offer", true, 0]);
  });

  test("a card is improved once, and a deck with nothing to improve is not offered it", () => {
    const run = voyageOn({ a: CAMP, b: CAMP }, { deck: [PAWN, ...Array(9).fill(PAWN.improved)] });
    type(run, "go east", "take 2");
    expect(refusalOf(run, "take 2")).toBe("That card cannot be improved.");
    type(run, "take 1", "walk 4 1");
    expect(seatRun(run).choices.map(({ prize }) => prize.kind)).toEqual(["rest"]);
  });
});

describe("events", () => {
  test("a choice that cannot be paid for is shown with the reason, and refused", () => {
    const run = voyageOn({
      a: scene([[{ kind: "pearls", amount: -5 }], [{ kind: "life", amount: -30 }], [{ kind: "life", amount: -29 }]]),
    });
    type(run, "go east");
    expect(
      seatRun(run).event.choices.map((one) =>
        [consequencesText(one), one.obstacle].map((said) => said && ENGLISH.tell(said)),
      ),
    ).toEqual([
      ["Lose 5 pearls.", "You have only 0 pearls."],
      ["Lose 30 life.", "You have too little life."],
      ["Lose 29 life.", null],
    ]);
    expect(refusalOf(run, "take 1")).toBe("You have only 0 pearls.");
  });

  test("an event that is left is gone, and scores nothing", () => {
    const run = voyageOn({ a: scene([[]]) });
    type(run, "go east", "leave");
    expect([run.sites.has(1), run.placesUsed]).toEqual([false, 0]);
  });

  test("an event that cannot be left still lets go whoever can take no choice", () => {
    const allowed = (amount) => {
      const run = voyageOn({ a: scene([[{ kind: "pearls", amount }]], { mayLeave: false }) });
      type(run, "go east");
      return allowedActions(viewRun(run));
    };
    expect(allowed(5)).toEqual([{ verb: "take", index: 0 }]);
    expect(allowed(-5)).toEqual([{ verb: "skip" }]);
  });

  test("tide steps are paid at once, and the sea takes the player only after the prize", () => {
    const run = voyageOn({
      a: scene([
        [
          { kind: "tide", amount: 5 },
          { kind: "cards", sort: "cards", cards: [named("Gem")] },
        ],
      ]),
    });
    type(run, "go east", "take 1");
    expect([run.steps, run.tile, run.phase.name]).toEqual([6, 1, "offer"]);
    expect(type(run, "take 1").map((event) => event.type)).toEqual(["gained", "washed"]);
    expect([run.life, run.placesUsed]).toEqual([26, 1]);
  });

  test("holding the tide back delays what stands, and raises nothing that has sunk", () => {
    const run = voyageOn({ b: scene([[{ kind: "tide", amount: -3 }]]) });
    type(run, "go east", "wait", "walk 4 1");
    const before = run.tide.chart.sinksAt;
    type(run, "take 1");
    expect(run.tide.stands(0, run.steps)).toBe(false);
    expect(seatRun(run).chart.sinksAt[5]).toBe(before[5] + 3);
  });

  test("an island that sinks sooner still lets a player who walks straight on stay dry", () => {
    const run = after([{ kind: "hasten", amount: 30 }]);
    expect(run.tide.stepsLeft(5, run.steps)).toBe(5);
    type(run, "walk 10 1");
    expect([run.phase.name, run.washes]).toEqual(["duel", 0]);
  });

  test("what follows a fight is its prize", () => {
    const run = after([
      { kind: "fight", rank: "elite", foe: lair().foe },
      { kind: "pearls", amount: 9 },
    ]);
    expect([run.phase.name, run.pearls]).toEqual(["duel", 0]);
    type(run, "use");
    expect([run.phase.name, run.pearls, run.results[0].lair.kind]).toEqual(["island", 9, "elite"]);
  });

  test("an elite can be sunk, and a warden weakened", () => {
    const run = after(
      [
        { kind: "sink", rank: "elite" },
        { kind: "weaken", rank: "warden", amount: 4 },
      ],
      { b: lair("elite") },
    );
    expect([...run.sites.values()].map(({ kind, foe }) => [kind, foe.life])).toEqual([["warden", 6]]);
  });

  test("a card is removed or copied by the player's pick, which cannot be skipped", () => {
    const run = after(
      [{ kind: "remove" }, { kind: "copy" }],
      {},
      { deck: [named("Dud"), named("Ace"), ...Array(8).fill(PAWN)] },
    );
    expect(refusalOf(run, "skip")).not.toBeNull();
    type(run, "take 1", "take 1");
    expect(run.deck.map(({ name }) => name).filter((name) => name !== "Pawn")).toEqual(["Ace", "Ace"]);
  });

  test("a boon lasts for its duels", () => {
    const run = after([{ kind: "boon", name: "Nerve", duels: 1, abilities: [JAB] }], { b: lair() });
    type(run, "walk 4 1");
    expect(run.phase.duel.sides[1].life).toBe(8);
    type(run, "use", "skip", "walk 10 1");
    expect(run.phase.duel.sides[1].life).toBe(10);
  });

  test("a gamble is won about as often as it says, and losing never kills", () => {
    const gamble = { percent: 30, win: [{ kind: "pearls", amount: 1 }], lose: [{ kind: "life", amount: -99 }] };
    const runs = Array.from({ length: 200 }, (_, seed) => voyageOn({ a: scene([{ gamble }], { seed }) }));
    for (const run of runs) type(run, "go east", "take 1");
    expect(runs.filter(({ pearls }) => pearls === 1).length).toBeWithin(40, 80);
    expect(new Set(runs.map(({ life, pearls }) => `${life} ${pearls}`))).toEqual(new Set(["30 1", "1 0"]));
  });
});

describe("relics", () => {
  const PAY = { kind: "pearls", amount: 100 };
  const TRADER = { kind: "trader", wares: [{ prize: cardPrize("Ant"), price: 1 }], removalPrice: 5 };

  test.each([
    ["victory", lair(), ["go east", "use"]],
    ["elite", lair("elite"), ["go east", "use"]],
    ["skip", lair(), ["go east", "use", "skip"]],
    ["rest", CAMP, ["go east", "take 1"]],
    ["improve", CAMP, ["go east", "take 2", "take 1"]],
    ["purchase", TRADER, ["go east", "buy 1"]],
    ["event", scene([[]]), ["go east", "take 1"]],
    ["washed", undefined, ["wait", "wait", "wait", "wait"]],
  ])("one reacts to %s, and not before", (when, site, commands) => {
    const run = voyageOn({ a: site }, { pearls: 1, ...holding(relic(when, PAY)) });
    type(run, ...commands.slice(0, -1));
    expect(run.pearls).toBeLessThan(100);
    expect(told(type(run, commands.at(-1)))).toContain("Charm: Gain 100 pearls.");
    expect(run.pearls).toBeWithin(100, 200);
  });

  test("one reacts to each landing, the first too", () => {
    const run = voyageOn({}, { onward: ["Left"], ...holding(relic("landing", { kind: "tide", amount: 1 })) });
    expect(run.steps).toBe(1);
    type(run, "walk 10 1", "use", "skip", "take 1");
    expect(run.steps).toBe(1);
  });

  test("one that asks for a card when it is bought hands back to the trader", () => {
    const prize = { kind: "accessory", accessory: relic("gain", { kind: "improve" }) };
    const run = voyageOn({ a: { ...TRADER, wares: [{ prize, price: 1 }] } }, { pearls: 1 });
    type(run, "go east", "buy 1", "take 1");
    expect([run.phase.name, run.deck[0].name]).toEqual(["trader", "Pawn+"]);
  });

  test("leaving a place again and again earns nothing", () => {
    const run = voyageOn({ a: { kind: "chest", prizes: [cardPrize("Ant")] } }, holding(relic("skip", PAY)));
    type(run, "go east", "skip", "wait", "skip");
    expect(run.pearls).toBe(0);
  });

  test("one widens a card reward", () => {
    const wide = { ...lair(), offers: [["A", "B", "C", "D", "E"].map(cardPrize)] };
    const shown = (perks) => {
      const run = voyageOn({ a: wide }, holding({ name: "Glass", perks }));
      type(run, "go east", "use");
      return seatRun(run).choices.length;
    };
    expect([shown({}), shown({ choices: 1 })]).toEqual([3, 4]);
  });

  test("its text says all that it does", () => {
    const text = ENGLISH.tell(
      relicText({ ...relic("rest", PAY, { kind: "tide", amount: -1 }), perks: { seaworthy: 2 } }),
    );
    expect(text).toBe("The tide hurts you 2 less. When you rest: gain 100 pearls. The tide holds back for 1 step.");
  });
});

test("the first duels of a voyage that teaches bring in lanes, then the waterline, then surf", () => {
  const { setup } = runOn(["XaaaXXXXXX"], { a: lair() });
  const run = startRun({ ...setup, voyage: { ...voyageOf(1).voyage, lessons: true } });
  const taught = [1, 2, 3].map((tile) => {
    const view = viewRun(run);
    const foreseen = tidesOn(view, view.sites.get(tile), view.tide.drySlots(tile, view.steps + 1));
    type(run, "go east");
    const { tides } = run.phase.duel;
    expect(tides).toEqual(foreseen);
    const { lesson } = seatRun(run).voyage;
    type(run, "use", "skip");
    return [lesson, tides.levels.length > 1, tides.surf > 0];
  });
  expect(taught).toEqual([
    ["lanes", false, false],
    ["waterline", true, false],
    ["surf", true, true],
  ]);
  expect(seatRun(run).voyage.lesson).toBeNull();
});

test("however many relics react, one action sets off only so much, and piles up only so many boons", () => {
  const boon = { kind: "boon", name: "Nerve", duels: 9, abilities: [JAB] };
  const charm = relic("landing", { kind: "pearls", amount: 1 }, boon);
  const [plain, laden] = [voyageOn(), voyageOn({}, holding(...Array(100).fill(charm)))];
  expect(laden.pearls - plain.pearls).toBe(MOST_REACTIONS / 2);
  const blessed = voyageOn({}, holding(...Array(100).fill(relic("landing", boon))));
  expect(blessed.boons).toHaveLength(32);
});

test("no event adds a card that could not be named", () => {
  const run = voyageOn({ a: scene([[{ kind: "card", card: PAWN }]]) }, { deck: Array(999).fill(PAWN) });
  type(run, "go east");
  expect(refusalOf(run, "take 1")).toBe("A deck holds 999 cards.");
});
