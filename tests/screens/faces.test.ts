import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { cardText } from "../../src/duel/card.ts";
import { formsOf } from "../../src/island/setup.ts";
import { faceText, isCut } from "../../src/ui/screens/face-text.ts";
import { plainText } from "../../src/ui/terminal/canvas.ts";
import { briefText } from "../../src/ui/text/words/brief.ts";
import { ableTable } from "../duel/able-tables.ts";
import { content } from "../support/content.ts";

const SMALLEST = { width: 9, height: 2 };
const ROOMS = [SMALLEST, { width: 11, height: 1 }, { width: 11, height: 6 }, { width: 19, height: 2 }];
const shipped = content.voyage.cards.flatMap((card) => [card, ...formsOf(card)]);
const generated = Array.from({ length: 20 }, (_, seed) => ableTable(new Random(seed)).cards).flat();
const alone = (card) => (card.abilities ?? []).map((one) => ({ ...card, traits: [], effects: [], abilities: [one] }));
const cards = [...shipped, ...generated, ...generated.flatMap(alone)];

/** Effects that an ability can do just as well. */
const TWINS = { draw: "draw", mana: "mana", flood: "flood", ebb: "ebb", rebirth: "revive" };
const AIMED_TWINS = { sweep: ["sweep", "chosen-enemy"], empower: ["grow", "chosen-friend"] };

/** What a card does, however that is written down, and whatever its tokens are called. */
function meaningOf({ kind, traits, effects, abilities = [] }) {
  const when = kind === "spell" ? "cast" : "arrive";
  const parts = effects.map(({ name, amount }) => {
    const [action, to] = AIMED_TWINS[name] ?? [TWINS[name]];
    return action ? { when, do: action, to, amount } : `${name} ${amount}`;
  });
  return [...traits, ...parts, ...abilities]
    .map((part) => {
      if (typeof part === "string") return part;
      const token = part.token && { ...part.token, name: "Token" };
      const text = ENGLISH.tell(cardText({ kind, traits: [], effects: [], abilities: [{ ...part, token }] }, "tides"));
      return `${text}${part.lanes ?? ""}`;
    })
    .join();
}

function faceOf(name, room = SMALLEST) {
  const card = shipped.find((one) => one.name === name);
  return faceText(ENGLISH, card, room, { rules: "tides", voice: "own" }).map(plainText).join("|");
}

test.each(["own", "foe"])("in the %s voice, faces fit, and two read alike only if they are alike or cut", (whose) => {
  for (const room of ROOMS) {
    const meanings = new Map();
    for (const card of cards) {
      const rows = faceText(ENGLISH, card, room, { rules: "tides", voice: whose });
      const text = `${card.kind}: ${rows.map(plainText).join(" ")}`;
      if (rows.length > room.height || rows.some((row) => plainText(row).trimEnd().length > room.width))
        throw new Error(text);
      if (isCut(rows)) continue;
      const meaning = meaningOf(card);
      expect([text, meanings.getOrInsert(text, meaning)]).toEqual([text, meaning]);
    }
  }
});

test("a change to any one part of an ability changes its brief", () => {
  const parts = generated.flatMap(alone).filter((card) => !briefText(ENGLISH, card).includes("…"));
  const meanings = new Map();
  for (const card of parts) {
    const [spec] = card.abilities;
    for (const key of ["", "of", "if", "which", "per", "amount", "once", "every", "phase"]) {
      const changed = { ...card, abilities: [{ ...spec, [key]: undefined }] };
      const [text, meaning] = [`${card.kind}: ${briefText(ENGLISH, changed)}`, meaningOf(changed)];
      expect([text, meanings.getOrInsert(text, meaning)]).toEqual([text, meaning]);
    }
  }
});

test.each([
  ["Poppet", "Drown:|Foe -4"],
  ["Mourner", "Sea|…Foe -5"],
  ["Harpy", "Sea|Flying…"],
  ["Blowhole", "Sea|End:Push…"],
  ["Dab", "Sea|Set…+1/+1"],
  ["Angler", "… moved:|+1/+1"],
  ["Noose", "Enemy set|…Deal 2"],
  ["Shove", "Push 2,|Deal 4"],
  ["Naiad", "Sea|Flood:+1▲"],
  ["Selkie+", "Sea·Set:|Breaker 1"],
])("the smallest face of %s says when and to whom, or marks what it leaves out", (name, face) => {
  expect(faceOf(name)).toBe(face);
});

test("with more rows, a face says its condition and whose moment it waits for", () => {
  expect(faceOf("Dab", { width: 9, height: 5 })).toBe("Sea|Set in|surf:|+1/+1");
  expect(faceOf("Mourner", { width: 9, height: 5 })).toBe("Sea|Friend|drowns:|Foe -5");
});
