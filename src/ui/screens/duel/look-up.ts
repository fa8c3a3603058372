// The page that explains whatever is under the cursor, and every other word and sign on the board.

import { list, message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { powerText, type Voice } from "../../../duel/abilities/text.ts";
import type { Board, BoardSide } from "../../../duel/board.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import type { BoardFight } from "../../../duel/fight/threats.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import { briefsOf, clausesOf } from "../../text/words/brief.ts";
import { goalFact, rageText, scriptedFacts, scriptParts, terrainFact } from "../../text/words/fight-text.ts";
import { throwFacts } from "../../text/words/keepsake-text.ts";
import { keywordsIn, unexplainedIn } from "../../text/words/keywords.ts";
import { forecastText, intentText, rulesOf, stormText, voiceOf } from "../../text/words/table-text.ts";
import { GUIDE, heading, keyTable, signs } from "../guide.ts";
import type { Page } from "../reader.ts";
import { Button, type Focus, flotsamButtons } from "./controls.ts";
import { aboutSpot, cardInFocus } from "./remarks.ts";
import type { DuelScene } from "./scene.ts";
import { lineOf } from "./sentences.ts";

type Entry = readonly [term: Value, meaning: Value];

function section(words: Words, title: Value, rows: readonly Entry[]): Page {
  const told = rows.map(([term, meaning]) => [words.tell(term), words.tell(meaning)] as const);
  return rows.length > 0 ? ["", heading(words.tell(title)), ...keyTable(told)] : [];
}

function powerRows(board: Board, side: BoardSide): Entry[] {
  const whose = side === board.mine ? "own" : "foe";
  return [
    ...side.intents.map((intent): Entry => [message("board-look-announced"), intentText(board, side, intent)]),
    ...side.powers.map((power): Entry => [named(power.name), powerText(power, whose)]),
  ];
}

/** What a small card has on its face in place of its text. */
function tagRows(words: Words, card: CardSpec | null, rules: RuleSet, voice: Voice): Entry[] {
  if (!card) return [];
  const bare: CardSpec = { ...card, traits: [], effects: [], abilities: [] };
  return [
    ...card.effects.map((effect) => ({ ...bare, effects: [effect] })),
    ...(card.abilities ?? []).map((spec) => ({ ...bare, abilities: [spec] })),
  ].map((part) => [clausesOf(words, briefsOf(words, part, voice))[0]!, cardText(part, rules, voice)]);
}

function fightSections(words: Words, { board, run }: DuelScene, fight: BoardFight): Page {
  const { goal, terrain } = fight;
  const rage = rageText(board);
  const cards = run ? cardsOfFoe(run.foe) : [];
  const flotsam = fight.flotsam.flatMap((piece): Entry[] => (piece ? [[named(piece.name), throwFacts(piece)]] : []));
  return [
    ...section(words, message("flotsam-heading"), flotsam),
    ...section(words, message("fight-look-terms"), [
      ...(goal ? [goalFact(board, goal), ["", message("fight-goal-or-life")] as const] : []),
      ...(terrain ? [terrainFact(terrain)] : []),
      ...(rage ? [[message("fight-rage"), rage] as const] : []),
    ]),
    ...scriptParts(fight).flatMap(({ title, waves }) => section(words, title, waves)),
    message("fight-aiming"),
    ...section(
      words,
      message("fight-look-cards"),
      cards.map((card) => [named(card.name), scriptedFacts(card)]),
    ),
  ];
}

function cardsInView({ mine, theirs, hand, fight }: Board): CardSpec[] {
  const creatures = [...theirs.slots, ...mine.slots].flatMap((creature) => creature?.card ?? []);
  return [
    ...creatures,
    ...(fight?.threats.map(({ card }) => card) ?? []),
    ...hand,
    ...(fight?.flotsam.filter((piece) => piece !== null) ?? []),
    mine.weapon ?? [],
    theirs.weapon ?? [],
  ].flat();
}

/** For someone without a cursor: both players, and every card on the table and in the hand. */
export function spotsInView(board: Board): Focus[] {
  const { mine, theirs, hand } = board;
  const standing = (row: Focus["row"], { slots }: BoardSide): Focus[] =>
    slots.flatMap((creature, index) => (creature ? [{ row, index }] : []));
  const firstCopies = [...hand.keys()].filter((i) => hand.indexOf(hand[i]!) === i);
  return [
    { row: "foe", index: 0 },
    ...standing("theirs", theirs),
    { row: "buttons", index: Button.Self },
    ...standing("mine", mine),
    ...(mine.weapon ? [{ row: "buttons", index: Button.Weapon } as const] : []),
    ...flotsamButtons(board).map((index): Focus => ({ row: "buttons", index })),
    ...firstCopies.map((index): Focus => ({ row: "hand", index })),
  ];
}

/** Tells of each of `spots`, and spells out the face of the first. */
export function lookUpPage(words: Words, scene: DuelScene, spots: readonly Focus[]): Page {
  const { board, names } = scene;
  const rules = rulesOf(board);
  const subjects = spots.map((spot) => aboutSpot(scene, spot));
  const subject = list(
    subjects.flat().map(({ said }) => said),
    "sentences",
  );
  const powers = [board.theirs, board.mine].map((side) => [names[side.seat], powerRows(board, side)] as const);
  const water = board.tide ? list([forecastText(board.tide), stormText(board) ?? ""], "sentences") : "";
  const elsewhere = [
    ...cardsInView(board).map((card) => cardText(card, rules)),
    ...powers.flatMap(([, rows]) => rows.map(([, text]) => text)),
    water,
  ];
  const held = spots[0]!;
  const isThreat = held.row === "mine" && !board.mine.slots[held.index];
  const voice = voiceOf(board, held.row === "theirs" || isThreat ? board.theirs : board.mine);
  const known = new Set(keywordsIn(words, subject, rules).map(([word]) => word));
  return [
    ...subjects.map((sentences) => lineOf(words, sentences)),
    ...keyTable(unexplainedIn(words, subject, rules)),
    ...section(words, message("board-look-short-for"), tagRows(words, cardInFocus(scene, held), rules, voice)),
    ...(board.tide ? ["", ...GUIDE.legend(words)] : []),
    ...powers.flatMap(([name, rows]) => section(words, name, rows)),
    ...(board.fight ? fightSections(words, scene, board.fight) : []),
    ...(water ? ["", heading(words.say("board-look-water")), water] : []),
    ...section(
      words,
      message("board-look-other-words"),
      keywordsIn(words, list(elsewhere, "sentences"), rules).filter(([word]) => !known.has(word)),
    ),
    ...section(words, message("board-look-signs"), signs(words, board.fight ? "fight" : rules)),
  ];
}
