import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { boardOf } from "../../src/duel/board.ts";
import { FINISH } from "../../src/duel/move.ts";
import { moveText } from "../../src/duel/notation.ts";
import { play } from "../../src/duel/play.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { STANDARD_TIDES } from "../../src/duel/tides.ts";
import { DuelPanel } from "../../src/ui/flows/play/duel-panel.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { beatsOf } from "../../src/ui/screens/duel/beats.ts";
import { DuelControls } from "../../src/ui/screens/duel/controls.ts";
import { drawDuel } from "../../src/ui/screens/duel/draw-duel.ts";
import { duelScene } from "../../src/ui/screens/moment.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { lookaheadOf } from "../../src/ui/text/words/lookahead.ts";
import { narrative } from "../../src/ui/text/words/narration.ts";
import { ableTable } from "../duel/able-tables.ts";
import { content } from "../support/content.ts";
import { awake, creature, duelWith, movesOf, run, spellOf } from "../support/duels.ts";
import { expeditionGame, playOn } from "../support/games.ts";
import { duelLines, pileLines } from "../support/plain.ts";

const NAMES = ["Ada", "Bo"];
const SMALL = { width: 80, height: 24, words: ENGLISH, pictures: content.pictures };
const PAINTED = { ...PLAIN_THEME, depth: "truecolor", ownBackground: false };
const named = (name, damage, life, traits = []) => creature(damage, life, traits, { name });
const ability = (name, spec) => ({ ...spellOf("draw"), name, effects: [], abilities: [{ when: "cast", ...spec }] });

function viewOf(duel, more = {}) {
  const { seat } = duel.active;
  const sight = { duel: seatDuel(duel, seat), fullLife: [30, 30], foe: null, run: null };
  return { ...sight, seat, names: NAMES, toAct: seat, winner: null, history: [], ...more };
}

function screenOf(panel, frame = SMALL, teaching = false) {
  return panel.draw({ ...onlooking(content, [], null, null), teaching }, frame).toString();
}

const panelOf = (duel, more) => new DuelPanel(viewOf(duel, more), null);

/** Four slots are dry, and three after this round. */
const shore = (more = {}) =>
  duelWith({
    tides: { ...STANDARD_TIDES, levels: [4, 3, 2, 3] },
    mine: [awake(named("Crab", 3, 4)), null, null, awake(named("Goat", 1, 5))],
    theirs: [awake(named("Rat", 1, 2)), awake(named("Boar", 4, 6))],
    me: {
      hand: [named("Ox", 2, 7), named("Eel", 1, 1, ["sea"]), ability("Shove", { do: "swap", to: "chosen-friend" })],
    },
    ...more,
  });

test.each([
  ["without colour", PLAIN_THEME],
  ["painted", PAINTED],
])("%s, the board shows the forecast, the surf and what ending the turn will do", (_how, theme) => {
  const screen = screenOf(panelOf(shore()), { ...SMALL, theme });
  expect(screen).toMatch(/↑3 kills +↓4 you +↑3 foe/);
  expect(screen).toMatch(/4 dry, then 3 2 3 4 +flood in 2 +flood next/);
  for (const sign of ["Bo", "♥30 (-3 next)", "♥30 (-4 next)", "dies", "drowns", "surf +2", "Round 4: your turn"])
    expect(screen).toContain(sign);
});

test("the board follows the move under the cursor", () => {
  const panel = panelOf(shore());
  for (const key of ["1", "2"]) panel.press(key);
  expect(screenOf(panel)).toContain("♥7→3");
  expect(screenOf(panel)).not.toContain("♥30 (-4 next)");
  panel.escape();
  for (const key of ["3", "4", "enter", "3"]) panel.press(key);
  expect(screenOf(panel)).toContain("←3");
  expect(screenOf(panel)).not.toContain("drowns");
});

test.each([
  ["on any keyboard", ["1", "2", "enter", "1", "5", "enter", "tab"]],
  ["on AZERTY, unshifted", ["&", "é", "enter", "&", "(", "enter", "tab"]],
])("a turn of two cards takes seven keys %s", (_where, keys) => {
  const duel = shore();
  const made = [];
  let panel = panelOf(duel);
  for (const key of keys) {
    const action = panel.press(key);
    if (!action) continue;
    expect(panel.confirmation(action)).toBeNull();
    made.push(moveText(action.move));
    play(duel, action.move);
    panel = panelOf(duel);
  }
  expect([keys.length, ...made]).toEqual([7, "set 1 to 2", "set 1 to 5", "finish"]);
});

test("the weapon has the digit after the hand's", () => {
  const panel = panelOf(shore({ me: { weapon: spellOf("bolt") } }));
  expect(["8", "2", "enter"].map((key) => panel.press(key)).map((action) => action && moveText(action.move))).toEqual([
    null,
    null,
    "use on 2",
  ]);
});

test("a creature that is about to be summoned shows in its slot", () => {
  const spawn = { when: "end", do: "summon", token: named("Fry", 1, 1) };
  expect(screenOf(panelOf(shore({ mine: [awake({ ...named("Roe", 1, 9), abilities: [spawn] })] })))).toContain("+ Fry");
});

test("ending a turn that would lose the duel asks first", () => {
  const panel = panelOf(shore({ me: { life: 4, hand: [named("Ox", 2, 7)] } }));
  expect(screenOf(panel)).toContain("Ending the turn loses!");
  expect(ENGLISH.tell(panel.confirmation({ verb: "duel", move: FINISH }).text)).toContain("End it anyway?");
});

test("a spell with nothing to act on says so, and is no reason to ask before a lost turn", () => {
  const panel = panelOf(shore({ mine: [], me: { life: 4, hand: [spellOf("rally")] } }));
  panel.press("1");
  expect(screenOf(panel)).toContain("Nothing comes of it.");
  expect(panel.confirmation({ verb: "duel", move: FINISH })).toBeNull();
});

test("a creature that can only replace a friend says whom", () => {
  const duel = shore({ mine: Array(4).fill(awake(named("Crab", 3, 4, ["sea"]))), me: { hand: [named("Ox", 2, 7)] } });
  const panel = panelOf(duel);
  expect(screenOf(panel, SMALL, true)).toContain("may replace one of yours");
  expect(duelLines(viewOf(duel)).join("\n")).toContain("may replace one of yours");
  panel.press("1");
  expect(screenOf(panel)).toContain("Replaces your Crab, which dies.");
});

test("a creature that is about to drown keeps its slot's number", () => {
  expect(screenOf(panelOf(shore()))).toMatch(/4.?drowns/);
});

test.each([
  ["a summons into the water", { do: "summon", token: named("Bomb", 0, 3), to: "lane", lanes: [7] }],
  ["a gain past the limit", { do: "grow", to: "friends" }],
])("%s takes no credit for what follows it", (_what, deed) => {
  const powers = [
    { name: "Dud", abilities: [{ when: "end", ...deed }] },
    { name: "Jab", abilities: [{ when: "end", do: "damage", to: "opponent" }] },
  ];
  const events = run(shore({ mine: [awake(named("Ox", 9, 9))], me: { powers } }), "finish");
  expect(events.flatMap(({ source }) => source ?? [])).toEqual(["Jab"]);
});

test("a stunned creature is marked in the turn that it sleeps through, and no longer", () => {
  const lull = { name: "Lull", abilities: [{ when: "end", do: "stun", to: "enemies", once: "duel" }] };
  const duel = shore({ mine: [awake(named("Crab", 3, 9))], theirs: [], them: { powers: [lull] } });
  run(duel, "finish", "finish");
  expect(screenOf(panelOf(duel))).toContain("**");
  expect(duelLines(viewOf(duel)).join("\n")).toContain("Crab, 3 damage, 9 life, stunned");
  run(duel, "finish", "finish");
  expect(screenOf(panelOf(duel))).not.toContain("**");
});

test("every strike of a lethal answer is shown, not only those up to the last life", () => {
  const boars = Array(3).fill(awake(named("Boar", 4, 6)));
  expect(screenOf(panelOf(shore({ mine: [], theirs: boars, me: { life: 1 } }))).match(/↓4 you/g)).toHaveLength(3);
});

test("a spell is previewed only once the cursor is moved to it, and is then named", () => {
  const panel = panelOf(shore({ me: { hand: [spellOf("blast", 3)] } }));
  expect(screenOf(panel)).toContain("♥30 (-3 next)");
  panel.press("1");
  expect(screenOf(panel)).toMatch(/♥30 \(-6 next: ↑3 ✦3\)[\s\S]+→ Ada casts blast\./);
});

test("a remark that is too long for the window ends in an ellipsis", () => {
  const row = Array(7).fill(awake(named("Great White Shark", 1, 9, ["sea"])));
  const panel = panelOf(shore({ theirs: row, me: { hand: [spellOf("storm")] } }));
  panel.press("1");
  expect(screenOf(panel)).toMatch(/…\s+1-7 Enter/);
});

test("an improved card keeps its + however long its name is", () => {
  expect(screenOf(panelOf(shore({ me: { hand: [named("Kittiwakes+", 1, 1)] } })))).toContain("Kittiwa…+");
});

test("a push with no room says so", () => {
  const gust = ability("Gust", { do: "push", to: "enemies" });
  const duel = shore({ theirs: Array(7).fill(awake(named("Eel", 1, 1, ["sea"]))), me: { hand: [gust] } });
  expect(narrative(ENGLISH, { events: run(duel, "cast 1"), names: NAMES })).toContain("no room ahead");
});

test("a small card says whom its damage hits, and that it is multiplied", () => {
  const volley = ability("Volley", { do: "damage", amount: 3, to: "opponent", per: "friends" });
  expect(screenOf(panelOf(shore({ me: { hand: [volley] } })))).toMatch(/Foe -3…/);
});

test("a special move is announced, and its lane is marked", () => {
  const crush = { when: "end", do: "damage", amount: 5, to: "lane", lanes: [1] };
  const duel = shore({ them: { powers: [{ name: "Crush", abilities: [crush] }] } });
  const announced = /Crush, next turn: Deal 5 damage to .* lane 1\./;
  expect(screenOf(panelOf(duel))).toMatch(announced);
  expect(screenOf(panelOf(duel))).toContain("!!♥4→0");
  expect(duelLines(viewOf(duel)).join("\n")).toMatch(announced);
});

test("a foe's income is no special move", () => {
  const command = { name: "Command", abilities: [{ when: "start", do: "mana", amount: 2 }] };
  expect(boardOf(shore({ them: { powers: [command] } }), 0).theirs.intents).toEqual([]);
});

test("a foe's creature is worded for the player", () => {
  const abilities = [{ when: "spell", do: "damage", amount: 3, to: "opponent" }];
  const duel = shore({ theirs: [awake({ ...named("Adept", 1, 9), abilities })] });
  expect(screenOf(panelOf(duel))).toContain("You -3");
  expect(duelLines(viewOf(duel)).join("\n")).toContain("After each of its spells: deal 3 damage to you.");
});

test("plain text says the same in words", () => {
  const lines = duelLines(viewOf(shore()));
  expect(lines[0]).toBe("Slots 1-4 are dry. Dry slots in the next rounds: 3, 2, 3, 4. Surf, +2 damage: slots 4 and 5.");
  expect(lines.slice(lines.indexOf("If you finish now:"))).toEqual([
    "If you finish now:",
    "  Lane 1: Crab kills Rat.",
    "  Lane 4: Goat hits Bo for 3 (27 left).",
    "Then, if Bo plays nothing:",
    "  Lane 2: Boar hits Ada for 4 (26 left).",
    "  The water rises: slots 1-3 are dry. Goat drowns.",
  ]);
});

test.each([
  ["lanes", { levels: [5], surf: 0 }, "straight ahead"],
  ["the waterline", { levels: [4, 3], surf: 0 }, "drown when their slot floods"],
  ["surf", { levels: [4, 3], surf: 2 }, "The surf hits harder"],
])("the tips are about %s when that is the newest rule", (_lesson, tides, tip) => {
  const panel = panelOf(shore({ tides: { ...STANDARD_TIDES, ...tides } }));
  panel.press("1");
  expect(screenOf(panel, SMALL, true)).toContain(tip);
});

test("nothing is told after the storm has ended a duel", () => {
  const duel = shore({ mine: [], them: { life: 1 } });
  duel.round = boardOf(duel, 0).tide.stormRound;
  expect(narrative(ENGLISH, { events: run(duel, "finish"), names: NAMES })).toEndWith("Ada wins!");
});

test("a limit that is hit is said", () => {
  const said = (setup) => narrative(ENGLISH, { events: run(duelWith(setup), "cast 1"), names: NAMES });
  expect(said({ mine: [awake(named("Ox", 9, 9))], me: { hand: [spellOf("rally")] } })).toContain("goes past 9");
  expect(said({ me: { hand: [spellOf("flood")], dry: 2 }, them: { dry: 2 } })).toContain("leaves 2 slots dry");
});

test("on a run, life that will not last is shown apart, and deck lists the graveyard and the foe's cards", () => {
  const game = playOn(expeditionGame(), ({ position }) => position.duel);
  const { life } = game.position.duel.active;
  run(game.position.duel, "sacrifice 1", "sacrifice 1");
  const view = game.view(0);
  expect(screenOf(new DuelPanel(view, null))).toContain(`♥${life}+2`);
  expect(duelLines(view)).toContain("  2 of that life will end with this duel.");
  expect(pileLines(view).join("\n")).toMatch(
    /Left in your pile[\s\S]+Your graveyard holds[\s\S]+The deck of .+:\n +\d x /,
  );
});

/** Calls `check` before each move of some duels between random cards. */
function onRandomTables(games, check) {
  for (let seed = 0; seed < games; seed++) {
    const random = new Random(seed);
    const duel = startDuel(ableTable(random), seed);
    for (let moves = 0; duel.winner === null && moves < 40; moves++) {
      const move = random.pick(movesOf(duel));
      check(duel, move, random);
    }
  }
}

const standing = ({ mine, theirs }) =>
  [mine, theirs].map(({ life, slots }) => [life, ...slots.map((one) => one && `${one.card.name} ${one.life}`)]);

test("every legal move can be made with the cursor, whatever its aim", () => {
  onRandomTables(12, (duel, chosen) => {
    const controls = new DuelControls(seatDuel(duel, duel.active.seat));
    for (const move of movesOf(duel)) {
      controls.pointAt(move);
      expect(controls.press("enter")).toBe(move);
    }
    play(duel, chosen);
  });
});

test("the beats of an action lead to the true board", () => {
  onRandomTables(60, (duel, move) => {
    const before = boardOf(duel, 0);
    const events = [];
    play(duel, move, events);
    if (events.some(({ type }) => type === "stolen")) return;
    expect(standing(beatsOf(before, events).at(-1)?.after ?? before)).toEqual(standing(boardOf(duel, 0)));
  });
});

test("what the board foretells comes true", () => {
  onRandomTables(60, (duel, move) => {
    const { seat } = duel.active;
    const { fates, life } = lookaheadOf(seatDuel(duel, seat));
    play(duel, move);
    if (move !== FINISH || !duel.tides) return;
    if (duel.winner === null) play(duel, FINISH);
    for (const side of Object.values(boardOf(duel, seat)).slice(0, 2)) {
      expect(life[side.seat]).toBe(Math.max(0, side.life));
      for (const fate of fates[side.seat].filter((one) => one?.end === null))
        expect(side.slots[fate.slot].life).toBe(fate.life);
    }
  });
});

test("any table fits any window, at rest and in motion, and in ASCII if asked", () => {
  onRandomTables(8, (duel, move, random) => {
    if (random.below(3) > 0) return play(duel, move);
    const size = {
      width: 80 + random.below(2) * random.below(130),
      height: 24 + random.below(2) * random.below(40),
      words: ENGLISH,
      pictures: content.pictures,
    };
    const frame = { ...size, theme: { ...PAINTED, depth: random.pick(["none", "256"]), ascii: true } };
    const view = viewOf(duel);
    const chrome = onlooking(content, [], null, null);
    const events = [];
    play(duel, move, events);
    const moving = beatsOf(view.duel.board, events)
      .slice(0, 1)
      .map((beat) => ({ ...duelScene(view, []), motion: { events: beat.events, progress: random.below(11) / 10 } }));
    const resting = new DuelPanel(view, null).draw(chrome, frame);
    expect(resting.toString()).toMatch(/Round \d+[\s\S]+End turn[\s\S]+Esc menu/);
    for (const canvas of [resting, ...moving.map((one) => drawDuel(one, chrome, frame))]) {
      const rows = canvas.render().map(Bun.stripANSI);
      expect(rows.filter((row) => row.length !== size.width || /[^ -~]/.test(row))).toEqual([]);
    }
  });
});
