// How often each level beats the one below it, and the fixed scripts. Classic start.

import { OPPONENTS } from "../../src/ai/opponents.ts";
import { matchPlayer } from "../../src/ai/simulator/duels.ts";
import { rate } from "../../src/ai/simulator/statistics.ts";
import { cellOf } from "../../src/ai/simulator/tally.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { courseDecks } from "../../src/content/decks.ts";
import { rateText } from "../../src/ui/text/reports/figures.ts";
import { content } from "../support/content.ts";
import { report, simulate } from "./measure.ts";
import { rush, yardstick } from "./scripts.ts";

const PLAYERS = { ...OPPONENTS, yardstick, rush };
const [example, ...others] = courseDecks(content);

function inBothSeats(levels, { name }, games, target) {
  const { winRates } = simulate(`${name} --agents ${levels} --games ${games} --seed 2026`);
  report(`${levels.join(" against ")}, ${name}`, rateText(ENGLISH, winRates[0]), target);
}

function fromSecondSeat(names, { name, deck }, games, target) {
  const players = names.map((player) => PLAYERS[player]);
  const play = matchPlayer({ decks: [deck.cards, deck.cards], start: "classic", seed: 2026 }, players);
  let wins = 0;
  // The first contestant has the second seat in odd-numbered games.
  for (let game = 0; game < games; game++) wins += cellOf(play(2 * game + 1, 1), "wins", 0);
  report(`${names.join(" second to ")}, ${name}`, rateText(ENGLISH, rate(wins, games)), target);
}

export default function strength() {
  inBothSeats(["easy", "random"], example, 4000, "at least 90%");
  inBothSeats(["normal", "easy"], example, 4000, "at least 62%");
  inBothSeats(["hard", "normal"], example, 400, "at least 62%");
  fromSecondSeat(["yardstick", "yardstick"], example, 4000);
  fromSecondSeat(["normal", "yardstick"], example, 2000);
  fromSecondSeat(["hard", "yardstick"], example, 500, "at least 67%");
  fromSecondSeat(["normal", "rush"], example, 2000);
  fromSecondSeat(["hard", "rush"], example, 100);
  for (const deck of others) inBothSeats(["hard", "normal"], deck, 100);
}
