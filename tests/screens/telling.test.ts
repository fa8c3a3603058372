// What the texts and marks say is what the rules then do.

import { expect, test } from "bun:test";
import { ENGLISH } from "../../src/base/words.ts";
import { powerText } from "../../src/duel/abilities/text.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { STANDARD_TIDES } from "../../src/duel/tides.ts";
import { viewRun } from "../../src/island/view.ts";
import { collect, heldIn } from "../../src/profile/collection.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { DuelPanel } from "../../src/ui/flows/play/duel-panel.ts";
import { onlookersPage } from "../../src/ui/flows/play/run-details.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { lookUpPage } from "../../src/ui/screens/duel/look-up.ts";
import { collectionTab } from "../../src/ui/screens/harbour/collection.ts";
import { duelScene } from "../../src/ui/screens/moment.ts";
import { DYING_TOGETHER } from "../../src/ui/text/words/keywords.ts";
import { narrative } from "../../src/ui/text/words/narration.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { awake, board, creature, duelWith, lifeAt, run, spellOf } from "../support/duels.ts";
import { duelGame, playOn, textOf } from "../support/games.ts";
import { duelLines } from "../support/plain.ts";
import { TerminalSession } from "../support/terminal.ts";
import { moments, voyageGame } from "./voyage-moments.ts";

const names = ["Ada", "Bo"];
const tides = { ...STANDARD_TIDES, levels: [4] };
const named = (name, damage, life, traits = [], ...abilities) => creature(damage, life, traits, { name, abilities });
const casting = (spec) => ({ ...spellOf("draw"), effects: [], abilities: [{ when: "cast", ...spec }] });

function viewOf(duel) {
  const table = { duel: seatDuel(duel, 0), fullLife: [30, 30], foe: null, run: null };
  return { ...table, seat: 0, names, toAct: 0, winner: null, history: [] };
}

test("a condition on a moved creature is worded as it is judged, by where it lands", () => {
  const hook = { name: "Hook", abilities: [{ when: "moved", of: "enemy", if: "in-water", do: "damage", to: "it" }] };
  const lifeAfter = (action, from, to) => {
    const theirs = [...Array(from - 1).fill(null), awake(named("Eel", 1, 5, ["sea"]))];
    const duel = duelWith({ tides, theirs, me: { powers: [hook], hand: [casting({ do: action, to: "enemies" })] } });
    run(duel, "cast 1");
    return lifeAt(duel, "theirs", to);
  };
  expect([lifeAfter("push", 4, 5), lifeAfter("pull", 5, 4)]).toEqual([4, 5]);
  expect(ENGLISH.tell(powerText(hook))).toBe("When an enemy is moved and ends up in the water: deal 1 damage to it.");
});

const facing = (to, more = {}) =>
  duelWith({
    tides,
    mine: [awake(named("Rat", 1, 1)), awake(named("Ox", 4, 7)), awake(named("Goat", 2, 5))],
    me: { hand: [named("Bear", 6, 6)] },
    them: { powers: [{ name: "Hush", abilities: [{ when: "end", do: "stun", to, ...more }] }] },
  });

test.each([
  ["strongest-enemy", {}, [1]],
  ["frailest-enemy", {}, [0]],
  ["outermost-enemy", {}, [2]],
  ["enemies", { which: "flanked" }, [1]],
])("an announced move at %s names the creatures that it then acts on", (to, more, victims) => {
  const duel = facing(to, more);
  expect(board(duel).theirs.intents).toMatchObject([{ victims }]);
  const stunned = run(duel, "finish", "finish").filter(({ type }) => type === "stunned");
  expect(stunned.map(({ slot }) => slot)).toEqual(victims);
});

test("the victim of an announced move is marked, and the mark follows the move under the cursor", () => {
  const view = viewOf(facing("strongest-enemy"));
  const panel = new DuelPanel(view, null);
  const screen = () =>
    panel.draw(onlooking(content, [], null, null), { width: 80, height: 24, words: ENGLISH }).toString();
  expect(screen().match(/▲\d\W*!!/g)).toEqual([expect.stringContaining("▲4")]);
  expect(duelLines(view).join("\n")).toContain("Aimed at Ox in 2.");
  for (const key of ["1", "left", "right"]) panel.press(key);
  expect(screen().match(/▲\d\W*!!/g)).toEqual([expect.stringContaining("▲8")]);
  expect(screen()).toContain("Aimed at Bear in 4.");
});

test("creatures that die together see nothing of it, and that is said beside one that waits for a death", () => {
  const widow = awake(named("Widow", 1, 1, [], { when: "die", of: "friend", do: "damage", to: "opponent" }));
  const duel = duelWith({ tides, theirs: [widow, widow], me: { hand: [spellOf("storm")] } });
  expect(duelLines(viewOf(duel))).toContain(ENGLISH.tell(DYING_TOGETHER));
  expect(lookUpPage(ENGLISH, duelScene(viewOf(duel), []), [{ row: "theirs", index: 0 }]).flat(2)).toContain(
    ENGLISH.tell(DYING_TOGETHER),
  );
  expect(run(duel, "cast 1").map(({ type }) => type)).toEqual(["cast", "wounded", "died", "wounded", "died"]);
});

test("a preview tells each ability with its effect, and a label never stands alone", () => {
  const clerk = named("Clerk", 0, 1, [], { when: "end", do: "draw" }, { when: "end", do: "mana" });
  const lines = duelLines(viewOf(duelWith({ tides, mine: [awake(clerk)], me: { mana: 0 } })));
  expect(lines).toContain("  Clerk: Ada draws. Clerk: Ada gains 1 mana.");
  const label = { type: "ability", seat: 0, source: "Clerk", from: 0 };
  const events = [label, label, { type: "turn", seat: 1, round: 0 }, label];
  expect(narrative(ENGLISH, { events, names })).toBe("Round 1: Bo.");
});

test("the collection opens on what a voyage found", () => {
  const found = heldIn(content, voyageGame().position.run);
  const { rows } = collectionTab(ENGLISH, content, found.reduce(collect, defaultProfile()));
  expect(found.length).toBeGreaterThan(3);
  const titles = rows.slice(0, found.length).map(({ title }) => ENGLISH.tell(title));
  expect(titles.sort()).toEqual(found.map(({ name }) => name).sort());
});

test("an onlooker can look up whatever a voyage offers", () => {
  for (const game of moments(voyageGame())) {
    const view = viewRun(game.position.run);
    const page = onlookersPage(ENGLISH, view).flat(2).join(" ");
    const cards = view.choices.flatMap(({ prize, available }) =>
      available && prize.kind === "card" ? prize.card.name : [],
    );
    const labels = view.event?.choices.map(({ label }) => label) ?? [];
    for (const name of [view.wielded.name, ...cards, ...labels]) expect(page).toContain(name);
  }
});

test("in the viewer, = looks up all that is in view", async () => {
  const cards = Array(20).fill(creature(3, 2, ["thorns"], { name: "Briar" }));
  const cwd = folder({ "data/replays/old.replay": textOf(playOn(duelGame({ cards, opponent: "easy" }))) });
  await using session = new TerminalSession([], { cwd });
  for (const label of ["Watch replay", "old", "Watch"]) await session.pick(label);
  await session.see("= look up");
  session.press("=");
  await session.see("Briar: 1 mana, 3 damage, 2 life. Thorns: deals 2");
  session.press("escape");
  await session.see("Paused");
});
