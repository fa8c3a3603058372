import { message, type Value } from "../../../base/message.ts";
import { freshSeed, Random } from "../../../base/random.ts";
import { quoted } from "../../../base/text.ts";
import { type Grid, LARGEST_SIDE, type Tile } from "../../../island/grid.ts";
import { randomIsland } from "../../../island/random-island.ts";
import type { App } from "../../app.ts";
import { drawEditor, type MapLayer, VIEWS } from "../../screens/editor/draw-editor.ts";
import { editorHelp } from "../../screens/editor/editor-help.ts";
import { MapAnalysis } from "../../screens/editor/map-analysis.ts";
import type { Draft, Terrain } from "../../screens/editor/map-draft.ts";
import { parseSize } from "../../screens/editor/size.ts";
import { arrowOf, type Key, numbersOf, shiftedArrowOf, shortcutOf } from "../../terminal/keys.ts";
import { CLICK } from "../../terminal/mouse.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText } from "../dialogs.ts";
import { read } from "../reading.ts";
import { editUntilLeft } from "../unsaved.ts";
import { checkPlayable, mayLeave, saveDraft } from "./map-saving.ts";

/** Of a map with a longer side, the close views show too little to start with. */
const LONGEST_CLOSE_SIDE = 16;

const EDGES: Record<Key, readonly [across: number, down: number]> = {
  home: [-LARGEST_SIDE, 0],
  end: [LARGEST_SIDE, 0],
  pageup: [0, -LARGEST_SIDE],
  pagedown: [0, LARGEST_SIDE],
};

const viewFor = ({ width, height }: Grid): MapLayer => (Math.max(width, height) > LONGEST_CLOSE_SIDE ? "far" : "tide");
const landOf = (grid: Grid): number => grid.land.filter(Boolean).length;

/** Turns keys into changes to a draft. */
export class Editor {
  private view: MapLayer;
  private message: Value | null = null;
  private analysis: MapAnalysis;
  /** What stays in view. It follows the keys but not the pointer, under which the map would slide away. */
  private focus: Tile | null = null;

  /** `tryMap` plays a map and returns when the player has had enough. */
  constructor(
    private readonly app: App,
    private readonly draft: Draft,
    private readonly tryMap: (name: string, grid: Grid) => Promise<void>,
  ) {
    this.view = viewFor(draft.grid);
    this.analysis = new MapAnalysis(draft.grid);
  }

  private readonly draw: Draw = (size) => {
    const { grid, name, changed, cursor, pen } = this.draft;
    if (this.analysis.grid !== grid) this.analysis = new MapAnalysis(grid);
    const { analysis, view, message } = this;
    return drawEditor({ name, changed, analysis, cursor, focus: this.focus ?? cursor, pen, view, message }, size);
  };

  private readonly commands: Record<Key, () => unknown> = {
    " ": () => this.draft.toggle(),
    enter: () => this.draft.toggle(),
    x: () => this.draft.paint("land"),
    "-": () => this.draft.paint("water"),
    p: () => this.takePen("land"),
    e: () => this.takePen("water"),
    f: () => this.draft.fill(),
    g: () => this.generate(),
    r: () => this.resize(),
    u: () => this.draft.undo() || this.say(message("editor-nothing-to-undo")),
    y: () => this.draft.redo() || this.say(message("editor-nothing-to-redo")),
    v: () => this.nextView(),
    t: () => this.try(),
    s: () => this.save(),
    "?": () => this.help(),
    f1: () => this.help(),
    lift: () => this.draft.liftPen(),
  };

  /** Returns when the player leaves. */
  run(): Promise<void> {
    const { app, draw, draft } = this;
    return editUntilLeft(
      app,
      draw,
      () => this.step(),
      () => mayLeave(app, draw, draft),
    );
  }

  private async step(): Promise<"stay" | "leave"> {
    const key = await this.app.terminal.present(this.draw);
    if (!numbersOf(key, "tile")) this.message = null;
    if (key !== "escape") await this.press(shortcutOf(key));
    else if (this.draft.pen) this.draft.liftPen();
    else return "leave";
    return "stay";
  }

  private async press(key: Key): Promise<void> {
    if (this.point(key)) return;
    const way = arrowOf(key) ?? EDGES[key];
    const dragged = arrowOf(shiftedArrowOf(key) ?? "");
    if (key !== "lift" && key !== CLICK) this.focus = null;
    if (way) this.draft.move(...way);
    else if (dragged) this.draft.drag(...dragged);
    else await this.commands[key]?.();
  }

  /** Follows the mouse over the map, and says whether `key` came from there. A stroke draws what its first tile was not. */
  private point(key: Key): boolean {
    const { draft } = this;
    const [tile] = numbersOf(key, "tile") ?? numbersOf(key, "brush") ?? numbersOf(key, "stroke") ?? [];
    if (tile === undefined) return false;
    this.focus ??= draft.cursor;
    if (!key.startsWith("stroke")) draft.liftPen();
    draft.moveTo(tile);
    if (key.startsWith("brush")) draft.lowerPen(draft.opposite);
    return true;
  }

  private takePen(terrain: Terrain): void {
    const wasDown = this.draft.pen === terrain;
    this.draft.liftPen();
    if (!wasDown) this.draft.lowerPen(terrain);
  }

  private help(): Promise<void> {
    return read(this.app, message("editor-title"), editorHelp(this.app.words));
  }

  private say(told: Value): void {
    this.message = told;
  }

  private nextView(): void {
    this.view = VIEWS[(VIEWS.indexOf(this.view) + 1) % VIEWS.length]!;
  }

  private generate(): void {
    const { width, height } = this.draft.grid;
    this.draft.replace(randomIsland(width, height, new Random(freshSeed())));
    this.say(message("editor-generated"));
  }

  private async resize(): Promise<void> {
    const before = this.draft.grid;
    const question = {
      title: message("editor-resize-title"),
      text: message("editor-resize", { width: before.width, height: before.height, most: LARGEST_SIDE }),
    };
    const typed = await askText(this.app, this.draw, question, "", (text) =>
      parseSize(text) ? null : message("editor-no-such-size"),
    );
    if (typed === null) return;
    const { width, height } = parseSize(typed)!;
    this.draft.resize(width, height);
    this.view = viewFor(this.draft.grid);
    const lost = landOf(before) - landOf(this.draft.grid);
    if (lost > 0) this.say(message("editor-cut-off", { tiles: lost }));
  }

  private async try(): Promise<void> {
    const { app, draw, draft } = this;
    draft.liftPen();
    if (await checkPlayable(app, draw, draft))
      await this.tryMap(draft.name ?? app.words.say("editor-trial-name"), draft.grid);
  }

  private async save(): Promise<void> {
    const { app, draw, draft } = this;
    draft.liftPen();
    if (await saveDraft(app, draw, draft)) this.say(message("editor-saved", { name: quoted(draft.name!) }));
  }
}
