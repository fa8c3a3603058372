import type { Advice } from "../ai/expedition/advice.ts";
import { foeOpponent } from "../ai/expedition/foes.ts";
import { islandHint, NAVIGATORS } from "../ai/expedition/navigator.ts";
import { hint } from "../ai/hint.ts";
import type { Level } from "../ai/levels.ts";
import { OPPONENTS, type Opponent } from "../ai/opponents.ts";
import { Random, streamSeed } from "../base/random.ts";
import { DuelView } from "../duel/view.ts";
import type { Action } from "../island/notation.ts";
import { viewRun } from "../island/view.ts";
import { duelOf, type Position } from "./position.ts";
import type { Timeline } from "./timeline.ts";

/** Each decision has a stream of its own, so that undoing, saving and loading never change what the computer does. */
function randomFor({ opening, pointer }: Timeline): Random {
  return new Random(streamSeed(opening.setup.seed, "computer", pointer));
}

function secondSeat(position: Position): Opponent | null {
  if (position.kind === "duel") return position.setup.opponent && OPPONENTS[position.setup.opponent];
  const { phase } = position.run;
  return phase.name === "duel" ? foeOpponent(phase.lair.foe) : null;
}

/** The computer's next action, for the seat it holds or, at `autoplay`, for the player's. */
export function computerAction(timeline: Timeline, autoplay: Level = "normal"): Action {
  const { position } = timeline;
  const duel = duelOf(position);
  if (!duel && position.kind === "expedition") return NAVIGATORS[autoplay](viewRun(position.run), randomFor(timeline));
  const { seat } = duel!.active;
  const opponent = (seat === 1 && secondSeat(position)) || OPPONENTS[autoplay];
  return { verb: "duel", move: opponent(new DuelView(duel!, seat), randomFor(timeline)) };
}

/** What the strongest opponent would do in the place of whoever is to act. */
export function adviceFor(timeline: Timeline): Advice {
  const { position } = timeline;
  const duel = duelOf(position);
  if (!duel && position.kind === "expedition") return islandHint(viewRun(position.run));
  const { move, why } = hint(new DuelView(duel!, duel!.active.seat), randomFor(timeline));
  return { action: { verb: "duel", move }, why };
}
