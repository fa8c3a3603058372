import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { boardOf } from "../../src/duel/board.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { lookaheadOf } from "../../src/ui/text/words/lookahead.ts";
import { SHIPPED_FOES, shippedFight } from "../support/fights.ts";

/** What a side's creatures come to, as "slot:life". */
const standing = (slots) => slots.flatMap((one, slot) => (one ? `${slot}:${one.life}` : []));

test("every turn of a fight ends as its preview showed, whatever the player goes on to draw", () => {
  let turns = 0;
  for (const [seed, foe] of [...SHIPPED_FOES, ...SHIPPED_FOES].entries()) {
    const random = new Random(seed);
    const duel = shippedFight(foe, random);
    while (duel.winner === null && duel.round < 8) {
      const sight = seatDuel(duel, 0);
      const move = random.pick(sight.legal);
      // A move is judged by the preview that showed while it was aimed, and then the turn ends or goes on.
      const shown = lookaheadOf(sight, move === FINISH ? undefined : move);
      const events = [];
      if (move !== FINISH) play(duel, move, events);
      if (move !== FINISH && random.below(2) === 0) continue;
      for (let i = 0; i < 2 && duel.winner === null; i++) play(duel, FINISH, events);
      const { mine, theirs } = boardOf(duel, 0);
      expect([foe.name, ...shown.life, shown.winner]).toEqual([
        foe.name,
        Math.max(0, mine.life),
        Math.max(0, theirs.life),
        duel.winner,
      ]);
      for (const { seat, slots } of [mine, theirs]) {
        const survivors = shown.fates[seat].flatMap((fate) => (fate && !fate.end ? `${fate.slot}:${fate.life}` : []));
        expect(standing(slots)).toEqual(expect.arrayContaining(survivors));
      }
      const barred = events.filter(({ type }) => type === "barred").length;
      if (duel.winner === null) expect(shown.threats.filter(({ fate }) => fate === "barred")).toHaveLength(barred);
      turns++;
    }
  }
  expect(turns).toBeGreaterThan(400);
});
