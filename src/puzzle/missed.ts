// A win that a player missed, as a puzzle.

import { movesIn, solutionOf } from "../ai/puzzle-search.ts";
import type { DuelEvent } from "../duel/events.ts";
import { standIn } from "../duel/masked.ts";
import type { Move } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import { refusal } from "../duel/refusal.ts";
import { blankLike, copyDuel, type Duel } from "../duel/state.ts";
import type { SeatView } from "../game/seat.ts";
import { type Diagram, diagramOf, layDiagram } from "./diagram.ts";
import { makePuzzle, type OwnPuzzle, parsePuzzle } from "./format.ts";
import { puzzleId } from "./puzzle.ts";

/** A turn with more positions keeps only the cards that the win needs. */
const MOST_POSITIONS_WHOLE = 10_000;

/** With only the cards and flotsam that `line` plays in `duel`. */
function narrowed(diagram: Diagram, duel: Duel, line: readonly Move[]): Diagram {
  const trial = blankLike(duel);
  const events: DuelEvent[] = [];
  copyDuel(duel, trial);
  for (const move of line) if (refusal(trial, move) === null) play(trial, move, events);
  const played = events.flatMap((one) =>
    one.type === "set" || one.type === "cast" || one.type === "use" ? [one.card.name] : [],
  );
  const isPlayed = ({ name }: { readonly name: string }): boolean => played.includes(name);
  const { hand, fight } = diagram;
  return {
    ...diagram,
    hand: hand.filter(isPlayed),
    fight: fight && { ...fight, flotsam: fight.flotsam.filter(isPlayed) },
  };
}

/**
 * `view` is of a turn that `line` would have won from there, under the version `rules`.
 * Null if the win needs a card to be drawn, or the turn is too large to search.
 */
export function missedPuzzle(view: SeatView, rules: number, line: readonly Move[], now: Date): OwnPuzzle | null {
  const { fullLife, foe } = view;
  const duel = standIn(view.duel!.knowledge);
  const whole = diagramOf(duel, rules, duel.extension?.setup.fullLife ?? fullLife);
  const asItStood = solutionOf(layDiagram(whole), "win", MOST_POSITIONS_WHOLE);
  const diagram = asItStood ? whole : narrowed(whole, duel, line);
  const moves = movesIn(asItStood ?? solutionOf(layDiagram(diagram), "win") ?? []);
  const puzzle = { id: puzzleId(diagram), task: "win", moves, theme: null, foe: foe?.name ?? null, diagram } as const;
  // Only what can be read back is worth storing.
  const read = parsePuzzle(makePuzzle({ ...puzzle, found: now.toISOString() }), "");
  return read.ok ? read.value : null;
}
