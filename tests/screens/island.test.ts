// What the screens and the plain words of a run say, drawn without a terminal.

import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { effectTag } from "../../src/duel/card.ts";
import { CLASSIC_RULES } from "../../src/duel/rules.ts";
import { Game } from "../../src/game/game.ts";
import { consequencesText } from "../../src/island/relics.ts";
import { evolutionsOf, formsOf } from "../../src/island/setup.ts";
import { runView } from "../../src/island/view.ts";
import { runPanel } from "../../src/ui/flows/play/run-panels.ts";
import { LANGUAGES, languageCalled } from "../../src/ui/languages.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { drawEnding } from "../../src/ui/screens/ending.ts";
import { drawIsland } from "../../src/ui/screens/island/draw-island.ts";
import { drawForms } from "../../src/ui/screens/island/forms.ts";
import { channels } from "../../src/ui/terminal/colour.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { glossary, keywordsIn, unexplainedIn } from "../../src/ui/text/words/keywords.ts";
import { content } from "../support/content.ts";
import { expeditionGame, type } from "../support/games.ts";
import { deckLines, sceneLines } from "../support/plain.ts";
import { moments, voyageGame, voyageUntil } from "./voyage-moments.ts";

const CHROME = onlooking(content, [], null, null);
const SMALL = { width: 80, height: 24, words: ENGLISH, pictures: content.pictures };
const painted = (size, more = {}) => ({ ...size, theme: { ...PLAIN_THEME, depth: "truecolor", ...more } });
const words = (text) => text.replace(/[^\w+%/']+/g, " ");

function screenOf(game, keys = [], frame = SMALL) {
  const panel = runPanel(game.view(0));
  for (const key of keys) panel.press(key);
  return panel.draw(CHROME, frame).toString();
}

/** A causeway from the landing past an elite and a trader to the warden. */
function causeway(more = {}) {
  const { setup } = expeditionGame().position.run;
  const [elite, trader, warden] = ["elite", "trader", "warden"].map((wanted) =>
    setup.sites.find(({ kind }) => kind === wanted),
  );
  const chart = { rows: ["XXXXX", "---XX"], landing: 0, warden: 4, sinksAt: [2, 20, 30, 3, 0, 0, 0, 0, 40, 40] };
  const sites = [
    { ...elite, tile: 1 },
    { ...trader, tile: 2 },
    { ...warden, tile: 4 },
  ];
  const game = Game.begin({ rules: CLASSIC_RULES, kind: "expedition", setup: { ...setup, chart, sites, ...more } });
  return { game, elite: elite.foe, warden: warden.foe };
}

/** The same with nothing in the way, and the warden's west side under water by the time that anyone is there. */
function shrinkingCoast(more) {
  const { game, warden } = causeway();
  const { setup } = game.position.run;
  const chart = { ...setup.chart, landing: 2, sinksAt: [9, 9, 9, 2, 0, 0, 0, 0, 40, 40] };
  const sites = setup.sites.slice(2);
  return {
    warden,
    game: Game.begin({ rules: CLASSIC_RULES, kind: "expedition", setup: { ...setup, chart, sites, ...more } }),
  };
}

test("the plain list and the screen both name a fight that is in the way", () => {
  const { game, elite } = causeway();
  expect(sceneLines(game.view(0)).find((line) => line.includes("Trader"))).toEndWith(
    `On the way you must fight ${elite.name} (elite).`,
  );
  expect(screenOf(game, ["tile:2"], { width: 140, height: 40, words: ENGLISH, pictures: content.pictures })).toContain(
    `First: ${elite.name}`,
  );
});

test.each([{}, { dry: 2, ambush: 5 }])("a fight is announced as it will begin, with the perks %j", (perks) => {
  const { game, warden } = shrinkingCoast({ perks });
  const [screen, line] = [screenOf(game, ["tile:4"]), sceneLines(game.view(0)).join("\n")];
  const [own, other] = type(game, "walk 5 1").position.run.phase.duel.sides;
  expect(other.life).toBe(warden.life - (perks.ambush ?? 0));
  for (const part of [`♥${other.life}`, `${own.dry} dry slots`, warden.weapon.name, warden.deck[0].name])
    expect(screen).toContain(part);
  expect(line).toContain(`${other.life} life, ${own.dry} dry slots`);
});

test("a voyage's first fight, which teaches, is announced with the water that it will have", () => {
  const isNextToFoe = ({ phase, duels, sites, routeTo }) =>
    phase === "island" &&
    duels.length === 0 &&
    [...sites.values()].some(({ kind, tile }) => kind === "foe" && routeTo(tile)?.length === 1);
  const { start } = voyageUntil((view) => view.steps === 0 && isNextToFoe(view)).timeline;
  const game = Game.begin({ ...start, setup: { ...start.setup, voyage: { ...start.setup.voyage, lessons: true } } });
  const [, walk, dry] = /(walk \d+ \d+ from \w+): 1 step, (\d) dry slots/.exec(sceneLines(game.view(0)).join("\n"));
  expect(type(game, walk).view(0).duel.board.tide.dry).toBe(Number(dry));
});

test("cards in the deck and on offer show the values that gear gives them, and its limit", () => {
  const { game } = causeway({ perks: { landLife: 6, weaponCost: 1 } });
  const lines = deckLines(game.view(0)).join("\n");
  expect(lines).toContain("Mutt, 1 mana, 1 damage, 8 life. Without your gear: 2 life.\n");
  expect(lines).toContain("Oarsman, 4 mana, 3 damage, 9 life. Without your gear: 4 life. No value passes 9.");
  expect(lines).toContain("Harpoon: Your weapon, once a turn: 2 mana.");

  const { setup } = game.position.run;
  const chest = { kind: "chest", tile: 1, prizes: [{ kind: "card", card: setup.deck[0] }] };
  const sites = [chest, setup.sites[2]];
  const offered = type(Game.begin({ ...game.timeline.start, setup: { ...setup, sites } }), "go east");
  expect(screenOf(offered)).toContain("♥8");
  expect(sceneLines(offered.view(0))[1]).toContain("8 life");
});

test.each([
  ["in characters", SMALL],
  ["in pixels", painted(SMALL)],
])("the largest stage at 80x24 shows when every tile sinks, %s", (_name, frame) => {
  const game = expeditionGame({ stage: 7 });
  const map = screenOf(game, [], frame)
    .split("\n")
    .map((row) => row.slice(0, 55))
    .join("\n");
  const shown = Array.from(map.matchAll(/↓(\d+)/g), ([, steps]) => Number(steps));
  expect(shown).toEqual(game.position.run.setup.chart.sinksAt.filter((at) => at > 0));
});

test("land darkens as its time nears, and then goes under", () => {
  const view = runView(expeditionGame().view(0).run);
  const frame = painted({ width: 140, height: 40, words: ENGLISH, pictures: content.pictures });
  const { x, y } = drawIsland(view, { cursor: 1, focus: 1 }, CHROME, frame).cursor;
  const sinksAt = view.chart.sinksAt[1];
  const [early, late, sunk] = [sinksAt - 9, sinksAt - 1, sinksAt].map((now) => {
    const { papers } = drawIsland(
      { ...view, tile: view.chart.warden, sites: new Map() },
      null,
      CHROME,
      frame,
      now,
    ).cells;
    return channels(papers[(y + 1) * frame.width + x]);
  });
  const isWater = ([, green, blue]) => blue > green;
  expect([early, late, sunk].map(isWater)).toEqual([false, false, true]);
  expect(late[1]).toBeLessThan(early[1] * 0.75);
});

test("the water shimmers, a few cells at a time", () => {
  const panel = runPanel(expeditionGame().view(0));
  const [before, after] = [0, 250].map(
    (time) =>
      panel.draw(CHROME, { ...painted({ width: 200, height: 60, words: ENGLISH, pictures: content.pictures }), time })
        .cells,
  );
  const changed = before.inks.filter((ink, at) => ink !== after.inks[at] || before.papers[at] !== after.papers[at]);
  expect(changed.length).toBeWithin(1, 200);
});

const DECISIONS = ["island", "offer", "trader", "event", "pick", "form", "charm", "drop", "crossing"];

test("every decision of a voyage is drawn in ASCII and in pixels, and told in ASCII", () => {
  const phases = new Set();
  function* decisions() {
    yield* moments(voyageGame(1));
    for (const name of DECISIONS) if (!phases.has(name)) yield voyageUntil(({ phase }) => phase === name);
  }
  for (const game of decisions()) {
    const view = game.view(0);
    const ending = { view, seed: 1, redeal: null, finish: null, trouble: null };
    const draw = (frame) =>
      game.over ? drawEnding(ending, ["Done"], 0, [], frame) : runPanel(view).draw(CHROME, frame);
    const rows = draw(SMALL)
      .render({ ...PLAIN_THEME, ascii: true })
      .map(Bun.stripANSI);
    expect(rows.filter((row) => row.length !== 80 || /[^ -~]/.test(row))).toEqual([]);
    expect(
      draw(painted({ width: 140, height: 40, words: ENGLISH, pictures: content.pictures }, { light: true })).toString(),
    ).toContain("Esc");
    expect([...sceneLines(view), ...deckLines(view)].filter((line) => /[^ -~]/.test(line))).toEqual([]);
    phases.add(view.run.phase);
  }
  expect([...phases]).toContainAllValues([...DECISIONS, "over"]);
});

test("the events of several voyages fit 80x24 whole, with every choice and what it does", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    for (const game of moments(voyageGame(seed))) {
      const { event } = game.position.run.phase.name === "event" ? game.view(0).run : {};
      if (!event || seen.has(event.name)) continue;
      seen.add(event.name);
      const parts = [event.text, ...event.choices.flatMap((choice) => [choice.label, consequencesText(choice)])];
      for (const frame of [SMALL, painted(SMALL)]) {
        const screen = words(screenOf(game, [], frame));
        for (const part of parts) expect(screen).toContain(words(ENGLISH.tell(part)).trim());
      }
    }
  }
  expect(seen.size).toBeGreaterThan(12);
});

test("a card to improve is shown with both its forms, on screen and in plain words", () => {
  const game = voyageUntil(({ pick }) => pick?.purpose === "improve");
  const { cards } = game.view(0).run.pick;
  const index = cards.findIndex(({ available }) => available);
  const { name } = cards[index].card;
  const plain = () => sceneLines(game.view(0)).join("\n");
  expect(screenOf(game)).toMatch(/ (\w[\w ]*\w)\+ +║ +║ +\1\* /);
  expect(screenOf(game, [], { ...SMALL, width: 120 })).toMatch(/ (\w[\w ]*\w) +║ +║ +\1\+ +║ +║ +\1\* /);
  expect(plain()).toMatch(new RegExp(`take \\d+: ${name}, .*\n +becomes ${name}\\+, .*\n +or ${name}\\*, `));
  type(game, `take ${index + 1}`);
  expect(plain()).toMatch(new RegExp(`^${name}, .*\n +take 1: ${name}\\+, .*\n +take 2: ${name}\\*, `, "m"));
});

test("both forms of a weapon, or of a card of up to two abilities, can be read in full at 80x24", () => {
  const view = runView(voyageUntil(({ form }) => form).view(0).run);
  const { cards, weapons } = content.voyage;
  const choices = [
    ...cards
      .filter(({ varied }) => varied && (varied.abilities?.length ?? 0) <= 2)
      .map((before) => ({ index: 0, before, forms: formsOf(before) })),
    ...weapons.map((weapon) => ({ index: null, before: weapon.base, forms: evolutionsOf(weapon) })),
  ];
  const isCut = (form) => drawForms(view, form, 0, CHROME, SMALL).toString().includes(ENGLISH.say("offer-more"));
  expect(choices.filter(isCut).map(({ before }) => before.name)).toEqual([]);
});

test("what belongs with the deck is marked in an offer, and said in plain words", () => {
  const game = voyageUntil(({ phase, choices }) => phase === "offer" && choices.some(({ build }) => build));
  const { tag, cards } = game.view(0).run.choices.find(({ build }) => build).build;
  expect(screenOf(game)).toContain(` ≈${tag} `);
  expect(sceneLines(game.view(0)).join("\n")).toContain(`It goes with your ${tag} build (${cards} cards).`);
});

test("a crossing shows both islands with their wardens and rules", () => {
  const game = voyageUntil(({ crossing }) => crossing);
  const [screen, lines] = [screenOf(game), sceneLines(game.view(0)).join("\n")];
  for (const { title, warden } of game.view(0).run.crossing) {
    for (const text of [screen, lines])
      for (const part of [title, warden.name, warden.powers[0].name]) expect(text).toContain(part);
  }
  expect(screen.match(/▒?@|@▒/g)).toHaveLength(2);
});

test("keywords are found in any form, in order, and only under rules that have them", () => {
  const text = "When this drowns: push each enemy in the surf.";
  expect(keywordsIn(ENGLISH, text, "tides").map(([word]) => word)).toEqual(["Drown", "Push", "Surf"]);
  expect(keywordsIn(ENGLISH, text, "classic").map(([word]) => word)).toEqual(["Drown"]);
  expect(keywordsIn(ENGLISH, effectTag("bolt", 3), "classic")).toEqual([
    ["Bolt N", "Deal N damage to an enemy creature."],
  ]);
  expect(unexplainedIn(ENGLISH, "Speedy: never sleeps.", "tides").map(([word]) => word)).toEqual(["Asleep"]);
  expect(glossary(ENGLISH, "tides").length).toBeGreaterThan(glossary(ENGLISH, "classic").length);
});

test("after a purchase the trader's cursor stays on what was sold", () => {
  const { start } = causeway().game.timeline;
  const [, trader, warden] = start.setup.sites;
  const game = Game.begin({ ...start, setup: { ...start.setup, pearls: 999, sites: [trader, warden] } });
  const enter = (...commands) => runPanel(type(game, ...commands).view(0)).press("enter");
  expect(enter("walk 3 1")).toEqual({ verb: "buy", index: 0 });
  expect(enter("buy 3")).toEqual({ verb: "buy", index: 2 });
  expect(game.view(0).run.choices[2].available).toBe(false);
  expect(enter("remove 1")).toBeFunction();
  expect(enter("leave", "wait")).toEqual({ verb: "buy", index: 0 });
});

test("a prize's kind that does not fit its card is told without its rarity", () => {
  const { start } = voyageGame().timeline;
  const accessory = content.voyage.relics.find(({ rarity }) => rarity === "uncommon");
  const { chart, sites } = start.setup;
  const chest = { kind: "chest", tile: chart.landing, prizes: Array(5).fill({ kind: "accessory", accessory }) };
  const game = type(Game.begin({ ...start, setup: { ...start.setup, sites: [chest, ...sites] } }), "wait");
  expect(screenOf(game, [], { ...SMALL, words: languageCalled(LANGUAGES, "de") })).toContain("═ Relikt ═");
});

const IN_EACH_LANGUAGE = LANGUAGES.map((one) => [one.language, one]);

test.each(IN_EACH_LANGUAGE)("a small end screen has four achievements with all that they unlock in %s", (_, spoken) => {
  const view = [...moments(voyageGame())].at(-1).view(0);
  const achievements = [1, 2, 3, 4].map((i) => ({
    name: `Feat ${i}`,
    reward: `the relic Spyglass and the card No${i}`,
  }));
  const reward = { gold: 300, note: null, achievements, unlocked: [], found: ["Wolf"] };
  const finish = { reward, rank: 1, forfeit: null, note: null };
  const screen = drawEnding({ view, seed: 1, redeal: null, finish, trouble: null }, ["Done"], 0, [], {
    ...SMALL,
    words: spoken,
  });
  for (const i of [1, 2, 3, 4]) expect(screen.toString()).toContain(`No${i}`);
});

test.each(IN_EACH_LANGUAGE)("no epilogue names a weapon, which may have evolved, in %s", (_, spoken) => {
  for (const { name, weapon } of content.voyage.heroes)
    for (const fate of ["home", "fallen", "stilled"])
      expect(spoken.say(`blurb-ending-${fate}-${name.toLowerCase()}`).toLowerCase()).not.toContain(
        spoken.name(weapon.base.name).toLowerCase(),
      );
});
