// Every foe of the game, and all about those that the player has met.

import { list, message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { powerText } from "../../../duel/abilities/text.ts";
import { blurbOf } from "../../../island/blurbs.ts";
import type { Mode } from "../../../island/mode.ts";
import { cardsOfFoe, type Foe, isScripted, type Rank, type ScriptedFoe } from "../../../island/setup.ts";
import { type Encounter, foeFigures, foeSightings, isRated } from "../../../logbook/figures.ts";
import type { LoggedGame } from "../../../logbook/format.ts";
import type { Line } from "../../terminal/canvas.ts";
import type { Size } from "../../terminal/geometry.ts";
import { cardFacts, type Fact, withCopies } from "../../text/words/describe.ts";
import { scriptedFacts, scriptParts, terrainFact, waveText } from "../../text/words/fight-text.ts";
import { goalFacts } from "../../text/words/geography-text.ts";
import { heading } from "../guide.ts";
import { silhouette } from "../harbour/collection.ts";
import { factLine } from "../island/status.ts";
import { foeArt } from "../picture.ts";
import { nameColumn, type RowDetail, rankSign, said, type TablePage } from "./page.ts";

export interface Beast {
  readonly mode: Mode;
  readonly name: string;
  readonly rank: Rank;
  /** Null for one that today's content lacks. */
  readonly foe: Foe | null;
  /** The island of a voyage on which it is met, from 1. */
  readonly leg: number | null;
  /** Newest first. */
  readonly encounters: readonly Encounter[];
}

const BLURBS = { voyage: "foe", expedition: "expedition-foe" } as const;

/** From this many columns on, a sentence reads well beside a picture. */
const BESIDE_PICTURE = 44;

type Ranked<T> = Readonly<Record<"foes" | "elites" | "wardens", readonly T[]>>;

function withRanks<T>({ foes, elites, wardens }: Ranked<T>): (readonly [Rank, T])[] {
  const ranked = (rank: Rank, all: readonly T[]): (readonly [Rank, T])[] => all.map((foe) => [rank, foe]);
  return [...ranked("foe", foes), ...ranked("elite", elites), ...ranked("warden", wardens)];
}

/** The voyage's foes island by island, then the expedition's, then any other that `games` met. */
export function beastsOf({ voyage, catalogue }: Content, games: readonly LoggedGame[]): Beast[] {
  const beasts = new Map<string, Beast>();
  const add = (mode: Mode, rank: Rank, foe: Foe, leg: number | null): Beast =>
    beasts.getOrInsert(`${mode} ${foe.name}`, { mode, name: foe.name, rank, foe, leg, encounters: [] });
  for (const [rank, foe] of withRanks(voyage).sort(([, a], [, b]) => a.legs[0]! - b.legs[0]!))
    add("voyage", rank, foe, foe.legs[0]!);
  for (const [rank, foe] of [...catalogue.stages, catalogue.wilds].flatMap(withRanks))
    add("expedition", rank, foe, null);
  for (const { mode, name, all: encounters } of foeSightings(games)) {
    const key = `${mode} ${name}`;
    const [, rank] = encounters[0]!.fight;
    beasts.set(key, { mode, name, rank, foe: null, leg: null, ...beasts.get(key), encounters });
  }
  return [...beasts.values()];
}

function whereText({ mode, rank, leg }: Beast): Value {
  const kind = message(`logbook-rank-${rank}`);
  return leg === null
    ? message(`logbook-where-${mode}`, { rank: kind })
    : message("logbook-where-leg", { rank: kind, leg });
}

/** Who it is, the problem that it poses, and how the player has fared against it. */
export function beastDetail(words: Words, beast: Beast, room: Size, body: readonly Line[]): RowDetail {
  const { mode, name, foe, encounters } = beast;
  const { fights, losses } = foeFigures(encounters.filter(({ game }) => isRated(game)));
  const life: Line = foe ? [" ", ["♥", "bad"], [String(foe.life), "strong"]] : [];
  const lead = [
    [...said(words, whereText(beast), "faint"), ...life],
    ...(fights > 0 ? [said(words, message("logbook-beaten", { wins: fights - losses, fights }))] : []),
  ];
  const problem = said(words, foe ? blurbOf(BLURBS[mode], name) : message("logbook-gone"), "treasure");
  const parts = room.width >= BESIDE_PICTURE ? { lead: [...lead, problem], body } : { lead, body: [problem, ...body] };
  return { title: named(name), art: foe ? foeArt(foe) : undefined, ...parts };
}

function rulesOf(foe: Foe): Fact[] {
  const { life, powers = [], tides } = foe;
  const scripted = isScripted(foe) ? foe : null;
  const rules: (Fact | undefined)[] = [
    ...goalFacts(foe),
    scripted?.terrain && terrainFact(scripted.terrain),
    tides?.levels && [message("logbook-own-tide"), list(tides.levels, "commas")],
    ...powers.map((power): Fact => [named(power.name), powerText(power, "foe")]),
    scripted?.script.rage && [message("fight-rage"), message("fight-rage-calm", { life: life >> 1 })],
  ];
  return rules.filter((rule) => rule !== undefined);
}

type Section = readonly [title: Value, facts: readonly Fact[]];

function scriptSections(foe: ScriptedFoe): Section[] {
  const { script } = foe;
  const [waves, ...rage] = scriptParts({ script, wave: -1 }).map(({ title, waves }): Section => [title, waves]);
  const formation: Fact[] =
    script.formation.length > 0 ? [[message("logbook-formation"), waveText(script.formation)]] : [];
  return [
    [waves![0], [...formation, ...waves![1]]],
    ...rage,
    [message("fight-look-cards"), cardsOfFoe(foe).map((card) => [named(card.name), scriptedFacts(card)])],
  ];
}

function lore(words: Words, foe: Foe): Line[] {
  const deckFacts = (): Fact[] =>
    withCopies(cardsOfFoe(foe)).map(({ card, copies }) => [
      message("card-copies", { card: named(card.name), times: "×", copies }),
      cardFacts(card),
    ]);
  const sections: Section[] = isScripted(foe) ? scriptSections(foe) : [[message("logbook-foe-deck"), deckFacts()]];
  return [
    ...rulesOf(foe).map((rule) => factLine(words, rule, "magic")),
    ...sections.flatMap(([title, facts]) => [
      [],
      heading(words.tell(title)),
      ...facts.map((fact) => factLine(words, fact)),
    ]),
  ];
}

export function bestiaryPage(words: Words, content: Content, games: readonly LoggedGame[]): TablePage<Beast> {
  const rows = beastsOf(content, games);
  const isMet = ({ encounters }: Beast): boolean => encounters.length > 0;
  const { rank, ...name } = nameColumn<Beast>(words, message("logbook-column-foe"));
  return {
    caption: message("logbook-bestiary-caption", { met: rows.filter(isMet).length, all: rows.length }),
    about: message("logbook-bestiary-about"),
    empty: "",
    rows,
    columns: [
      { title: "", width: 1, cell: ({ leg }) => [[String(leg ?? ""), "faint"]] },
      { ...name, cell: (beast) => (isMet(beast) ? name.cell(beast) : [[silhouette(words.name(beast.name)), "faint"]]) },
      { title: "", width: 1, cell: ({ rank }) => (rank === "foe" ? [] : [rankSign(words, rank)]) },
    ],
    detail: (beast, room) =>
      isMet(beast)
        ? beastDetail(words, beast, room, beast.foe ? lore(words, beast.foe) : [])
        : { title: message("logbook-not-met"), lead: [said(words, whereText(beast), "faint")], body: [] },
  };
}
