import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeProfile } from "../../src/profile/profile.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { eventually } from "../support/player.ts";
import { profileFrom } from "../support/profiles.ts";
import { TerminalSession } from "../support/terminal.ts";

const { heroes, depths, unlocks, tuning } = content.voyage;

const veteran = (more = {}) =>
  folder({ "data/UserSaveData.json": makeProfile(profileFrom({ Statistics: { voyageDuels: 9 }, ...more })) });

async function openNewGame(session) {
  await session.see("New game");
  await session.pick("New game");
  await session.see("What will you play?");
}

/** The record of the game that has just begun. */
async function begun(cwd) {
  const saves = join(cwd, "data/save_games");
  const name = await eventually(() => readdirSync(saves).find((file) => file.endsWith(".save")));
  return JSON.parse(readFileSync(join(saves, name), "utf8"));
}

test("three key presses take a new player into the first duel of a voyage that teaches", async () => {
  const cwd = folder();
  await using session = new TerminalSession([], { cwd });
  await session.see("New game");
  session.press("enter", "enter", "enter");
  expect(await session.see("your turn")).toContain(tuning.firstFoe.name);
  expect(await begun(cwd)).toMatchObject({ kind: "voyage", setup: { voyage: { lessons: true } } });
});

test("a hero with nothing else open sets sail at once", async () => {
  const cwd = veteran();
  await using session = new TerminalSession([], { cwd });
  await openNewGame(session);
  await session.pick("Voyage");
  await session.see("Which hero?");
  await session.pick(heroes[1].name);
  expect(await begun(cwd)).toMatchObject({
    practice: false,
    setup: { hero: heroes[1].name, voyage: { depth: 0, lessons: false } },
  });
});

test("a bought deck and the open depths are offered, the deepest first, and Esc goes back", async () => {
  const { name, deck } = unlocks.find((unlock) => unlock.deck);
  const cwd = veteran({ Bought: [name], DepthsWon: heroes.map(() => 2) });
  await using session = new TerminalSession([], { cwd });
  await openNewGame(session);
  await session.pick("Voyage");
  await session.see("Which hero?");
  await session.pick(deck.hero);
  await session.see("Which deck?");
  session.press("escape");
  await session.see("Which hero?");
  session.press("enter");
  await session.see("Which deck?");
  await session.pick(deck.name);
  expect(await session.see("locked: win depth 2")).toContain(depths[2].name);
  session.press("enter");
  expect(await begun(cwd)).toMatchObject({
    practice: false,
    setup: { hero: deck.hero, voyage: { depth: 2, deck: deck.name } },
  });
});

test("the daily voyage tells its twists before the attempt begins", async () => {
  const cwd = veteran();
  await using session = new TerminalSession([], { cwd });
  await openNewGame(session);
  await session.pick("Daily voyage");
  const screen = await session.see("Only your first attempt");
  expect(content.voyage.twists.some(({ name }) => screen.includes(`${name}: `))).toBe(true);
  await session.pick("Set sail");
  expect((await begun(cwd)).setup.origin).toBe("daily");
});

test("a mode that the release remembered is still the one under the cursor", async () => {
  await using session = new TerminalSession([], { cwd: veteran({ Options: [0] }) });
  await openNewGame(session);
  session.press("enter");
  await session.see("Which island?");
});
