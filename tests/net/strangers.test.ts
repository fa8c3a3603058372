// Whatever else may turn up at either end of an invite.

import { expect, test } from "bun:test";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { connect as connectTls } from "node:tls";
import { orThrow } from "../../src/base/result.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { mismatchWith } from "../../src/net/peer/greeting.ts";
import { makeInvite, parseInvite } from "../../src/net/peer/invite.ts";
import { tidefall } from "../support/binary.ts";
import { filesIn, hosting, joining, LOOPBACK, proxyTo, RawGuest, Side, seated, until } from "./peers.ts";

const AUTO = ["--autoplay", "easy"];
const KEY = "k".repeat(44);
const partsOf = (invite) => orThrow(parseInvite(invite));

async function listening(onConnection) {
  const server = createServer((socket) => onConnection(socket.on("error", () => {})));
  await once(server.listen(0, LOOPBACK), "listening");
  return { port: server.address().port, [Symbol.dispose]: () => server.close() };
}

test("browsers, scans, idle connections, floods and wrong secrets neither stop the host nor keep the guest out", async () => {
  await using host = hosting(AUTO);
  const invite = await host.invite();
  const { port } = partsOf(invite);
  using sockets = new DisposableStack();
  const visit = (socket) => sockets.adopt(socket.on("error", () => {}).resume(), () => socket.destroy());
  const plain = () => visit(connect(port, LOOPBACK));
  const secure = () => visit(connectTls({ port, host: LOOPBACK, rejectUnauthorized: false }));
  const request = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";
  const turnedAway = [
    [plain, request],
    [secure, request],
    [plain, Buffer.alloc(4 << 20, 22)],
    [secure, Buffer.alloc(4 << 20, "x")],
    [secure, '{"type":"move","id":0,"move":"finish"}\n'],
  ].map(([open, bytes]) => {
    const socket = open();
    socket.write(bytes);
    return new Promise((resolve) => socket.on("close", resolve));
  });
  await Promise.all(turnedAway);
  for (let i = 0; i < 20; i++)
    plain().on("connect", function () {
      this.resetAndDestroy();
    });
  await using wrong = joining(makeInvite({ ...partsOf(invite), secret: "s".repeat(20) }), AUTO);
  expect(await wrong.exited).toBe(1);
  expect(wrong.out).toContain("its secret is wrong");
  const idle = Array.from({ length: 200 }, (_, i) => (i % 20 === 0 ? secure() : plain()));
  await until(() => idle.filter(({ destroyed }) => destroyed).length >= 50);

  await using guest = joining(invite, AUTO);
  expect([await host.exited, await guest.exited]).toEqual([0, 0]);
  expect(host.out + guest.out).not.toMatch(/lost|silent/);
});

test("a second guest is turned away, and the first plays on", async () => {
  await using host = hosting();
  const invite = await host.invite();
  await using guest = joining(invite);
  await seated(host, guest);
  await using second = joining(invite, AUTO);
  expect(await second.exited).toBe(1);
  expect(second.out).toContain("The host already has a guest.");
  host.type("finish");
  await guest.see("Bo > ");
  expect(host.out + guest.out).not.toContain("lost");
});

test("the secret is not sent to a host whose fingerprint differs", async () => {
  await using host = hosting(AUTO);
  const invite = await host.invite();
  using impostor = await proxyTo(invite);
  await using guest = joining(makeInvite({ ...partsOf(invite), port: partsOf(impostor.invite).port }), AUTO);
  expect(await guest.exited).toBe(1);
  expect(guest.out).toContain("its fingerprint differs");
  expect(impostor.passed.host).toEqual([]);
});

test.each([
  ["protocol", { protocol: 2 }, { protocol: 0 }],
  ["rules", { rules: 99, latest: 99 }, { rules: 1, latest: 1 }],
])("when they have no %s in common, both are told which side is older", async (_what, newer, older) => {
  await using host = hosting(AUTO);
  using proxy = await proxyTo(await host.invite(), (message, to) => [
    { ...message, ...(to === "guest" ? newer : older) },
  ]);
  await using guest = joining(proxy.invite, AUTO);
  expect(await guest.exited).toBe(1);
  expect(guest.out).toContain("Your Tidefall is older than the host's");
  await host.see("The guest's Tidefall is older than yours");
  expect(host.process.exitCode).toBeNull();
});

test.each([99, undefined])("a peer whose latest rules are %p plays at a table that both know", async (latest) => {
  await using host = hosting(AUTO);
  using proxy = await proxyTo(await host.invite(), (message) =>
    message.type === "hello" ? [{ ...message, latest }] : undefined,
  );
  await using guest = joining(proxy.invite, AUTO);
  expect([await host.exited, await guest.exited]).toEqual([0, 0]);
  // The first release plays only with a peer that says exactly this.
  expect([proxy.passed.host[0].rules, proxy.passed.guest[0].rules]).toEqual([2, 2]);
});

test("a guest is held to the rules of the table, whatever else the host knows", () => {
  const guest = { protocol: 1, rules: 2, version: "1.0.0" };
  expect(mismatchWith(guest, "guest", 2)).toBeNull();
  expect(ENGLISH.tell(mismatchWith(guest, "guest", 3))).toContain("The guest must update");
  expect(mismatchWith({ ...guest, latest: 3 }, "guest", 3)).toBeNull();
});

test("a busy port, a refused connection and another kind of server are each named", async () => {
  let port = 0;
  {
    using web = await listening((socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"));
    ({ port } = web);
    await using busy = new Side(["host", "--bind", LOOPBACK, "--port", String(port)]);
    expect([await busy.exited, busy.out]).toEqual([1, expect.stringContaining(`port ${port} is busy`)]);
    await using astray = joining(`${LOOPBACK}:${port}/${KEY}`);
    expect([await astray.exited, astray.out]).toEqual([1, expect.stringContaining("is no Tidefall host")]);
  }
  await using refused = joining(`${LOOPBACK}:${port}/${KEY}`);
  expect([await refused.exited, refused.out]).toEqual([1, expect.stringContaining("nobody is hosting there")]);
});

test("an invite is read as a chat passes it on, and any cut of it is refused with the reason", () => {
  const invite = `${LOOPBACK}:7337/${KEY}`;
  const dressed = [`tidefall join ${invite}\r\n`, ` "${invite}".`, `<${invite.slice(0, 30)}\n${invite.slice(30)}>`];
  for (const text of dressed) expect(makeInvite(partsOf(text))).toBe(invite);
  expect(makeInvite(partsOf(`[::1]:1/${KEY}`))).toBe(`[::1]:1/${KEY}`);
  for (let end = 0; end < invite.length; end++)
    expect(ENGLISH.tell(parseInvite(invite.slice(0, end)).error)).toMatch(/cut off|not all/);
  expect(ENGLISH.tell(parseInvite(`${LOOPBACK}:70000/${KEY}`).error)).toContain("port");
  expect(tidefall(["join", invite.slice(0, -5)])).toMatchObject({
    code: 254,
    err: expect.stringContaining("is cut off"),
  });
});

test("a guest's name, deck or oversized message is refused, and leaves no trace", async () => {
  await using host = hosting(AUTO);
  const invite = await host.invite();
  const card = { name: "Crab", cost: 1, damage: 1, life: 1 };
  const offer = {
    type: "offer",
    id: "a",
    name: "Bo",
    title: "Crabs",
    tides: false,
    cards: [card],
    deck: Array(10).fill(0),
  };
  const spoilt = [
    { name: "\x1b[2J" },
    { name: "x".repeat(21) },
    { title: "\x1b]0;owned\x07" },
    { cards: [{ ...card, name: "\u202eCrab" }] },
    { cards: [{ ...card, name: "C".repeat(600) }] },
    { cards: [{ ...card, damage: 99 }] },
    { cards: [{ ...card, "\x1b[31m": 1 }] },
    { name: " " },
    { name: "\u200b\u3164" },
    { cards: [{ ...card, name: " " }] },
    { deck: Array(9).fill(0) },
    { deck: Array(10).fill(1) },
    { deck: Array(100_000).fill(0) },
    { padding: "x".repeat(2 << 20) },
  ];
  for (const change of spoilt) {
    using guest = new RawGuest(invite, { token: "same" });
    await guest.take("offer");
    guest.send({ ...offer, ...change });
    await until(() => guest.isClosed);
    expect(guest.heard.map(({ type }) => type)).not.toContain("agree");
  }
  expect(filesIn(host.cwd, "save_games")).toEqual([]);

  using guest = new RawGuest(invite);
  await guest.take("offer");
  guest.send({ ...offer, name: "../../x", title: "/etc/passwd", later: true });
  guest.send({ type: "agree", terms: (await guest.take("agree")).terms });
  await guest.take("choose");
  guest.send({ type: "weather" });
  guest.send({ type: "move", id: 0, move: "concede" });
  await guest.take("over");
  guest.send({ type: "received" });
  expect(await host.exited).toBe(0);
  expect(filesIn(host.cwd, "replays")).toEqual([expect.stringMatching(/replays\/auto-[\da-f-]+\.replay$/)]);
  expect(host.out.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("a deck that is swapped after the host has agreed must be agreed to again", async () => {
  await using host = hosting();
  using guest = new RawGuest(await host.invite());
  const offer = { ...(await guest.take("offer")), id: "a", name: "Bo" };
  guest.send(offer);
  await host.see('Type "yes"');
  host.type("yes");
  const { terms } = await guest.take("agree");
  guest.send({ ...offer, cards: [{ name: "Giant", cost: 0, damage: 9, life: 9 }], deck: Array(10).fill(0) });
  guest.send({ type: "agree", terms });
  await host.see("10 x Giant");
  expect(host.saves).toEqual([]);
});

const rewrite = (change) => (message) => {
  const record = JSON.parse(message.replay);
  change(record);
  return { replay: JSON.stringify(record) };
};

test.each([
  ["over", "another number of moves", rewrite(({ actions }) => actions.pop())],
  ["over", "another table", rewrite(({ setup }) => setup.names.reverse())],
  ["over", "it is damaged", rewrite(({ setup }) => setup.luck.reverse())],
  ["choose", "differs from what you saw", ({ state }) => ({ state: { ...state, round: state.round + 1 } })],
  ["choose", "makes no sense (state.sides", ({ state }) => ({ state: { ...state, sides: state.sides.toReversed() } })],
  ["start", "makes no sense (names.0", () => ({ names: ["\x1b[2J", "Bo"] })],
  ["choose", "a line that is too long", () => ({ padding: "x".repeat(9 << 20) })],
])("a host that spoils its %p ends in: %s", async (type, complaint, change) => {
  await using host = hosting(AUTO);
  using proxy = await proxyTo(await host.invite(), (message) =>
    message.type === type ? [{ ...message, ...change(message) }] : undefined,
  );
  await using guest = joining(proxy.invite, AUTO);
  expect([await guest.exited, guest.out]).toEqual([1, expect.stringContaining(complaint)]);
  expect(guest.out).not.toContain("\x1b");
  expect(guest.replays).toEqual([]);
});
