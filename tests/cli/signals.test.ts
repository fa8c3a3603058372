import { expect, test } from "bun:test";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { peekRecord } from "../../src/store/records.ts";
import { BINARY, environment, folder } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";

/** Both sides heal faster than they hurt, so the duel goes on for minutes and saves itself all the while. */
const ENDLESS = JSON.stringify({
  title: "Endless",
  cards: { Limpet: 1000 },
  own: [{ name: "Limpet", cost: 0, damage: 1, life: 9, traits: ["leech", "regrow", "speedy"] }],
});
const DUEL = ["duel", "endless.json", "--autoplay", "normal", "--seed", "1"];

const savesIn = (cwd) => {
  const saves = join(cwd, "data/save_games");
  const names = existsSync(saves) ? readdirSync(saves).filter((name) => name.endsWith(".save")) : [];
  return names.map((name) => peekRecord(join(saves, name)));
};

const MOMENTS = ["SIGINT", "SIGTERM"].flatMap((signal) => [2, 3, 4].map((round) => [signal, round]));

test.each(MOMENTS)("one %s in round %d ends a game that plays itself, saved and recorded", async (signal, round) => {
  const cwd = folder({ "endless.json": ENDLESS });
  await using game = Bun.spawn([BINARY, ...DUEL, "--record", "kept.save"], { cwd, env: environment(cwd) });
  let told = "";
  for await (const bytes of game.stdout.values({ preventCancel: true })) {
    told += Buffer.from(bytes);
    if (told.includes(`Round ${round}`)) break;
  }
  game.kill(signal);
  await game.exited;
  expect(game.signalCode).toBe(signal);
  const [saved] = savesIn(cwd);
  const recorded = peekRecord(join(cwd, "kept.save"));
  expect(recorded.actions.length).toBeGreaterThan(round);
  // The signal may fall between the two writes of one move.
  expect(saved.actions.length - recorded.actions.length).toBeWithin(0, 2);
});

test.each(["SIGINT", "SIGTERM"])("one %s ends it on a terminal too", async (signal) => {
  const cwd = folder({ "endless.json": ENDLESS, "data/settings": "animation_speed = instant" });
  await using session = new TerminalSession(DUEL, { cwd });
  await session.until(() => savesIn(cwd)[0]?.actions.length > 3);
  session.process.kill(signal);
  await session.process.exited;
  expect(session.process.signalCode).toBe(signal);
});
