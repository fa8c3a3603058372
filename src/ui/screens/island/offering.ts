// A card, a piece of gear or another prize, drawn large enough to be read in full.

import { list, message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { type CardSpec, cardText, traitName } from "../../../duel/card.ts";
import { type Graded, plainName, type Rarity, type RunCard, thingOf } from "../../../island/setup.ts";
import type { Choice, RunView } from "../../../island/view.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { rulesOf } from "../../text/words/describe.ts";
import { geared, gearedWeapon, gearKind, gradeOf, namedPrize, prizeText } from "../../text/words/gear-text.ts";
import { keepsakeKind } from "../../text/words/keepsake-text.ts";
import { drawBox } from "../boxes.ts";
import { CHARM_MARK } from "../card-face.ts";
import { flow } from "../flow.ts";
import { type Art, cardArt, drawPicture, showsPictures, thingArt } from "../picture.ts";

export interface Offering {
  readonly name: string;
  /** What its picture in signs is kept under. */
  readonly id: string;
  /** Such as "rare", "weapon" or "rare relic", and what is shown of that in little room. */
  readonly kind: string;
  readonly briefKind: string;
  /** Of its border and its kind. */
  readonly style: Style;
  readonly art: Art | null;
  readonly text: Line;
  /** The text with traits by name alone, for where the whole would crowd out the picture. */
  readonly brief: Line;
  readonly cost: Line;
  readonly damage: Line;
  readonly life: Line;
}

const RARITY_STYLES: Record<Rarity, Style> = {
  special: "faint",
  common: "faint",
  uncommon: "water",
  rare: "treasure",
  warden: "magic",
};
/** The picture of each prize that has no name of its own. */
const PICTURES = {
  pearls: "Pearls",
  rest: "Rest",
  vigour: "Vigour",
  evolve: "Evolve",
  improve: "Improve",
  remove: "Let go",
};
const NO_FIGURES = { cost: [], damage: [], life: [] };
const PICTURE_ROWS = 4;
/** Borders and the name. */
const FRAME_ROWS = 3;

const styleOf = ({ rarity = "common" }: Graded): Style => RARITY_STYLES[rarity];

/** A figure that differs from the one in `before` stands out. */
function figuresOf(card: CardSpec, before: CardSpec): Pick<Offering, "cost" | "damage" | "life"> {
  const style = (value: "damage" | "life"): Style => (card[value] === before[value] ? "strong" : "ready");
  const cost: Line = [[`◆${card.cost}`, card.cost === before.cost ? "water" : "ready"]];
  if (card.kind !== "creature") return { ...NO_FIGURES, cost };
  return {
    cost,
    damage: [[`▲${card.damage}`, style("damage")]],
    life: [
      ["♥", "bad"],
      [String(card.life), style("life")],
    ],
  };
}

/** `text`, with the words that `before` lacks standing out. */
function changedWords(text: string, before: string): Line {
  const old = before.split(" ");
  return text.split(" ").map((word) => {
    const at = old.indexOf(word);
    if (at !== -1) old.splice(at, 1);
    return [`${word} `, at === -1 ? "ready" : "plain"];
  });
}

/** "+1 damage, +1 life. " */
function gainsLine(words: Words, card: CardSpec, before: CardSpec): Line {
  const gains = (["cost", "damage", "life"] as const).flatMap((value) => {
    const by = card[value] - before[value];
    return by === 0 ? [] : [message(`offer-change-${value}`, { change: by > 0 ? `+${by}` : by })];
  });
  return gains.length > 0 ? [[`${words.say("offer-changes", { changes: list(gains, "commas") })} `, "ready"]] : [];
}

/** `gear` gives the values that a card has in a duel. Given the card that it improves on, it shows what is new. */
function specOffering(words: Words, view: RunView, gear: typeof geared, card: RunCard, before?: CardSpec): Offering {
  const textOf = (spec: CardSpec): string => words.tell(cardText(spec, rulesOf(view)));
  const briefOf = (spec: CardSpec): string =>
    words.list(
      [
        ...spec.traits.map((name) => message("offer-trait", { trait: traitName(name) })),
        textOf({ ...spec, traits: [] }),
      ],
      "sentences",
    );
  const gains = before ? gainsLine(words, gear(view, card), gear(view, before)) : [];
  const grade = gradeOf(card);
  const kind = grade ? words.say(`held-rarity-${grade}`) : card.kind === "spell" ? words.say("offer-spell") : "";
  return {
    id: plainName(card),
    name: card.charm ? `${words.name(card.name)} ${CHARM_MARK}` : words.name(card.name),
    kind,
    briefKind: kind,
    style: styleOf(card),
    art: cardArt(card),
    text: [...gains, ...changedWords(textOf(card), textOf(before ?? card))],
    brief: [...gains, ...changedWords(briefOf(card), briefOf(before ?? card))],
    ...figuresOf(gear(view, card), before ? gear(view, before) : card),
  };
}

export function cardOffering(words: Words, view: RunView, card: RunCard, before?: CardSpec): Offering {
  return specOffering(words, view, geared, card, before);
}

export function weaponOffering(words: Words, view: RunView, form: CardSpec, before?: CardSpec): Offering {
  const kind = words.say("offer-weapon");
  return { ...specOffering(words, view, gearedWeapon, form, before), kind, briefKind: kind };
}

export function prizeOffering(words: Words, view: RunView, { prize, available }: Choice): Offering {
  const text = words.tell(prizeText(view, prize));
  const plain: Offering = {
    ...NO_FIGURES,
    name: words.tell(namedPrize(prize)),
    id: "",
    kind: "",
    briefKind: "",
    style: "faint",
    art: null,
    text: [text],
    brief: [text],
  };
  const sold = [words.say("offer-sold")];
  if (!available) return { ...plain, name: "", text: sold, brief: sold };
  switch (prize.kind) {
    case "card":
      return cardOffering(words, view, prize.card);
    case "weapon":
      return { ...weaponOffering(words, view, prize.weapon.base), text: [text], brief: [text] };
    case "accessory": {
      const { accessory } = prize;
      return {
        ...plain,
        id: accessory.name,
        kind: words.tell(gearKind(view, accessory)),
        briefKind: words.tell(gearKind(view, {})),
        style: styleOf(accessory),
        art: thingArt(accessory.name),
      };
    }
    case "flotsam":
    case "charm": {
      const thing = thingOf(prize);
      return {
        ...plain,
        id: thing.name,
        kind: words.tell(keepsakeKind(prize)),
        briefKind: words.say(`keepsake-kind-${prize.kind}`),
        style: styleOf(thing),
        art: thingArt(thing.name),
      };
    }
    default:
      return { ...plain, id: PICTURES[prize.kind], art: thingArt(PICTURES[prize.kind]) };
  }
}

/** Without the space that flowing leaves at its end, which would put it off centre. */
function trimmed(line: Line): Line {
  const last = line.at(-1);
  return last === undefined || typeof last === "string" ? line : line.with(-1, [last[0].trimEnd(), last[1]]);
}

const textColumns = (width: number): number => width - (width >= 22 ? 4 : 2);

/** The rows that offerings of one size can all spare for a picture, as text comes first. */
export function pictureRows(offerings: readonly Offering[], { width, height }: Omit<Area, "x" | "y">): number {
  const spare = height - FRAME_ROWS - Math.max(...offerings.map(({ brief }) => flow(brief, textColumns(width)).length));
  if (spare >= 2 * PICTURE_ROWS && width >= 26) return 2 * PICTURE_ROWS;
  return spare < PICTURE_ROWS ? 0 : Math.min(spare, PICTURE_ROWS + 1);
}

export interface Showing {
  readonly pictureRows: number;
  readonly chosen: boolean;
  /** One that cannot be had is dimmed, and loses its double border. */
  readonly open: boolean;
}

/** Returns the rows that it took. */
function drawIllustration(canvas: Canvas, area: Area, content: Content, { id, art }: Offering): number {
  if (!art || area.height === 0) return 0;
  drawPicture(canvas, area, art);
  if (showsPictures(canvas)) return area.height;
  const rows = content.pictures.ascii(id)?.large ?? [];
  const top = area.y + ((area.height - rows.length) >> 1);
  for (const [i, row] of rows.entries()) canvas.writeCentred(area, top + i, [[row, "sand"]]);
  return rows.length > 0 ? area.height : 0;
}

export function drawOffering(canvas: Canvas, area: Area, content: Content, offering: Offering, showing: Showing): void {
  const { name, style, text, brief, cost, damage, life } = offering;
  const { chosen, open } = showing;
  canvas.clear(area, chosen ? canvas.palette.raised : canvas.palette.panel);
  const inside = drawBox(canvas, area, open ? style : "edge", open ? "double" : "light");
  const [right, bottom] = [inside.x + inside.width, inside.y + inside.height];
  const picture = { ...inside, y: inside.y + 1, height: showing.pictureRows };
  const top = picture.y + drawIllustration(canvas, picture, content, offering);
  if (!open) canvas.tint(picture, canvas.palette.panel, 0.55);

  const whole = flow(text, textColumns(area.width));
  const lines = whole.length <= bottom - top ? whole : flow(brief, textColumns(area.width));
  const shown =
    lines.length > bottom - top ? [...lines.slice(0, bottom - top - 1), [canvas.words.say("offer-more")]] : lines;
  const first = top + ((bottom - top - shown.length) >> 1);
  for (const [i, line] of shown.entries()) canvas.writeCentred(inside, first + i, trimmed(line));
  canvas.write(inside.x, area.y, cost);
  canvas.write(inside.x, bottom, damage);
  canvas.writeRight(right, bottom, life);
  const room = inside.width - (life.length > 0 ? 5 : 0);
  const kind = lineWidth([offering.kind]) <= room ? offering.kind : offering.briefKind;
  if (kind)
    canvas.writeCentred(inside, bottom, [[lineWidth([kind]) + 2 <= room ? ` ${kind} ` : clipped(kind, room), style]]);
  if (chosen) {
    canvas.fill({ ...inside, height: 1 }, " ", "chosen");
    canvas.put(area.x, inside.y, "▶", "accent");
    canvas.put(right, inside.y, "◀", "accent");
  }
  canvas.writeCentred(inside, inside.y, [[clipped(name, inside.width), chosen ? "chosen" : "strong"]]);
}
