import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { openRecord } from "../../src/record/replay.ts";
import { isDealt } from "../../src/store/dealt.ts";
import { nextAction, textOf } from "../support/games.ts";
import { checked, contentOf, STARTER, sail } from "./packs.ts";
import { wildPack } from "./wild-packs.ts";

const MOST_ACTIONS = 30_000;

test.each(Array.from({ length: 12 }, (_, seed) => seed))(
  "with the generated pack %d a voyage ends, and its record replays and verifies",
  (seed) => {
    const random = new Random(seed);
    const packed = contentOf({ wild: wildPack(random) });
    const game = sail(packed, seed, { depth: random.pick([0, packed.voyage.depths.length]) });
    const level = random.pick(["random", "easy", "normal"]);
    while (!game.over && game.timeline.pointer < MOST_ACTIONS) expect(game.take(nextAction(game, level)).ok).toBe(true);
    const { record, timeline, damage } = orThrow(openRecord(textOf(game), "wild.replay"));
    expect([damage, timeline.position.over, isDealt(packed, record)]).toEqual([null, true, true]);
  },
);

test("whatever stands in the place of any value, the checker answers with a pack or with faults", () => {
  const random = new Random(1);
  const paths = Object.keys(STARTER).filter((path) => path.endsWith(".json"));
  for (let i = 0; i < 40; i++) {
    const files = { ...STARTER };
    for (const path of random.sample(paths, 3)) {
      const odd = () =>
        random.pick([null, 0, -1, 1e99, "", "__proto__", "@", "+", [], {}, [[]], [null], { name: 1 }, true]);
      files[path] = JSON.stringify(JSON.parse(STARTER[path]), (_, value) => (random.below(20) === 0 ? odd() : value));
    }
    const { content, faults } = checked({ p: files });
    expect(faults.length > 0).toBe(content === null);
    expect(faults.filter((fault) => !/^p\/[\w/.-]+:\d+:\d+: \S/.test(fault))).toEqual([]);
  }
});
