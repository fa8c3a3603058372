// Hosting and joining in plain text, over a link that behaves.

import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { maskDuel } from "../../src/duel/masked.ts";
import { stateOf } from "../../src/net/peer/state-schema.ts";
import { eventsJson, startMessage, stateMessage } from "../../src/net/protocol.ts";
import { openRecord } from "../../src/record/replay.ts";
import { tidefall } from "../support/binary.ts";
import { CUT, filesIn, hosting, joining, proxyTo, seated } from "./peers.ts";

const AUTO = ["--autoplay", "easy"];

test.each([[[]], [["--tides"]]])(
  "with nobody at either keyboard, both play one game and keep it: %p",
  async (rules) => {
    await using host = hosting(["Swarm", ...AUTO, ...rules, "--record", "game.replay"]);
    await using guest = joining(await host.invite(), ["Bulwark", ...AUTO, "--record", "game.replay"]);
    expect([await host.exited, await guest.exited]).toEqual([0, 0]);

    const [hosts, guests] = [host, guest].map(({ cwd }) => JSON.parse(readFileSync(join(cwd, "game.replay"), "utf8")));
    expect(hosts.summary).toMatchObject({ title: "Swarm v Bulwark", players: "Ada v Bo" });
    expect("tides" in hosts.setup).toBe(rules.length > 0);
    expect(guests).toMatchObject({ setup: hosts.setup, actions: hosts.actions, checksums: hosts.checksums });
    expect(guests.id).not.toBe(hosts.id);
    for (const side of [host, guest]) {
      const won = hosts.standing.winner === (side === host ? "Ada" : "Bo");
      expect(JSON.parse(tidefall(["history", "--json"], { cwd: side.cwd }).out)).toMatchObject([{ kind: "duel", won }]);
      expect(side.replays.map(({ actions }) => actions)).toEqual([hosts.actions]);
      expect([...side.saves, ...filesIn(side.cwd, ".invites")]).toEqual([]);
      expect(JSON.parse(readFileSync(join(side.cwd, "data/UserSaveData.json"), "utf8")).Gold).toBe(0);
      expect(tidefall(["--replay", "game.replay", "--json"], { cwd: side.cwd }).code).toBe(0);
    }
  },
);

test("each sees the other's deck before agreeing, and a rematch swaps the seats and shuffles afresh", async () => {
  await using host = hosting(["Swarm"]);
  await using guest = joining(await host.invite(), ["Bulwark"]);
  await guest.see('Type "yes"');
  expect(guest.out).toMatch(/Ada brings Swarm, \d+ cards:\n {2}\d+ x /);
  expect(host.saves).toEqual([]);
  await seated(host, guest);
  expect(host.out).toContain("Bo brings Bulwark");

  guest.type("help");
  await guest.see("list these commands");
  expect(guest.out).not.toMatch(/^(undo|hint|save) /m);
  host.type("undo", "hint", "concede", "yes");
  await host.see("There is no undo or hint", 2);
  await guest.see('Type "rematch"');
  guest.type("rematch");
  await host.see("Bo would like a rematch.");
  host.type("rematch");
  await guest.see("Bo v Ada. You are Bo.");
  guest.type("concede", "yes", "quit");
  expect([await guest.exited, await host.exited]).toEqual([0, 0]);

  const [first, second] = guest.replays.sort((a, b) => a.created.localeCompare(b.created)).map(({ setup }) => setup);
  const deckOf = ({ cards, sides }, seat) => sides[seat].deck.map((id) => cards[id]);
  expect([deckOf(second, 1), deckOf(second, 0)]).toEqual([deckOf(first, 0), deckOf(first, 1)]);
  expect(second.luck).not.toEqual(first.luck);
  expect(host.replays).toHaveLength(2);
});

test.each([
  ["host", "own", "Ada"],
  ["host", "other's", "Ada"],
  ["guest", "own", "Bo"],
  ["guest", "other's", "Bo"],
])("the %s can concede on the %s turn", async (role, turn, name) => {
  await using host = hosting();
  await using guest = joining(await host.invite());
  await seated(host, guest);
  if ((role === "guest") === (turn === "own")) {
    host.type("finish");
    await guest.see("Bo > ");
  }
  ({ host, guest })[role].type("concede", "yes");
  for (const side of [host, guest]) await side.see(`${name} concedes.`);
  await guest.see("The replay is kept");
  expect(guest.replays[0].summary.progress).toBe(`won by ${name === "Ada" ? "Bo" : "Ada"}`);
});

test("a move typed off turn is refused, and a script's moves wait for their turns", async () => {
  await using host = hosting();
  await using guest = joining(await host.invite());
  await seated(host, guest);
  guest.type("finish");
  await guest.see("It is not your turn.");
  host.type("finish", "finish", "finish");
  await guest.see("Bo > ");
  guest.type("finish", "finish", "quit");
  await host.see("Bo has left.");
  expect(await guest.exited).toBe(0);
  expect(guest.out).toContain("join again with the same invite");
  host.type("quit");
  expect(await host.exited).toBe(0);
  expect(host.saves[0].actions).toEqual(Array(5).fill("finish"));
});

test("a guest who turns a deck down leaves the host waiting for another", async () => {
  await using host = hosting(AUTO);
  const invite = await host.invite();
  await using fussy = joining(invite);
  fussy.type("no");
  expect(await fussy.exited).toBe(0);
  await host.see("Bo has left. Waiting for a guest.");
  await using guest = joining(invite, AUTO);
  expect([await host.exited, await guest.exited]).toEqual([0, 0]);
});

/** The same duel with every card that `seat` cannot see somewhere else. */
function scramble(duel, seat) {
  for (const side of duel.sides) {
    const hidden = side.seat === seat ? 0 : side.handSize;
    const cards = [...side.hand.subarray(0, hidden), ...side.pile.subarray(0, side.pileSize)].reverse();
    side.hand.set(cards.slice(0, hidden));
    side.pile.set(cards.slice(hidden));
  }
}

test.each([[[]], [["--tides"]]])("every byte that a guest is sent follows from what it may see: %p", async (rules) => {
  await using host = hosting(["Revenant", ...AUTO, ...rules]);
  const asked = new Set();
  using proxy = await proxyTo(await host.invite(), (message, to) => {
    if (to !== "host" || message.type !== "move" || asked.has(message.id)) return undefined;
    asked.add(message.id);
    // A move that must be refused, and now and then a reconnection.
    return asked.size % 5 === 0 ? CUT : [{ ...message, move: "cast 7 on 7 to 7" }, message];
  });
  await using guest = joining(proxy.invite, ["--autoplay", "random"]);
  expect([await host.exited, await guest.exited]).toEqual([0, 0]);

  const [record] = host.replays;
  const { title, names, cards, sides, refillsPiles, tides } = record.setup;
  const told = (message) => {
    const { timeline } = orThrow(openRecord(JSON.stringify(record), "replay"));
    timeline.seek(message.id ?? message.history.length);
    scramble(timeline.position.duel, 1);
    const sight = timeline.view(1).duel;
    const taken = timeline.taken.slice(0, timeline.pointer);
    const eventsOf = (report) => eventsJson(report.events, sight);
    const moveOf = ({ seat, text }) => ({ seat, move: text });
    if (message.type === "start") {
      const history = taken.map((one) => ({ ...moveOf(one), events: eventsOf(one) }));
      const table = { title, cards, sides, refillsPiles, tides };
      return { ...startMessage(sight, names), game: record.id, table, prelude: eventsOf(timeline.prelude), history };
    }
    const last = message.last && taken.at(-1);
    const state = stateOf(maskDuel(timeline.position.duel, 1));
    return { ...stateMessage(timeline.pointer, sight, last?.events ?? []), last: last && moveOf(last), state };
  };
  const KEYS = {
    hello: ["type", "protocol", "rules", "latest", "version"],
    offer: ["type", "id", "name", "title", "tides", "cards", "deck"],
    agree: ["type", "terms"],
    ping: ["type"],
  };
  const end = proxy.passed.guest.findIndex(({ type }) => type === "over");
  const sent = proxy.passed.guest.slice(0, end);
  for (const message of sent) {
    if (KEYS[message.type]) expect(Object.keys(message)).toEqual(KEYS[message.type]);
    else expect(message).toEqual(JSON.parse(JSON.stringify(told(message))));
  }
  expect(sent.findLast(({ state }) => state).state.winner).not.toBeNull();
  expect(sent.filter(({ type }) => type === "start").length).toBeGreaterThan(1);
  expect(sent.filter(({ last }) => last === null).length).toBeGreaterThan(5);
  const draws = sent.flatMap(({ events = [] }) => events).filter(({ type }) => type === "draw");
  expect(new Set(draws.map((event) => Object.keys(event).join()))).toEqual(new Set(["type,seat"]));
  for (const { deck } of sides) expect(deck).toEqual(deck.toSorted((a, b) => deck.indexOf(a) - deck.indexOf(b)));
});
