// Makes docs/screenshot.svg from the compiled binary: `npm run screenshot`.

import { boardFight } from "../src/duel/fight/threats.ts";
import { voyageGame } from "../tests/screens/voyage-moments.ts";
import { folder } from "../tests/support/binary.ts";
import { playOn, textOf } from "../tests/support/games.ts";
import { TerminalSession } from "../tests/support/terminal.ts";
import { capture, picture } from "./svg.ts";

const WINDOW = { cols: 132, rows: 40, env: { COLORTERM: "truecolor" } };

const creatures = (side) => [...side.occupied.toString(2)].filter((bit) => bit === "1").length;

/** The first voyage in which the computer comes to a moment that `holds`. */
function voyageAt(holds) {
  for (let seed = 1; ; seed++) {
    const game = playOn(voyageGame(seed, { mighty: false }), ({ position }) => holds(position.run));
    if (!game.over) return game;
  }
}

async function shoot(game, pointAt, ready) {
  const cwd = folder({ "run.save": textOf(game), "data/settings": "animation_speed = instant" });
  await using session = new TerminalSession(["play", "--load", "run.save"], { cwd, ...WINDOW });
  await session.see(pointAt);
  session.point(pointAt);
  await session.see(ready);
  return capture(session.emulator);
}

const island = voyageAt(
  ({ phase, results, tide, sites }) =>
    phase.name === "island" && results.length >= 2 && tide.grid.height <= 6 && sites.size >= 9,
);
const duel = voyageAt(({ phase: { lair, duel: table } }) => {
  if (lair?.kind !== "warden" || table.active.seat !== 0 || table.active.asleep !== 0) return false;
  const arrivals = boardFight(table).threats.filter(({ card, fate }) => card.kind === "creature" && fate === "comes");
  return (
    arrivals.length >= 2 && creatures(table.active) >= 3 && creatures(table.waiting) >= 1 && table.active.handSize >= 5
  );
});

const shots = [await shoot(island, "WARDEN", "Attack from"), await shoot(duel, "your turn", "your turn")];
await Bun.write(`${import.meta.dir}/screenshot.svg`, picture(shots));
