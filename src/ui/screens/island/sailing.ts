import { message, named } from "../../../base/message.ts";
import { Canvas, type Frame } from "../../terminal/canvas.ts";
import { ANY_KEY, drawKeys } from "../key-hints.ts";
import { sceneArt } from "../picture.ts";
import { paintVista, stand } from "./vista.ts";

/** The boat on its way to the island `title`, with `progress` from 0 to 1. */
export function drawSailing(title: string, frame: Frame, progress: number): Canvas {
  const canvas = new Canvas(frame);
  const { width, height } = canvas;
  const horizon = Math.round(height * 0.55);
  paintVista(canvas, canvas.area, { weather: "dawn", horizon, shore: height + 8 });
  stand(canvas, sceneArt("Sailing"), Math.round(width * (0.15 + 0.5 * progress)), horizon + 3, height >= 36 ? 2 : 1);
  canvas.writeCentred(canvas.area, height - 5, [
    [canvas.words.say("crossing-sailing", { island: named(title) }), "strong"],
  ]);
  drawKeys(canvas, [[ANY_KEY, message("does-skip")]]);
  return canvas;
}
