// Fits what a card does into the room on its face.

import { cut, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Voice } from "../../duel/abilities/text.ts";
import { type CardSpec, cardText, type RuleSet, traitName } from "../../duel/card.ts";
import { type Line, lineWidth, plainText } from "../terminal/canvas.ts";
import type { Size } from "../terminal/geometry.ts";
import type { Style } from "../terminal/theme.ts";
import { abridgementsOf, type Brief, briefsOf, type Clause, CUT } from "../text/words/brief.ts";
import { flow } from "./flow.ts";

export interface Wording {
  readonly rules: RuleSet;
  readonly voice: Voice;
}

/** A trait or a clause, in the pieces between which a row may end. Each but the first brings its own space, if any. */
interface Phrase {
  readonly pieces: readonly string[];
  readonly style: Style;
  /** Parts it from what stands before it in a row, so that a trait is not read as part of a clause. */
  readonly gap?: string;
}

/** Narrower than this, sentences fall apart into single words. */
const NARROWEST_TEXT = 12;
/** At a space, but an amount stays with the word before it. A token's "2/1" is no amount, nor a deed's "+1▲". */
const BREAKS = /(?<=,)(?= )|(?= [^\d+-])|(?= \d\/)|(?= [+-]\d+[/♥▲])/;

const inkOf = ({ kind }: CardSpec): Style => (kind === "spell" ? "magic" : "plain");

/** The card's full text, or that with only the names of its traits, if either fits. */
function sentencesOf(words: Words, card: CardSpec, room: Size, { rules, voice }: Wording): Line[] | undefined {
  const deeds = words.tell(cardText({ ...card, traits: [] }, rules, voice));
  const traits = words.list(card.traits.map(traitName), "commas");
  // Traits are soon known, so on a small card their text yields to the picture.
  if (room.width < NARROWEST_TEXT || (deeds === "" && (traits === "" || room.height < 5))) return undefined;
  const texts: Line[] = [
    [[words.tell(cardText(card, rules, voice)), inkOf(card)]],
    [
      [traits && `${words.say("card-face-traits", { traits })} `, "water"],
      [deeds, inkOf(card)],
    ],
  ];
  return texts.map((text) => flow(text, room.width)).find((lines) => lines.length <= room.height);
}

/** Unless `tight`, each phrase begins a row. */
function rowsOf(phrases: readonly Phrase[], columns: number, tight: boolean): Line[] {
  const rows: Line[] = [];
  for (const { pieces, style, gap = " " } of phrases) {
    for (const [i, piece] of pieces.entries()) {
      const last = rows.at(-1);
      const text = i === 0 ? gap + piece : piece;
      const shares = last && (tight || i > 0) && lineWidth(last) + width(text) <= columns;
      if (shares) rows[rows.length - 1] = [...last, [text, style]];
      else rows.push([[piece.trimStart(), style]]);
    }
  }
  return rows;
}

/** The first rows, each with an ellipsis at the end if more follows. */
function cutShort(rows: readonly Line[], room: Size, style: Style): Line[] {
  return rows.slice(0, room.height).map((row, i) => {
    const isLast = i === room.height - 1 && rows.length > room.height;
    if (!isLast && lineWidth(row) <= room.width) return row;
    const kept = cut(plainText(row), room.width - 1).replace(/[ ,…]+$/, "");
    return [[kept + CUT, style]];
  });
}

function laid(words: Words, card: CardSpec, clauses: readonly Clause[], columns: number, tight: boolean): Line[] {
  const traits = card.traits.map((name): Phrase => {
    return {
      pieces: [words.tell(traitName(name))],
      style: name === "shield" ? "strong" : name === "sea" ? "water" : "plain",
    };
  });
  const deeds = clauses.map(([label, text]) => {
    // Where the deeds begin with an ellipsis, it does for the label's colon.
    const parts = label === CUT ? [CUT + text] : [text.startsWith(CUT) ? label.replace(/:$/, "") : label, text];
    return {
      pieces: parts.filter(Boolean).flatMap((part) => part.split(BREAKS)),
      style: inkOf(card),
      gap: label === CUT ? " " : "·",
    };
  });
  return rowsOf([...traits, ...deeds], columns, tight);
}

function firstToFit(words: Words, card: CardSpec, room: Size, forms: readonly Clause[][]): Line[] | undefined {
  return forms
    .values()
    .flatMap((clauses) => [false, true].map((tight) => laid(words, card, clauses, room.width, tight)))
    .find((rows) => rows.length <= room.height && rows.every((row) => lineWidth(row) <= room.width));
}

/** For a single row that cannot hold all: the first deed, after as much as fits of its moment and of the sign for Sea. */
function gistOf(card: CardSpec, [first]: readonly Brief[], room: Size): Line[] | undefined {
  if (!first || room.height !== 1) return undefined;
  const sea = card.traits.includes("sea") ? "≈" : "";
  const { deed, moments } = first;
  const tight = deed.replace(/ (?=[\d+-])/, "");
  const deeds = [...(moments[0] ? [`${moments[0]}:${deed}`] : []), deed, tight];
  const text = [...deeds.map((one) => sea + one), tight].find((one) => width(one) < room.width);
  return text === undefined ? undefined : [[[text + CUT, inkOf(card)]]];
}

/** The most that fits in `room`: sentences, or else briefs. Whatever is left out, an ellipsis stands for. */
export function faceText(words: Words, card: CardSpec, room: Size, wording: Wording): Line[] {
  const sentences = sentencesOf(words, card, room, wording);
  if (sentences) return sentences;
  const briefs = briefsOf(words, card, wording.voice);
  const { led, leadless } = abridgementsOf(words, briefs);
  // A language may say the reach first, and what is cut short must still begin with a deed.
  return (
    firstToFit(words, card, room, led) ??
    gistOf(card, briefs, room) ??
    firstToFit(words, card, room, leadless) ??
    cutShort(laid(words, card, leadless.at(-1)!, room.width, true), room, inkOf(card))
  );
}

/** Whether `room` is too small to say when a card acts. */
export function hidesTrigger(words: Words, card: CardSpec, room: Size, { voice }: Wording): boolean {
  const briefs = briefsOf(words, card, voice);
  return briefs.some(({ lead }) => lead) && !firstToFit(words, card, room, abridgementsOf(words, briefs).led);
}

export const isCut = (rows: readonly Line[]): boolean => rows.some((row) => plainText(row).includes(CUT));
