import type { CardBalance } from "../../../ai/simulator/balance.ts";
import { message, named, type Value } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { FEWEST_CARDS } from "../../../content/deck.ts";
import type { CardSpec } from "../../../duel/card.ts";
import { Canvas, clipped, type Frame, type Line, lineWidth, plainText } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { points } from "../../text/reports/deck-report.ts";
import { briefText } from "../../text/words/brief.ts";
import { rulesName } from "../../text/words/terms.ts";
import { drawMore, drawPanel, panelColour } from "../boxes.ts";
import { cardFace, drawFace } from "../card-face.ts";
import { flow } from "../flow.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import type { TextEntry } from "../text-entry.ts";
import { cardDetail, drawCard, writeParagraphs } from "./card-detail.ts";
import { drawCurve, drawVerdicts, drawWins, isTelling, VERDICTS, type WinsState } from "./charts.ts";
import type { DeckDraft } from "./deck-draft.ts";
import type { BuilderLayout, CardGrid, Pane } from "./layout.ts";
import { DEAREST, type Query } from "./library.ts";

export interface Shelf {
  readonly cards: readonly CardSpec[];
  readonly cursor: number;
  /** The first row in view. */
  readonly top: number;
}

export interface BuilderState extends WinsState {
  readonly content: Content;
  readonly draft: DeckDraft;
  readonly shelves: Readonly<Record<Pane, Shelf>>;
  readonly pane: Pane;
  readonly query: Query;
  /** Set while the search is being typed. */
  readonly search: TextEntry | null;
  /** What came of the last key. */
  readonly message: Value | null;
}

const CARD_KEYS: readonly KeyHint[] = [
  ["Enter", message("builder-key-add")],
  ["Del", message("builder-key-remove")],
  ["Tab", message("builder-key-pane")],
  ["/", message("builder-key-search")],
  ["F", message("builder-key-filter")],
  ["N", message("builder-key-new")],
  ["E", message("builder-key-edit")],
];
const DECK_KEYS: readonly KeyHint[] = [
  ["U", message("builder-key-undo")],
  ["Y", message("builder-key-redo")],
  ["R", message("builder-key-rules")],
  ["I", message("builder-key-report")],
  ["T", message("builder-key-try")],
  ["S", message("builder-key-save")],
  ["?", message("does-help")],
  ["Esc", message("builder-key-leave")],
];
const SEARCH_KEYS: readonly KeyHint[] = [
  ["↑↓", message("does-choose")],
  ["Enter", message("builder-key-done")],
  ["Esc", message("does-clear")],
];
const FACE_COLUMNS = 14;

function balanceOf({ findings }: BuilderState, { name }: CardSpec): CardBalance | undefined {
  return findings?.cards.find((card) => card.name === name);
}

function noteOn(words: Words, sight: BuilderState, pane: Pane, card: CardSpec): Line {
  const copies = sight.draft.copiesOf(card);
  if (pane === "library") return copies > 0 ? [[`${copies}×`, "treasure"]] : [];
  const verdict = balanceOf(sight, card)?.verdict;
  return verdict
    ? [[words.say(`builder-mark-${VERDICTS[verdict]}`), verdict === "too strong" ? "ready" : "alarm"]]
    : [];
}

function drawLine(
  canvas: Canvas,
  area: Area,
  sight: BuilderState,
  pane: Pane,
  card: CardSpec,
  isChosen: boolean,
): void {
  const note = noteOn(canvas.words, sight, pane, card);
  const values: Line = [
    card.kind === "spell"
      ? [canvas.words.say("builder-kind-spell"), "magic"]
      : [`${card.damage}/${card.life}`.padEnd(5), "plain"],
  ];
  const head: Line = [
    isChosen ? "▸" : " ",
    pane === "deck" ? [`${sight.draft.copiesOf(card)}×`.padEnd(3), "treasure"] : "",
    [`◆${card.cost} `, "water"],
  ];
  // A long name takes the place of the values, which the card's detail shows too.
  const room = area.width - lineWidth(head) - (note.length > 0 ? lineWidth(note) + 2 : 0);
  const name = clipped(canvas.words.name(card.name), room);
  const columns = Math.max(width(name) + 1, 11 - String(card.cost).length);
  const spare = room - columns - lineWidth(values) - 4;
  const tags: Line =
    area.width >= 36 && spare > 4 ? [[` ${clipped(briefText(canvas.words, card), spare)}`, "faint"]] : [];
  const hasValues = (pane === "library" || note.length === 0) && columns + lineWidth(values) <= room;
  const line: Line = [
    ...head,
    [fit(name, columns), sight.draft.own.includes(card) ? "accent" : "strong"],
    ...(hasValues ? [...values, ...tags] : []),
  ];
  const shown = (spans: Line): Line => (isChosen ? [[plainText(spans), "chosen"]] : spans);
  if (isChosen) canvas.fill(area, " ", "chosen");
  canvas.write(area.x, area.y, shown(line), area.width);
  canvas.writeRight(area.x + area.width - 1, area.y, shown(note));
  if (isChosen) canvas.focus(area.x, area.y);
}

function drawTile(canvas: Canvas, area: Area, sight: BuilderState, card: CardSpec, cursor: boolean): void {
  const face = cardFace(canvas.words, sight.content, card, area, card, sight.rules);
  const note = noteOn(canvas.words, sight, "library", card);
  const emphasis = { marked: note.length > 0, cursor, style: note.length > 0 ? "treasure" : "edge" } as const;
  drawFace(canvas, area, { ...face, top: [face.top[0], [], note] }, emphasis);
}

function drawShelf(
  canvas: Canvas,
  panel: Area,
  { area, cell, columns, rows }: CardGrid,
  sight: BuilderState,
  pane: Pane,
): void {
  const { cards, cursor, top } = sight.shelves[pane];
  const first = top * columns;
  const shown = cards.slice(first, first + rows * columns);
  drawMore(canvas, panel, first, cards.length - first - shown.length);
  // The marks turn the page of the pane that has the keys, so pressing in a pane gives it those.
  canvas.region(panel, {
    press: `${pane}:${cursor}`,
    wheelUp: [`${pane}:${cursor}`, "up"],
    wheelDown: [`${pane}:${cursor}`, "down"],
  });
  for (const [i, card] of shown.entries()) {
    const place = {
      x: area.x + (i % columns) * cell.width,
      y: area.y + Math.floor(i / columns) * cell.height,
      ...cell,
    };
    const isChosen = pane === sight.pane && first + i === cursor;
    if (cell.height === 1) drawLine(canvas, place, sight, pane, card, isChosen);
    else drawTile(canvas, place, sight, card, isChosen);
    const key = `${pane}:${first + i}`;
    // A click moves a copy to the other pane, and a right click brings one back.
    const [click, rightClick] = pane === "library" ? ["+", "delete"] : ["delete", "+"];
    canvas.region(place, {
      point: key,
      press: key,
      click: [key, click!],
      rightClick: [key, rightClick!],
      repeats: true,
    });
  }
  if (cards.length > 0) return;
  const why = canvas.words.say(pane === "deck" ? "builder-empty-deck" : "builder-no-match");
  canvas.writeLines({ ...area, x: area.x + 1 }, flow([[why, "faint"]], area.width - 2));
}

function drawQuery(canvas: Canvas, { x, y, width }: Area, { query: { text, cost }, search }: BuilderState): void {
  const costs: Line = cost === null ? [] : [[`◆${cost}${cost === DEAREST ? "+" : ""}`, "treasure"]];
  const room = width - 3 - lineWidth(costs);
  canvas.write(x, y, [
    ["/ ", "accent"],
    ...(search?.line(room) ??
      ([text === "" ? [canvas.words.say("builder-search"), "faint"] : clipped(text, room)] as Line)),
  ]);
  canvas.writeRight(x + width, y, costs);
  if (!search) canvas.region({ x, y, width, height: 1 }, { click: "/" });
}

function effectLine(words: Words, balance: CardBalance): Line[] {
  const { effect, verdict } = balance;
  if (!effect || !isTelling(balance)) return [];
  const figures = {
    points: points(words, effect.value),
    low: points(words, effect.low),
    high: points(words, effect.high),
  };
  if (!verdict) return [[[words.say("builder-effect", figures), "magic"]]];
  return [[[words.say(`builder-effect-${VERDICTS[verdict]}`, figures), verdict === "too weak" ? "bad" : "good"]]];
}

function drawDetail(canvas: Canvas, area: Area, sight: BuilderState): void {
  const { cards, cursor } = sight.shelves[sight.pane];
  const card = cards[cursor];
  if (!card) return void drawPanel(canvas, area, "");
  const columns = area.height > 8 ? FACE_COLUMNS + 4 : FACE_COLUMNS;
  drawCard(canvas, { ...area, width: columns }, sight.content, card, sight.rules);
  const title = sight.draft.own.includes(card)
    ? message("builder-own-card", { card: named(card.name) })
    : named(card.name);
  const inside = drawPanel(canvas, { ...area, x: area.x + columns, width: area.width - columns }, title);
  const balance = balanceOf(sight, card);
  writeParagraphs(
    canvas,
    inside,
    cardDetail(canvas.words, card, sight.rules, balance ? effectLine(canvas.words, balance) : []),
  );
}

function drawTitle(canvas: Canvas, { draft, rules }: BuilderState): void {
  const { words } = canvas;
  const spells = draft.cards.filter(({ kind }) => kind === "spell").length;
  const facts: Line = [
    [`${words.say("builder-contents", { creatures: draft.cards.length - spells, spells })}  `, "faint"],
    [words.tell(rulesName(rules)), "water"],
  ];
  const heading = `${words.say("builder-heading")} `;
  const state = draft.changed ? ` ${words.say("builder-unsaved")}` : "";
  const title = clipped(draft.title, canvas.width - lineWidth([heading, state, ...facts]) - 5);
  canvas.clear({ ...canvas.area, height: 1 }, panelColour(canvas));
  canvas.write(1, 0, [
    [heading, "accent"],
    [title, "strong"],
    [state, "treasure"],
  ]);
  canvas.writeRight(canvas.width - 1, 0, facts);
}

function deckTitle({ draft, findings }: BuilderState): Value {
  const cards = draft.cards.length;
  const size = cards < FEWEST_CARDS ? message("builder-short-size", { cards, fewest: FEWEST_CARDS }) : cards;
  const marked = findings?.cards.filter(({ verdict }) => verdict !== null).length ?? 0;
  return marked > 0 ? message("builder-deck-marked", { size, marked }) : message("builder-deck", { size });
}

export function drawBuilder(sight: BuilderState, layout: BuilderLayout, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const { words } = canvas;
  const { draft, query, search } = sight;
  const edge = (pane: Pane): "accent" | "edge" => (pane === sight.pane ? "accent" : "edge");
  drawTitle(canvas, sight);
  drawDetail(canvas, layout.detail, sight);
  const inside = drawPanel(canvas, layout.library, query.filter.label, edge("library"));
  canvas.region({ ...layout.library, width: width(words.tell(query.filter.label)) + 4, height: 1 }, { click: "f" });
  drawShelf(canvas, layout.library, layout.grids.library, sight, "library");
  drawQuery(canvas, inside, sight);
  drawPanel(canvas, layout.deck, deckTitle(sight), edge("deck"));
  drawShelf(canvas, layout.deck, layout.grids.deck, sight, "deck");
  drawWins(canvas, layout.wins, sight);
  drawCurve(canvas, layout.curve, draft.cards, query.cost);
  if (layout.verdicts) drawVerdicts(canvas, layout.verdicts, sight.findings);
  drawKeys(canvas, search || sight.message ? [] : CARD_KEYS, canvas.height - 2);
  canvas.write(1, canvas.height - 2, [
    [words.tell(sight.message ?? (search ? message("builder-search-advice") : "")), "treasure"],
  ]);
  drawKeys(canvas, search ? SEARCH_KEYS : DECK_KEYS);
  return canvas;
}
