// A voyage's fight on the board, in plain text and in hints.

import { describe, expect, test } from "bun:test";
import { tideReason } from "../../src/ai/tides/reasons.ts";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { powerText } from "../../src/duel/abilities/text.ts";
import { boardOf } from "../../src/duel/board.ts";
import { FINISH } from "../../src/duel/move.ts";
import { moveText, parseMove, wordsOf } from "../../src/duel/notation.ts";
import { play } from "../../src/duel/play.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { DuelView } from "../../src/duel/view.ts";
import { DuelPanel } from "../../src/ui/flows/play/duel-panel.ts";
import { PACE, timed } from "../../src/ui/flows/play/transitions.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { beatsOf } from "../../src/ui/screens/duel/beats.ts";
import { drawDuel } from "../../src/ui/screens/duel/draw-duel.ts";
import { lookUpPage } from "../../src/ui/screens/duel/look-up.ts";
import { gesturesAt } from "../../src/ui/screens/duel/pointing.ts";
import { duelScene } from "../../src/ui/screens/moment.ts";
import { plainText } from "../../src/ui/terminal/canvas.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { goalFact, terrainFact } from "../../src/ui/text/words/fight-text.ts";
import { narrative } from "../../src/ui/text/words/narration.ts";
import { content } from "../support/content.ts";
import { creature, run } from "../support/duels.ts";
import { fightWith, SHIPPED_FOES, shippedFight, spellWith } from "../support/fights.ts";
import { duelLines, pileLines } from "../support/plain.ts";

const SMALL = { width: 80, height: 24, words: ENGLISH, pictures: content.pictures };
const PAINTED = { ...SMALL, theme: { ...PLAIN_THEME, depth: "truecolor", ownBackground: false } };
const NAMES = ["Ada", "Bo"];

const raider = creature(3, 2, [], { name: "Raider" });
const wall = creature(0, 9, [], { name: "Wall" });
const brute = creature(5, 5, [], { name: "Brute" });
const shove = spellWith("Shove", { do: "push", to: "chosen-enemy" });
const flood = spellWith("Spate", { do: "flood" });
const shot = spellWith("Shot", { do: "damage", amount: 4, to: "marked-or-opponent" });
const volley = spellWith("Volley", { do: "damage", to: "marked-three" }, { do: "stun", to: "marked-three" });

function viewOf(duel, more = {}) {
  const sight = { duel: seatDuel(duel, 0), fullLife: [30, 30], foe: null, run: null };
  return { ...sight, seat: 0, names: NAMES, toAct: 0, winner: null, history: [], ...more };
}

function panelOf(duel, keys = [], more = {}) {
  const panel = new DuelPanel(viewOf(duel, more), null);
  for (const key of keys) panel.press(key);
  return panel;
}

const screenOf = (panel, frame = SMALL, teaching = false) =>
  panel.draw({ ...onlooking(content, [], null, null), teaching }, frame).toString();
const seen = (duel, ...keys) => screenOf(panelOf(duel, keys));
const prose = (text) => text.replace(/\s+/g, " ");

describe("threats", () => {
  test.each([SMALL, PAINTED])("an arrival stands in its lane with the damage that it will strike for", (frame) => {
    const pack = creature(1, 2, ["pack"], { name: "Whelp" });
    const screen = screenOf(panelOf(fightWith({ formation: [[wall, 1]], waves: [[[pack, 2]], [[brute, 3]]] })), frame);
    for (const sign of ["2╌coming", "▲2╌", "↓2 you", "♥30 (-2 next)", "After this wave: Brute."])
      expect(screen).toContain(sign);
    expect(screen.split("\n")[0]).not.toMatch(/hand|pile|◆/);
  });

  test("it looks barred or drowned as soon as the move that does it is aimed", () => {
    const duel = fightWith({ formation: [[wall, 4]], waves: [[[raider, 5]]], hand: [shove, flood] });
    const [pushing, flooding] = ["Shove", "Spate"].map(
      (name) => boardOf(duel, 0).hand.findIndex((card) => card.name === name) + 1,
    );
    expect(seen(duel, String(pushing))).toContain("5╌barred");
    expect(seen(duel, String(flooding))).toContain("5╌drowns");
    run(duel, `cast ${pushing} on 4`);
    expect(seen(duel)).toContain("× Raider");
  });

  test("one whose slot the player's strikes will clear is not shown barred", () => {
    const duel = fightWith({ formation: [[raider, 4]], waves: [[[brute, 5]]], hand: [shove], mine: { 5: brute } });
    run(duel, "cast 1 on 4");
    expect(seen(duel)).toContain("+ Brute");
    expect(duelLines(viewOf(duel)).join("\n")).toContain("Brute arrives in lane 5, and strikes at once.");
  });

  test("spells mark their lanes and victims, and are spelled out in the foe's voice", () => {
    const screen = seen(
      fightWith({
        waves: [
          [
            [shot, 1],
            [volley, 4],
          ],
        ],
        mine: { 3: wall },
      }),
    );
    expect(screen).toMatch(/! Shot[\s\S]*↓4 you/);
    expect(screen.match(/! Volley[^:]/g)).toHaveLength(3);
    expect(prose(screen)).toContain("Deal 1 damage to your creatures in and beside lane 4 and stun them.");
  });

  test("an arrival that is pushed shows where it ends up, and so does a creature that drowns elsewhere", () => {
    const push = { do: "push", amount: 2 };
    const weir = creature(0, 9, [], { name: "Weir", abilities: [{ ...push, when: "arrive", of: "enemy", to: "it" }] });
    const duel = fightWith({ waves: [[[raider, 2]]], mine: { 1: weir } });
    const rows = seen(duel).split("\n");
    const laneOf = (sign) => Math.floor(rows.find((row) => row.includes(sign)).indexOf(sign) / 11) + 1;
    expect(["→4 ", "2→4", "↓3 you"].map(laneOf)).toEqual([2, 4, 4]);
    expect(duelLines(viewOf(duel)).join("\n")).toContain("Raider arrives in lane 2, and is moved to lane 4.");
    const hand = [spellWith("Heave", { ...push, to: "chosen-enemy" })];
    const whirl = fightWith({ formation: [[wall, 2]], terrain: { kind: "whirlpool", lanes: [4] }, hand });
    expect(seen(whirl, "1")).toMatch(/drowns[\s\S]*in lane 4/);
  });

  test("a lent power says whose it is", () => {
    const power = { name: "Jab", abilities: [{ when: "start", do: "damage", to: "opponent" }] };
    const scene = duelScene(viewOf(fightWith({ waves: [[[raider, 2]]], foePowers: [power] })), []);
    const lent = { ...scene, loans: [{ elite: "Mantis", power }] };
    expect(drawDuel(lent, onlooking(content, [], null, null), SMALL).toString()).toContain("Jab, lent by Mantis");
  });

  test("the bar of the fallen shows no last blow", () => {
    const scene = duelScene(viewOf(fightWith({ waves: [[[raider, 2]]] })), []);
    const board = { ...scene.board, mine: { ...scene.board.mine, life: 0 } };
    const fallen = { ...scene, board, recent: [{ type: "life", seat: 0, change: -4 }] };
    expect(drawDuel(fallen, onlooking(content, [], null, null), SMALL).toString()).toMatch(/♥0(?! -4)/);
  });

  test("a wave's spell is the first rule", () => {
    const duel = fightWith({ waves: [[[shot, 1]]], terrain: { kind: "rock", lanes: [5] } });
    expect(seen(duel).split("\n")[1].trim()).toStartWith("! Shot:");
  });

  test("King's Shilling answers the death of the player's creature, and not of the foe's", () => {
    const { powers } = SHIPPED_FOES.find((foe) => foe.powers?.[0]?.name === "King's Shilling");
    const conscriptsAfter = (to) => {
      const hand = [spellWith("Doom", { do: "damage", amount: 9, to })];
      const duel = fightWith({ formation: [[wall, 1]], mine: { 2: wall }, hand, foePowers: powers });
      return run(duel, "cast 1").filter(({ type }) => type === "summoned").length;
    };
    expect(["friends", "enemies"].map(conscriptsAfter)).toEqual([1, 0]);
  });

  test("a wave that kills still shows every strike that would follow", () => {
    const doom = spellWith("Doom", { do: "damage", amount: 40, to: "marked-or-opponent" });
    const screen = seen(
      fightWith({
        waves: [
          [
            [doom, 1],
            [raider, 2],
          ],
        ],
      }),
    );
    for (const sign of ["↓40 you", "↓3 you", "♥30  LETHAL"]) expect(screen).toContain(sign);
  });

  test("a threat is looked up where it stands, with how the foe picks its lanes", () => {
    const duel = fightWith({ waves: [[[raider, "open"]], [[shot, "strongest"]]] });
    const page = lookUpPage(ENGLISH, duelScene(viewOf(duel), []), [{ row: "theirs", index: 4 }]);
    const text = prose(page.map((line) => (Array.isArray(line) ? plainText(line) : ENGLISH.tell(line))).join("\n"));
    expect(text).toStartWith(
      "Raider arrives in lane 5, and strikes at once. 3 damage, 2 life. It goes for an unguarded lane.",
    );
    expect(text).toMatch(/Legend .*↓7←×.*✦1.*Its waves/);
    expect(text).toContain("Wave 2 Shot at your strongest");
    const foe = { name: "Bo", script: boardOf(duel, 0).fight.script };
    expect(pileLines(viewOf(duel, { foe }))).toContain("  Wave 1 (now): Raider at an unguarded lane");
  });
});

test("at 80x24 and in plain text, every shipped foe's powers, spells, terrain and goal can be read", () => {
  for (const [seed, foe] of SHIPPED_FOES.entries()) {
    const duel = shippedFight(foe, new Random(seed));
    for (let round = 0; round < 3 && duel.winner === null; round++) {
      const board = boardOf(duel, 0);
      const { terrain, goal, threats } = board.fight;
      const rules = [
        terrainFact(terrain)[1],
        ...(goal ? [goalFact(board, goal)[1]] : []),
        ...board.theirs.powers.map((power) => powerText(power, "foe")),
      ].map((rule) => ENGLISH.tell(rule));
      const screen = seen(duel);
      for (const rule of rules) {
        expect(prose(screen)).toContain(rule);
        expect(duelLines(viewOf(duel)).join("\n")).toContain(rule);
      }
      for (const { card } of threats) if (card.kind === "spell") expect(prose(screen)).toContain(`! ${card.name}`);
      expect(screen).not.toContain("(=)");
      for (let i = 0; i < 2 && duel.winner === null; i++) play(duel, FINISH);
    }
  }
});

describe("terms", () => {
  test("terrain is named and patterned without colour, and rock is never said to flood", () => {
    const screen = seen(fightWith({ terrain: { kind: "rock", lanes: [5] }, levels: [5, 4], mine: { 5: wall } }));
    for (const sign of ["Rock in lane 5: Never floods.", "/^\\", "─rock─", "stays dry"]) expect(screen).toContain(sign);
    expect(screen).not.toContain("flood next");
  });

  test("the bar counts a goal down, and the preview warns before the spoils are lost", () => {
    const duel = fightWith({ goal: { kind: "stop", card: wall, slot: 2 } });
    expect(seen(duel)).toMatch(/★ escapes in 2[\s\S]*2★[\s\S]*★ stop it/);
    run(duel, "finish", "finish");
    expect(seen(duel)).toMatch(/★ escapes next[\s\S]*Ending the turn loses the spoils!/);
    expect(seen(fightWith({ goal: { kind: "outlast", rounds: 5 } }))).toContain("★ 5 rounds to go");
  });

  test("a runner that is killed is no longer said to escape", () => {
    const hand = [spellWith("Doom", { do: "damage", amount: 9, to: "enemies" })];
    const duel = fightWith({ goal: { kind: "stop", card: wall, slot: 2 }, hand });
    run(duel, "cast 1");
    const screen = drawDuel(duelScene(viewOf(duel), []), onlooking(content, [], null, null), SMALL).toString();
    expect(screen).toContain("★ goal met");
    expect(screen).not.toContain("escapes");
  });

  test("a foe's rage is told before, as and after it comes", () => {
    const duel = fightWith({ rage: [[[brute, 1]]], mine: { 2: creature(15, 12, [], { name: "Titan" }) }, life: 31 });
    expect(seen(duel)).toMatch(/rages at ♥15[\s\S]*▲15─+♥12/);
    duel.sides[1].life = 30;
    expect(seen(duel)).toContain("After this wave: Brute.");
    run(duel, "finish", "finish");
    expect(seen(duel)).toContain("raging");
    duel.sides[1].life = 0;
    expect(seen(duel)).not.toMatch(/raging|to rage/);
  });

  test("the limit of values that is told is the fight's own", () => {
    const duel = fightWith({
      mine: { 1: creature(98, 1) },
      hand: [spellWith("Feast", { do: "might", amount: 5, to: "friends" })],
    });
    expect(narrative(ENGLISH, { events: run(duel, "cast 1"), names: NAMES })).toEndWith("goes past 99.");
  });
});

describe("a step", () => {
  const row = () => fightWith({ waves: [[[raider, 3]]], mine: { 2: wall, 4: brute } });
  const at = (index) => gesturesAt({ row: "mine", index });

  test.each([
    ["Shift and an arrow", ["shift-right", "enter"], "step 2 to 3"],
    ["the same again, for the next creature", ["shift-right", "shift-right", "enter"], "step 4 to 5"],
    ["Enter on the creature", [at(3).point, "enter", "left", "enter"], "step 4 to 3"],
    ["two clicks", [at(1).click, at(2).click], "step 2 to 3"],
    ["a drag", [at(1).press, at(0).drag, at(0).drop], "step 2 to 1"],
  ])("is made by %s", (_how, keys, typed) => {
    expect(moveText(panelOf(row(), keys.slice(0, -1)).press(keys.at(-1)).move)).toBe(typed);
  });

  test("is previewed with the creature in its new slot, and refused with a reason", () => {
    const duel = row();
    expect(seen(duel)).toContain("♥30 (-3 next)");
    expect(seen(duel, "shift-right")).toMatch(/╔3[\s\S]*♥9→6/);
    expect(duelLines(viewOf(duel))).toContain('You may "step A to B" once this turn, for 1 mana.');
    run(duel, "step 2 to 3");
    expect(ENGLISH.tell(panelOf(duel).press("shift-left"))).toBe("Only one creature steps in a turn.");
  });
});

test("a foe's turn takes under 3 s at normal speed, however much happens", () => {
  const echo = creature(1, 9, ["sea"], {
    name: "Echo",
    abilities: ["arrive", "strike", "end"].map((when) => ({ when, do: "might", to: "friends" })),
  });
  const duel = fightWith({ waves: [[1, 2, 3, 4, 5, 6, 7].map((lane) => [echo, lane])] });
  const beats = [0, 1].flatMap(() => {
    const start = boardOf(duel, 0);
    return timed(beatsOf(start, run(duel, "finish")));
  });
  expect(beats.flatMap(([{ events }]) => events).filter(({ type }) => type === "set")).toHaveLength(7);
  expect(PACE.normal * beats.reduce((sum, [, paces]) => sum + paces, 0)).toBeLessThan(3000);
});

test("the first fights teach one rule each, and a terrain or a goal is taught once", () => {
  const tipAfter = (duels, more = {}) => {
    const duel = fightWith({ waves: [[[raider, 3]]], hand: [wall], mine: { 1: wall }, ...more });
    const voyage = { run: { hero: "Keeper", duels }, foe: { name: "Bo" } };
    return /Tip: (.*)/.exec(screenOf(panelOf(duel, [], voyage), SMALL, true))?.[1].trim();
  };
  const fought = (count, features = []) => Array(count).fill({ features });
  const wreck = { terrain: { kind: "wreck", lanes: [2] } };
  expect([0, 1, 2, 3, 4].map((count) => tipAfter(fought(count)))).toEqual([
    expect.stringContaining("dashed card"),
    expect.stringContaining("water moves"),
    expect.stringContaining("surf"),
    expect.stringContaining("step a creature"),
    undefined,
  ]);
  expect(tipAfter(fought(6), wreck)).toContain("wreck shelters");
  expect(tipAfter(fought(6, ["wreck"]), wreck)).toBeUndefined();
});

test.each([
  ["cast 1 on 4", { formation: [[wall, 4]], waves: [[[raider, 5]]], hand: [shove] }, "finds its slot taken"],
  ["cast 1", { waves: [[[raider, 5]]], hand: [flood] }, "drowns as it comes"],
  ["set 1 to 5", { waves: [[[raider, 5]]], hand: [wall] }, "blocks the arrival, and keeps 3"],
  [
    "step 2 to 1",
    { waves: [[[spellWith("Dart", { do: "damage", to: "marked" }), 2]]], mine: { 2: wall } },
    "harm's way",
  ],
  ["step 2 to 3", { goal: { kind: "sink", card: wall, slot: 3 }, mine: { 2: brute } }, "nearer the goal"],
  ["step 2 to 1", { goal: { kind: "protect", card: raider, slot: 2 }, waves: [[[brute, 2]]] }, "spoils are lost"],
])("a hint for %s knows the fight", (typed, setup, reason) => {
  const duel = fightWith(setup);
  const why = tideReason(new DuelView(duel, 0), parseMove(wordsOf(typed)).value, boardOf(duel, 0));
  expect(ENGLISH.tell(why)).toContain(reason);
});
