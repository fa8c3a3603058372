// Links that are cut or freeze, sides that are killed, and disks that give way.

import { expect, test } from "bun:test";
import { statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Random } from "../../src/base/random.ts";
import { folder, tidefall } from "../support/binary.ts";
import { CUT, CUT_AFTER, filesIn, hosting, joining, LOOPBACK, proxyTo, Side, seated, until } from "./peers.ts";

const AUTO = ["--autoplay", "easy"];
const saveName = ({ saves }) => `auto-${saves[0].id}`;
const resuming = (former, args = []) =>
  new Side(["host", "--bind", LOOPBACK, "--load", saveName(former), ...args], { cwd: former.cwd });

/** The guest keeps a replay only if every board that it was shown is the host's. */
async function expectOneGame(host, guest) {
  expect([await host.exited, await guest.exited]).toEqual([0, 0]);
  expect(host.replays).toHaveLength(1);
  expect(guest.replays.map(({ actions }) => actions)).toEqual([host.replays[0].actions]);
  expect(host.saves).toEqual([]);
  return host.replays[0].actions;
}

test.concurrent.each([
  ["in place of", CUT],
  ["just after", CUT_AFTER],
])("a game is played to its end with the link cut %s every message", async (_when, cut) => {
  await using host = hosting(["--tides", ...AUTO]);
  const seen = new Set();
  const moves = new Map();
  using proxy = await proxyTo(await host.invite(), (message, to) => {
    const { type, id, move, history } = message;
    const key = [to, type, id, history?.length].join();
    if (type === "ping" || seen.has(key)) return undefined;
    seen.add(key);
    if (type === "move") moves.set(id, move);
    return cut;
  });
  await using guest = joining(proxy.invite, AUTO);
  const actions = await expectOneGame(host, guest);
  expect(moves.size).toBeGreaterThan(3);
  for (const [id, move] of moves) expect(actions[id]).toBe(move);
  expect(guest.out.match(/^Bo > /gm)).toHaveLength(moves.size);
  for (const type of ["hello", "offer", "agree", "start", "choose", "over"]) {
    expect([...seen].some((key) => key.startsWith(`guest,${type}`))).toBe(true);
  }
});

test.concurrent("a move that arrives twice, or for an earlier position, is made once", async () => {
  await using host = hosting(AUTO);
  const earlier = [];
  using proxy = await proxyTo(await host.invite(), (message) => {
    if (message.type !== "move") return undefined;
    earlier.push(message);
    return [message, ...earlier.slice(-3)];
  });
  await using guest = joining(proxy.invite, AUTO);
  const actions = await expectOneGame(host, guest);
  expect(guest.out.match(/^Bo > /gm)).toHaveLength(earlier.length);
  for (const { id, move } of earlier) expect(actions[id]).toBe(move);
});

test.concurrent("a guest that is killed and restarted is back at the same move, with the same hand", async () => {
  await using host = hosting();
  const invite = await host.invite();
  await using first = joining(invite);
  await seated(host, first);
  host.type("finish");
  await first.see("Bo > ");
  first.process.kill("SIGKILL");
  await host.see("The connection to Bo was lost.");
  await using second = joining(invite, ["Swarm"], { cwd: first.cwd });
  await second.see("Bo > ");
  const hand = ({ out }) => out.slice(out.lastIndexOf("  Hand 1:")).match(/^ {2}Hand .*/gm);
  expect(hand(second)).toEqual(hand(first));
  second.type("finish");
  await host.see("Ada > ", 2);
  expect(host.saves[0].actions).toEqual(["finish", "finish"]);
});

test.concurrent("a host killed at random moments resumes with the same invite, and its guest finds it again", async () => {
  await using sides = new AsyncDisposableStack();
  let host = sides.use(hosting(AUTO));
  const invite = await host.invite();
  await using guest = joining(invite, ["--autoplay", "normal"]);
  const random = new Random(5);
  for (let kills = 0; kills < 3; kills++) {
    await until(() => host.out.includes("Ada > "));
    Bun.sleepSync(random.below(3));
    host.process.kill("SIGKILL");
    await host.exited;
    // On a very quick machine, the game may have ended first.
    if (host.saves.length === 0 || filesIn(host.cwd, ".finishing").length > 0) return;
    expect(statSync(dirname(filesIn(host.cwd, ".invites")[0])).mode & 0o077).toBe(0);
    expect(JSON.stringify(host.saves)).not.toContain(invite.slice(-20));
    host = sides.use(resuming(host, AUTO));
    expect(await host.invite()).toBe(invite);
  }
  await expectOneGame(host, guest);
  expect(guest.out).toContain("The connection to Ada was lost. Connecting again...");
});

test.concurrent("a move typed while the host is away is made when it is back, and a second copy cannot host the same save", async () => {
  await using host = hosting();
  await using guest = joining(await host.invite());
  await seated(host, guest);
  host.type("finish", "quit");
  expect(await host.exited).toBe(0);
  expect(host.out).toContain(`To go on: tidefall host --load ${saveName(host)}`);
  await guest.see("Ada has left.");
  guest.type("finish");
  await using again = resuming(host);
  await again.see("Ada > ");
  await using copy = resuming(host);
  expect(await copy.exited).toBe(1);
  expect(copy.out).toMatch(/port \d+ is busy/);
  expect(again.saves.map(({ actions }) => actions)).toEqual([["finish", "finish"]]);
});

test.concurrent("a host that resumes an earlier save takes its guest back to that move, and says so", async () => {
  await using host = hosting();
  await using guest = joining(await host.invite());
  await seated(host, guest);
  host.type("save early", "finish");
  await guest.see("Bo > ");
  host.type("quit");
  await host.exited;
  await using again = new Side(["host", "--bind", LOOPBACK, "--load", "early"], { cwd: host.cwd });
  await guest.see("goes on from an earlier move");
  again.type("concede", "yes");
  await guest.see("The replay is kept");
  expect(guest.replays[0].actions).toEqual(["quit"]);
});

test.concurrent("a save whose invite is lost or damaged is resumed under a new one", async () => {
  await using host = hosting();
  const invite = await host.invite();
  await using guest = joining(invite);
  await seated(host, guest);
  host.type("quit");
  await host.exited;
  writeFileSync(filesIn(host.cwd, ".invites")[0], '{"key":"x","cert":"y"}');
  await using again = resuming(host, ["--port", /:(\d+)/.exec(invite)[1], ...AUTO]);
  expect(await guest.exited).toBe(1);
  expect(guest.out).toContain("did not make this invite");
  await using back = joining(await again.invite(), AUTO, { cwd: guest.cwd });
  await expectOneGame(again, back);
});

test.concurrent("two hosts and two guests that share one data folder lose none of each other's replays", async () => {
  const cwd = folder();
  await using sides = new AsyncDisposableStack();
  const hosts = [1, 2].map(() => sides.use(hosting(AUTO, { cwd })));
  const guests = await Promise.all(hosts.map(async (host) => sides.use(joining(await host.invite(), AUTO, { cwd }))));
  expect(await Promise.all([...hosts, ...guests].map(({ exited }) => exited))).toEqual([0, 0, 0, 0]);
  expect([hosts[0].replays.length, hosts[0].saves.length]).toEqual([4, 0]);
  expect(tidefall(["data", "check"], { cwd }).code).toBe(0);
});

test.concurrent.each(["host", "guest"])(
  "when the %s's files cannot grow, it says why and the game is played out",
  async (role) => {
    const limit = (side) => ({ prefix: side === role ? ["/bin/sh", "-c", 'ulimit -f 4; exec "$@"', "sh"] : [] });
    await using host = hosting(AUTO, limit("host"));
    await using guest = joining(await host.invite(), AUTO, limit("guest"));
    const [full, other] = role === "host" ? [host, guest] : [guest, host];
    expect([await full.exited, await other.exited]).toEqual([1, 0]);
    expect(full.out).toContain("the file would be larger than allowed");
    expect(full.out).toContain("wins!");
    expect([full.replays.length, other.replays.length]).toEqual([0, 1]);
  },
);

test.concurrent("a frozen peer is noticed by either side, which can go on, concede or quit", async () => {
  const frozen = async (role, then) => {
    const hasty = { env: { TIDEFALL_BEAT: "300" } };
    await using host = hosting([], hasty);
    await using guest = joining(await host.invite(), [], hasty);
    await seated(host, guest);
    const [still, awake] = role === "host" ? [host, guest] : [guest, host];
    still.process.kill("SIGSTOP");
    await awake.see(`${role === "host" ? "Ada" : "Bo"} has been silent for 2.1 s.`);
    await then(host, guest);
  };
  const thaw = async (host, guest) => {
    for (const side of [host, guest]) side.process.kill("SIGCONT");
    host.type("finish");
    await guest.see("Bo > ");
    guest.type("finish");
    await host.see("Ada > ", 2);
  };
  await Promise.all([
    frozen("host", thaw),
    frozen("guest", thaw),
    frozen("host", async (_host, guest) => {
      guest.type("concede", "yes");
      expect(await guest.exited).toBe(0);
      expect(guest.out).toContain("the host has not answered");
    }),
    frozen("guest", async (host) => {
      host.type("concede", "yes", "quit");
      expect(await host.exited).toBe(0);
      expect(host.replays[0].summary.progress).toBe("won by Bo");
    }),
  ]);
});

test.concurrent("with nobody at the keyboard, a side gives up on one that stays away, and the save stays", async () => {
  const env = { TIDEFALL_BEAT: "100" };
  await using host = hosting([], { env });
  await using guest = joining(await host.invite(), [], { env });
  await seated(host, guest);
  guest.process.kill("SIGKILL");
  expect([await host.exited, host.out]).toEqual([1, expect.stringContaining("Bo has not come back within 6 s.")]);
  expect(host.saves).toHaveLength(1);
});
