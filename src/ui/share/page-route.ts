// Each island of a run as a chart, with the way that was walked and the duels on it.

import { message, named } from "../../base/message.ts";
import { columnOf, gridOf, neighbours, rowOf, type Tile } from "../../island/grid.ts";
import type { SiteView } from "../../island/view.ts";
import { markArt, pictureOf } from "../screens/picture.ts";
import { namedSite } from "../text/words/site-text.ts";
import type { Exhibit } from "./exhibit.ts";
import { html, type Markup } from "./markup.ts";
import { pixelPaths } from "./pixels.ts";
import type { Leg } from "./trail.ts";

/** In the pixels of a site's picture. */
const TILE = 10;

function chartSvg(exhibit: Exhibit, { island, chart, path, sites, met, duels }: Leg): Markup {
  const { words, end } = exhibit;
  const grid = gridOf(chart.rows);
  const x = (tile: Tile): number => TILE * columnOf(grid, tile);
  const y = (tile: Tile): number => TILE * rowOf(grid, tile);
  const land = [...grid.land.keys()].filter((tile) => grid.land[tile]);
  // A line between the middles of neighbours, stroked ever thinner, gives a rounded coast in bands.
  const links = land.flatMap((tile) =>
    [tile, ...neighbours(grid, tile).filter((next) => next > tile && grid.land[next])].map(
      (next) => `M${x(tile)} ${y(tile)}L${x(next)} ${y(next)}`,
    ),
  );
  const inland = land
    .filter((tile) => columnOf(grid, tile) < grid.width - 1)
    .filter((tile) => [1, grid.width, grid.width + 1].every((offset) => grid.land[tile + offset]))
    .map((tile) => `M${x(tile)} ${y(tile)}h${TILE}v${TILE}h-${TILE}z`);
  const ground = [...links, ...inland].join("");
  const mark = (site: SiteView): Markup => {
    const picture = pictureOf(exhibit, markArt(site.foe?.name ?? site.kind, false, site.kind));
    const place = `translate(${x(site.tile) - picture.width / 2} ${y(site.tile) - picture.height / 2})`;
    const opacity = met.has(site.tile) ? 1 : 0.4;
    return html`<g transform="${place}" opacity="${opacity}"><title>${words.tell(namedSite(site))}</title>${pixelPaths(picture)}</g>`;
  };
  const badge = ([index, tile]: [number, Tile]): Markup =>
    html`<g class="badge ${end.run!.duels[index]?.won === false && "lost"}" transform="translate(${x(tile) + 3.8} ${y(tile) - 3.8})"><circle r="2.3"/><text y="1">${index + 1}</text></g>`;
  const [xs, ys] = [land.map(x), land.map(y)];
  const [left, top] = [Math.min(...xs) - TILE, Math.min(...ys) - TILE];
  const box = [left, top, Math.max(...xs) + TILE - left, Math.max(...ys) + TILE - top].join(" ");
  return html`<svg class="chart" viewBox="${box}" role="img" aria-label="${words.say("page-chart", { island: named(island) })}">
    ${["shallows", "surf", "sand", "grass"].map((band) => html`<path class="${band}" d="${ground}"/>`)}
    <polyline class="way" points="${path.map((tile) => `${x(tile)},${y(tile)}`).join(" ")}"/>
    <circle class="landing" cx="${x(path[0]!)}" cy="${y(path[0]!)}" r="1.8"/>
    ${[...sites.values()].map(mark)}${[...duels].map(badge)}
  </svg>`;
}

function legFigure(exhibit: Exhibit, leg: Leg, index: number): Markup {
  const { words, end } = exhibit;
  const duels = end.run!.duels.flatMap(({ foe, rank, won, lifeLost, leg: on }, i) => {
    if (on !== index) return [];
    const outcome = won ? message("page-duel-won", { wounds: Math.max(0, lifeLost) }) : message("page-duel-lost");
    return html`<li class="${!won && "lost"}"><b class="number">${i + 1}</b>
      <span>${words.name(foe)} ${rank !== "foe" && html`<small>${words.say(`page-${rank}`)}</small>`}</span>
      <span class="outcome">${words.tell(outcome)}</span></li>`;
  });
  return html`<article class="leg">${chartSvg(exhibit, leg)}<div><h3>${words.name(leg.island)}</h3><ol>${duels}</ol></div></article>`;
}

export function routeSection(exhibit: Exhibit, legs: readonly Leg[]): Markup {
  const { words } = exhibit;
  return html`<section><h2>${words.say("page-route")}</h2><p class="note">${words.say("page-route-note")}</p>
    ${legs.map((leg, i) => legFigure(exhibit, leg, i))}</section>`;
}
