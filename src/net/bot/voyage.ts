// A simulated voyage with a bot at the helm.

import { foeOpponent } from "../../ai/run/foes.ts";
import { blankTally, countRun } from "../../ai/run/run-tally.ts";
import { Picks, type VoyageJob, voyageOf, voyageRoster } from "../../ai/voyage/voyages.ts";
import { Random } from "../../base/random.ts";
import { seatDuel } from "../../duel/seat-duel.ts";
import { DuelView } from "../../duel/view.ts";
import { act, startRun } from "../../island/act.ts";
import type { Action } from "../../island/notation.ts";
import type { RunEvent } from "../../island/run.ts";
import { hasWon, scoreOf } from "../../island/score.ts";
import { seatRun, viewRun } from "../../island/view.ts";
import type { Bot } from "./bot.ts";
import type { Forfeit } from "./forfeits.ts";
import type { BotGame } from "./series.ts";
import { VoyageQuestions } from "./voyage-questions.ts";

/** It is dealt as the same game is to a level. A bot that forfeits abandons it. */
export async function playBotVoyage(bot: Bot, job: Omit<VoyageJob, "kind" | "level">, game: number): Promise<BotGame> {
  const setup = { ...voyageOf(job, game), name: bot.name };
  const events: RunEvent[] = [];
  const run = startRun(setup, events);
  const questions = new VoyageQuestions(seatRun(run));
  const tally = blankTally();
  const picks = new Picks(tally);
  const actions: Action[] = [];
  let decisions = 0;
  let forfeit = null as Forfeit | null;

  const decide = async (): Promise<Action> => {
    const { phase } = run;
    if (phase.name === "duel" && phase.duel.active.seat === 1)
      return { verb: "duel", move: foeOpponent(phase.lair.foe)(new DuelView(phase.duel, 1), new Random(0)) };
    const view = viewRun(run);
    const news = events.splice(0);
    const answer = await bot.choose(
      phase.name === "duel" ? questions.inDuel(seatDuel(phase.duel, 0), news) : questions.outsideDuel(view, news),
    );
    decisions++;
    if (!answer.ok) forfeit = answer.error;
    if (!answer.ok || answer.value === "concede") return { verb: "abandon" };
    if (phase.name !== "duel") picks.note(view, answer.value);
    return answer.value;
  };
  while (run.phase.name !== "over") {
    actions.push(await decide());
    act(run, actions.at(-1)!, events);
  }
  bot.over(hasWon(run), scoreOf(run).total);
  countRun(tally, { run, moves: actions.length }, voyageRoster(job.catalogue));
  picks.close(hasWon(run));
  return {
    tally: { ...tally, decisions: [decisions] },
    transcript: { game, dealt: setup, actions, forfeit: forfeit?.reason },
    forfeited: forfeit && { ...forfeit, game, player: 0 },
  };
}
