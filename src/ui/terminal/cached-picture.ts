import { Canvas } from "./canvas.ts";
import type { Area } from "./geometry.ts";

/**
 * Makes a function that draws a picture into an area, over whatever is there. The picture is painted anew only when the
 * size, the theme or the `subject` changes, which must be plain data.
 */
export function cachedPicture<Subject = void>(
  paint: (picture: Canvas, subject: Subject) => void,
): (canvas: Canvas, area: Area, subject: Subject) => void {
  let kept: Canvas | undefined;
  let keptSubject: Subject | undefined;
  return (canvas, { x, y, width, height }, subject) => {
    const fits = kept?.width === width && kept.height === height && kept.theme === canvas.theme;
    if (!kept || !fits || !Bun.deepEquals(subject, keptSubject)) {
      kept = new Canvas({ width, height, theme: canvas.theme, words: canvas.words });
      keptSubject = subject;
      paint(kept, subject);
    }
    canvas.stamp(kept, x, y);
  };
}
