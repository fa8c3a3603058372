import { expect, test } from "bun:test";
import { CLASSIC_RULES } from "../../src/duel/rules.ts";
import { Game } from "../../src/game/game.ts";
import { folder } from "../support/binary.ts";
import { expeditionGame, runUntil, textOf } from "../support/games.ts";
import { eventually, standInPlayers } from "../support/player.ts";
import { TerminalSession } from "../support/terminal.ts";

const QUICK = "animation_speed = instant";
const sitAt = (game) =>
  new TerminalSession(["play", "--load", "run.save"], {
    cwd: folder({ "run.save": textOf(game), "data/settings": QUICK }),
  });

test("the island shows places, the tide and the slots of a fight, and deck and gear on a key", async () => {
  await using session = sitAt(expeditionGame());
  const screen = await session.see("Tide: step 0");
  for (const part of ["YOU", "WARDEN", "chest", "↓4", "Next sinks in 4"]) expect(screen).toContain(part);
  expect(screen).toMatch(/■+≈+ \d dry slots/);
  session.press(".");
  await session.see("Next sinks in 3");
  session.press("i");
  await session.see("Your weapon, once a turn");
});

test("a large map scrolls with the cursor", async () => {
  const cwd = folder({ "wide.map": `${Array(64).fill("X")}\n`.repeat(64) });
  await using session = new TerminalSession(["play", "--map", "wide.map", "--seed", "1"], { cwd });
  await session.see("Tide: step 0");
  session.press(...Array(64).fill("right"), ...Array(64).fill("down"));
  const screen = await session.see("Tile 64 64");
  expect([screen.includes("◀"), screen.includes("▶"), screen.includes("warden")]).toEqual([true, false, true]);
});

test("the brackets step up and down, for terminals that send no Shift with those arrows", async () => {
  const cwd = folder({ "tall.map": "X\n".repeat(64) });
  await using session = new TerminalSession(["play", "--map", "tall.map", "--seed", "1"], { cwd });
  await session.see("Tide: step 0");
  // The landing is at one end, so the first of these may be refused.
  session.press("[", "]", "[");
  await session.see(/Tide: step [23]/);
});

test("a win offers cards, and the one taken joins the deck", async () => {
  const game = runUntil(({ phase }) => phase.name === "offer" && phase.site.kind === "foe");
  const { card } = game.position.run.phase.offers[0][1];
  await using session = sitAt(game);
  await session.see("Choose a prize");
  await session.decide("right", "enter");
  await session.see(`takes ${card.name}.`);
});

test("a long way round the foes asks first, and Esc leaves a place that will wait", async () => {
  const game = expeditionGame();
  const { setup } = game.position.run;
  const lair = setup.sites.find(({ kind }) => kind === "foe");
  const others = ["warden", "camp"].map((wanted) => setup.sites.find(({ kind }) => kind === wanted));
  const chart = {
    rows: ["XXX", "X-X", "XXX", "X--"],
    landing: 0,
    warden: 9,
    sinksAt: [50, 50, 50, 50, 0, 50, 50, 50, 50, 0, 0, 0],
  };
  const sites = [
    { ...lair, tile: 1 },
    { ...others[0], tile: 9 },
    { ...others[1], tile: 2 },
  ];
  await using session = sitAt(
    Game.begin({ rules: CLASSIC_RULES, kind: "expedition", setup: { ...setup, chart, sites } }),
  );
  await session.see("This game was edited");
  await session.see("Tide: step 0");
  session.press("right");
  await session.see("6 steps round foes");
  session.press("enter");
  await session.see("4 more steps");
  session.press("y");
  await session.see("Camp: choose one");
  await session.decide("escape");
  await session.see("Tide: step 6");
});

test("a trader removes a card for pearls", async () => {
  const game = runUntil(({ phase, pearls }) => phase.name === "trader" && pearls >= phase.trader.removalPrice);
  await using session = sitAt(game);
  await session.see(`Deck (${game.position.run.deck.length})`);
  await session.decide("down", "left", "enter");
  await session.see("Remove which card?");
  session.press("enter");
  await session.see(`Deck (${game.position.run.deck.length - 1})`);
});

test("the end screen itemises the score, pays, shows the seed, and the run can be retried and watched from the scores", async () => {
  const game = runUntil(({ phase, results }) => phase.name === "island" && results.length > 0);
  const { seed } = game.position.run.setup;
  const cwd = folder({ "data/save_games/run.save": textOf(game), "data/settings": QUICK });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["Load save", "run", "Load"]) await session.pick(label);
  await session.see("Tide:");
  session.press("concede", "enter", "y");
  const end = await session.see("Retry");
  for (const part of [/beaten: 1 +\d+/, /Score +\d+/, /You earn \d+ gold/, /★ [\w ]+: /, `Seed ${seed}`])
    expect(end).toMatch(part);
  expect(end).toContain(`tidefall play --map driftwood-cay --seed ${seed}`);
  await session.decide("right", "enter");
  await session.see("Tide: step 0");
  session.enter("quit");
  for (const label of ["High scores", "Driftwood Cay"]) await session.pick(label);
  await session.see(/1\. Ada +\d+ +✓ verified/);
  session.press("enter", "end");
  await session.see("Ada > abandon");
});

test("a bad map or score file keeps nothing else from being listed", async () => {
  const cwd = folder({
    "data/maps/bad.map": "X,X\nX,?\n",
    "data/maps/good.map": "X,X\n",
    "data/high_scores/scores/good.score": "Ada,12,gone\n???\n",
  });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["New game", "Expedition"]) await session.pick(label);
  expect(await session.see("Which island?")).toMatch(/bad \(row 2, column 2: "\?"[\s\S]*good/);
  session.press("escape");
  await session.see("What will you play?");
  session.press("escape");
  for (const label of ["High scores", "good"]) await session.pick(label);
  await session.see(/Ada +12 +unverified/);
  await session.pick("Some lines");
  await session.see("is no entry");
});

test("the game sounds on the full screen, not with --plain, and Ctrl-N mutes it", async () => {
  const players = standInPlayers({ aplay: "lingers", afplay: "lingers" });
  {
    await using session = new TerminalSession(["--plain"], { env: players.env });
    await session.pick("How to play");
    await session.see("You land on an island");
    expect(players.plays()).toEqual([]);
  }
  await using session = new TerminalSession([], { env: players.env });
  await eventually(() => players.running().length > 0);
  session.press("ctrl-n");
  await eventually(() => players.running().length === 0);
});
