// The smallest board, in every language: nothing on it can be read two ways, runs together or is cut to nothing.

import { describe, expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { DuelPanel } from "../../src/ui/flows/play/duel-panel.ts";
import { LANGUAGES } from "../../src/ui/languages.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { drawDuel } from "../../src/ui/screens/duel/draw-duel.ts";
import { faceText } from "../../src/ui/screens/face-text.ts";
import { duelScene } from "../../src/ui/screens/moment.ts";
import { plainText } from "../../src/ui/terminal/canvas.ts";
import { content } from "../support/content.ts";
import { creature, run } from "../support/duels.ts";
import { fightWith, SHIPPED_FOES, shippedFight, spellWith } from "../support/fights.ts";

const [, GERMAN, KOREAN] = LANGUAGES;
const CHROME = onlooking(content, [], null, null);
const frameOf = (words) => ({ width: 80, height: 24, words, pictures: content.pictures });

const raider = creature(3, 2, [], { name: "Raider" });
const wall = creature(0, 9, [], { name: "Wall" });
const brute = creature(5, 5, [], { name: "Brute" });

function viewOf(duel, name = "Ada") {
  const sight = { duel: seatDuel(duel, 0), fullLife: [30, 30], foe: null, run: null };
  return { ...sight, seat: 0, names: [name, "Bo"], toAct: 0, winner: null, history: [] };
}

function seen(duel, { words = ENGLISH, keys = [], name = "Ada" } = {}) {
  const panel = new DuelPanel(viewOf(duel, name), null);
  for (const key of keys) panel.press(key);
  return panel.draw(CHROME, frameOf(words)).toString();
}

describe("a player's life", () => {
  test("is the only life in the bar, and a loss is told from a lethal one", () => {
    const facing = (damage) => seen(fightWith({ waves: [[[creature(damage, 2), 1]]] }));
    expect(facing(29)).toContain("♥30 (-29 next)");
    expect(facing(29)).not.toContain("LETHAL");
    expect(seen(fightWith({ mine: { 1: brute }, life: 5 }))).toMatch(/Bo +♥5 +will fall/);
    expect(facing(30)).toMatch(/Ada +♥30 +LETHAL/);
  });

  test("says how much of its loss is not from a lane", () => {
    const crown = {
      name: "Crown",
      abilities: [{ when: "strike", of: "friend", do: "damage", amount: 4, to: "opponent" }],
    };
    expect(seen(fightWith({ mine: { 1: brute }, powers: [crown] }))).toContain("♥30 (-9 next: ↑5 ✦4)");
    const shot = spellWith("Shot", { do: "damage", amount: 4, to: "marked-or-opponent" });
    expect(seen(fightWith({ waves: [[[shot, 1]]] }))).toContain("♥30 (-4 next)");
  });
});

test("a decided board shows no harm that could pass for a value", () => {
  const duel = fightWith({ formation: [[wall, 1]], mine: { 1: raider, 2: brute }, life: 5 });
  const events = run(duel, "finish");
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(["wounded", "won"]));
  expect(drawDuel(duelScene(viewOf(duel), events), CHROME, frameOf(ENGLISH)).toString()).toMatch(/▲0─+♥6/);
});

describe("a card's frame", () => {
  test("keeps the number of a creature that is stunned and dies", () => {
    const duel = fightWith({
      formation: [[raider, 3]],
      mine: { 3: brute },
      hand: [spellWith("Daze", { do: "stun", to: "enemies" })],
    });
    run(duel, "cast 1");
    expect(seen(duel)).toMatch(/3─dies─\*\*/);
    expect(seen(duel, { words: GERMAN })).toMatch(/3─stirbt─[\s\S]*▲3─?\*\*─?♥2→0/);
  });

  test("has its sides whatever lies across it", () => {
    const hand = [spellWith("Heave", { do: "push", amount: 2, to: "chosen-enemy" })];
    const whirl = fightWith({ formation: [[wall, 2]], terrain: { kind: "whirlpool", lanes: [4] }, hand });
    expect(seen(whirl, { words: KOREAN, keys: ["1"] })).toMatch(/[│║] *→ 4번 줄 *[│║]/);
    const long = spellWith("Thunderclap", { do: "damage", to: "marked" });
    expect(seen(fightWith({ waves: [[[long, 1]]], mine: { 1: wall } }))).toMatch(/[│║]!Thunder…[│║]/);
  });
});

describe("the rules", () => {
  test.each(LANGUAGES.map((words, i) => [i, words]))(
    "of every shipped foe are parted from each other in language %d",
    (_i, words) => {
      for (const [seed, foe] of SHIPPED_FOES.entries()) {
        const rows = seen(shippedFight(foe, new Random(seed)), { words }).split("\n");
        const rules = rows.slice(
          1,
          rows.findIndex((row) => /^ [┌╭╔]/.test(row)),
        );
        for (const { name } of foe.powers ?? [])
          expect(rules.join("\n")).not.toMatch(new RegExp(`[^│ \\n] +${RegExp.escape(words.name(name))}(:| [–—])`));
      }
    },
  );

  test("keep their order when the move that is looked at sets one off", () => {
    const power = (name, when) => ({ name, abilities: [{ when, of: "enemy", do: "heal", to: "you" }] });
    const hand = [spellWith("Spark", { do: "damage", to: "opponent" })];
    const duel = fightWith({ foePowers: [power("Gloat", "die"), power("Echo", "spell")], hand });
    for (const keys of [[], ["down"]]) expect(seen(duel, { keys })).toMatch(/Gloat:[\s\S]*Echo:/);
  });

  test("say what a rage does, before and after", () => {
    const rage = [
      [
        [brute, 1],
        [brute, 2],
      ],
    ];
    const duel = fightWith({ rage, mine: { 4: creature(20, 12) } });
    expect(seen(duel)).toContain("Holds at ♥15, then rages: Fiercer waves, of 2 cards.");
    expect(seen(duel)).toMatch(/▲20─+♥12/);
    run(duel, "finish", "finish");
    expect(seen(duel)).toContain("Raging: Fiercer waves, of 2 cards.");
  });
});

describe("where room is short", () => {
  const flotsam = ["Barge Pole", "Barge Rope", "Barge Lamp"].map((name) => spellWith(name, { do: "draw" }));

  test("the player's name is whole or left out", () => {
    for (const words of LANGUAGES) {
      for (const name of ["Spieler", "Bartholomew Roberts"]) {
        const bar = seen(fightWith({ flotsam }), { words, name })
          .split("\n")
          .find((row) => row.includes("◆8"));
        expect(bar).not.toContain("…");
        expect(bar.includes(name)).toBe(bar.includes(name.slice(0, 2)));
      }
    }
  });

  test("flotsam is one button, which says which piece is chosen", () => {
    expect(seen(fightWith({ flotsam: flotsam.slice(2) }))).toContain("9[Barge Lamp]");
    expect(seen(fightWith({ flotsam }))).toContain("9[Flotsam ×3 ]");
    expect(seen(fightWith({ flotsam }), { keys: ["9", "9"] })).toMatch(/9▶Flotsam 2\/3◀[\s\S]*Barge Rope:/);
  });

  test("a short hand has wider cards", () => {
    expect(
      seen(fightWith({ hand: Array(5).fill(creature(1, 1, [], { name: "Firebrand+" })) })).match(/ Firebrand\+ /g),
    ).toHaveLength(5);
  });

  test.each([
    ["Poppet", GERMAN, "Geg. -4…"],
    ["Mourner", ENGLISH, "≈Foe -5…"],
  ])("the one row of %s says what it does", (name, words, row) => {
    const card = content.voyage.cards.find((one) => one.name === name);
    expect(faceText(words, card, { width: 9, height: 1 }, { rules: "tides", voice: "own" }).map(plainText)).toEqual([
      row,
    ]);
  });

  test("a preview that is cut begins with the player's losses", () => {
    const hand = [spellWith("Hail", ...Array(3).fill({ do: "damage", to: "enemies" }))];
    const formation = [1, 2, 3, 4].map((lane) => [{ ...brute, life: 9 }, lane]);
    expect(seen(fightWith({ formation, mine: { 1: raider }, hand }), { keys: ["down"] })).toContain(
      " By your next turn you lose 15, your Raider dies. Hail:",
    );
  });

  test("the same death is told once, with its number", () => {
    const duel = fightWith({ levels: [5, 2], mine: { 3: wall, 4: wall, 5: wall } });
    expect(seen(duel)).toContain("your Wall drowns (3 of them).");
  });
});

describe("what the foe has committed to", () => {
  test("moves the labels of the water", () => {
    const bosun = creature(1, 9, ["sea"], { name: "Bosun", abilities: [{ when: "arrive", do: "flood" }] });
    const screen = seen(fightWith({ waves: [[[bosun, 1]]], mine: { 5: wall } }));
    expect(screen).toMatch(/5─drowns[\s\S]*flood next/);
  });

  test("shows in the damage of a creature that will strike for another", () => {
    const waves = [[[spellWith("Rally", { do: "might", amount: 2, to: "friends" }), 1]]];
    expect(seen(fightWith({ formation: [[brute, 2]], waves }))).toMatch(/▲5→7[\s\S]*↓7 you/);
  });
});
