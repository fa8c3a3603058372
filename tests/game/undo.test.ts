import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { orThrow } from "../../src/base/result.ts";
import { parseCommand } from "../../src/game/commands.ts";
import { Game } from "../../src/game/game.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { openRecord } from "../../src/record/replay.ts";
import { duelGame, expeditionGame, nextAction, playOn, textOf, type } from "../support/games.ts";

function reloaded(game) {
  const { record, timeline, damage } = orThrow(openRecord(textOf(game), "game.save"));
  expect(damage).toBeNull();
  return new Game(timeline, record);
}

test("undo is free until a card has been drawn", () => {
  const game = type(duelGame(), "sacrifice 1");
  expect(game.undoing).toBe("free");
  game.undo();
  expect([game.undoing, game.identity.assisted]).toEqual(["impossible", false]);
  type(game, "finish");
  expect(game.undoing).toBe("assists");
  game.undo();
  expect(reloaded(game).identity.assisted).toBe(true);
});

test("on the island, waiting can be taken back but a fight or an offer that was seen cannot", () => {
  expect(type(expeditionGame(), "wait").undoing).toBe("free");
  for (const phase of ["duel", "offer"]) {
    expect(playOn(expeditionGame(), ({ position }) => position.run.phase.name === phase).undoing).toBe("assists");
  }
});

test("undo takes back the computer's answer too, and redo brings both back", () => {
  const game = type(duelGame({ opponent: "normal" }), "finish", "finish");
  const [end, state] = [game.timeline.pointer, game.position.checksum];
  expect(game.undo().text).toBe("finish");
  expect(game.computerToAct).toBe(false);
  game.redo();
  expect([game.timeline.pointer, game.position.checksum, game.redo()]).toEqual([end, state, null]);
});

test("saving drops what was undone, and a new action drops what could be redone", () => {
  const game = type(duelGame(), "sacrifice 1", "sacrifice 1");
  game.undo();
  expect(gameRecord(game)).toMatchObject({ actions: ["sacrifice 1"], pointer: 1 });
  expect(type(game, "sacrifice 2").redo()).toBeNull();
});

test("taking over a replay starts an assisted game of its own", () => {
  const watched = playOn(duelGame());
  watched.timeline.seek(9);
  const game = Game.takeOver(watched.timeline);
  expect([game.identity.assisted, game.position.checksum]).toEqual([true, watched.position.checksum]);
  expect(game.identity.id).not.toBe(watched.identity.id);
});

const anyGame = fc.tuple(fc.constantFrom("two", "computer", "expedition"), fc.nat()).map(
  ([kind, seed]) =>
    () =>
      kind === "expedition" ? expeditionGame({ seed }) : duelGame({ seed, opponent: kind === "two" ? null : "easy" }),
);

test("any mix of play, undo, redo, save and load replays to the same state", async () => {
  const deeds = fc.array(fc.constantFrom("play", "play", "play", "play", "undo", "redo", "load"), {
    minLength: 30,
    maxLength: 150,
  });
  const property = fc.property(anyGame, deeds, (begin, all) => {
    let game = begin();
    for (const deed of all) {
      if (deed === "load") game = reloaded(game);
      else if (deed !== "play") game[deed]();
      else if (!game.over) expect(game.take(nextAction(game, "random")).ok).toBe(true);
    }
    const straight = begin();
    for (const { action } of game.timeline.taken.slice(0, game.timeline.pointer)) straight.take(action);
    expect(straight.position).toEqual(game.position);
    expect(reloaded(game).position.checksum).toBe(game.position.checksum);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("no typed line crashes, and one that is refused changes nothing", async () => {
  const word = fc.oneof(
    fc.constantFrom(
      ..."set attack cast use on to with sacrifice finish go walk take buy remove skip leave wait north save constructor".split(
        " ",
      ),
    ),
    fc.integer({ min: -1, max: 9 }).map(String),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const verbs = fc.constantFrom("set", "attack", "cast", "use on", "sacrifice", "walk", "take", "buy", "remove");
  const plausible = fc.tuple(
    verbs,
    fc.nat(8),
    fc.constantFrom("", "to", "with", "on"),
    fc.option(fc.nat(8), { nil: "" }),
  );
  const lines = fc.array(
    fc.oneof(fc.array(word, { maxLength: 6 }), plausible).map((words) => words.join(" ")),
    { minLength: 40, maxLength: 80 },
  );
  const property = fc.property(anyGame, fc.nat(40), lines, (begin, skipped, typed) => {
    const game = playOn(begin(), ({ timeline }) => timeline.pointer >= skipped, "random");
    for (const line of typed) {
      const before = [game.timeline.pointer, game.position.checksum];
      const command = parseCommand(line);
      const taken = command.ok && command.value.type === "action" && game.take(command.value.action).ok;
      if (!taken) expect([game.timeline.pointer, game.position.checksum]).toEqual(before);
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});
