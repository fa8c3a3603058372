// How fast a bot can be asked, and how soon a move shows at the other computer.

import { script } from "../net/bots.ts";
import { LOCALLY, until } from "../net/peers.ts";
import { tidefall } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";
import { median, report } from "./measure.ts";

/** It reads every line in full, and takes the last choice but one. */
const QUICK_BOT = `
  import { readSync, writeSync } from "node:fs";
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", got; (got = readSync(0, buffer)) > 0; ) {
    const lines = (rest + buffer.toString("utf8", 0, got)).split("\\n");
    rest = lines.pop();
    for (const { type, id, choices } of lines.map((line) => JSON.parse(line))) {
      if (type === "hello") writeSync(1, '{"type":"hello","protocol":1,"name":"Quick"}\\n');
      if (type === "choose") writeSync(1, JSON.stringify({ type: "move", id, move: choices.at(-2) ?? "finish" }) + "\\n");
    }
  }
`;
const DUELS = 10;
/** After these a hand is full, and the damage that follows is animated. */
const TURNS = 4;

function decisions(rules) {
  const args = [
    "simulate",
    "swarm",
    "--agents",
    `bot:${script(QUICK_BOT)},random`,
    "--games",
    "2000",
    "--json",
    ...rules,
  ];
  const { decisions, seconds } = JSON.parse(tidefall(args).out);
  return Math.round(decisions / seconds);
}

/** Milliseconds from the key that ends a turn to the first bytes of the other screen that follow from it. */
async function latencies() {
  const options = { env: { COLORTERM: "truecolor" }, cols: 120, rows: 36 };
  await using host = new TerminalSession(["host", ...LOCALLY, "--name", "Ada"], options);
  const [, invite] = /tidefall join (\S+)/.exec(await host.see("tidefall join"));
  await using guest = new TerminalSession(["join", invite, "--name", "Bo"], options);
  for (const side of [host, guest]) {
    await side.see("Agree and play");
    await side.decide("enter");
  }
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const [mover, other] = turn % 2 === 0 ? [host, guest] : [guest, host];
    await mover.see("your turn");
    mover.press("finish");
    await mover.see("> finish");
    await Bun.sleep(100);
    const start = performance.now();
    let [bytes, arrived] = [other.raw.length, start];
    mover.press("enter");
    // The time is that of the bytes, as reading them into a screen is this benchmark's own work.
    for (; other.raw.length !== bytes || arrived === start || !other.shows("your turn"); await Bun.sleep(1)) {
      if (other.raw.length !== bytes) [bytes, arrived] = [other.raw.length, performance.now()];
      if (performance.now() - start > 10_000) throw new Error(`No move came:\n${mover.screen}\n${other.screen}`);
    }
    times.push(arrived - start);
    await until(() => !mover.shows("your turn"));
  }
  return times;
}

export default async function network() {
  report("Decisions of a bot, classic rules", `${decisions([])} a second`, "at least 5,000");
  report("Decisions of a bot, tide rules", `${decisions(["--tides"])} a second`, "at least 5,000");
  const times = [];
  for (let duel = 0; duel < DUELS; duel++) times.push(...(await latencies()));
  const figure = `${median(times).toFixed(1)} ms, at worst ${Math.max(...times).toFixed(1)}`;
  report("From a key to the other screen, 120x36", figure, "within 20 ms");
}
