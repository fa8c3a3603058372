import { expect, test } from "bun:test";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folder } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";

const COLOUR = new RegExp(`${"\x1b"}\\[[\\d;]*[34][0-8][;m]`);
const stored = (session) => readFileSync(join(session.cwd, "data/settings"), "utf8");

async function settings(options) {
  const session = new TerminalSession([], options);
  await session.pick("Settings");
  await session.see("Animation speed");
  return session;
}

test("volumes, speed and name are stored at once beside the file's own lines, and are there at the next start", async () => {
  const cwd = folder({ "data/settings": "# mine\ngame_volume = 34\nparrot = yes\n" });
  await using session = await settings({ cwd });
  session.press("right", "right", "down", "left", "left", "left");
  session.press("up", "up", "up", "right", "down", "enter", "Zoë 🐙", "enter");
  await session.see(/Name +Zoë/);
  expect(stored(session)).toStartWith("# mine\ngame_volume = 40\nparrot = yes\n");

  await using next = await settings({ cwd });
  for (const row of [/Game volume.* 40/, /Music volume.* 0/, /\[fast\]/, /Name +Zoë 🐙/]) await next.see(row);
});

test("a typed volume or name that is not allowed is refused, and Esc changes nothing", async () => {
  await using session = await settings();
  session.press("enter", "101", "enter");
  await session.see("not allowed");
  session.press("ctrl-u", "73", "enter");
  await session.see(/Game volume.* 73/);
  session.press("up", "enter", "x".repeat(21), "enter");
  await session.see("not allowed");
  session.press("escape");
  await session.see(/Name +Player/);
  expect(stored(session)).toContain("game_volume = 73");
  expect(stored(session)).not.toContain("xxx");
  session.press("escape");
  await session.see("New game");
});

test("colour and ASCII apply at once", async () => {
  await using session = await settings();
  expect(session.raw).toMatch(COLOUR);
  session.press("down", "down", "enter");
  await session.see(/Colour +\[off\]/);
  const colourless = session.raw.length;
  session.press("down", "down", "down", "enter");
  await session.until(() => /^[ -~\n]*$/.test(session.screen));
  expect(session.screen).toMatch(/ASCII only +auto +\[on\]/);
  expect(session.raw.slice(colourless)).not.toMatch(COLOUR);
});

test("the menu says when there is no sound player, and when NO_COLOR overrules it", async () => {
  await using session = await settings({ env: { NO_COLOR: "1" } });
  await session.see("No sound player found");
  expect(await session.see("NO_COLOR")).toMatch(/Colour +off +\[on\]/);
});

test("a change that cannot be stored is reported, and holds until the game ends", async () => {
  await using session = await settings();
  rmSync(join(session.cwd, "data/settings"), { force: true });
  mkdirSync(join(session.cwd, "data/settings"));
  session.press("right");
  await session.see("Not saved");
  session.press("enter");
  expect(await session.see(/Game volume.* 35/)).toContain("Settings");
});
