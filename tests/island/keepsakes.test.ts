import { describe, expect, test } from "bun:test";
import { VOYAGE_NAVIGATORS } from "../../src/ai/voyage/navigator.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { cardFault } from "../../src/content/abilities.ts";
import { MOST_ABILITIES } from "../../src/duel/abilities/validity.ts";
import { spell } from "../../src/duel/card.ts";
import { FIGHT_RULES } from "../../src/duel/rules.ts";
import { Game } from "../../src/game/game.ts";
import { Timeline } from "../../src/game/timeline.ts";
import { startRun } from "../../src/island/act.ts";
import { charmed, fitsCard } from "../../src/island/charms.ts";
import { MOST_FLOTSAM } from "../../src/island/flotsam.ts";
import { actionText } from "../../src/island/notation.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { formsOf } from "../../src/island/setup.ts";
import { viewRun } from "../../src/island/view.ts";
import { openRecord } from "../../src/record/replay.ts";
import { cardFacts, cardNames } from "../../src/ui/text/words/describe.ts";
import { content } from "../support/content.ts";
import { nextAction, textOf } from "../support/games.ts";
import { lair, named, refusalOf, runOn, told, type } from "./islands.ts";
import { contentWith, FILES, small, voyageOf } from "./voyages.ts";

const [BOMB, BUN, KIT] = small.voyage.flotsam;
const [WING, PEN] = small.voyage.charms;
const PAWN = named("Pawn", { improved: named("Pawn+", { damage: 2 }), varied: named("Pawn*", { traits: ["flying"] }) });
const flotsam = (piece) => ({ kind: "flotsam", flotsam: piece });
const charm = (one) => ({ kind: "charm", charm: one });
const chest = (...prizes) => ({ kind: "chest", prizes });
const scene = (...outcomes) => ({
  ...{ kind: "event", name: "Wreck", mayLeave: true, seed: 7 },
  choices: [{ label: "Do it", outcomes, gamble: null }],
});
const namesIn = (run) => viewRun(run).flotsam.map(({ name }) => name);
const advice = (run) => actionText(VOYAGE_NAVIGATORS.normal(viewRun(run)));

/** A voyage of one island, with `site` a step to the east. */
function voyageAt(site, { held = [], voyage = {}, ...more } = {}) {
  const { setup } = runOn(["XaXXXXXXXX"], { a: site }, { deck: Array(10).fill(PAWN), ...more });
  const run = startRun({ ...setup, voyage: { ...voyageOf(1).voyage, rules: [], onward: [], ...voyage } });
  run.flotsam.push(...held);
  return run;
}

describe("flotsam", () => {
  test("opening a piece takes no step, and is refused where it would do nothing", () => {
    const run = voyageAt(chest(), { held: [BOMB, BUN] });
    expect(["open 1", "open 2", "open 3"].map((command) => refusalOf(run, command))).toEqual([
      "Bomb is for a duel.",
      "You have no wounds.",
      "You have no such flotsam.",
    ]);
    run.life = 10;
    expect(told(type(run, "open 2"))).toEqual(["Ann opens Bun.", "Bun: Heal 6 life."]);
    expect([run.life, run.steps, namesIn(run)]).toEqual([16, 0, ["Bomb"]]);
  });

  test("a fourth piece has one dropped or opened, and then the trade goes on", () => {
    const wares = [KIT, BOMB].map((piece) => ({ prize: flotsam(piece), price: 5 }));
    const run = voyageAt({ kind: "trader", wares, removalPrice: 9 }, { held: [BOMB, BUN, BOMB], pearls: 10 });
    type(run, "go east", "buy 1");
    expect(allowedActions(viewRun(run)).map(actionText)).toEqual(["open 4", "drop 1", "drop 2", "drop 3", "drop 4"]);
    type(run, "drop 1", "buy 2", "open 3", "take 1", "take 1");
    expect([run.phase.name, run.deck[0].name, namesIn(run)]).toEqual(["trader", "Pawn+", ["Bun", "Bomb", "Bomb"]]);
  });

  test("what was thrown is gone after the duel, and the rest is kept", () => {
    const foe = { name: "Dummy", life: 10, script: { formation: [], waves: [[]] } };
    const run = voyageAt({ ...lair(), foe }, { held: [BOMB, KIT, BUN] });
    type(run, "go east", "throw 2");
    expect(namesIn(run)).toEqual(["Bomb", "Bun"]);
    expect(refusalOf(run, "open 2")).toContain("in a duel");
    type(run, "use");
    expect([run.phase.name, namesIn(run)]).toEqual(["offer", ["Bomb", "Bun"]]);
  });

  test("a relic gives the voyage's spares in turn, and an undo cannot peek at them for free", () => {
    const rules = [
      { name: "Net", perks: {}, reactions: [{ when: "event", outcomes: Array(2).fill({ kind: "flotsamRandom" }) }] },
    ];
    const { setup } = voyageAt(scene(), { voyage: { rules, spares: { flotsam: [BUN, KIT], charms: [] } } });
    const timeline = new Timeline({ kind: "voyage", rules: FIGHT_RULES, setup });
    timeline.append({ verb: "go", direction: "east" });
    expect(timeline.append({ verb: "take", index: 0 }).reveals).toBe(true);
    expect(namesIn(timeline.position.run)).toEqual(["Bun", "Kit"]);
  });

  test("the navigator eats when badly hurt, and drops what it would miss least", () => {
    const run = voyageAt(chest(flotsam(KIT)), { held: [KIT, BUN, BOMB] });
    run.life = 29;
    run.deck.fill(named("Plain"));
    expect(advice(run)).toStartWith("walk");
    run.life = 5;
    expect(advice(run)).toBe("open 2");
    run.life = 30;
    type(run, "go east", "take 1");
    expect(advice(run)).toBe("drop 3");
  });
});

describe("charms", () => {
  test("one goes on a single copy, shows in its text, and leaves no room for another", () => {
    const run = voyageAt(scene(charm(WING), charm({ ...WING, name: "Fin", traits: ["sea"] })));
    expect(told(type(run, "go east", "take 1", "take 2")).slice(-2)).toEqual([
      "Pawn now bears Wing.",
      "Ann takes Fin.",
    ]);
    expect(ENGLISH.tell(cardNames(run.deck))).toBe("Pawn×9, Pawn (Wing)");
    expect(ENGLISH.tell(cardFacts(run.deck[1], "tides"))).toMatch(/Flying: .* Charm: Wing\.$/);
    expect(refusalOf(run, "take 2")).toBe("Fin does not fit that card.");
  });

  test.each([
    [1, "Pawn+"],
    [2, "Pawn*"],
  ])("it stays through improving into form %d, and copying", (form, name) => {
    const run = voyageAt(scene(charm(WING), { kind: "improve" }, { kind: "copy" }));
    type(run, "go east", "take 1", "take 1", "take 1", `take ${form}`, "take 1");
    for (const card of [run.deck[0], run.deck[10]])
      expect(card).toMatchObject({ name, traits: ["flying"], charm: "Wing" });
  });

  test("one that fits no card is not offered, and an event says so", () => {
    const run = voyageAt(chest(charm(PEN), charm(WING)));
    type(run, "go east");
    expect(viewRun(run).choices.map(({ prize }) => prize.charm.name)).toEqual(["Wing"]);
    const other = voyageAt(scene(charm(PEN)));
    type(other, "go east");
    expect(refusalOf(other, "take 1")).toBe("Pen fits none of your cards.");
  });

  test("it does not fit a card that has its trait, or that has no room for its ability in some form", () => {
    const bolt = spell("Bolt", 1, "bolt", 2);
    const full = { ...bolt, abilities: Array(MOST_ABILITIES).fill(PEN.abilities[0]) };
    const fits = [fitsCard(WING, PAWN.varied), fitsCard(PEN, bolt), fitsCard(PEN, { ...bolt, varied: full })];
    expect(fits).toEqual([false, true, false]);
  });

  test("every shipped charm fits several cards, and makes a valid card of each of their forms", () => {
    for (const one of content.voyage.charms) {
      const cards = content.voyage.cards.filter((card) => fitsCard(one, card)).map((card) => charmed(card, one));
      const forms = cards.flatMap((card) => [card, ...formsOf(card)]);
      expect(cards.length).toBeGreaterThan(5);
      expect(forms.filter((form) => cardFault(form) || form.abilities?.length > MOST_ABILITIES)).toEqual([]);
    }
  });
});

test.each([
  ["flotsam", {}, "must do something"],
  ["flotsam", { outcomes: [{ kind: "flotsamRandom" }] }, "must not give flotsam"],
  ["flotsam", { abilities: [{ when: "arrive", do: "draw" }] }, "flotsam.json"],
  ["charms", { fits: "spell", traits: ["sea"] }, "charms.json"],
  ["charms", { fits: "spell", abilities: [{ when: "cast", do: "stun", to: "it" }] }, "charms.json"],
  ["charms", { fits: "spell", abilities: [{ when: "cast", do: "stun", to: "chosen-enemy" }] }, "charms.json"],
])("a senseless entry of %s is refused (%#)", (file, entry, cause) => {
  expect(() => contentWith({ [file]: [...FILES[file], { name: "New", rarity: "common", ...entry }] }).voyage).toThrow(
    cause,
  );
});

test("no piece is lost or doubled, a card keeps its charm, and the record reads back whole", () => {
  const seen = new Set();
  const plays = (seed) => {
    const setup = voyageOf(seed, { hero: content.voyage.heroes[seed % 4] }, content);
    const game = Game.begin({ kind: "voyage", rules: FIGHT_RULES, setup: { ...setup, life: 400 } });
    const random = new Random(seed);
    let pieces = 0;
    while (!game.over && game.position.run.leg < 2) {
      const view = viewRun(game.position.run);
      const throws = view.phase === "duel" ? game.view(0).duel.legal.map((move) => ({ verb: "duel", move })) : [];
      const extra = [
        ...throws.filter((one) => actionText(one).startsWith("throw")),
        ...view.flotsam.flatMap((piece, index) =>
          view.phase === "island" && !piece.obstacle ? [{ verb: "open", index }] : [],
        ),
      ];
      const usual = () =>
        view.phase === "duel"
          ? nextAction(game, "easy")
          : VOYAGE_NAVIGATORS[view.phase === "island" ? "normal" : "random"](view, random);
      const { text, events } = game.take(
        extra.length > 0 && random.below(view.phase === "duel" ? 40 : 4) === 0 ? random.pick(extra) : usual(),
      ).value;
      const [verb, { run }] = [text.split(" ")[0], game.position];
      seen.add(verb).add(run.phase.name);
      pieces +=
        events.filter(({ prize }) => prize?.kind === "flotsam").length - ["throw", "open", "drop"].includes(verb);
      pieces -= events.filter(({ outcome }) => outcome?.kind === "forfeit" && outcome.what === "flotsam").length;
      expect(namesIn(run)).toHaveLength(pieces);
      expect(pieces > MOST_FLOTSAM).toBe(run.phase.name === "drop");
      for (const card of run.deck) for (const form of formsOf(card)) expect(form.charm).toBe(card.charm);
    }
    const { timeline, damage } = openRecord(textOf(game), "run.save").value;
    expect([damage, timeline.position.checksum]).toEqual([null, game.position.checksum]);
  };
  const unseen = () => ["throw", "open", "charm"].filter((one) => !seen.has(one));
  for (let seed = 1; seed <= 3 || (seed <= 30 && unseen().length > 0); seed++) plays(seed);
  expect(unseen()).toEqual([]);
});
