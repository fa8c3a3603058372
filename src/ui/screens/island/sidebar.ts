// What the island screen says about the tile under the cursor and about the tide.

import { capitalised, count } from "../../../base/text.ts";
import { SLOTS } from "../../../duel/state.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import type { RunView } from "../../../island/view.ts";
import type { Area, Canvas, Line } from "../../terminal/canvas.ts";
import type { Style } from "../../terminal/theme.ts";
import { GLYPHS, PLACES, sinking, siteName } from "../../text/describe.ts";
import { drawPanel, flow } from "../frame.ts";

export const SITE_STYLES: Record<keyof typeof GLYPHS, Style> = {
  you: "chosen",
  foe: "bad",
  elite: "alarm",
  warden: "alarm",
  chest: "treasure",
  camp: "ready",
  shrine: "magic",
  trader: "accent",
};

/** The rows of the lower panel: its borders, two of tide and four of legend. */
const TIDE_ROWS = 8;

/** Steps until the next tile sinks, or Infinity. */
export function nextSinking({ tide, steps }: RunView): number {
  return tide.chart.sinksAt.reduce(
    (least, at) => (at > steps ? Math.min(least, at - steps) : least),
    Number.POSITIVE_INFINITY,
  );
}

function tileLines(view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  const { tide, steps, sites } = view;
  if (!tide.stands(tile, steps)) {
    return [
      [
        isOnIsland(tide.chart, tile)
          ? "The sea has taken it."
          : tide.grid.land[tile]
            ? "Land out of reach."
            : "Open water.",
      ],
    ];
  }
  const site = sites.get(tile);
  const left = tide.stepsLeft(tile, steps);
  const dry = tide.drySlots(tile, steps + (route?.length ?? 0));
  const stop = route?.find((on) => on !== tile && view.interrupts(on));
  const way: Line =
    tile === view.tile
      ? ["You are here."]
      : route
        ? [`${count(route.length, "step")} away.`]
        : [["The tide comes first.", "alarm"]];
  const heading: Line[] = site
    ? [[[site.foe?.name ?? siteName(site), SITE_STYLES[site.kind]], site.foe ? ` ♥${site.foe.life}` : ""]]
    : [];
  const about = site && (site.foe?.about ?? PLACES[site.kind as keyof typeof PLACES]);
  return [
    ...heading,
    way,
    [[`${capitalised(sinking(left))}.`, left <= 2 ? "alarm" : "plain"]],
    ...(site && !site.foe
      ? []
      : [[["■".repeat(dry), "sand"], ["≈".repeat(SLOTS - dry), "water"], ` ${dry} dry slots`] satisfies Line]),
    ...(stop === undefined ? [] : [[[`First: ${siteName(sites.get(stop)!)}.`, "strong"]] satisfies Line]),
    ...(about ? [[[about, "faint"]] satisfies Line] : []),
  ];
}

function tideLines(view: RunView): Line[] {
  const next = nextSinking(view);
  const last = Math.max(...view.tide.chart.sinksAt) - view.steps;
  const key = Object.entries(GLYPHS).map(
    ([kind, glyph]): Line => [
      [glyph, SITE_STYLES[kind as keyof typeof GLYPHS]],
      [` ${kind}`.padEnd(10), "faint"],
    ],
  );
  return [
    last > 0 ? [[`Next sinks in ${next}.`, next === 1 ? "alarm" : "plain"]] : ["Only the warden is left."],
    last > 0 ? [`All gone in ${last}.`] : [],
    ...[0, 2, 4, 6].map((i) => [...key[i]!, ...key[i + 1]!]),
  ];
}

export function drawSidebar(
  canvas: Canvas,
  area: Area,
  view: RunView,
  tile: Tile,
  route: readonly Tile[] | null,
): void {
  const { grid } = view.tide;
  const upper = { ...area, height: Math.min(16, area.height - TIDE_ROWS) };
  const inside = drawPanel(canvas, upper, `Tile ${columnOf(grid, tile) + 1} ${rowOf(grid, tile) + 1}`);
  canvas.writeLines(
    inside,
    tileLines(view, tile, route).flatMap((line) => flow(line, inside.width)),
  );
  const lower = { ...area, y: area.y + upper.height, height: TIDE_ROWS };
  canvas.writeLines(drawPanel(canvas, lower, `Tide: step ${view.steps}`), tideLines(view));
}
