// The game's pixel pictures as SVG.

import type { Picture } from "../../content/picture-notation.ts";
import { html, type Markup } from "./markup.ts";

/** One path for each colour, with a unit to a pixel. */
export function pixelPaths({ width, pixels }: Picture): Markup {
  const runs = pixels.flatMap((colour, at) => {
    const x = at % width;
    if (colour === null || (x > 0 && pixels[at - 1] === colour)) return [];
    let length = 1;
    while (x + length < width && pixels[at + length] === colour) length++;
    return { colour, outline: `M${x} ${(at - x) / width}h${length}v1h-${length}z` };
  });
  const paths = Array.from(
    Map.groupBy(runs, ({ colour }) => colour),
    ([colour, same]) => {
      const fill = `#${colour.toString(16).padStart(6, "0")}`;
      return html`<path fill="${fill}" d="${same.map(({ outline }) => outline).join("")}"/>`;
    },
  );
  return html`<g shape-rendering="crispEdges">${paths}</g>`;
}

export function pictureSvg(picture: Picture): Markup {
  return html`<svg class="picture" viewBox="0 0 ${picture.width} ${picture.height}" aria-hidden="true">${pixelPaths(picture)}</svg>`;
}
