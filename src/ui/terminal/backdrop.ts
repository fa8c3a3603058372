import { Canvas } from "./canvas.ts";
import type { Area } from "./geometry.ts";

/** Makes a function that draws a still picture into an area, painting it anew only when the size or the theme changes. */
export function backdrop(paint: (picture: Canvas) => void): (canvas: Canvas, area: Area) => void {
  let kept: Canvas | undefined;
  return (canvas, { x, y, width, height }) => {
    if (kept?.width !== width || kept.height !== height || kept.theme !== canvas.theme) {
      kept = new Canvas({ width, height, theme: canvas.theme });
      paint(kept);
    }
    canvas.stamp(kept, x, y);
  };
}
