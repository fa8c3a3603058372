import { expect, test } from "bun:test";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tideTable } from "../../src/duel/setup.ts";
import { Game } from "../../src/game/game.ts";
import { duelStart } from "../../src/game/setup.ts";
import { BINARY, folder } from "../support/binary.ts";
import { creature, traitor } from "../support/duels.ts";
import { duelGame, expeditionGame, playOn, textOf, type, uniformDeck } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";

const imps = Array(20).fill(creature(3, 2, [], { name: "Imp" }));

/** Opens a game on the full screen. */
function sitAt(game, { settings = "animation_speed = instant", ...options } = {}) {
  const cwd = folder({ "game.save": textOf(game), "data/settings": settings });
  return new TerminalSession(["play", "--load", "game.save"], { cwd, ...options });
}

const hasAutosave = ({ cwd }) => readdirSync(join(cwd, "data/save_games")).some((name) => name.endsWith(".save"));

function autosaveOf({ cwd }) {
  const saves = join(cwd, "data/save_games");
  return JSON.parse(
    readFileSync(
      join(
        saves,
        readdirSync(saves).find((name) => name.endsWith(".save")),
      ),
      "utf8",
    ),
  );
}

const facing = (options = {}) => type(duelGame({ cards: imps, opponent: "easy", ...options }), "set 1 to 1", "finish");

test("the binary alone lets two people start a duel, lose the terminal, finish and watch it again", async () => {
  const cwd = folder();
  const binary = join(cwd, "tidefall");
  copyFileSync(BINARY, binary);
  mkdirSync(join(cwd, "config"));
  await Bun.write(join(cwd, "config/imps.json"), uniformDeck({ speedy: true }));
  const options = { cwd, binary, env: { TIDEFALL_DATA: "" } };
  const takeSeat = async (session, name, ...commands) => {
    expect(await session.see(new RegExp(`Pass the keyboard to[^]*${name}`))).not.toContain("Imp");
    session.press("enter");
    for (const command of commands) session.enter(command);
  };
  {
    await using session = new TerminalSession([], options);
    for (const label of ["New game", "Duel for two", "Deck 1", "imps", "Rules", "Head start"])
      await session.pick(label);
    for (const [player, name] of ["Ada, 龍", "Bo"].entries()) {
      await session.pick(`Player ${player + 1}`);
      await session.see(`Who is player ${player + 1}?`);
      session.press("ctrl-u", name, "enter");
    }
    await session.pick("Start the duel");
    await takeSeat(session, "Ada, 龍", "set 1 to 1", "attack 0 with 1", "finish");
    await takeSeat(session, "Bo", "finish");
    await takeSeat(session, "Ada, 龍", "attack 0 with 1");
    await session.see("(12 left)");
  }
  await using session = new TerminalSession([], options);
  await session.pick("Continue");
  await takeSeat(session, "Ada, 龍", "set 1 to 2", "attack 0 with 2", "set 1 to 3", "attack 0 with 3");
  await session.see(/Ada, 龍 wins![\s\S]+Enter go on/);
  await session.decide("enter");
  await session.see("Keep replay");
  await session.decide("right", "right", "enter", "ctrl-u", "final", "enter");
  await session.see('kept as "final"');
  session.press("escape");
  await session.see("Watch replay");
  expect(await session.see("Data recovery")).not.toContain("Continue");
  for (const label of ["Watch replay", "final", "Watch"]) await session.pick(label);
  await session.see("0/9");
  session.press("end");
  await session.see("Ada, 龍 > attack 0 with 3");
  const replayed = Bun.spawnSync([binary, "--replay", "data/replays/final.replay"], { cwd });
  expect(replayed.stdout.toString()).toEndWith("[INFO] Game ended. Player Ada, 龍 won!\n");
});

test("arrows and Enter attack, and the result is shown first", async () => {
  await using session = sitAt(facing());
  await session.see("your turn");
  session.press("enter");
  await session.see("→ Imp hits Bo for 3 (27 left).");
  session.press("right");
  await session.see("A sleeping creature cannot be attacked.");
  session.press("left", "enter");
  await session.see(/Bo +♥27/);
  expect(autosaveOf(session).actions.at(-1)).toBe("attack 0 with 1");
});

test("Traitor is aimed in two steps", async () => {
  const isReady = ({ position: { duel } }) =>
    duel.active.seat === 0 && duel.active.mana >= 9 && duel.waiting.occupied !== 0;
  const game = duelGame({ cards: [...imps.slice(0, 10), ...Array(10).fill(traitor)], opponent: "easy" });
  while (!isReady(game)) type(game, "finish");
  await using session = sitAt(game);
  const { cards, active } = game.position.duel;
  await session.see("your turn");
  session.press(String([...active.hand].findIndex((id) => !cards[id].isCreature) + 1), "enter", "enter", "5");
  await session.see("Imp changes sides.");
  session.press("enter");
  await session.see("casts Traitor");
  await session.until(() => hasAutosave(session));
  expect(autosaveOf(session).actions.at(-1)).toMatch(/^cast \d on \d to 5$/);
});

test("ending a turn with an attack left asks first", async () => {
  await using session = sitAt(facing());
  await session.see("Round 2: your turn");
  session.press("tab");
  await session.see("1 creature can still attack");
  session.press("y");
  expect(await session.see("Round 3: your turn")).toContain("Imp");
});

test("undo asks before it marks, and a hint says why", async () => {
  await using session = sitAt(facing());
  await session.see("your turn");
  session.press("down", "delete", "<");
  await session.see("Undone: sacrifice");
  session.press("<");
  await session.see("marks the");
  session.press("n");
  await session.see("your turn");
  expect(autosaveOf(session).assisted).toBe(false);
  session.press("!", "y");
  const [, hinted] = /Hint: .+ \((.+)\): \w/.exec(await session.see("Hint: "));
  expect([autosaveOf(session).assisted, session.shows("Round 2: assisted")]).toEqual([true, true]);
  session.press("enter");
  await session.until(() => autosaveOf(session).actions.at(-1) === hinted);
});

test("a mistyped command is answered and the game goes on", async () => {
  await using session = sitAt(facing());
  await session.see("your turn");
  session.enter("atack 0 with 1");
  expect(await session.see('Did you mean "attack"?')).toMatch(/Bo +♥30/);
});

test("the computer's turn is animated, can be skipped, and stays in the log", async () => {
  await using session = sitAt(duelGame({ cards: imps, opponent: "normal" }), { settings: "animation_speed = slow" });
  await session.see("your turn");
  session.press("tab");
  await session.see("Any key skip");
  session.press(" ");
  expect(await session.see("Round 2: your turn")).toContain("Bo: Sets Imp in slot");
});

test("Esc reaches the menu in the middle of the computer's turn, and the game goes on from there later", async () => {
  await using session = sitAt(duelGame({ opponent: "hard" }), { settings: "animation_speed = slow" });
  await session.see("your turn");
  session.press("tab", "escape");
  await session.pick("Save and leave");
  expect(await session.process.exited).toBe(0);
  await using later = new TerminalSession([], { cwd: session.cwd });
  await later.pick("Continue");
  await later.see("Round 2: your turn");
});

test.each([
  ["is saved if the disk has recovered", true],
  ["says so if it has not", false],
])("on Ctrl-C, a game that could not be saved %s", async (_what, recovers) => {
  await using session = sitAt(facing());
  await session.see("your turn");
  const saves = join(session.cwd, "data/save_games");
  rmSync(saves, { recursive: true });
  writeFileSync(saves, "");
  session.enter("sacrifice 1");
  await session.see("Not saved.");
  if (recovers) rmSync(saves);
  session.press("ctrl-c");
  expect(await session.process.exited).toBe(recovers ? 0 : 1);
  if (recovers) expect(autosaveOf(session).actions.at(-1)).toBe("sacrifice 1");
  else await session.see("The game was not saved.");
});

test("a save is named, listed with players, round and date, and deleted", async () => {
  const cwd = folder({ "data/save_games/first.save": textOf(facing()) });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["Load save", "first", "Load"]) await session.pick(label);
  await session.see("your turn");
  session.enter("save ../a/b 🌊");
  await session.see("Saved as ../a/b 🌊");
  session.enter("quit");
  await session.pick("Load save");
  await session.see(/\.\.\/a\/b 🌊 +Ada v Bo +round 1 +\d{4}-\d\d-\d\d \d\d:\d\d/);
  for (const label of ["first", "Delete", "Yes"]) await session.pick(label);
  expect(await session.see("Newest first")).not.toContain("○ first");
  expect(readdirSync(join(cwd, "data/save_games"))).toHaveLength(1);
});

test("the viewer steps, jumps, plays and takes over, and watching writes nothing", async () => {
  const game = playOn(duelGame({ opponent: "easy" }));
  const { taken } = game.timeline;
  const cwd = folder({ "data/replays/old.replay": textOf(game), "data/settings": "animation_speed = instant" });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["Watch replay", "old", "Watch"]) await session.pick(label);
  const at = (pointer) => session.see(` ${pointer}/${taken.length} `);
  const secondTurn = taken.findIndex(({ text }) => text === "finish") + 1;
  for (const [key, pointer] of [
    ["right", 1],
    ["left", 0],
    ["down", secondTurn],
    ["up", 0],
    ["end", taken.length],
    ["left", taken.length - 1],
    [" ", taken.length],
    ["home", 0],
  ]) {
    session.press(key);
    await at(pointer);
  }
  expect(readdirSync(join(cwd, "data/save_games"))).toEqual([]);
  session.press("t", "y");
  await session.see("your turn");
  expect(autosaveOf(session)).toMatchObject({ assisted: true, actions: [] });
  expect(readFileSync(join(cwd, "data/replays/old.replay"), "utf8")).toContain(game.identity.id);
});

function tideGame({ opponentSeat = 1, cards = imps } = {}) {
  const table = tideTable(cards, cards, "classic");
  return Game.begin(
    duelStart({ ...table, seed: 1, names: ["Ada", "Bo"], title: "Imps", opponent: "easy", opponentSeat }),
  );
}

const actionsReach = (session, ...actions) =>
  session.until(
    () => hasAutosave(session) && Bun.deepEquals(autosaveOf(session).actions.slice(0, actions.length), actions),
  );

/** The middle of a card's place at 80x24, under the tides. */
const cell = (row, index) => ({ x: 6 + 11 * (index - 1), y: { theirs: 3, mine: 9, hand: 16 }[row] });

test("the mouse inspects, clicks and drags a card to its slot, and the wheel opens the log", async () => {
  await using session = sitAt(tideGame());
  await session.see("Round 1: your turn");
  session.point(cell("theirs", 5));
  await session.see("Slot 5: Dry, but floods as this round ends. Surf: +2 damage.");
  session.drag(cell("hand", 2), cell("mine", 2), cell("mine", 3));
  await session.see("Sets Imp in slot 3");
  session.drag(cell("hand", 1), cell("mine", 6));
  await session.see("only sea creatures stand there");
  session.click(cell("hand", 3));
  session.click(cell("mine", 1));
  await session.see("Sets Imp in slot 1");
  session.click("End turn");
  await actionsReach(session, "set 2 to 3", "set 3 to 1", "finish");
  await session.see("Round 2: your turn");
  session.wheel("up");
  await session.see(/Log[\s\S]+Round 1: Ada/);
});

test("a person in the second seat has the lower row, and can look its words up", async () => {
  await using session = sitAt(tideGame({ opponentSeat: 0, cards: Array(20).fill(creature(1, 1, ["flying"])) }));
  expect(await session.see("Round 1: your turn")).toMatch(/^ Ada[\s\S]+\n Bo /);
  session.press("=");
  await session.see(/stopped only by a flier[\s\S]+Surf +The last dry slot/);
});

test("strikes are played out, and a Tab that skips them ends no turn", async () => {
  await using session = sitAt(type(tideGame(), "set 1 to 1", "finish"), { settings: "animation_speed = slow" });
  await session.see("Round 2: your turn");
  session.press("tab");
  await session.see("Any key skip");
  session.press("tab", "tab", "tab");
  await session.see("Round 3: your turn");
  session.press("=");
  await session.see("Look up");
  expect(autosaveOf(session).actions.filter((action) => action === "finish")).toHaveLength(4);
});

test("one key sends every creature at the opponent, whatever Caps Lock says", async () => {
  const game = type(facing({ cards: Array(20).fill(creature(3, 9)) }), "set 1 to 2", "finish");
  await using session = sitAt(game);
  await session.see("your turn");
  const { length } = game.timeline.taken;
  session.press("X");
  await session.see(/Bo +♥24/);
  await session.until(() => hasAutosave(session) && autosaveOf(session).actions.length === length + 2);
  expect(autosaveOf(session).actions.slice(length)).toEqual(["attack 0 with 1", "attack 0 with 2"]);
});

test("pasted text is only text, AZERTY's 6 sacrifices nothing, and the real cursor follows", async () => {
  await using session = sitAt(duelGame({ cards: imps, opponent: "easy" }));
  await session.see("Round 1: your turn");
  session.paste("finish\n\t\t\tfinish\n");
  await session.see(/> finish +finish/);
  session.press("ctrl-u", "backspace", "-", "3");
  await session.until(() => session.emulator.buffer.active.cursorX > 22 && session.emulator.buffer.active.cursorX < 33);
  session.enter("set 1 to 1");
  await actionsReach(session, "set 1 to 1");
});

test("an Enter that is held through the winning blow takes no prize", async () => {
  const isWon = ({ position }) => position.run.phase.name === "offer";
  const game = playOn(expeditionGame(), isWon);
  const blow = game.timeline.taken.at(-1).text;
  game.timeline.seek(game.timeline.pointer - 1);
  game.timeline.dropUndone();
  await using session = sitAt(game);
  await session.see("your turn");
  session.press(blow, ...Array(20).fill("enter"));
  await session.see("wins!");
  await session.decide(...Array(20).fill("enter"));
  await session.see("Choose a prize");
  session.press("i");
  await session.see("Deck and gear");
  expect(autosaveOf(session).actions.at(-1)).toBe(blow);
});

test("the viewer's bar can be clicked, the wheel steps, and pointing reads a card", async () => {
  const game = playOn(tideGame());
  const { length } = game.timeline.taken;
  await using session = new TerminalSession([], { cwd: folder({ "data/replays/old.replay": textOf(game) }) });
  for (const label of ["Watch replay", "old", "Watch"]) await session.pick(label);
  await session.see(` 0/${length} `);
  session.point(cell("hand", 1));
  await session.see("Imp: 1 mana");
  const { x, y } = session.find("Paused");
  session.click({ x: x + 23, y });
  await session.see(` ${length}/${length} `);
  session.wheel("up");
  await session.see(` ${length - 1}/${length} `);
});
