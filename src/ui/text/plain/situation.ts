// Where a game stands, as lines that a script or a screen reader can follow.

import { count, listed } from "../../../base/text.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, DIRECTIONS, neighbour, rowOf, type Tile } from "../../../island/grid.ts";
import { prizeName } from "../../../island/prizes.ts";
import { type RunView, runView } from "../../../island/view.ts";
import { cardFacts, choiceFacts, GLYPHS, gearFacts, scoreRows, sinking, siteName } from "../words/describe.ts";
import { duelLines, pileLines } from "./duel-lines.ts";

function placeOf({ tide }: RunView, tile: Tile): string {
  return `${columnOf(tide.grid, tile) + 1} ${rowOf(tide.grid, tile) + 1}`;
}

export function mapLines(view: RunView): string[] {
  const { tide, steps, sites } = view;
  const { width, height, land } = tide.grid;
  const cell = (tile: Tile): string => {
    if (tile === view.tile) return GLYPHS.you;
    if (!tide.stands(tile, steps)) return land[tile] && !isOnIsland(tide.chart, tile) ? "#" : "~";
    if (sites.has(tile)) return GLYPHS[sites.get(tile)!.kind];
    return tide.stepsLeft(tile, steps) === 1 ? "!" : ".";
  };
  const across = (label: string, cellAt: (column: number) => string): string =>
    [label, ...Array.from({ length: width }, (_, column) => cellAt(column))]
      .map((text) => text.padStart(2))
      .join(width > 9 ? " " : "");
  const legend = Object.entries(GLYPHS).map(([kind, glyph]) => `${glyph} ${kind}`);
  return [
    across("", (column) => String(column + 1)),
    ...Array.from({ length: height }, (_, row) => across(String(row + 1), (column) => cell(row * width + column))),
    legend.join(", "),
    ". land, ! sinks next, ~ water",
  ];
}

function islandLines(view: RunView): string[] {
  const { tide, tile, steps } = view;
  const ways = DIRECTIONS.filter((direction) => tide.stands(neighbour(tide.grid, tile, direction) ?? -1, steps));
  const reachable = [...view.sites.values()].flatMap((site) => {
    const away = view.routeTo(site.tile)?.length;
    return away ? [{ site, away }] : [];
  });
  return [
    `${view.life}/${view.maxLife} life, ${view.pearls} pearls, score ${view.score.total}, step ${steps}.`,
    `You are at ${placeOf(view, tile)}, which ${sinking(tide.stepsLeft(tile, steps))}. You can go ${listed(ways, "or")}.`,
    ...reachable
      .sort((a, b) => a.away - b.away)
      .map(({ site, away }) => {
        const fight = site.foe ? `, ${site.foe.life} life, ${tide.drySlots(site.tile, steps + away)} dry slots` : "";
        const when = `${count(away, "step")} away, ${sinking(tide.stepsLeft(site.tile, steps))}`;
        return `  walk ${placeOf(view, site.tile)}: ${siteName(site)}${fight}; ${when}.`;
      }),
  ];
}

export function deckLines(seat: SeatView): string[] {
  const { run } = seat;
  if (!run) return pileLines(seat);
  const view = runView(run);
  return [
    ...gearFacts(view).map(([name, text]) => `${name}: ${text}`),
    ...view.deck.map((card, i) => `  Card ${i + 1}: ${card.name}, ${cardFacts(card)}`),
    ...pileLines(seat),
  ];
}

function choiceLines(view: RunView): string[] {
  const verb = view.phase === "trader" ? "buy" : "take";
  const choices = view.choices.flatMap((choice, i) => {
    const price = choice.price === null ? "" : ` for ${choice.price} pearls`;
    return choice.available ? [`  ${verb} ${i + 1}: ${prizeName(choice.prize)}${price}. ${choiceFacts(choice)}`] : [];
  });
  if (view.phase === "offer") return ["Choose one:", ...choices, "  skip: take nothing."];
  const removal = `  remove N: take card N out of your deck for ${view.removalPrice} pearls ("deck" lists them).`;
  return [`You have ${view.pearls} pearls.`, ...choices, removal, "  leave: go on."];
}

/** What whoever is to act needs to know, or the score once an expedition is over. */
export function sceneLines(seat: SeatView): string[] {
  const { run } = seat;
  if (duelUnderway(seat)) return duelLines(seat);
  if (!run) return [];
  const view = runView(run);
  if (view.phase === "island") return islandLines(view);
  if (view.phase !== "over") return choiceLines(view);
  const rows = scoreRows(view.score).map(([label, figure]) => `${label.padEnd(24)}${figure.padStart(6)}`);
  return [...rows, `Seed: ${view.seed}`];
}

/** What an expedition opens with. */
export function introductionLines(view: RunView): string[] {
  return [`${view.title}: ${view.name} the ${view.hero}, ${view.difficulty}, seed ${view.seed}.`, ...mapLines(view)];
}
