// How quickly the viewer shows any position of a long record.

import { orThrow } from "../../src/base/result.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { legalMoves } from "../../src/duel/legal.ts";
import { FINISH, kindOf, MAX_MOVES, MoveKind, NOWHERE, targetOf } from "../../src/duel/move.ts";
import { openRecord } from "../../src/record/replay.ts";
import { drawViewer } from "../../src/ui/screens/draw-viewer.ts";
import { content } from "../support/content.ts";
import { exampleCards } from "../support/duels.ts";
import { duelGame, textOf } from "../support/games.ts";
import { median, report } from "./measure.ts";

const ACTIONS = 2000;

/** With 1,000 cards and nobody attacking the opponent, a duel is long enough. */
function longRecord() {
  const game = duelGame({ cards: Array.from({ length: 1000 }, (_, i) => exampleCards[i % 30]) });
  const moves = new Int32Array(MAX_MOVES);
  while (game.timeline.pointer < ACTIONS) {
    const { duel } = game.position;
    const legal = [...moves.subarray(0, legalMoves(duel, moves))];
    const fights = (move) =>
      kindOf(move) === MoveKind.Set || (kindOf(move) === MoveKind.Attack && targetOf(move) !== NOWHERE);
    const makesRoom = (move) => kindOf(move) === MoveKind.Sacrifice && duel.active.handSize > 5;
    orThrow(game.take({ verb: "duel", move: legal.find(fights) ?? legal.find(makesRoom) ?? FINISH }));
  }
  return textOf(game);
}

export default function seek() {
  const text = longRecord();
  const start = performance.now();
  const { timeline } = orThrow(openRecord(text, "long.save"));
  report("Opening a record of 2,000 actions", `${(performance.now() - start).toFixed(1)} ms`);
  for (const size of [
    { width: 80, height: 24, words: ENGLISH },
    { width: 200, height: 60, words: ENGLISH },
  ]) {
    // Backwards, so that every seek replays from the first action.
    const times = Array.from({ length: ACTIONS + 1 }, (_, back) => {
      const before = performance.now();
      timeline.seek(ACTIONS - back);
      drawViewer(content, timeline, 0, false, size).render({ colour: true, ascii: false });
      return performance.now() - before;
    });
    const figure = `${median(times).toFixed(1)} ms, at worst ${Math.max(...times).toFixed(1)}`;
    report(`Seek and draw each position, ${size.width}x${size.height}`, figure, "within 16 ms");
  }
}
