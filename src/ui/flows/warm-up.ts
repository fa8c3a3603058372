// The first of any kind of frame costs several times what later ones do, so that work is done while the player reads.

import { ALBUM_NAMES } from "../../content/pictures.ts";
import type { App } from "../app.ts";
import { OPEN_SEA, paintTerrain } from "../screens/island/terrain.ts";
import { paintVista } from "../screens/island/vista.ts";
import { drawSeascape } from "../screens/seascape.ts";
import { Canvas } from "../terminal/canvas.ts";

/** Milliseconds between two steps, in which keys are answered. */
const PAUSE = 25;
const LAND = { ...OPEN_SEA, height: 1 };

/** Reads the content and the pictures, and runs the painters on a canvas that nobody sees, until the JIT knows them. */
export async function warmUp({ content, terminal }: App): Promise<void> {
  Bun.unsafe.setJITPolicy(1);
  const unseen = (): Canvas => new Canvas(terminal.frame);
  const patch = { x: 0, y: 0, width: 80, height: 24 };
  const tiles = { left: 0, top: 0, pitch: { width: 10, height: 4 } };
  const steps = [
    () => content.catalogue,
    () => content.voyage,
    () => content.achievements,
    ...ALBUM_NAMES.map((name) => () => content.pictures.album(name)),
    () => drawSeascape(unseen()),
    () => paintVista(unseen(), patch, { weather: "day", horizon: 4, shore: 9 }),
    () => paintTerrain(unseen(), patch, tiles, (column, row) => ((column + row) % 4 < 2 ? LAND : OPEN_SEA)),
  ];
  for (const step of steps) {
    await Bun.sleep(PAUSE);
    step();
  }
}
