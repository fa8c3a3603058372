// Duels and voyages in which to ask a bot, within the test's own process.

import { ok } from "../../src/base/result.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { play } from "../../src/duel/play.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { deckTable, startDuel, tideTable } from "../../src/duel/setup.ts";
import { blankLike, copyDuel } from "../../src/duel/state.ts";
import { startRun } from "../../src/island/act.ts";
import { seatRun } from "../../src/island/view.ts";
import { duelQuestion } from "../../src/net/bot/question.ts";
import { playBotVoyage } from "../../src/net/bot/voyage.ts";
import { VoyageQuestions } from "../../src/net/bot/voyage-questions.ts";
import { ableTable } from "../duel/able-tables.ts";
import { voyageOf } from "../island/voyages.ts";
import { content } from "../support/content.ts";
import { SHIPPED_FOES, shippedFight } from "../support/fights.ts";

const decks = builtInDecks(content).map(({ deck }) => deck.cards);
const ofDecks = (table) => (random) =>
  startDuel(table(random.pick(decks), random.pick(decks), "even"), random.below(1e6));
const DEALS = [
  ofDecks(deckTable),
  ofDecks(tideTable),
  (random) => startDuel(ableTable(random), random.below(1e6)),
  (random) => shippedFight(random.pick(SHIPPED_FOES), random),
];

/** A duel under any rules, or a fight, after some random moves. It is not over. */
export function anyPosition(random) {
  const duel = random.pick(DEALS)(random);
  const next = blankLike(duel);
  for (let moves = random.below(40); moves > 0 && duel.winner === null; moves--) {
    copyDuel(duel, next);
    play(next, random.pick(seatDuel(duel, duel.active.seat).legal));
    if (next.winner === null) copyDuel(next, duel);
  }
  return duel.winner === null ? duel : anyPosition(random);
}

const outset = seatRun(startRun(voyageOf(1)));

/** What whoever is to move would be asked. */
export function questionIn(duel) {
  const sight = seatDuel(duel, duel.active.seat);
  return duel.fight ? new VoyageQuestions(outset).inDuel(sight, []) : duelQuestion(sight, [], ["Ada", "Bo"]);
}

/** Plays a voyage on which `answer(choose, question)` gives each move, and returns all that the bot was sent. */
export async function sentOnVoyage(seed, answer, perks = {}) {
  const sent = [];
  const wire = (message) => sent[sent.push(JSON.parse(JSON.stringify(message))) - 1];
  const bot = {
    name: "Ada",
    async choose(question) {
      if (sent.length === 0) wire(question.start());
      return ok(question.chosen(answer(wire(question.choose(sent.length)), question)));
    },
    over: (won, score) => wire({ type: "over", won, score }),
  };
  const hero = content.voyage.heroes[seed % content.voyage.heroes.length];
  const plan = { seed, name: "Ada", hero, deck: hero.decks[0], depth: seed % 3, perks, unlocks: [] };
  await playBotVoyage(bot, { catalogue: content.voyage, plan }, 0);
  return sent;
}
