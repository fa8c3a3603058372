// What a long logbook costs. Every figure is processor time.

import { readFileSync } from "node:fs";
import { freshId } from "../../src/game/setup.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { enterGames } from "../../src/store/logbook/volumes.ts";
import { sailed } from "../logbook/games.ts";
import { finish, home, run, treeWith } from "../store/games.ts";
import { BINARY, environment } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { TerminalSession } from "../support/terminal.ts";
import { cpuTime, median, report } from "./measure.ts";

const GAMES = 10_000;
const RUNS = 5;
/** Each page after the first, with something that only it shows. */
const PAGES = {
  Rates: "Games that count",
  Depths: "Voyages won",
  Cards: "Cards held",
  Foes: "Foes fought",
  Bestiary: "is an elite",
};

/** As long as a won voyage, which is the longest kind of entry. */
function voyageNumber(n) {
  const { cards, foes, heroes } = content.voyage;
  const some = (all, count) => Array.from({ length: count }, (_, i) => all[(n * 7 + i * 3) % all.length].name);
  const facts = {
    id: freshId(),
    players: ["Zoë"],
    hero: heroes[n % heroes.length].name,
    depth: n % 11,
    won: n % 3 === 0,
  };
  return sailed({ ...facts, foes: some(foes, 20), deck: some(cards, 28) });
}

/** The main thread's, in milliseconds, as Linux counts it. */
const timeOf = ({ process: { pid } }) => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;

async function openingTimes(tree) {
  await using session = new TerminalSession([], { cwd: home(tree) });
  await session.moveTo("Logbook");
  const times = [];
  for (const [key, wanted] of [["enter", "All games"], ...Object.values(PAGES).map((shown) => ["right", shown])]) {
    const before = timeOf(session);
    session.press(key);
    await session.see(wanted);
    times.push(timeOf(session) - before);
  }
  return times;
}

export default async function logbook() {
  const [empty, long] = [treeWith(), treeWith()];
  for (const tree of [empty, long]) prepareTree(tree);
  enterGames(
    long,
    Array.from({ length: GAMES }, (_, n) => voyageNumber(n)),
  );
  const ms = (times) => `${median(times).toFixed(0)} ms`;

  const openings = [];
  for (let i = 0; i < RUNS && process.platform === "linux"; i++) openings.push(await openingTimes(long));
  for (const [i, page] of openings.length > 0 ? ["the Logbook", ...Object.keys(PAGES)].entries() : [])
    report(`Opening ${page}, 10,000 games`, ms(openings.map((times) => times[i])), i === 0 ? "under 200 ms" : "");

  const history = () => {
    const { resourceUsage } = Bun.spawnSync([BINARY, "history", "--json"], {
      cwd: home(long),
      env: environment(home(long)),
    });
    return Number(resourceUsage.cpuTime.total) / 1000;
  };
  report("history --json, 10,000 games", ms(Array.from({ length: RUNS }, history)));

  const ends = Array.from({ length: 41 }, () => [empty, long].map((tree) => [tree, run()])).map((pair) =>
    pair.map(([tree, game]) => cpuTime(() => finish(tree, game))),
  );
  report("The end of a game, empty logbook", ms(ends.map(([time]) => time)));
  report("The end of a game, 10,000 games", ms(ends.map(([, time]) => time)), "about the same");
}
