import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { withReference } from "../../docs/protocol.ts";
import { Random } from "../../src/base/random.ts";
import { islandView } from "../../src/net/schema/island.ts";
import { protocolJsonSchema } from "../../src/net/schema/messages.ts";
import { DEFINITIONS } from "../../src/net/schema/parts.ts";
import { ROOT, tidefall } from "../support/binary.ts";
import { botThat, linesOf } from "./bots.ts";
import { anyPosition, questionIn, sentOnVoyage } from "./positions.ts";

const SHAPES = { hello: "Hello", start: "Start", choose: "Choose", tried: "Tried", over: "Over" };

/** Parsing drops any key that a schema does not name. */
function expectDescribed(message) {
  const sent = JSON.parse(JSON.stringify(message));
  const [schema] = DEFINITIONS[sent.error ? "NotTried" : SHAPES[sent.type]];
  const { output, issues } = v.safeParse(schema, sent);
  if (issues) throw new Error(v.summarize(issues.flatMap((issue) => issue.issues ?? issue)));
  expect(output).toEqual(sent);
}

/** The answer to a random line. */
function triedAtRandom(imagination, random, length) {
  const moves = [];
  let answer = imagination.answer({ moves });
  while (moves.length < length && answer.choices.length > 0) {
    moves.push(random.pick(answer.choices));
    answer = imagination.answer({ moves });
  }
  return { type: "tried", id: 1, ...answer };
}

test("the reference in docs/protocol.md is current; `npm run bun -- docs/protocol.ts` makes it so", () => {
  // The formatter lines the tables up.
  const unaligned = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");
  const page = readFileSync(join(ROOT, "docs/protocol.md"), "utf8");
  expect(withReference(page)).not.toContain("undefined");
  expect(unaligned(page)).toBe(unaligned(withReference(page)));
});

test("the schemas name all that a bot is sent in any duel", () => {
  const random = new Random(1);
  const types = new Set();
  for (let game = 0; game < 80; game++) {
    const question = questionIn(anyPosition(random));
    const tried = triedAtRandom(question.imagine(), random, 20);
    [question.start(), question.choose(1), tried].forEach(expectDescribed);
    for (const { type } of tried.events) types.add(type);
  }
  expect(types.size).toBeGreaterThan(25);
});

test("the schemas name all that a bot is sent on a voyage", async () => {
  const phases = new Set();
  const all = ["duel", ...islandView.entries.phase.options];
  for (let seed = 1; seed <= 4 || (seed <= 30 && phases.size < all.length); seed++) {
    const random = new Random(seed);
    const answer = (choose, question) => {
      const { view, choices, events } = choose;
      phases.add(view.phase);
      if (events.some(({ type }) => type === "fight")) expectDescribed(triedAtRandom(question.imagine(), random, 8));
      const busy = choices.filter((choice) => !/^(finish|step|skip|wait|go|open)/.test(choice));
      const near = view.walks?.find(({ tile }) =>
        view.island.sites.some((site) => site.tile === tile && !site.visited),
      );
      return near?.move ?? random.pick(busy.length > 0 ? busy : choices);
    };
    const sent = await sentOnVoyage(seed, answer, { life: 900, pearls: 300, ambush: 500 });
    sent.forEach(expectDescribed);
  }
  expect([...phases].sort()).toEqual(all.sort());
});

test("the binary sends what the schemas say, and prints them", () => {
  const bot = botThat(
    'if (type === "choose") for (const moves of [["finish"], ["fly"]]) say({ type: "try", id, moves });',
  );
  const { cwd } = tidefall(["duel", "--tides", "--autoplay", "easy", "--opponent", `bot:${bot}`]);
  const heard = linesOf(cwd, "heard").map((line) => JSON.parse(line));
  expect(new Set(heard.map(({ type }) => type))).toEqual(new Set(Object.keys(SHAPES)));
  heard.forEach(expectDescribed);
  expect(JSON.parse(tidefall(["bot", "schema"]).out)).toEqual(protocolJsonSchema());
});
