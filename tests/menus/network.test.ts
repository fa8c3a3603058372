import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { botThat, linesOf } from "../net/bots.ts";
import { filesIn, hosting, joining, LOCALLY, LOOPBACK, recordsIn, seated } from "../net/peers.ts";
import { folder, tidefall } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";

const env = { TIDEFALL_BIND: LOOPBACK };
const named = (name) => folder({ "data/settings": `player_name = ${name}` });
const INVITE = /tidefall join 127\.0\.0\.1:\d+\/[\w-]{44}/;

/** Presses Enter on a page that has just changed, and so guards against hurried keys. */
async function accept(session, label) {
  await session.see(`● ${label}`);
  await session.decide("enter");
}

test.concurrent("from the main menu to a duel, a concession on the other's turn and a rematch", async () => {
  await using host = new TerminalSession([], { env, cwd: named("Ada") });
  await using guest = new TerminalSession([], { env, cwd: named("Ada") });
  for (const label of ["New game", "Host a duel"]) await host.pick(label);
  const [invite] = INVITE.exec(await host.see(INVITE));
  await host.pick("Copy the invite");
  expect(host.raw).toContain(Buffer.from(invite).toString("base64"));

  await guest.pick("New game");
  await guest.pick("Join a duel");
  guest.paste(invite.slice(0, -3));
  guest.press("enter");
  await guest.see("is cut off");
  guest.press(invite.slice(-3), "enter");
  await accept(host, "Agree and play");
  expect(await guest.see("Ready")).toContain("moves second may start with more");
  await guest.decide("down", "down", "enter");
  await guest.pick("Swarm");
  // Another deck is another duel, which the host has not agreed to.
  await host.see("brings Swarm");
  await host.see("● Agree and play");
  await host.decide("down", "enter");
  await host.see(/\d x Sprat/);
  host.press("escape");
  await guest.pick("Agree and play");
  // News leaves the cursor where it was.
  await host.see("Ready");
  await host.decide("up", "enter");

  await host.see("your turn");
  host.press("?");
  await host.see("Help");
  await guest.see("Ada is thinking");
  guest.enter("concede");
  await guest.see("This gives up the game.");
  guest.press("y");
  await host.see("Ada 2 concedes.");
  await host.decide("enter");
  await host.see("You have beaten Ada 2.");
  await accept(guest, "Rematch");
  await host.see("Ada 2 would like a rematch.");
  await accept(host, "Rematch");
  await guest.see("your turn");

  guest.press("ctrl-c");
  await host.see("Ada 2 has left.");
  host.press("escape");
  await host.pick("Leave");
  await host.see("Continue");
  expect([host, guest].map(({ cwd }) => recordsIn(cwd, "replays").length)).toEqual([1, 1]);
});

test.concurrent("the result gives each life beside its side, for a guest too", async () => {
  await using host = hosting();
  await using guest = new TerminalSession(["join", await host.invite(), "--name", "Bo"]);
  await accept(guest, "Agree and play");
  host.type("yes", "sacrifice 1");
  await guest.see("sacrifices");
  guest.enter("concede");
  await guest.see("This gives up the game.");
  guest.press("y");
  await guest.see("Ada has beaten you.");
  const [ada, bo] = host.replays[0].setup.sides.map(({ life }) => life);
  expect(await guest.see("against")).toContain(`Bo ♥${bo} against Ada ♥${ada + 1}`);
});

test.concurrent("a duel that is still being hosted can be watched from the host's seat only, and not taken over", async () => {
  await using host = hosting();
  await using guest = joining(await host.invite());
  await seated(host, guest);
  await using viewer = new TerminalSession([], { cwd: host.cwd });
  await viewer.pick("Watch replay");
  await viewer.pick("A file somewhere else");
  await viewer.pick("Type a path");
  viewer.enter(filesIn(host.cwd, "save_games")[0]);
  const rowsOf = (screen) =>
    ["Ada", "Bo"].map((name) => screen.split("\n").findIndex((row) => new RegExp(`${name} .*♥`).test(row)));
  const before = await viewer.see("Paused");
  expect(before).not.toMatch(/flip|take over/);
  expect(rowsOf(before)).not.toContain(-1);
  viewer.press("f", "t", " ");
  expect(rowsOf(await viewer.see("Playing"))).toEqual(rowsOf(before));
});

test.concurrent("a hosted save listens again only when asked, under its old invite", async () => {
  await using first = hosting();
  const invite = await first.invite();
  await using guest = joining(invite);
  await seated(first, guest);
  first.type("finish", "quit");
  await first.exited;
  guest.type("finish");

  await using host = new TerminalSession([], { env, cwd: first.cwd });
  await host.pick("Continue");
  await host.see("Wait for them?");
  expect(guest.out).not.toContain("Ada is here.");
  await host.pick("Host it again");
  await host.see("Round 2: your turn");
  expect(guest.out).toContain("Ada is here.");
});

test.concurrent("a guest on the full screen sees a wide name and a replay, and is told when the host has gone", async () => {
  await using host = new TerminalSession(["host", ...LOCALLY, "--name", "海".repeat(20)]);
  const [command] = INVITE.exec(await host.see(INVITE));
  await using guest = new TerminalSession(command.split(" ").slice(1), { cwd: named("Bo") });
  for (const side of [host, guest]) await accept(side, "Agree and play");
  await host.see("your turn");
  host.enter("concede");
  await host.see("This gives up the game.");
  host.press("y");
  await guest.see("wins!");
  await guest.decide("enter");
  await host.see("Rematch");
  host.press("escape");
  expect(await host.process.exited).toBe(0);
  expect(await guest.see("has left.")).not.toContain("Rematch");
  await accept(guest, "Watch replay");
  await guest.see(/Round 1/);
});

test.concurrent("a save against a bot asks who takes its seat, and the bot's forfeit is shown", async () => {
  const { cwd } = tidefall(["duel", "--opponent", `bot:${botThat()}`], { input: "finish\nquit\n" });
  await using session = new TerminalSession([], { cwd });
  await session.pick("Continue");
  await session.pick("A bot");
  expect(linesOf(cwd, "starts")).toHaveLength(1);
  session.paste(botThat('if (type === "choose") console.log("oops");'));
  session.press("enter");
  await session.see("your turn");
  session.enter("finish");
  await session.until(() => session.shows("forfeits (bad-json)") || session.shows("Yes"));
  if (session.shows("Yes")) session.press("y");
  await session.see("Idle forfeits (bad-json)");
});

test.concurrent("Watch replay and Load save open a file from anywhere, and lists mark the computer's games", async () => {
  const friend = folder();
  tidefall(["duel", "--opponent", "easy", "--name", "Zed", "--record", "z.save"], {
    cwd: friend,
    input: "finish\nquit\n",
  });
  const { cwd } = tidefall(["duel", "--opponent", "easy", "--autoplay", "easy", "--record", join(friend, "z.replay")]);
  const before = readFileSync(join(friend, "z.save"), "utf8");
  await using session = new TerminalSession([], { cwd });
  const open = async (name) => {
    await session.pick("A file somewhere else");
    await session.pick("Type a path");
    session.enter(join(friend, name));
  };
  await session.pick("Watch replay");
  await session.see("Computer: ");
  await open("z.replay");
  await session.see(/Round 1/);
  session.press("escape");
  await session.see("Newest first");
  session.press("escape");
  await session.pick("Load save");
  await session.see("There are no saves yet.");
  await open("z.save");
  await session.see(/Zed.*♥/);
  expect(readFileSync(join(friend, "z.save"), "utf8")).toBe(before);
});
