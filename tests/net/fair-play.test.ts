// What an unchanged program may learn of the other side, and what it may pass for.

import { expect, test } from "bun:test";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { builtInDecks } from "../../src/content/decks.ts";
import { gameCards } from "../../src/content/open-deck.ts";
import { offerMessage, offerOf, parseOffer } from "../../src/net/peer/offer.ts";
import { provenanceOf } from "../../src/net/peer/provenance.ts";
import { folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { filesIn, hosting, joining, LOCALLY, Side, seated } from "./peers.ts";

const deckOf = (name, title = name) =>
  JSON.stringify({ title, cards: { [name]: 12 }, own: [{ name, cost: 9, damage: 1, life: 1 }] });
const DECKS = { "mine.json": deckOf("Hosted"), "theirs.json": deckOf("Secret") };

test.concurrent.each([[[]], [["--tides"]]])(
  "a running duel is replayed from the host's seat only: %p",
  async (rules) => {
    await using host = hosting(["mine.json", ...rules], { cwd: folder(DECKS) });
    await using guest = joining(await host.invite(), ["theirs.json"], { cwd: folder(DECKS) });
    await seated(host, guest);
    host.type("finish");
    await guest.see("Bo > ");
    const replayOf = (name) => tidefall(["--replay", filesIn(host.cwd, name)[0]]).out;
    const running = replayOf("save_games");
    expect(running).toContain("Hosted");
    expect(running).not.toContain("Secret");
    guest.type("concede", "yes");
    await host.see("The replay is kept");
    expect(replayOf("replays")).toContain("Secret");
  },
);

test.concurrent("an unfinished duel against the computer is replayed from the player's seat, also the second", () => {
  const args = ["duel", "mine.json", "theirs.json", "--opponent", "easy", "--seat", "2", "--record", "game.save"];
  const { cwd } = tidefall(args, { cwd: folder(DECKS), input: "finish\nquit\n" });
  const { out } = tidefall(["--replay", "game.save"], { cwd });
  expect([out.includes("Hosted"), out.includes("Secret")]).toEqual([true, false]);
});

test.concurrent("a host can neither join nor concede a copy of its duel, nor go back to it after the replay", async () => {
  await using host = hosting();
  await using guest = joining(await host.invite());
  await seated(host, guest);
  host.type("save early");
  await host.see("Saved as early.");
  const cwd = folder();
  copyFileSync(join(host.cwd, "data/save_games/early.save"), join(cwd, "copy.save"));
  await using copy = new Side(["host", ...LOCALLY, "--load", "copy.save"], { cwd });
  copy.type("concede", "yes");
  await using spy = joining(await copy.invite(), [], { cwd: host.cwd });
  expect([await spy.exited, spy.out]).toEqual([1, expect.stringContaining("Only the guest who began this duel")]);
  expect(spy.out).not.toContain("Hand 1");
  expect(copy.replays).toEqual([]);

  host.type("concede", "yes", "quit");
  await host.exited;
  await using again = new Side(["host", ...LOCALLY, "--load", "early"], { cwd: host.cwd });
  expect([await again.exited, again.out]).toEqual([1, expect.stringContaining("That duel has ended")]);
});

test.concurrent("own cards under the title of a built-in deck are flagged", async () => {
  await using host = hosting(["fake.json"], { cwd: folder({ "fake.json": deckOf("Shark", "Surfers") }) });
  await using guest = joining(await host.invite(), ["Surfers"]);
  await seated(host, guest);
  expect(guest.out).toContain("Ada brings Surfers, 12 cards (custom deck, 12 own cards):\n  12 x Shark (own card), ");
  expect(host.out).toMatch(/Bo brings Surfers, \d+ cards:/);
  expect(host.out).not.toContain("(own card)");
});

test("only a built-in deck passes for one, and the game's cards are nobody's own", () => {
  const received = (title, cards) =>
    provenanceOf(
      parseOffer(JSON.parse(JSON.stringify(offerMessage(offerOf({ name: "Bo", title, cards, tides: true }))))),
      content,
    );
  for (const { name, deck } of builtInDecks(content)) {
    expect(received(name, deck.cards)).toEqual({ isBuiltIn: true, own: new Set() });
    expect(received(name, deck.cards.slice(1))).toEqual({ isBuiltIn: false, own: new Set() });
  }
  expect(received("Surfers", gameCards(content))).toEqual({ isBuiltIn: false, own: new Set() });
});

test("a blank name is refused before anyone is dialled", () => {
  expect(tidefall(["host", ...LOCALLY, "--name", " "])).toMatchObject({
    code: 254,
    err: expect.stringContaining("--name"),
  });
});

test.concurrent("--address names the invite, also when the duel is hosted again, until its file is gone", async () => {
  await using host = hosting(["--address", "home.example:4000"]);
  const invite = await host.invite();
  expect(invite).toStartWith("home.example:4000/");
  await host.see("also answers at");
  const place = /also answers at (127\.0\.0\.1:\d+)\./.exec(host.out)[1];
  await using guest = joining(invite.replace("home.example:4000", place));
  await seated(host, guest);
  host.type("quit");
  await host.exited;
  const resumed = async () => {
    await using again = new Side(["host", "--load", `auto-${host.saves[0].id}`], { cwd: host.cwd });
    return await again.invite();
  };
  expect(await resumed()).toBe(invite);
  rmSync(filesIn(host.cwd, ".invites")[0]);
  expect(await resumed()).toStartWith("127.0.0.1:");
});
