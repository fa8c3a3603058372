// The page that explains whatever is under the cursor, and every other word and sign on the board.

import type { Voice } from "../../../duel/abilities/ability.ts";
import { abilitiesText, abilityTag, powerText } from "../../../duel/abilities/text.ts";
import type { Board, SideSight } from "../../../duel/board.ts";
import { type CardSpec, cardTags, cardText, type EffectSpec, type RuleSet } from "../../../duel/card.ts";
import { plainText } from "../../terminal/canvas.ts";
import { keywordsIn, unexplainedIn } from "../../text/words/keywords.ts";
import { forecastText, intentText, rulesOf, stormText, voiceOf } from "../../text/words/table-text.ts";
import { heading, keyTable, SIGNS } from "../guide.ts";
import type { Page } from "../reader.ts";
import type { DuelControls } from "./controls.ts";
import { aboutSpot, cardAt } from "./remarks.ts";
import type { DuelScene } from "./scene.ts";

function section(title: string, rows: readonly (readonly [string, string])[]): Page {
  return rows.length > 0 ? ["", heading(title), ...keyTable(rows)] : [];
}

function powerRows(board: Board, side: SideSight): [string, string][] {
  const whose = side === board.mine ? "own" : "foe";
  return [
    ...side.intents.map((intent): [string, string] => ["Announced", intentText(board, side, intent)]),
    ...side.powers.map((power): [string, string] => [power.name, powerText(power, whose)]),
  ];
}

/** What a small card has on its face in place of its text. */
function tagRows(card: CardSpec | null, rules: RuleSet, voice: Voice): [string, string][] {
  if (!card) return [];
  const alone = (effect: EffectSpec): CardSpec => ({ ...card, traits: [], effects: [effect], abilities: [] });
  return [
    ...card.effects.map(alone).map((part): [string, string] => [cardTags(part)[0]!, cardText(part, rules)]),
    ...(card.abilities ?? []).map((spec): [string, string] => [
      abilityTag(spec, voice),
      abilitiesText([spec], card.kind, voice),
    ]),
  ];
}

function cardsInView({ mine, theirs, hand }: Board): CardSpec[] {
  const creatures = [...theirs.slots, ...mine.slots].flatMap((creature) => creature?.card ?? []);
  return [...creatures, ...hand, mine.weapon ?? [], theirs.weapon ?? []].flat();
}

export function lookUpPage(scene: DuelScene, { begun, cursor }: DuelControls): Page {
  const { board, names } = scene;
  const rules = rulesOf(board);
  const subjects = [...(begun ? [begun.from] : []), cursor].map((spot) => aboutSpot(scene, spot));
  const subject = subjects.map(plainText).join(" ");
  const powers = [board.theirs, board.mine].map((side) => [names[side.seat], powerRows(board, side)] as const);
  const water = board.tide ? `${forecastText(board.tide)} ${stormText(board) ?? ""}` : "";
  const elsewhere = [
    ...cardsInView(board).map((card) => cardText(card, rules)),
    ...powers.flatMap(([, rows]) => rows.map(([, text]) => text)),
    water,
  ];
  const held = begun?.from ?? cursor;
  const voice = voiceOf(board, held.row === "theirs" ? board.theirs : board.mine);
  const known = new Set(keywordsIn(subject, rules).map(([word]) => word));
  return [
    ...subjects,
    ...keyTable(unexplainedIn(subject, rules)),
    ...section("Short for", tagRows(cardAt(scene, held), rules, voice)),
    ...powers.flatMap(([name, rows]) => section(name, rows)),
    ...(water ? ["", heading("The water"), water] : []),
    ...section(
      "Other words in view",
      keywordsIn(elsewhere.join(" "), rules).filter(([word]) => !known.has(word)),
    ),
    ...section("Signs", SIGNS[rules]),
  ];
}
