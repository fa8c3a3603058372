// The page that explains whatever is under the cursor, and every other word and sign on the board.

import { ENGLISH } from "../../../base/words.ts";
import type { Voice } from "../../../duel/abilities/ability.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Board, BoardSide } from "../../../duel/board.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import { plainText } from "../../terminal/canvas.ts";
import { briefsOf, clausesOf } from "../../text/words/brief.ts";
import { keywordsIn, unexplainedIn } from "../../text/words/keywords.ts";
import { forecastText, intentText, rulesOf, stormText, voiceOf } from "../../text/words/table-text.ts";
import { heading, keyTable, signs } from "../guide.ts";
import type { Page } from "../reader.ts";
import { Button, type Focus } from "./controls.ts";
import { aboutSpot, cardInFocus } from "./remarks.ts";
import type { DuelScene } from "./scene.ts";

function section(title: string, rows: readonly (readonly [string, string])[]): Page {
  return rows.length > 0 ? ["", heading(title), ...keyTable(rows)] : [];
}

function powerRows(board: Board, side: BoardSide): [string, string][] {
  const whose = side === board.mine ? "own" : "foe";
  return [
    ...side.intents.map((intent): [string, string] => ["Announced", ENGLISH.tell(intentText(board, side, intent))]),
    ...side.powers.map((power): [string, string] => [power.name, ENGLISH.tell(powerText(power, whose))]),
  ];
}

/** What a small card has on its face in place of its text. */
function tagRows(card: CardSpec | null, rules: RuleSet, voice: Voice): [string, string][] {
  if (!card) return [];
  const bare: CardSpec = { ...card, traits: [], effects: [], abilities: [] };
  return [
    ...card.effects.map((effect) => ({ ...bare, effects: [effect] })),
    ...(card.abilities ?? []).map((spec) => ({ ...bare, abilities: [spec] })),
  ].map((part) => [clausesOf(ENGLISH, briefsOf(ENGLISH, part, voice))[0]!, ENGLISH.tell(cardText(part, rules, voice))]);
}

function cardsInView({ mine, theirs, hand }: Board): CardSpec[] {
  const creatures = [...theirs.slots, ...mine.slots].flatMap((creature) => creature?.card ?? []);
  return [...creatures, ...hand, mine.weapon ?? [], theirs.weapon ?? []].flat();
}

/** For someone without a cursor: both players, and every card on the table and in the hand. */
export function spotsInView({ mine, theirs, hand }: Board): Focus[] {
  const standing = (row: Focus["row"], { slots }: BoardSide): Focus[] =>
    slots.flatMap((creature, index) => (creature ? [{ row, index }] : []));
  const firstCopies = [...hand.keys()].filter((i) => hand.indexOf(hand[i]!) === i);
  return [
    { row: "foe", index: 0 },
    ...standing("theirs", theirs),
    { row: "buttons", index: Button.Self },
    ...standing("mine", mine),
    ...(mine.weapon ? [{ row: "buttons", index: Button.Weapon } as const] : []),
    ...firstCopies.map((index): Focus => ({ row: "hand", index })),
  ];
}

/** Tells of each of `spots`, and spells out the face of the first. */
export function lookUpPage(scene: DuelScene, spots: readonly Focus[]): Page {
  const { board, names } = scene;
  const rules = rulesOf(board);
  const subjects = spots.map((spot) => aboutSpot(scene, spot));
  const subject = subjects.map(plainText).join(" ");
  const powers = [board.theirs, board.mine].map((side) => [names[side.seat], powerRows(board, side)] as const);
  const water = board.tide ? `${ENGLISH.tell(forecastText(board.tide))} ${ENGLISH.tell(stormText(board) ?? "")}` : "";
  const elsewhere = [
    ...cardsInView(board).map((card) => ENGLISH.tell(cardText(card, rules))),
    ...powers.flatMap(([, rows]) => rows.map(([, text]) => text)),
    water,
  ];
  const held = spots[0]!;
  const voice = voiceOf(board, held.row === "theirs" ? board.theirs : board.mine);
  const known = new Set(keywordsIn(ENGLISH, subject, rules).map(([word]) => word));
  return [
    ...subjects,
    ...keyTable(unexplainedIn(ENGLISH, subject, rules)),
    ...section("Short for", tagRows(cardInFocus(scene, held), rules, voice)),
    ...powers.flatMap(([name, rows]) => section(name, rows)),
    ...(water ? ["", heading("The water"), water] : []),
    ...section(
      "Other words in view",
      keywordsIn(ENGLISH, elsewhere.join(" "), rules).filter(([word]) => !known.has(word)),
    ),
    ...section("Signs", signs(ENGLISH, rules)),
  ];
}
