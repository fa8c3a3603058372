// How fast a bot can try moves, and how well the manual's searching bot plays.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { manualBot, script } from "../net/bots.ts";
import { BINARY, environment, folder, tidefall } from "../support/binary.ts";
import { report } from "./measure.ts";

const TRIES = 200;
/** It reads every answer in full before its next try, which is of one move and the end of both turns. */
const TRYING_BOT = `
  import { readSync, writeFileSync, writeSync } from "node:fs";
  const buffer = Buffer.alloc(1 << 16);
  const say = (message) => writeSync(1, JSON.stringify(message) + "\\n");
  let [open, tries] = [null, 0];
  for (let rest = "", got; (got = readSync(0, buffer)) > 0; ) {
    const lines = (rest + buffer.toString("utf8", 0, got)).split("\\n");
    rest = lines.pop();
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (message.type === "hello") say({ type: "hello", protocol: 1 });
      if (message.type === "choose") open = message;
      else if (message.type !== "tried") continue;
      const { id, choices } = open;
      if (message.type === "tried" && ++tries % ${TRIES} === 0) say({ type: "move", id, move: choices.at(-2) ?? "finish" });
      else say({ type: "try", id, moves: [choices[tries % choices.length], "finish", "finish"], seed: tries });
    }
  }
  writeFileSync("spent", JSON.stringify({ tries }));
`;

/** By the processor's time, of the game with its start and of the bot together. */
function triesASecond(...what) {
  const cwd = folder();
  const args = [
    "simulate",
    ...what,
    "--agents",
    `bot:${script(TRYING_BOT)},random`,
    "--games",
    "16",
    "--seed",
    "2026",
    "--json",
  ];
  const { stdout, resourceUsage } = Bun.spawnSync([BINARY, ...args], { cwd, env: environment(cwd) });
  const { tries } = JSON.parse(readFileSync(join(cwd, "spent"), "utf8"));
  const byClock = Math.round(tries / JSON.parse(stdout).seconds);
  return `${Math.round((1e6 * tries) / Number(resourceUsage.cpuTime.total))}; by the clock ${byClock}`;
}

function againstEasy(...rules) {
  const args = [
    "tournament",
    `bot:${manualBot("search")}`,
    "easy",
    "--games",
    "300",
    "--seed",
    "2026",
    "--json",
    ...rules,
  ];
  const { wins, games } = JSON.parse(tidefall(args).out).find(({ name }) => name === "Searcher");
  return `${Math.round((100 * wins) / games)}% of ${games}`;
}

export default function bots() {
  report("Tries a second, classic rules", triesASecond("swarm"), "at least 5,000");
  report("Tries a second, tide rules", triesASecond("surfers", "--tides"), "at least 5,000");
  report("search.mjs against easy, classic rules", againstEasy(), "over 50%");
  report("search.mjs against easy, tide rules", againstEasy("--tides"), "over 50%");
}
