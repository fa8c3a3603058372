import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { setMove } from "../../src/duel/move.ts";
import { refusalIn } from "../../src/duel/seat-duel.ts";
import { computerAction } from "../../src/game/computer.ts";
import { Game } from "../../src/game/game.ts";
import { playGame } from "../../src/game/loop.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { redealHidden } from "../support/duels.ts";
import { duelGame, expeditionGame, nextAction, playOn } from "../support/games.ts";
import { told } from "../support/words.ts";

const wire = (view) => JSON.stringify(view);
const after = (game, actions) => playOn(game, ({ timeline }) => timeline.pointer >= actions, "easy");

test("changing what a seat cannot see changes nothing that it receives", async () => {
  const games = fc.constantFrom(duelGame, expeditionGame);
  await fc.assert(
    fc.property(games, fc.nat(), fc.nat(60), fc.constantFrom(0, 1), (begin, seed, actions, seat) => {
      const game = after(begin({ seed }), actions);
      const before = wire(game.view(seat));
      const { duel, run } = game.position;
      if (duel) redealHidden(duel, seat, new Random(seed));
      for (const site of run?.sites.values() ?? []) {
        if (site.foe) Object.assign(site, { seed: site.seed + 1, offers: [], pearls: 1 });
        else if (!run.visited.has(site)) Object.assign(site, { prizes: [], wares: [] });
      }
      expect(wire(game.view(seat))).toBe(before);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a view is plain data, from which the computer decides the same after a trip through JSON", () => {
  for (const actions of [0, 5, 17, 40]) {
    const game = after(expeditionGame(), actions);
    const view = JSON.parse(wire(game.view(game.position.seatToAct)));
    expect(view).toEqual(structuredClone(game.view(view.seat)));
    expect(computerAction(view, game.seed, "normal")).toEqual(nextAction(game));
  }
});

test("off turn a refusal tells nothing of the other hand", () => {
  const { duel } = duelGame().view(1);
  expect([0, 1, 2, 3, 6].map((position) => refusalIn(duel, setMove(position, 0)))).toEqual(
    Array(5).fill("not-your-turn"),
  );
});

/** A player who gives these commands and then leaves. */
function scripted(commands, agrees) {
  const heard = [];
  return {
    heard,
    choose: async () => commands.shift() ?? { type: "quit" },
    hear: (outcome) => void heard.push(outcome.type),
    confirm({ title }) {
      heard.push(`${told(title)}?`);
      return agrees;
    },
  };
}

test.each([
  [false, ["Hint?", "declined", "Concede?", "declined"]],
  [true, ["Hint?", "hint", "Concede?"]],
])("a hint and conceding are confirmed first (agreed: %p)", async (agrees, heard) => {
  const game = duelGame();
  const player = scripted([{ type: "hint" }, { type: "concede" }], agrees);
  await playGame(game, [player, player]);
  expect([player.heard, game.identity.assisted, game.over]).toEqual([heard, agrees, agrees]);
});

test("a game is recorded under the rules that it began with", () => {
  const game = Game.begin({ ...duelGame().timeline.start, rules: 7 });
  expect(gameRecord(game).rules).toBe(7);
});
