// How quickly a voyage is saved, undone and sought through near its end.

import { orThrow } from "../../src/base/result.ts";
import { hasWon } from "../../src/island/score.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { openRecord } from "../../src/record/replay.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { setSail } from "../../src/session/new-voyage.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { treeWith } from "../store/games.ts";
import { content } from "../support/content.ts";
import { playOn, textOf } from "../support/games.ts";
import { cpuTime, median, report } from "./measure.ts";

const RUNS = 41;

/** The first voyage that `normal` wins, one action before its end. */
function lateVoyage() {
  const [hero] = content.voyage.heroes;
  for (let seed = 1; ; seed++) {
    const game = playOn(setSail(content, defaultProfile(), { seed, name: "Ada", hero, deck: hero.decks[0], depth: 0 }));
    if (!hasWon(game.position.run)) continue;
    game.timeline.seek(game.timeline.pointer - 1);
    return game;
  }
}

/** The median by the clock, which counts waiting for the disk, and the mean of the processor's time. */
function timed(work) {
  const times = [];
  const busy = cpuTime(() => {
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      work(run);
      times.push(performance.now() - start);
    }
  });
  return `${median(times).toFixed(1)} ms, ${(busy / RUNS).toFixed(1)} ms CPU`;
}

export default function voyageRecords() {
  const game = lateVoyage();
  const { timeline } = game;
  const [text, end] = [textOf(game), timeline.pointer];
  const tree = treeWith();
  prepareTree(tree);
  const autosaver = new Autosaver(tree);
  report("A won voyage's record", `${end} actions, ${Math.round(text.length / 1024)} KiB`);
  // A game's first autosave also deals it again, to note that it is genuine.
  autosaver.autosave(gameRecord(game));
  report(
    "Autosave it",
    timed(() => autosaver.autosave(gameRecord(game))),
    "under 10 ms",
  );
  report(
    "Open it",
    timed(() => orThrow(openRecord(text, "late.save"))),
  );
  report(
    "Undo in its last duel",
    timed(() => [game.undo(), game.redo()]),
    "under 50 ms",
  );
  report(
    "Seek back near its end",
    timed((run) => timeline.seek(end - 1 - run)),
    "under 50 ms",
  );
}
