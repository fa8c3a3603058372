// A voyage between its duels, in a real terminal.

import { expect, test } from "bun:test";
import { folder } from "../support/binary.ts";
import { textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { voyageGame, voyageUntil } from "./voyage-moments.ts";

async function sitAt(game, settings = "animation_speed = instant") {
  const cwd = folder({ "run.save": textOf(game), "data/settings": settings });
  const session = new TerminalSession(["play", "--load", "run.save"], { cwd });
  await session.see("= details");
  return session;
}

test("pointing at the warden tells what it has on loan, = tells all of it, and a click walks", async () => {
  const game = voyageGame();
  const { loans } = game.view(0).run.sites.find(({ kind }) => kind === "warden");
  await using session = await sitAt(game, "");
  session.resize(140, 40);
  // The small window shows the warden too, but elsewhere.
  await session.see("Shift+←↑↓→ step");
  session.point("WARDEN");
  await session.see(`Has ${loans[0].power.name} from`);
  await session.decide("=");
  await session.see(/From the \w+: \d+ steps, dry slots/);
  session.press("escape");
  await session.see("Enter walk");
  session.click("WARDEN");
  await session.until(() => !session.shows("Tide: step 0"));
});

test("each arrow of the hint for a step is a button, and the rest of it takes no step", async () => {
  await using session = await sitAt(voyageGame(), "animation_speed = instant");
  session.resize(140, 40);
  await session.see("Shift+←↑↓→ step");
  const { x, y } = session.find("Shift+");
  session.click({ x, y });
  session.click({ x: x + "Shift+←↑↓→ s".length, y });
  session.press(".");
  await session.see("Tide: step 1");
  session.click({ x: x + "Shift+←↑↓".length, y });
  await session.until(() => session.shows("Tide: step 2") || !session.shows("Tide: step"));
});

test("the wheel scrolls a large map, and pointing does not", async () => {
  const cwd = folder({ "wide.map": `${Array(30).fill("X")}\n`.repeat(30) });
  await using session = new TerminalSession(["play", "--map", "wide.map", "--seed", "1"], { cwd });
  await session.see("Tide: step 0");
  const row = () => Number(/Tile \d+ (\d+)/.exec(session.screen)[1]);
  const pointAt = async (y) => {
    const before = row();
    session.point({ x: 20, y });
    await session.until(() => row() !== before);
    return row();
  };
  await session.decide(...Array(30).fill("up"));
  await session.see(/Tile \d+ 1 /);
  expect([await pointAt(18), await pointAt(2)]).toEqual([9, 1]);
  for (let i = 0; i < 6; i++) session.wheel("down", { x: 20, y: 2 });
  expect(await pointAt(18)).toBeGreaterThan(12);
});

test("at a camp a card is improved, and Esc goes back to the choice", async () => {
  await using session = await sitAt(
    voyageUntil(({ here, choices }) => here?.kind === "camp" && choices[1]?.prize.kind === "improve"),
  );
  await session.see("Camp: choose one");
  await session.decide("2", "enter");
  await session.see("Improve which card?");
  await session.decide("escape");
  await session.see("Camp: choose one");
  await session.decide();
  session.click(" Improve ");
  await session.see("Improve which card?");
  await session.decide("enter");
  await session.see("into which?");
  await session.decide("escape");
  await session.see("Improve which card?");
  await session.decide("enter");
  await session.see("into which?");
  await session.decide();
  session.click("* ");
  await session.see(/becomes [\w ]+\*\./);
});

test("an event's choice is taken by a click", async () => {
  const game = voyageUntil(({ event }) => event?.choices[1]?.available);
  const { name, choices } = game.view(0).run.event;
  await using session = await sitAt(game);
  await session.see(choices[1].label);
  await session.decide();
  session.click(choices[1].label);
  await session.until(() => !session.shows(choices[0].label));
  session.enter("log");
  await session.see(`${name}: ${choices[1].label}`);
});

test("the second island of a crossing is sailed to, and the end screen tells the run", async () => {
  const game = voyageUntil(({ crossing }) => crossing);
  const { crossing, voyage, hero, seed } = game.view(0).run;
  await using session = await sitAt(game, "");
  await session.see("Where next?");
  await session.decide("right", "enter");
  await session.see(`${crossing[1].title} 2/3`);
  session.press("concede", "enter", "y");
  const end = await session.see("Retry");
  for (const part of [`Given up on ${crossing[1].title}`, `Route: ${voyage.island}`, "Deck ("])
    expect(end).toContain(part);
  expect(end).toMatch(/voyage --code \S+|Its code: \S+/);
  session.press("?");
  await session.see(`tidefall voyage --seed ${seed} --hero ${hero}`);
});

test("an Enter that is held down takes no prize unseen", async () => {
  const game = voyageUntil(({ here, choices }) => here?.kind === "warden" && choices[0]?.prize.kind === "accessory");
  await using session = await sitAt(game);
  await session.see("warden relic");
  await session.decide("enter", "enter", "enter", "enter");
  await session.see(" rare ");
  await session.decide("=");
  expect(await session.see("Any key back")).toContain("Choose a prize");
});

test("an event's gamble says how it went before the map comes back", async () => {
  const gambleOf = ({ event }) =>
    event?.choices.findIndex(({ gamble, available, outcomes }) => gamble && available && outcomes.length === 0) ?? -1;
  const game = voyageUntil((view) => gambleOf(view) !== -1);
  await using session = await sitAt(game);
  await session.decide(`${gambleOf(game.view(0).run) + 1}`, "enter");
  expect(await session.see("How it went")).toMatch(/Luck (holds|fails)\./);
  await session.decide("enter");
  await session.until(() => !session.shows("How it went"));
});

test("after a hint neither the trader's removal nor the map shows a score", async () => {
  await using session = await sitAt(
    voyageUntil(({ phase, pearls, removalPrice }) => phase === "trader" && pearls >= removalPrice),
  );
  await session.decide("!");
  await session.see("marks the game assisted");
  await session.decide("y");
  await session.see("none: assisted");
  session.click("Remove a card");
  expect(await session.see("Remove which card?")).toContain("none: assisted");
  await session.decide("escape");
  await session.see("spreads out their wares");
  await session.decide("map", "enter");
  expect(await session.see("Tide: step")).toContain("none: assisted");
});
