// The mouse, the cursor and awkward input, in the compiled binary.

import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultProfile, makeProfile } from "../../src/profile/profile.ts";
import { BINARY, folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { duelGame, textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";

const stored = (session, name) => readFileSync(join(session.cwd, "data", name), "utf8");
const cursorOf = ({ emulator }) => ({ x: emulator.buffer.active.cursorX, y: emulator.buffer.active.cursorY });
const cursorAt = (session, place) => session.until(() => Bun.deepEquals(cursorOf(session), place));

/** Clicks on each of some texts as it appears. */
async function clickThrough(session, ...texts) {
  for (const text of texts) {
    await session.see(text);
    session.click(text);
  }
}

test("a menu follows the pointer and the wheel, and the real cursor follows the choice", async () => {
  await using session = new TerminalSession();
  await session.see("Quit");
  session.point("Harbour");
  await session.see(/● Harbour[\s\S]*power-ups/);
  session.wheel("down");
  await session.see("● Workshop");
  await cursorAt(session, session.find("● Workshop"));
  await clickThrough(session, "Workshop", "Map editor", "Copy a stage", content.catalogue.stages[1].title, "? help");
  await session.see("The shape decides");
  await clickThrough(session, "Esc back", "Esc leave", "Esc back");
  await session.see("What will you make?");
  await clickThrough(session, "Esc back", "Quit");
  expect(await session.process.exited).toBe(0);
});

test("a long list scrolls by pages, and a click takes the line that was clicked", async () => {
  const maps = Array.from({ length: 60 }, (_, i) => [`data/maps/isle-${i + 10}.map`, "X,X"]);
  await using session = new TerminalSession([], { cwd: folder(Object.fromEntries(maps)) });
  await clickThrough(session, "Workshop", "Map editor", "Open a map", "...");
  await session.until(() => session.shows(/● isle-[23]/));
  session.press("end");
  await clickThrough(session, "isle-65");
  await session.see("Map editor  isle-65");
});

test("settings are clicked and dragged, and the mouse can turn itself off", async () => {
  await using session = new TerminalSession();
  await clickThrough(session, "Settings", "light");
  await session.see("[light]");
  const bar = session.find("■");
  session.drag(bar, { ...bar, x: bar.x + 9 });
  await session.see(/Game volume.* 50/);
  expect(session.emulator.modes.mouseTrackingMode).toBe("any");
  session.click({ x: session.find("off  [on]").x, y: session.find("Mouse").y });
  await session.until(() => session.emulator.modes.mouseTrackingMode === "none");
  expect(stored(session, "settings")).toMatch(/game_volume = 50[\s\S]*background = light[\s\S]*mouse = off/);
});

test("a page scrolls with the wheel", async () => {
  await using session = new TerminalSession();
  await clickThrough(session, "How to play", " more ");
  const top = Number(/↑ (\d+) more/.exec(await session.see(/↑ \d+ more/))[1]);
  session.wheel("up");
  await session.see(`↑ ${top - 3} more`);
});

test("in the Harbour a held Enter buys nothing, and a click does", async () => {
  const cwd = folder({ "data/UserSaveData.json": makeProfile({ ...defaultProfile(), Gold: 5000 }) });
  await using session = new TerminalSession([], { cwd });
  await session.see("Quit");
  session.point("Harbour");
  session.press("enter", "enter", "enter");
  const [, second] = content.powerUps;
  await clickThrough(session, second.name);
  await session.see(`${second.name} is now rank 1`);
  expect(JSON.parse(stored(session, "UserSaveData.json")).Gold).toBe(5000 - second.prices[0]);
  await clickThrough(session, "Stages");
  await session.see("[Stages]");
});

test("the editor paints a stroke with no gaps as one step, and draws water on any layout", async () => {
  await using session = new TerminalSession([], { env: { NO_COLOR: "1" } });
  await clickThrough(session, "Workshop", "Map editor", "New map");
  await session.see("Not playable yet");
  const middle = cursorOf(session);
  session.drag(middle, { x: middle.x + 18, y: middle.y + 4 });
  await session.see("Island: 6 tiles");
  session.press("U");
  await session.see("Not playable yet");
  session.press("f", "у", "left", "left", "у", "left");
  await session.see("Island: 69 tiles");
  session.press("right", "ч");
  await session.see("Island: 70 tiles");
  await clickThrough(session, "Esc leave", "Discard the changes");
  await session.see("Start from what?");
});

test("a prompt takes a paste as text and whole characters, and shows its caret without colour", async () => {
  await using session = new TerminalSession([], { env: { NO_COLOR: "1" } });
  await clickThrough(session, "Data recovery", "Load a profile", "Yes, choose", "Type a path");
  await session.see("Path of a file");
  session.paste(`${"long\n".repeat(800)}end`);
  await session.see("long long end");
  session.press("ctrl-u", "a𠮷", "left", "b");
  await session.see("ab𠮷");
  await cursorAt(session, session.find("𠮷"));
  expect(session.raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(session.raw.lastIndexOf("\x1b[?25l"));
});

test("the terminal's answers choose a light page, and ASCII where symbols are wide", async () => {
  await using session = new TerminalSession([], { env: { COLORTERM: "truecolor" } });
  await session.see("Quit");
  expect(session.raw).toMatch(/\]11;\?.*◆.\[6n/);
  session.press("\x1b]11;rgb:ffff/ffff/ffff\x07", "\x1b[2;3R");
  await session.until(() => /^[ -~\n]*$/.test(session.screen) && session.shows("> New game"));
  expect(session.emulator.buffer.active.getLine(0).getCell(0).getBgColor()).toBeGreaterThan(0xf00000);
});

test("water moves by itself, but not at the speed instant", async () => {
  await using still = new TerminalSession([], { cwd: folder({ "data/settings": "speed = instant" }) });
  await using moving = new TerminalSession();
  await still.until(() => still.screen.split("▀").length > 300);
  const sent = still.raw.length;
  await moving.until(() => moving.raw.split("\x1b[?2026l").length > 5);
  expect(still.raw.length).toBe(sent);
});

async function duel() {
  const cwd = folder({ "duel.save": textOf(duelGame({ opponent: "easy" })) });
  const session = new TerminalSession(["play", "--load", "duel.save"], { cwd });
  await session.see("Esc menu");
  return session;
}

test("in a duel, pasted lines, Alt keys, the console's F5 and AZERTY's 6 play nothing, and Caps Lock is no matter", async () => {
  await using session = await duel();
  session.press("\x1bb", "\x1b[[E", "-", "escape");
  await session.see("Save and leave");
  session.press("escape", "I");
  await session.see("Esc back");
  session.press("escape");
  await session.see("Esc menu");
  session.paste("finish\rfinish\r\t\t\r");
  session.press("ctrl-u", "help");
  expect(await session.see("> help")).toMatch(/Round 1[\s\S]*grave 0/);
});

/** A duel in which every card is a spell that costs little and needs no aim, with no animation to soak up a click. */
async function instantDuel() {
  const deck = JSON.stringify({ title: "Spells", cards: { Leak: 10, "Bad Penny": 10 } });
  const cwd = folder({ "spells.json": deck, "data/settings": "animation_speed = instant" });
  const options = ["--tides", "--opponent", "easy", "--seed", "1", "--record", "game.save"];
  const session = new TerminalSession(["duel", "spells.json", ...options], { cwd });
  await session.see("End turn");
  return session;
}

/** Leaves the game, and returns how many of the player's actions began with `verb`. */
async function taken(session, verb) {
  session.press("i");
  await session.see("Esc back");
  session.press("ctrl-c");
  await session.process.exited;
  const { out } = tidefall(["--replay", "game.save"], { cwd: session.cwd });
  return out.split(`Player > ${verb}`).length - 1;
}

test.each([
  ["End turn", "finish"],
  ["Leak", "cast"],
])("a double click on %s is one action", async (target, verb) => {
  await using session = await instantDuel();
  session.doubleClick(target);
  expect(await taken(session, verb)).toBe(1);
});

test("a click that brings the window forward does nothing", async () => {
  await using session = await instantDuel();
  expect(session.emulator.modes.sendFocusMode).toBe(true);
  const { x, y } = session.find("End turn");
  session.press("\x1b[O", "\x1b[I", `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  expect(await taken(session, "finish")).toBe(0);
});

test.each([
  ["Ctrl-C", (session) => session.press("ctrl-c")],
  ["Ctrl-Z", (session) => session.press("ctrl-z")],
  ["SIGTERM", (session) => process.kill(Number(readFileSync(join(session.cwd, "pid"), "utf8")), "SIGTERM")],
])("over a slow link, no report of the mouse reaches the shell after %s", async (_name, leave) => {
  const script = `set -m; (echo $BASHPID > pid; exec "$0"); echo Shell; read -r line; echo "Read <$line>"; kill -9 %1`;
  await using session = new TerminalSession(["-c", script, BINARY], { binary: "/bin/bash" });
  session.identify = (answer) => {
    // The link's delay, after which the last reports arrive, and then the answer.
    setTimeout(() => session.press("\x1b[<35;9;9M", answer), 150);
  };
  await session.see("Quit");
  session.point("Harbour");
  await session.see("● Harbour");
  leave(session);
  await session.see("Shell");
  session.enter("ls");
  await session.see("Read <ls>");
  expect(session.raw).toContain("\x1b[c");
});
