// Makes docs/screenshot.svg from the compiled binary: `npm run screenshot`.

import { folder } from "../tests/support/binary.ts";
import { runUntil, textOf } from "../tests/support/games.ts";
import { TerminalSession } from "../tests/support/terminal.ts";
import { capture, picture } from "./svg.ts";

const creatures = (side) => [...side.occupied.toString(2)].filter((bit) => bit === "1").length;

async function shoot(game, keys, ready) {
  const veteran = {
    Gold: 0,
    Options: [],
    PowerUps: [],
    Achievements: [],
    Collection: [],
    UnlockStages: [true, true],
    WonStages: [true],
  };
  const cwd = folder({ "run.save": textOf(game), "data/UserSaveData.json": JSON.stringify(veteran) });
  await using session = new TerminalSession(["play", "--load", "run.save"], { cwd });
  await session.see("Esc menu");
  session.press(...keys);
  await session.see(ready);
  return capture(session.emulator);
}

const island = runUntil(({ phase, steps, results }) => phase.name === "island" && steps >= 5 && results.length > 0);
const duel = runUntil(({ phase: { duel: table } }) => {
  const { active, waiting } = table ?? {};
  const fresh = active?.seat === 0 && active.spent === 0 && active.asleep === 0 && waiting.shields === 0;
  return fresh && creatures(active) >= 3 && creatures(waiting) >= 3 && active.handSize >= 3 && waiting.life > 9;
});

const shots = [await shoot(island, ["tab", "tab", "tab"], "away."), await shoot(duel, ["enter"], /→ \w+ hits/)];
await Bun.write(`${import.meta.dir}/screenshot.svg`, picture(shots));
