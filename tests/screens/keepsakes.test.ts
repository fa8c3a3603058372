// Flotsam and charms in a real terminal, and in plain text.

import { expect, test } from "bun:test";
import { Game } from "../../src/game/game.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { textOf, type } from "../support/games.ts";
import { sceneLines } from "../support/plain.ts";
import { TerminalSession } from "../support/terminal.ts";
import { voyageGame } from "./voyage-moments.ts";

const piece = (name) => ({ kind: "flotsam", flotsam: content.voyage.flotsam.find((one) => one.name === name) });
const FEATHER = { kind: "charm", charm: content.voyage.charms.find(({ name }) => name === "Gull Feather") };

/** A voyage that begins by being given `outcomes`. */
function given(...outcomes) {
  const { start } = voyageGame(4, { mighty: false }).timeline;
  const rules = [{ name: "Luck", perks: {}, abilities: [], reactions: [{ when: "gain", outcomes }] }];
  return Game.begin({ ...start, setup: { ...start.setup, voyage: { ...start.setup.voyage, rules } } });
}

function sitAt(game) {
  const cwd = folder({ "run.save": textOf(game), "data/settings": "animation_speed = instant" });
  return new TerminalSession(["play", "--load", "run.save"], { cwd });
}

test("a fourth piece is dropped by a click, and one is opened from the map and taken back", async () => {
  await using session = sitAt(given(...["Bung", "Kedge", "Sandglass", "Rocket"].map(piece)));
  await session.see("Leave which behind?");
  await session.see("Open Sandglass");
  session.click("Kedge");
  await session.see("9 flotsam (3)");
  await session.see("Esc menu");
  await session.decide("9");
  await session.see("Open a piece?");
  await session.decide("enter");
  await session.see("9 flotsam (2)");
  await session.decide("<");
  await session.see("9 flotsam (3)");
});

test("in a duel each piece is read, previewed and thrown by keys or the mouse", async () => {
  await using session = sitAt(given(...["Rocket", "Biscuit Tin", "Kedge"].map(piece)));
  await session.see("9 flotsam (3)");
  await session.decide("enter");
  await session.see("End turn");
  await session.decide("9");
  await session.see(/Deal \d+ damage to the opponent/);
  await session.see("→ Ada uses");
  await session.decide("9", "enter");
  await session.see("works only on the island");
  await session.decide("9", "enter");
  await session.see("drowns");
  await session.decide("enter");
  await session.see("9[Flotsam ×2 ]");
  session.click("[Flotsam");
  await session.see("9[Biscuit Tin]");
});

test("a charm shows what it makes of a card before it goes on", async () => {
  await using session = sitAt(given(FEATHER));
  await session.see("Put Gull Feather on which card?");
  await session.see("♣");
  await session.decide("enter");
  await session.see("Enter walk");
  await session.decide("i");
  await session.see("Charm:");
});

test("plain text gives the command for each choice", () => {
  const game = given(FEATHER, ...["Bung", "Kedge", "Sandglass", "Rocket"].map(piece));
  const scene = () => sceneLines(game.view(0)).join("\n");
  const [, take] = /(take \d+): .*Flying.*Charm: Gull Feather/.exec(scene());
  type(game, take);
  expect(scene()).toMatch(/drop 2: Kedge: .*drown an enemy[\s\S]*open 3: Sandglass/);
  type(game, "drop 1");
  expect(scene()).toContain("open 2: Sandglass");
  type(game, /walk \d+ \d+(?=: .*life)/.exec(scene())[0]);
  expect(scene()).toContain("throw 1: Kedge");
});
