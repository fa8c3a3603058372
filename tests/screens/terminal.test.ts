import { expect, test } from "bun:test";
import { decode } from "../../src/ui/terminal/decoder.ts";
import { BINARY, folder } from "../support/binary.ts";
import { creature } from "../support/duels.ts";
import { duelGame, expeditionGame, playOn, textOf, type } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";

const CANONICAL_AND_ECHO = process.platform === "darwin" ? 0x108 : 0xa;
const COLOUR = new RegExp(`${"\x1b"}\\[[\\d;]*[349]\\dm`);

const inPhase = (name) => playOn(expeditionGame(), ({ position }) => position.run.phase.name === name);
const files = (settings = "") => ({
  "data/settings": settings,
  "island.save": textOf(expeditionGame()),
  "duel.save": textOf(inPhase("duel")),
  "offer.save": textOf(inPhase("offer")),
  "two.save": textOf(duelGame()),
  "data/replays/old.replay": textOf(playOn(expeditionGame())),
});

/** For each screen: its arguments, the keys that lead to it, something it shows, and menu entries to pick first. */
const SCREENS = [
  ["the main menu", [], ["down"], /[●>] Load save/],
  ["a name prompt", [], ["Zoe"], /Who is player 1\?[\s\S]*Zoe/, ["New game", "Duel for two", "Player 1"]],
  ["how to play", [], [], "next page", ["How to play"]],
  ["the viewer", [], ["enter", "enter", "right"], " 1/", ["Watch replay"]],
  ["the island", ["play", "--load", "island.save"], [], "Tide: step 0"],
  ["a duel", ["play", "--load", "duel.save"], ["set 1"], "> set 1"],
  ["an offer", ["play", "--load", "offer.save"], [], "Deck ("],
  ["the hand-over", ["play", "--load", "two.save"], [], "Pass the keyboard"],
  ["a dialog", ["play", "--load", "island.save"], ["!"], "A hint marks"],
  ["the end screen", ["play", "--load", "island.save"], ["concede", "enter", "y"], "Keep replay"],
];

async function open([, args, keys, shown, picks = []], options) {
  const session = new TerminalSession(args, options);
  await session.until(() => session.screen.trim() !== "");
  for (const label of picks) await session.pick(label);
  session.press(...keys);
  await session.see(shown);
  return session;
}

test.each(SCREENS)("%s survives every size and comes back as it was", async (...screen) => {
  await using session = await open(screen, { cwd: folder(files()) });
  const before = session.text;
  for (const [cols, rows] of [
    [1, 1],
    [500, 200],
    [2, 200],
    [500, 1],
  ]) {
    const sent = session.raw.length;
    session.resize(cols, rows);
    await session.until(() => session.raw.length > sent);
  }
  session.resize(39, 11);
  await session.see("Window too small: 39x11");
  session.resize(80, 24);
  await session.until(() => session.text === before);
  expect(session.process.exitCode).toBeNull();
});

test.each(SCREENS)("%s obeys NO_COLOR and the ASCII setting", async (...screen) => {
  await using session = await open(screen, {
    cwd: folder(files("ascii = on")),
    env: { NO_COLOR: "1", FORCE_COLOR: "1" },
  });
  expect(session.raw).not.toMatch(COLOUR);
  expect([...session.raw].filter((character) => character > "~")).toEqual([]);
});

test("without colour, readiness, shields, sleep and water can still be told", async () => {
  const cards = Array(20).fill(creature(1, 5, ["shield"], { name: "Wall" }));
  const game = type(duelGame({ cards, opponent: "normal" }), "set 1 to 1", "finish", "set 1 to 2");
  const cwd = folder({ ...files("colour = off\nascii = on"), "walls.save": textOf(game) });
  await using walls = new TerminalSession(["play", "--load", "walls.save"], { cwd });
  const rows = (await walls.see("Esc menu")).split("\n");
  expect([rows[0], rows[7], rows[10], rows[12]]).toEqual(
    [/^ Bo/, /^ \+1=+\+\+2-+zz\+/, /Shield/, /^ Ada/].map(expect.stringMatching),
  );
  expect(walls.raw).not.toMatch(COLOUR);
  await using coast = new TerminalSession(["play", "--load", "duel.save"], { cwd });
  expect(await coast.see("Esc menu")).toContain("~   ~");
});

test("wide and emoji names keep the board in line", async () => {
  const cards = Array(20).fill(creature(1, 1, [], { name: "龍🐉龍🐉龍🐉龍🐉" }));
  const game = type(duelGame({ cards, opponent: "easy", names: ["👨‍👩‍👧".repeat(20), "Computer"] }), "set 1 to 1");
  await using session = new TerminalSession(["play", "--load", "wide.save"], {
    cwd: folder({ "wide.save": textOf(game) }),
  });
  await session.see("Esc menu");
  const grave = session.find("grave 0").x + "grave ".length;
  const cell = (x, y) => session.emulator.buffer.active.getLine(y).getCell(x).getChars();
  expect([cell(11, 8), cell(11, 14), cell(22, 14), cell(33, 14), cell(grave, 12)]).toEqual(["│", "│", "│", "│", "0"]);
});

const EXITS = {
  "Ctrl-C": (session) => session.press("ctrl-c"),
  "Ctrl-D": (session) => session.press("ctrl-d"),
  SIGTERM: (session) => session.process.kill("SIGTERM"),
  SIGHUP: (session) => session.process.kill("SIGHUP"),
};

const SHELL_MODES = {
  wraparoundMode: true,
  mouseTrackingMode: "none",
  bracketedPasteMode: false,
  sendFocusMode: false,
};

async function expectRestored(session) {
  await session.process.exited;
  await session.until(() => session.emulator.buffer.active.type === "normal");
  expect(session.raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(session.raw.lastIndexOf("\x1b[?25l"));
  expect(session.emulator.modes).toMatchObject(SHELL_MODES);
  expect(session.process.terminal.localFlags & CANONICAL_AND_ECHO).toBe(CANONICAL_AND_ECHO);
}

const EXIT_CASES = Object.keys(EXITS).flatMap((exit) => [0, 1, 5].map((i) => [exit, SCREENS[i][0], SCREENS[i]]));

test.each(EXIT_CASES)("%s in %s restores the terminal", async (exit, _name, screen) => {
  await using session = await open(screen, { cwd: folder(files()) });
  expect(session.process.terminal.localFlags & CANONICAL_AND_ECHO).toBe(0);
  EXITS[exit](session);
  await expectRestored(session);
  expect(session.screen.trim()).toBe("");
});

test("Ctrl-Z gives the shell a clean terminal, and the game takes it back with the mouse", async () => {
  await using session = new TerminalSession(["-c", `set -m; "$0"; echo Stopped; read line; fg`, BINARY], {
    binary: "/bin/bash",
  });
  await session.see("Quit");
  session.press("ctrl-z");
  await session.see("Stopped");
  expect(session.emulator.modes).toMatchObject(SHELL_MODES);
  session.press("enter");
  await session.see("Quit");
  expect(session.emulator.modes.mouseTrackingMode).toBe("any");
  session.click("Quit");
  await expectRestored(session);
});

test.each([
  ["in a screen", 'async () => { throw new Error("the mast broke"); }'],
  ["in a timer", '() => new Promise(() => setTimeout(() => { throw new Error("the mast broke"); }))'],
])("an error %s restores the terminal, and its message is left on it", async (_where, body) => {
  const script = `import { onFullScreen } from "${import.meta.dir}/../../src/cli/full-screen.ts";
    import { treeOption } from "${import.meta.dir}/../../src/cli/environment.ts";
    import { ENGLISH } from "${import.meta.dir}/../../src/base/words.ts";
    await onFullScreen(ENGLISH, treeOption({}), false, [], ${body}).catch((error) => console.log(error.message));`;
  await using session = new TerminalSession(["fails.ts"], {
    cwd: folder({ "fails.ts": script }),
    binary: process.execPath,
  });
  await expectRestored(session);
  expect(await session.see("the mast broke")).toStartWith("the mast broke");
});

test("keys are told apart however they arrive together, and unknown sequences are dropped", () => {
  expect(decode("\x1b\x1b\x1b[A\x1b[A\x1bOBé\x1b[99;9~\r\n\x03🌊")).toEqual([
    "escape",
    "up",
    "down",
    "é",
    "enter",
    "ctrl-c",
    "🌊",
  ]);
});
