// Seeded fuzzing of both ends of the protocol, without a socket between them.

import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { turnPreviewIn } from "../../src/duel/seat-duel.ts";
import { computerAction } from "../../src/game/computer.ts";
import { Game } from "../../src/game/game.ts";
import { duelStart } from "../../src/game/setup.ts";
import { MessageReader, makeLine } from "../../src/net/packets.ts";
import { HostedDuel } from "../../src/net/peer/hosted-duel.ts";
import { Garbled, offerMessage, offerOf, parseOffer } from "../../src/net/peer/offer.ts";
import { VisitedDuel } from "../../src/net/peer/visited-duel.ts";
import { duelTable } from "../../src/session/open-duel.ts";
import { DuelPanel } from "../../src/ui/flows/play/duel-panel.ts";
import { beatsFor } from "../../src/ui/flows/play/transitions.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { drawOtherTurn } from "../../src/ui/screens/duel/interludes.ts";
import { logOf } from "../../src/ui/screens/moment.ts";
import { content } from "../support/content.ts";
import { openingLines, stepLines } from "../support/plain.ts";

const DECKS = builtInDecks(content).map(({ deck }) => deck.cards);
const ODDITIES = [
  ...[null, true, -1, 0, 1, 2, 6, 7, 8, 15, 127, 128, 999, 32767, 2 ** 31, 1e300, 0.5],
  ...[
    "",
    "finish",
    "concede",
    "resign",
    "\x1b[2J",
    "__proto__",
    "x".repeat(5000),
    [],
    [0],
    {},
    { type: "won", seat: 0 },
  ],
];
const WINDOW = { width: 80, height: 24, words: ENGLISH };
const VISIT = { send() {}, keep() {}, autoplayed: false };

/** A host whose messages are collected as they would arrive. */
function hostOf(seed) {
  const random = new Random(seed);
  const rules = random.pick(["classic", "tides"]);
  const table = duelTable([random.pick(DECKS), random.pick(DECKS)], { rules, start: "classic" }, content);
  const setup = { seed, names: ["Ada", "Bo"], title: "Trial", opponent: "peer", opponentSeat: seed % 2, ...table };
  const sent = [];
  const storage = { game: Game.begin(duelStart(setup)) };
  const host = new HostedDuel(
    storage,
    (message) => sent.push(JSON.parse(makeLine(message))),
    () => {},
  );
  host.brief();
  return { host, sent, random };
}

/** A whole game of random moves, and the guest's true view at each message. */
function transcriptOf(seed) {
  const { host, sent, random } = hostOf(seed);
  const guestSeat = 1 - host.view.seat;
  const views = [host.game.view(guestSeat)];
  while (!host.game.over) {
    if (host.view.toAct === guestSeat) host.hear({ id: sent.at(-1).id, move: random.pick(sent.at(-1).choices) });
    else host.act({ verb: "duel", move: random.pick(host.view.duel.legal) });
    views.push(host.game.view(guestSeat));
  }
  return { start: sent[0], states: sent.slice(1, -1), over: sent.at(-1), views };
}

/** A copy of `value` in which one thing, at any depth, is missing, doubled, a little off or something else entirely. */
function spoilt(value, random) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (typeof value === "number" && random.below(2) === 0) return value + random.pick([-2, -1, 1, 2]);
  if (keys.length === 0 || random.below(30) === 0) return random.pick(ODDITIES);
  const key = random.pick(keys);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (random.below(30) > 0) copy[key] = spoilt(value[key], random);
  else if (Array.isArray(copy)) copy.splice(key, 1, ...random.pick([[], [copy[key], copy[key]]]));
  else delete copy[key];
  return copy;
}

/** Does all that a player or a screen could do with what the guest now holds. */
function useFully({ view, steps }) {
  const lines = [...openingLines(view), ...steps.splice(0).flatMap((step) => stepLines(step.taken, step.view))];
  if (view.toAct !== null) drawOtherTurn(content, { ...view, toAct: 1 - view.seat }, null, [], WINDOW);
  if (view.toAct === view.seat) {
    new DuelPanel(view, null, true).draw(onlooking(content, logOf(ENGLISH, view, WINDOW.height), null, []), WINDOW);
    expect(view.duel.previews).toHaveLength(view.duel.legal.length);
    turnPreviewIn(view.duel);
    expect(view.duel.legal).toContain(computerAction(view, 1, "easy").move);
  }
  expect(lines.join("")).not.toMatch(/\p{Cc}|undefined|NaN/u);
}

/** Whether `work` went through. The only way for it not to is `Garbled`. */
function isAccepted(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Garbled) return false;
    throw error;
  }
}

test("a guest builds exactly the view that the host has for its seat, and accepts the replay", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { start, states, over, views } = transcriptOf(seed);
    const guest = new VisitedDuel(start, states[0], VISIT);
    for (const [i, state] of states.entries()) {
      guest.advance(state);
      const [{ duel, history, ...rest }, truth] = [guest.view, views[i]];
      expect([duel.board, duel.legal, history.at(-1)]).toEqual([
        truth.duel.board,
        truth.duel.legal,
        truth.history.at(-1),
      ]);
      expect(truth).toMatchObject(rest);
    }
    guest.settle(over);
    expect(guest.trouble).toBeNull();
  }
});

test("whatever a host sends, its guest refuses it or can show it and play on", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const { start, states } = transcriptOf(seed);
    const random = new Random(seed);
    for (let trial = 0; trial < 20; trial++) {
      const part = random.pick(["table", "table", "prelude", "names", "seat", "history"]);
      const odd = { ...start, [part]: spoilt(start[part], random) };
      verdicts.add(isAccepted(() => useFully(new VisitedDuel(odd, states[0], VISIT))));
    }
    const guest = new VisitedDuel(start, states[0], VISIT);
    for (const state of states.slice(1)) {
      for (let trial = 0; trial < 2; trial++) {
        const part = random.pick(["state", "state", "state", "events", "last", "id"]);
        const twin = Object.assign(Object.create(guest), { steps: [] });
        const take = () => twin.advance({ ...state, [part]: spoilt(state[part], random) });
        verdicts.add(isAccepted(take));
        for (const { taken } of twin.steps) beatsFor(guest.view, taken);
        if (twin.steps.length > 0) useFully(twin);
      }
      guest.advance(state);
    }
  }
  expect(verdicts).toEqual(new Set([true, false]));
});

test("a replay that is spoilt anywhere is kept only if it is still the same game", () => {
  const { start, states, over } = transcriptOf(3);
  const record = JSON.parse(over.replay);
  const random = new Random(3);
  const guest = new VisitedDuel(start, states[0], VISIT);
  for (const state of states) guest.advance(state);
  let refused = 0;
  for (let trial = 0; trial < 150; trial++) {
    const twin = Object.create(guest);
    twin.settle({ replay: JSON.stringify(spoilt(record, random)) });
    if (twin.game) expect(twin.game.timeline.taken.map(({ checksum }) => checksum)).toEqual(record.checksums);
    else refused++;
  }
  expect(refused).toBeGreaterThan(50);
});

test("whatever a guest sends, the game moves only by one of its choices or by its conceding", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { host, sent, random } = hostOf(seed);
    while (!host.game.over) {
      const { id, choices } = sent.at(-1);
      const move = random.pick([...choices, "set 1 to 1", "attack 0 with 1", "sacrifice 1", "resign"]);
      const message = random.below(2) === 0 ? { id, move } : { id, move, ...spoilt({ id, move }, random) };
      host.hear(message);
      const [taken] = host.game.timeline.taken.slice(id);
      if (taken && message.move !== "concede")
        expect([message.id, choices]).toEqual([id, expect.arrayContaining([taken.text])]);
      if (!taken && host.view.toAct === host.view.seat)
        host.act({ verb: "duel", move: random.pick(host.view.duel.legal) });
    }
  }
});

test("an offer is refused, or its deck can be dealt", () => {
  const random = new Random(7);
  for (const cards of DECKS) {
    const offer = offerOf({ name: "Bo", title: "Trial", cards, tides: true });
    const message = JSON.parse(makeLine(offerMessage(offer)));
    expect(parseOffer(message)).toEqual(offer);
    for (let trial = 0; trial < 60; trial++) {
      isAccepted(() => {
        const odd = parseOffer(spoilt(message, random));
        const table = duelTable([cards, odd.cards], { rules: "tides", start: "classic" }, content);
        const game = Game.begin(
          duelStart({ seed: 1, names: ["Ada", odd.name], title: odd.title, opponent: "peer", ...table }),
        );
        useFully({ view: game.view(0), steps: [] });
      });
    }
  }
});

test("messages come out whole however their bytes are split, with any line ending", async () => {
  const messages = fc.array(fc.record({ type: fc.string({ unit: "grapheme" }) }, { noNullPrototype: true }));
  const property = fc.property(messages, fc.constantFrom("\n", "\r\n", "\n\n"), fc.nat(), (sent, ending, seed) => {
    const bytes = Buffer.from(`\ufeff${sent.map((message) => JSON.stringify(message) + ending).join("")}`);
    const [reader, random, read] = [new MessageReader(4096), new Random(seed), []];
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = start + 1 + random.below(20);
      read.push(...reader.read(bytes.subarray(start, end)));
    }
    expect(read.map(({ value }) => value)).toEqual(sent);
  });
  await fc.assert(property, { seed: 1 });
});
