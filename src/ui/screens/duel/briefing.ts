// The rows under a scripted foe's bar, which spell out every rule that is about to act.

import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Power } from "../../../duel/abilities/ability.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import type { Board } from "../../../duel/board.ts";
import { type CardSpec, cardText, traitName, traitRule } from "../../../duel/card.ts";
import type { BoardFight, Threat } from "../../../duel/fight/threats.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import type { Loan } from "../../../island/setup.ts";
import { type Canvas, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { briefsOf, clausesOf } from "../../text/words/brief.ts";
import {
  castText,
  followingText,
  goalFact,
  rageRule,
  ruleText,
  temperOf,
  terrainFact,
} from "../../text/words/fight-text.ts";
import { powerName } from "../../text/words/prospect.ts";
import { intentText, stormText } from "../../text/words/table-text.ts";
import { flow, shortened } from "../flow.ts";
import type { DuelLayout } from "./layout.ts";
import { LOOK_UP } from "./pointing.ts";
import { type DuelScene, threatsIn } from "./scene.ts";
import { lineOf, naming } from "./sentences.ts";

interface Rule {
  readonly whole: Line;
  /** What stands for it where the rows are too few. */
  readonly brief: Line;
  /** Of two rules, that with the lower is put in brief first. */
  readonly weight: number;
}

const Weight = { Hint: 0, Trait: 1, Creature: 2, Power: 3, Acting: 4, Spell: 5, Term: 6 } as const;

/** What is on the table and on its way. `acting` names the cards and powers that the preview sets off. */
interface Cast {
  readonly creatures: readonly CardSpec[];
  readonly spells: readonly Threat[];
  readonly following: readonly CardSpec[];
  readonly acting: ReadonlySet<string>;
  readonly loans: readonly Loan[];
}

/** The rows that a fight asks for. */
export interface BriefingRows {
  /** With its rules run together; with the next wave hinted too; with each on a row of its own. */
  readonly least: number;
  readonly hinted: number;
  readonly most: number;
}

const ruleLine = (words: Words, name: Value, text: Value, look: Style): Line =>
  lineOf(words, [naming(ruleText([name, text]), look)]);

const fixed = (whole: Line): Rule => ({ whole, brief: whole, weight: Weight.Term });

function inBrief(words: Words, card: Pick<CardSpec, "kind" | "abilities">): Value {
  return words.list(clausesOf(words, briefsOf(words, { ...card, effects: [] }, "foe")), "commas");
}

function termRules(words: Words, board: Board, { goal, terrain }: BoardFight): Rule[] {
  const storm = stormText(board);
  return [
    ...(goal ? [ruleLine(words, ...goalFact(board, goal), "treasure")] : []),
    lineOf(words, [{ said: rageRule(board), look: temperOf(board) === "calm" ? "treasure" : "alarm" }]),
    ...(terrain ? [ruleLine(words, ...terrainFact(terrain), "accent")] : []),
    ...(storm ? [lineOf(words, [{ said: storm, look: "alarm" }])] : []),
  ].map(fixed);
}

function abilityRule(words: Words, { name, abilities }: Power, kind: CardSpec["kind"], text: Value, cast: Cast): Rule {
  const acts = cast.acting.has(name);
  const line = (title: Value, said: Value): Line => ruleLine(words, title, said, acts ? "alarm" : "magic");
  return {
    whole: line(powerName({ name, abilities }, cast.loans), text),
    brief: line(named(name), inBrief(words, { kind, abilities })),
    weight: acts ? Weight.Acting : kind === "creature" ? Weight.Creature : Weight.Power,
  };
}

/** What acts only every so many rounds is told with its date. */
function powerRules(words: Words, board: Board, cast: Cast): Rule[] {
  const { theirs } = board;
  const dated = theirs.intents.filter(({ ability }) => ability.every || ability.lanes);
  const standing = theirs.powers
    .map(({ name, abilities }) => ({
      name,
      abilities: abilities.filter((one) => !dated.some(({ ability }) => ability === one)),
    }))
    .filter(({ abilities }) => abilities.length > 0);
  return [
    ...standing.map((power) => abilityRule(words, power, "spell", powerText(power, "foe"), cast)),
    ...dated.map((intent) =>
      fixed(
        lineOf(words, [{ said: intentText(board, theirs, intent), look: intent.turnsAway === 0 ? "alarm" : "magic" }]),
      ),
    ),
  ];
}

/** That sea creatures swim is plain to see. */
function creatureRules(words: Words, cast: Cast): Rule[] {
  const cards = [...new Map(cast.creatures.map((card) => [card.name, card])).values()].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const traits = [...new Set(cards.flatMap((card) => card.traits))].filter((name) => name !== "sea");
  return [
    ...traits.map((name) => ({
      whole: ruleLine(words, traitName(name), traitRule(name, "tides", "foe"), "strong"),
      brief: [],
      weight: Weight.Trait,
    })),
    ...cards.flatMap((card) => {
      const { name, abilities = [] } = card;
      const text = cardText({ ...card, traits: [] }, "tides", "foe");
      return abilities.length > 0 ? abilityRule(words, { name, abilities }, "creature", text, cast) : [];
    }),
  ];
}

function spellRules(words: Words, { spells }: Cast): Rule[] {
  return [...Map.groupBy(spells, ({ card }) => card.name).values()].map((same) => {
    const [threat, copies] = [same[0]!, same.length];
    const card = named(threat.card.name);
    const line = (text: Value): Line => [
      ["! ", "alarm"],
      ...ruleLine(words, copies > 1 ? message("fight-twice", { card, copies }) : card, text, "alarm"),
    ];
    const text = copies > 1 ? cardText(threat.card, "tides", "foe") : castText(threat);
    return { whole: line(text), brief: line(inBrief(words, threat.card)), weight: Weight.Spell };
  });
}

const standingRules = (words: Words, board: Board, cast: Cast): Rule[] => [
  ...termRules(words, board, board.fight!),
  ...powerRules(words, board, cast),
  ...creatureRules(words, cast),
];

/** The wave's spells come first and the hint last. No rule changes its place with the move that is looked at. */
function turnRules(words: Words, cast: Cast, standing: readonly Rule[]): Rule[] {
  const hint = lineOf(words, [{ said: followingText(cast.following), look: "faint" }]);
  return [...spellRules(words, cast), ...standing, { whole: hint, brief: [], weight: Weight.Hint }];
}

const filled = (lines: readonly Line[]): Line[] => lines.filter((line) => lineWidth(line) > 0);
const apart = (lines: readonly Line[], columns: number): Line[] => filled(lines).flatMap((line) => flow(line, columns));
const BETWEEN: Line = [[" │ ", "faint"]];
const TIGHTLY_BETWEEN: Line = [["│ ", "faint"]];
const runOn = (lines: readonly Line[], between = BETWEEN): Line =>
  filled(lines).flatMap((line, i) => (i > 0 ? [...between, ...line] : line));

/** Rules share a row only where both fit on it whole. */
function packed(lines: readonly Line[], columns: number): Line[] {
  const rows: Line[] = [];
  for (const line of filled(lines)) {
    const shared = runOn([rows.at(-1) ?? [], line]);
    if (rows.length > 0 && lineWidth(shared) <= columns) rows[rows.length - 1] = shared;
    else rows.push(...flow(line, columns));
  }
  return rows;
}

/** For the fullest turn of the whole fight, so that the board never jumps. */
export function briefingRows(words: Words, board: Board, columns: number): BriefingRows {
  const { script, goal } = board.fight!;
  const waves = [...script.waves, ...(script.rage ?? [])];
  const marked = goal?.kind === "sink" || goal?.kind === "stop" ? [goal.card] : [];
  const cards = [...marked, ...[script.formation, ...waves].flat().map(({ card }) => card)];
  const summoned = [...cards, ...board.theirs.powers].flatMap(({ abilities = [] }) =>
    abilities.flatMap(({ token }) => token ?? []),
  );
  const creatures = [...cards, ...summoned].filter(({ kind }) => kind === "creature");
  const idle: Cast = { creatures, spells: [], following: [], acting: new Set(), loans: [] };
  const opening = {
    ...board,
    fight: { ...board.fight!, missed: false, marked: 1 },
    theirs: { ...board.theirs, life: board.fight!.rageAt + 1, phase: 1 as const },
    round: stormText(board) ? board.round : 0,
  };
  const standing = standingRules(words, opening, idle);
  const turns = waves.map((wave, i) => {
    const spells = wave.flatMap((order): Threat[] =>
      order.card.kind === "spell" ? [{ ...order, lane: 0, fate: "comes" }] : [],
    );
    const following = waves[(i + 1) % waves.length]!.map(({ card }) => card);
    return turnRules(words, { ...idle, spells, following }, standing).map(({ whole }) => whole);
  });
  return {
    least: Math.max(...turns.map((lines) => flow(runOn(lines.slice(0, -1)), columns).length)),
    hinted: Math.max(...turns.map((lines) => flow(runOn(lines), columns).length)),
    most: Math.max(...turns.map((lines) => apart(lines, columns).length)),
  };
}

function castOf(scene: DuelScene): Cast {
  const { board, lookahead } = scene;
  const threats = threatsIn(scene);
  const events = lookahead ? [...lookahead.played, ...lookahead.ending, ...lookahead.reply] : scene.recent;
  return {
    creatures: [
      ...board.theirs.slots.flatMap((creature) => creature?.card ?? []),
      ...threats.flatMap(({ card }) => (card.kind === "creature" ? card : [])),
    ],
    spells: threats.filter(({ card }) => card.kind === "spell"),
    following: lookahead?.following ?? board.fight!.following,
    loans: scene.loans ?? [],
    acting: new Set(
      events.flatMap((one) => (one.type === "ability" && one.seat === board.theirs.seat ? one.source : [])),
    ),
  };
}

/** The most readable layout that fits, with as few rules in brief as can be. */
function fitted(rules: readonly Rule[], { width, height }: Area): Line[] {
  const yielding = rules.toSorted((a, b) => a.weight - b.weight);
  const more: Line = [[`(${LOOK_UP})`, "accent"]];
  const linesWith = (briefs: number): Line[] => [
    ...rules.map((rule) => (yielding.indexOf(rule) < briefs ? rule.brief : rule.whole)),
    briefs > 1 ? more : [],
  ];
  for (let briefs = 0; briefs <= rules.length; briefs++) {
    const lines = linesWith(briefs);
    if (apart(lines, width).length <= height) return apart(lines, width);
    // As many rules as can keep to their own rows, and only the last run together.
    for (let kept = lines.length; kept >= 0; kept--) {
      const rows = [...packed(lines.slice(0, kept), width), ...apart([runOn(lines.slice(kept))], width)];
      if (rows.length <= height) return rows;
    }
    const tight = apart([runOn(lines, TIGHTLY_BETWEEN)], width);
    if (tight.length <= height) return tight;
  }
  return shortened(runOn(linesWith(rules.length)), width, height);
}

/** Where rows are left over, the problem that the foe poses comes last, unless a sidebar has it. */
export function drawBriefing(canvas: Canvas, { warning, sidebar }: DuelLayout, scene: DuelScene): void {
  const { words } = canvas;
  const cast = castOf(scene);
  const rules = turnRules(words, cast, standingRules(words, scene.board, cast));
  const problem = lineOf(words, [{ said: scene.run && !sidebar ? foeBlurb(scene.run.foe) : "", look: "faint" }]);
  const roomy = apart([...rules.map(({ whole }) => whole), problem], warning.width);
  canvas.writeLines(warning, roomy.length <= warning.height ? roomy : fitted(rules, warning));
}
