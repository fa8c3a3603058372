// How long each level thinks about a turn.

import { OPPONENTS } from "../../src/ai/opponents.ts";
import { Random } from "../../src/base/random.ts";
import { play } from "../../src/duel/play.ts";
import { deckTable, startDuel } from "../../src/duel/setup.ts";
import { DuelView } from "../../src/duel/view.ts";
import { awake, duelWith, exampleCards } from "../support/duels.ts";
import { cpuTime, report } from "./measure.ts";

const LEVELS = [
  { level: "easy", samples: 500, target: "under 1 ms" },
  { level: "normal", samples: 500, target: "under 2 ms" },
  { level: "hard", samples: 10, target: "under 200 ms" },
  { level: "expert", samples: 5, target: "under 1,000 ms" },
];

function playTurn(opponent, duel, random) {
  const view = new DuelView(duel, duel.active.seat);
  while (duel.winner === null && duel.active.seat === view.seat) play(duel, opponent(view, random));
}

/** Seven creatures against seven, both hands full and 15 mana. */
function crowdedDuel(random) {
  const creatures = exampleCards.filter(({ kind }) => kind === "creature");
  const slots = () => random.sample(creatures, 7).map((card) => awake(card));
  const cards = () => ({ hand: random.sample(exampleCards, 7), pile: random.sample(exampleCards, 20), life: 40 });
  return duelWith({ mine: slots(), theirs: slots(), me: cards(), them: cards() });
}

function meanTurn(opponent, deck, games) {
  const table = deckTable(deck, deck, "classic");
  const random = new Random(1);
  let turns = 0;
  const time = cpuTime(() => {
    for (let seed = 0; seed < games; seed++) {
      for (const duel = startDuel(table, seed); duel.winner === null; turns++) playTurn(opponent, duel, random);
    }
  });
  return time / turns;
}

function crowdedTurn(opponent, positions) {
  const random = new Random(1);
  const duels = Array.from({ length: positions }, () => crowdedDuel(random));
  return cpuTime(() => duels.map((duel) => playTurn(opponent, duel, random))) / positions;
}

export default function turns() {
  const largest = Array.from({ length: 1000 }, (_, i) => exampleCards[i % exampleCards.length]);
  for (const { level, samples, target } of LEVELS) {
    const opponent = OPPONENTS[level];
    const shown = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms a turn`;
    report(`${level}, example deck`, shown(meanTurn(opponent, exampleCards, samples)), target);
    report(`${level}, deck of 1,000 cards`, shown(meanTurn(opponent, largest, samples / 5)));
    report(`${level}, 7 against 7 with full hands`, shown(crowdedTurn(opponent, samples * 2)));
  }
}
