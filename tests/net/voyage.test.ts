import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { seatRun, viewRun } from "../../src/island/view.ts";
import { VoyageQuestions } from "../../src/net/bot/voyage-questions.ts";
import { voyageOf, wander } from "../island/voyages.ts";
import { tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { redealHidden } from "../support/duels.ts";
import { botThat, linesOf, manualBot } from "./bots.ts";
import { sentOnVoyage } from "./positions.ts";

const STRONG = { life: 900, ambush: 500 };
const heardIn = (cwd) => linesOf(cwd, "heard").map((line) => JSON.parse(line));
const FIRST_CHOICE = 'if (type === "choose") { say({ type: "move", id, move: message.choices[0] }); continue; }';

test("what a bot cannot see of a voyage changes nothing that it is sent", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(60), (seed, actions) => {
      let taken = 0;
      const isDue = ({ phase }) => taken++ >= actions && phase.duel?.active.seat !== 1;
      const run = wander(voyageOf(seed, {}, content), isDue);
      const { phase } = run;
      fc.pre(phase.name !== "over");
      const told = () => {
        const questions = new VoyageQuestions(seatRun(run));
        const question = phase.duel
          ? questions.inDuel(seatDuel(phase.duel, 0), [])
          : questions.outsideDuel(viewRun(run), []);
        const tried = question.imagine()?.answer({ moves: ["finish", "finish"], seed: 3 });
        return JSON.stringify([question.start(), question.choose(1), tried]);
      };
      const before = told();
      if (phase.duel) redealHidden(phase.duel, 0, new Random(seed));
      run.setup.seed++;
      for (const site of run.sites.values()) {
        if (run.fog.has(site.tile)) run.sites.delete(site.tile);
        else if (site.foe) site.seed += 4;
        else if (!run.visited.has(site)) Object.assign(site, { prizes: [], wares: [], name: "Other" });
      }
      expect(told()).toBe(before);
      expect(before).not.toContain('"seed"');
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([0, -1])("a voyage ends for a bot that always takes the choice at %d", async (at) => {
  let asked = 0;
  const answer = ({ view, choices }) => {
    if (++asked > 5000) throw new Error(`It is stuck in the phase ${view.phase}.`);
    return choices.at(view.phase === "duel" ? 0 : at);
  };
  expect((await sentOnVoyage(1, answer, STRONG)).at(-1)).toMatchObject({ type: "over", score: expect.any(Number) });
});

test("a card keeps its id for the whole voyage, and is told before it is named", async () => {
  const sent = await sentOnVoyage(2, ({ choices }) => choices[0], STRONG);
  const cards = [];
  for (const message of sent) {
    for (const card of message.cards ?? []) expect(card.id).toBe(cards.push(card) - 1);
    JSON.stringify([message.view, message.events], (key, value) => {
      if (key === "card" && typeof value === "number") expect(value).toBeLessThan(cards.length);
      if (value?.effects && "id" in value) expect(cards[value.id].name).toBe(value.name);
      return value;
    });
  }
  expect(sent.filter((message) => message.cards?.length > 0).length).toBeGreaterThan(5);
});

test("a walk says what the fight at its end will be", async () => {
  let promised = null;
  let fights = 0;
  await sentOnVoyage(
    3,
    ({ view, choices, events }) => {
      if (promised && events.some(({ type }) => type === "fight")) {
        expect([view.tide.dry, view.fight.terrain]).toEqual([promised.levels[0], promised.terrain]);
        fights++;
      }
      const isClear = ({ route }) =>
        route
          .slice(0, -1)
          .every((tile) => !view.fog.includes(tile) && !view.island.sites.some((site) => site.tile === tile));
      promised = view.walks?.find((walk) => walk.levels && isClear(walk));
      return promised?.move ?? choices[0];
    },
    STRONG,
  );
  expect(fights).toBeGreaterThan(3);
});

test("voyage --autoplay tells a bot one game, prints its moves and earns nothing", () => {
  const tries = 'if (type === "choose" && id === 1) say({ type: "try", id, moves: [] });';
  const bot = `bot:${botThat(tries + FIRST_CHOICE)}`;
  const { code, out, cwd } = tidefall(["voyage", "--seed", "3", "--autoplay", bot, "--record", "run.replay"]);
  const heard = heardIn(cwd);
  const replay = JSON.parse(tidefall(["--replay", "run.replay", "--json"], { cwd }).out);
  expect([code, replay]).toMatchObject([0, { finished: true, autoplayed: true }]);
  expect(heard.filter(({ type }) => type !== "choose")).toMatchObject([
    { type: "hello" },
    { type: "start", rules: "tides", seat: 0, voyage: { hero: "Fisher", depth: 0 } },
    { type: "tried", error: expect.stringContaining("only in a duel") },
    { type: "over", won: false, score: replay.score },
  ]);
  expect(out).toContain(`Player > ${heard[2].choices[0]}\n`);
  expect(heard.find(({ view }) => view?.fight).view.fight.threats).not.toBeEmpty();
});

test("a forfeit abandons a voyage, and a simulation goes on", () => {
  const bot = `bot:${botThat()}`;
  const played = tidefall(["voyage", "--autoplay", bot]);
  expect([played.code, played.err]).toEqual([0, expect.stringContaining("Idle forfeits (illegal-move)")]);
  expect(heardIn(played.cwd).at(-1)).toMatchObject({ type: "over", won: false });

  const { out, cwd } = tidefall([
    "simulate",
    "--voyage",
    "--agents",
    bot,
    "--games",
    "2",
    "--seed",
    "1",
    "--record",
    "games",
    "--json",
  ]);
  expect(JSON.parse(out)).toMatchObject({ wins: [0, 2], agent: bot, names: ["Idle"], forfeits: [2], decisions: 2 });
  expect(readdirSync(join(cwd, "games")).sort()).toEqual([1, 2].map((n) => `seed1-${n}-lost-by-illegal-move.replay`));
});

test.each(["greedy", "search"])("the manual's %s bot plays a voyage to its end", (name) => {
  const args = [
    "--agents",
    `bot:${manualBot(name)}`,
    "--games",
    "1",
    "--seed",
    "1",
    "--depth",
    "10",
    "--move-time",
    "60000",
  ];
  const { out } = tidefall(["simulate", "--voyage", ...args]);
  expect(out).toMatch(/played by (Greedy|Searcher)\n.*\n {2}No game was forfeited/);
});

test("a bot is refused on an expedition", () => {
  expect(tidefall(["play", "--map", "greenback", "--autoplay", "bot:nothing"]).code).toBe(254);
});
