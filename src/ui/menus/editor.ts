import { englishFault } from "../../base/result.ts";
import type { Grid } from "../../island/grid.ts";
import { listMaps } from "../../store/maps.ts";
import type { App } from "../app.ts";
import { Editor } from "../flows/editor/editor.ts";
import { Draft, openWater } from "../screens/editor/map-draft.ts";
import { tryMap } from "./expedition.ts";
import { choose, tell } from "./prompts.ts";

const TITLE = "Map editor";
/** The size of a built-in stage, and all in view on the smallest screen. */
const NEW_MAP = openWater(9, 8);

const sizeText = ({ width, height }: Grid): string => `${width} by ${height}`;

async function ownDraft(app: App): Promise<Draft | null> {
  for (let initial: string | undefined; ; ) {
    const maps = listMaps(app.tree);
    if (maps.length === 0) return null;
    const options = maps.map(({ name, path, grid }) =>
      grid.ok
        ? { value: path, label: name, hint: sizeText(grid.value) }
        : { value: path, label: `${name} (unreadable: ${grid.error[0]!.message})` },
    );
    const path = await choose(app, { title: TITLE, message: "Which map?", options, initial });
    const map = maps.find((listed) => listed.path === path);
    if (!map) return null;
    if (map.grid.ok) return new Draft(map.grid.value, map.name);
    await tell(app, TITLE, [
      "This map cannot be opened until its file is mended.",
      "",
      ...map.grid.error.map(englishFault),
    ]);
    initial = map.path;
  }
}

async function stageDraft(app: App): Promise<Draft | null> {
  const options = app.content.catalogue.stages.map(({ title, grid }) => ({
    value: grid,
    label: title,
    hint: sizeText(grid),
  }));
  const grid = await choose(app, { title: TITLE, message: "Copy which stage?", options });
  return grid && new Draft(grid, null);
}

const blankDraft = async (): Promise<Draft> => new Draft(NEW_MAP, null);

export async function editorMenu(app: App): Promise<void> {
  let start: ((app: App) => Promise<Draft | null>) | null | undefined;
  for (;;) {
    const none = listMaps(app.tree).length === 0;
    start = await choose(app, {
      title: TITLE,
      above: ["Draw an island, and the game fills it with foes and treasure. Your maps keep their own high scores."],
      message: "Start from what?",
      options: [
        { value: blankDraft, label: "New map", hint: "draw one, or generate one" },
        { value: ownDraft, label: "Open a map of yours", disabled: none, hint: none ? "none saved yet" : undefined },
        { value: stageDraft, label: "Copy a stage" },
      ],
      initial: start ?? undefined,
    });
    if (!start) return;
    const draft = await start(app);
    if (draft) await new Editor(app, draft, (name, grid) => tryMap(app, name, grid)).run();
  }
}
