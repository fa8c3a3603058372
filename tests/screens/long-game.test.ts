// An altar, a warden's entrance, the way to the fourth island and the endings, in a real terminal and in plain text.

import { expect, test } from "bun:test";
import { actionText } from "../../src/island/notation.ts";
import { goalOf } from "../../src/island/refusal.ts";
import { folder, tidefall } from "../support/binary.ts";
import { textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { daringUntil } from "./voyage-moments.ts";

const folderWith = (game) => folder({ "run.save": textOf(game), "data/settings": "animation_speed = instant" });
const LOAD = ["play", "--load", "run.save"];

const risen = daringUntil(({ voyage, hero }) => voyage.won && hero === "Drover");

test("an altar says what it takes and what for, the hint can be asked there, and the status shows the gift", async () => {
  const game = daringUntil(({ here, voyage }) => here?.kind === "altar" && voyage.leg === 1);
  const relic = game.view(0).run.accessories.at(-1).name;
  await using session = new TerminalSession(LOAD, { cwd: folderWith(game) });
  await session.see(`Lose ${relic}, the relic that you found last.`);
  expect(session.screen).toContain("✦◇◇");
  await session.decide("!");
  await session.see("assisted");
  await session.decide("y");
  await session.see("choose Give a keepsake");
  await session.decide("enter");
  await session.see("✦✦◇");
});

test("a warden makes an entrance, which a key ends", async () => {
  let walk = null;
  const game = daringUntil((view, action) => {
    walk = action;
    const route = action.verb === "walk" ? view.routeTo(goalOf(view, action)) : [];
    return route.find((tile) => view.interrupts(tile)) === view.chart.warden;
  });
  const { name, ground } = game.view(0).run.sites.find(({ kind }) => kind === "warden").foe;
  const plain = tidefall(LOAD, { cwd: folderWith(game), input: `${actionText(walk)}\n` });
  expect(plain.out).toContain(`${ground}. ${name} says: "`);
  await using session = new TerminalSession(LOAD, { cwd: folderWith(game) });
  await session.see("= details");
  await session.decide(...actionText(walk), "enter");
  await session.see(`· ${ground}`);
  await session.decide("enter");
  await session.until(() => !session.shows("Beware"));
  expect(session.screen).toContain(name);
});

test("a player who goes home reads the hero's ending before the score", async () => {
  await using session = new TerminalSession(LOAD, { cwd: folderWith(risen) });
  await session.see("Sail on, or go home?");
  await session.decide("right", "enter");
  await session.see("The Drover comes home");
  await session.decide("enter");
  await session.see("Voyage won");
});

test("plain text offers both ways, and tells the ending", () => {
  const { out } = tidefall(LOAD, { cwd: folderWith(risen), input: "leave\n" });
  expect(out).toMatch(/take 1: Slackwater.*leave: End the voyage here.*counts them down the gangplank.*Voyage won/s);
});
