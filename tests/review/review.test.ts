import { expect, test } from "bun:test";
import { join } from "node:path";
import { bestLines, chanceOf } from "../../src/ai/chance/chance.ts";
import { RunOdds } from "../../src/ai/chance/run-odds.ts";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { moveText } from "../../src/duel/notation.ts";
import { layLine } from "../../src/game/review/better-line.ts";
import { accuracyOf, reviewTasks, reviewTurn, turningPoints } from "../../src/game/review/review.ts";
import { movesOf, playedTurns } from "../../src/game/review/turns.ts";
import { Timeline } from "../../src/game/timeline.ts";
import { runView } from "../../src/island/view.ts";
import { readRecord } from "../../src/store/records.ts";
import { actionIn, startOf } from "../bench/chance-games.ts";
import { ROOT } from "../support/binary.ts";
import { duelGame, playOn, type } from "../support/games.ts";
import { KILL, standOff, thrownAway } from "./games.ts";

const QUICK = 0.01;
const quickly = (timeline, seat = 0) =>
  reviewTasks(timeline, seat).map((task) => reviewTurn({ ...task, share: QUICK }));
const released = (name) => orThrow(readRecord(join(ROOT, "tests/fixtures", `${name}.replay`))).timeline;

test("the best line is one that wins at once, and a finished duel leaves no doubt", () => {
  const [best, ...others] = bestLines(standOff().view(0), 3, QUICK);
  expect(best.chance).toBe(1);
  expect(best.moves.map(moveText)).toEqual(expect.arrayContaining(KILL));
  expect(others).not.toBeEmpty();
  expect([0, 1].map((seat) => chanceOf(thrownAway().view(seat)))).toEqual([0, 1]);
});

test("throwing away a sure win is a blunder, and the better line wins", () => {
  const { timeline } = thrownAway();
  const turns = quickly(timeline);
  expect(turns.map(({ action }) => action)).toEqual([0, 4, 12]);
  const last = turns.at(-1);
  expect(last).toMatchObject({ verdict: "blunder", chanceBefore: 1, chanceAfter: 0, missedWin: { known: 0 } });
  expect(layLine(timeline, last.action, last.better.moves).end.winner).toBe(0);
  expect(turningPoints(turns, 1)).toEqual([last]);
  expect(accuracyOf(turns)).toBeLessThan(0.6);
  expect(quickly(timeline, 1).at(-1)).toMatchObject({ verdict: "good", chanceAfter: 1, better: null, missedWin: null });
});

test("giving up is no mistake, and neither is a turn that the record cuts short", () => {
  const givenUp = (game) => {
    game.take(game.position.surrender);
    return game;
  };
  for (const game of [type(standOff(), KILL[0]), givenUp(type(standOff(), KILL[0]))]) {
    const last = quickly(game.timeline).at(-1);
    expect(last).toMatchObject({ action: 12, verdict: "good", chanceAfter: 1, missedWin: null });
  }
  expect(accuracyOf(quickly(givenUp(duelGame()).timeline))).toBeNull();
});

test("neither the hidden cards nor what came afterwards changes a turn's review", () => {
  const game = playOn(duelGame({ seed: 4 }), ({ position }) => position.duel.round === 3);
  const before = chanceOf(game.view(0), QUICK);
  const early = quickly(game.timeline);
  const { waiting, active } = game.position.duel;
  active.pile.subarray(0, active.pileSize).reverse();
  [waiting.hand[0], waiting.pile[0]] = [waiting.pile[0], waiting.hand[0]];
  expect(chanceOf(game.view(0), QUICK)).toBe(before);
  expect(quickly(playOn(duelGame({ seed: 4 })).timeline).slice(0, early.length)).toEqual(early);
});

test("a turn is cut where its player draws a card, and no move is lost", () => {
  const { taken, start } = released("records-format-1/every-mechanic");
  const turns = [0, 1].flatMap((seat) => playedTurns({ taken, start }, seat));
  expect(turns.filter(({ stretches }) => stretches.length > 1)).not.toBeEmpty();
  for (const { place, stretches } of turns) {
    const moves = movesOf(stretches);
    const entries = taken.slice(place.action, place.action + moves.length);
    expect(moves).toEqual(entries.map(({ action }) => action.move));
    const draws = entries
      .slice(0, -1)
      .filter(({ events, seat }) => events.some((one) => one.type === "draw" && one.seat === seat));
    expect(stretches).toHaveLength(draws.length + 1);
  }
});

test.each(["records-format-1/every-perk", "records-format-2/tide-duel", "records-format-2/voyage-1"])(
  "the released %s is reviewed, and each better line can be played",
  (name) => {
    const timeline = released(name);
    const turns = quickly(timeline);
    expect(turns).not.toBeEmpty();
    for (const { action, chanceBefore, chanceAfter, verdict, better } of turns) {
      expect([0, chanceAfter, chanceBefore, 1]).toEqual([0, chanceAfter, chanceBefore, 1].toSorted((a, b) => a - b));
      expect(better === null).toBe(verdict === "good");
      if (better) expect(layLine(timeline, action, better.moves).steps).toHaveLength(better.moves.length);
    }
  },
);

test.each(["voyage", "voyage-rules-2", "expedition"])("%s: every phase has a chance, and wounds lower it", (model) => {
  const timeline = new Timeline(startOf(model, 5, 0));
  const [seen, random] = [new Set(), new Random(1)];
  while (!timeline.position.over) {
    const view = timeline.view(0);
    const moment = `${view.run.phase} ${view.run.voyage?.leg} ${view.run.here?.kind === "warden"}`;
    if (!seen.has(moment)) {
      seen.add(moment);
      expect(chanceOf(view, QUICK)).toBeWithin(0, 1.001);
      const withLife = (life) => new RunOdds(runView({ ...view.run, life }), view.foe).chance();
      if (view.run.phase !== "duel") expect(withLife(10)).toBeLessThan(withLife(20));
    }
    timeline.append(actionIn(timeline.position, random));
  }
  expect(chanceOf(timeline.view(0))).toBe(Number(timeline.position.winner === 0));
});
