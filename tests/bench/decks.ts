// The built-in decks against each other, their fair starts, and how long a deck maker waits. `normal` plays both sides.

import { duelPlayer } from "../../src/ai/simulator/duels.ts";
import { fitStart } from "../../src/ai/simulator/fair-start.ts";
import { Random } from "../../src/base/random.ts";
import { gameCards } from "../../src/content/open-deck.ts";
import { fairStart } from "../../src/session/open-duel.ts";
import { content } from "../support/content.ts";
import { TerminalSession } from "../support/terminal.ts";
import { cpuTime, median, report } from "./measure.ts";
import { pairings } from "./starts.ts";

const GAMES = 2000;
const RULES = ["tides", "classic"];
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const range = (shares) => `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;

function shares(decks, rules, headStart, games = GAMES) {
  const { wins, seatWins } = duelPlayer({ decks, rules, headStart, levels: ["normal", "normal"], seed: 2030 })(
    0,
    games,
  );
  return { first: (wins[0] ?? 0) / games, firstSeat: (seatWins[0] ?? 0) / games };
}

function builtIn(rules) {
  const firstSeats = pairings().map(([a, b]) => {
    const decks = [a.deck.cards, b.deck.cards];
    const { first, firstSeat } = shares(decks, rules, fairStart(decks, rules, content));
    if (rules === "tides" && a !== b && a.deck.open && b.deck.open)
      report(`${a.name} against ${b.name}, tides`, percent(first), "40% to 60%");
    if (Math.abs(firstSeat - 0.5) > 0.05)
      report(`First seat, ${a.name} v ${b.name}, ${rules}`, percent(firstSeat), "45% to 55%");
    return firstSeat;
  });
  report(`First seat, ${firstSeats.length} built-in pairings, ${rules}`, range(firstSeats), "45% to 55%");
}

/** Mirror duels, where the first seat counts most, with random decks of the game's cards. */
function fitted(rules) {
  const random = new Random(2025);
  const trials = Array.from({ length: 12 }, () => {
    const deck = random.sample(gameCards(content), 15).flatMap((card) => [card, card]);
    let start = null;
    const time = cpuTime(() => {
      start = fitStart([deck, deck], rules);
    });
    return { time, ...shares([deck, deck], rules, start, GAMES / 2) };
  });
  const times = trials.map(({ time }) => time);
  report(`First seat, ${trials.length} fitted starts, ${rules}`, range(trials.map(({ firstSeat }) => firstSeat)));
  report(`Time to fit a start, ${rules}`, `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`);
}

async function firstEstimate() {
  await using session = new TerminalSession();
  for (const label of ["Workshop", "Deck builder", "New deck"]) await session.pick(label);
  await session.see("Add 10 more cards");
  const start = performance.now();
  session.press("/", "seal", "enter", ..."++++++++++");
  await session.see(/Revenant +\d+% ±/);
  report("The builder's first estimate, all decks", `${(performance.now() - start).toFixed(0)} ms`, "under 2000 ms");
}

export default async function decks() {
  await firstEstimate();
  for (const rules of RULES) fitted(rules);
  for (const rules of RULES) builtIn(rules);
}
