// A figure before the sea, over a few lines of text. It waits for a key.

import { message, named, type Value } from "../../base/message.ts";
import type { SeatRun } from "../../island/view.ts";
import type { Fate } from "../../island/voyage/voyage-view.ts";
import { Canvas, type Frame, type Line } from "../terminal/canvas.ts";
import type { Style } from "../terminal/theme.ts";
import { type Entrance, epilogueOf } from "../text/words/tableaux.ts";
import { drawPanel } from "./boxes.ts";
import { flow } from "./flow.ts";
import { factLine } from "./island/status.ts";
import { paintVista, stand, type WeatherName } from "./island/vista.ts";
import { ANY_KEY, drawKeys } from "./key-hints.ts";
import { type Art, foeArt, portraitArt, showsPictures } from "./picture.ts";

interface Tableau {
  readonly weather: WeatherName;
  readonly figure: Art;
  readonly title: Value;
  readonly edge: Style;
  readonly paragraphs: readonly Line[];
  /** What a key does. */
  readonly onward: Value;
}

const WIDEST = 84;
const PORTRAIT_ROWS = 8;
/** Above a portrait. */
const SKY_ROWS = 2;

function drawTableau({ weather, figure, title, edge, paragraphs, onward }: Tableau, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const width = Math.min(WIDEST, canvas.width - 2);
  const lines = paragraphs.flatMap((line) => (line.length > 0 ? flow(line, width - 6) : [line]));
  const margin = canvas.height - lines.length >= PORTRAIT_ROWS + SKY_ROWS + 5 ? 1 : 0;
  const height = Math.min(lines.length + 2 + 2 * margin, canvas.height - 1);
  const spare = canvas.height - 1 - height;
  const scale = Math.max(1, Math.min(3, Math.floor((spare - SKY_ROWS) / PORTRAIT_ROWS)));
  const isPictured = showsPictures(canvas) && spare >= PORTRAIT_ROWS;
  const y = isPictured ? Math.min(spare, scale * (PORTRAIT_ROWS + 2 * SKY_ROWS)) : spare >> 1;
  if (isPictured) {
    const sea = { ...canvas.area, height: canvas.height - 1 };
    paintVista(canvas, sea, { weather, horizon: Math.ceil(y * 0.6), shore: canvas.height + 4, sunAt: 0.78 });
    stand(canvas, figure, canvas.width >> 1, y, scale);
  }
  const inside = drawPanel(canvas, { x: (canvas.width - width) >> 1, y, width, height }, title, edge);
  canvas.writeLines({ ...inside, x: inside.x + 1, y: inside.y + margin }, lines);
  drawKeys(canvas, [[ANY_KEY, onward]]);
  return canvas;
}

export function drawEntrance({ warden, ground, greeting, facts }: Entrance, frame: Frame): Canvas {
  const { words } = frame;
  const said: Line[] = greeting === "" ? [] : [[[words.say("entrance-greeting", { greeting }), "treasure"]], []];
  const paragraphs = [...said, ...facts.map((fact) => factLine(words, fact, "magic"))];
  const title = message("entrance-title", { warden: named(warden.name), life: warden.life, ground });
  const onward = message("entrance-fight");
  return drawTableau({ weather: "dusk", figure: foeArt(warden), title, edge: "alarm", paragraphs, onward }, frame);
}

const WEATHERS: Readonly<Record<Fate, WeatherName>> = { home: "dawn", fallen: "night", stilled: "day" };

/** Of a run that has an epilogue. */
export function drawEpilogue(run: SeatRun, frame: Frame): Canvas {
  const fate = run.ending!.fate!;
  const [story, ...notes] = epilogueOf(run).map((paragraph) => frame.words.tell(paragraph));
  const tableau: Tableau = {
    weather: WEATHERS[fate],
    figure: portraitArt(run.hero),
    title: message(`epilogue-${fate}`, { hero: named(run.hero) }),
    edge: "accent",
    paragraphs: [[story!], ...notes.flatMap((note): Line[] => [[], [[note, "faint"]]])],
    onward: message("does-go-on"),
  };
  return drawTableau(tableau, frame);
}
