import { message, named, type Value } from "../../base/message.ts";
import type { Grid } from "../../island/grid.ts";
import { listMaps } from "../../store/maps.ts";
import type { App } from "../app.ts";
import { Editor } from "../flows/editor/editor.ts";
import { Draft, openWater } from "../screens/editor/map-draft.ts";
import { tryMap } from "./expedition.ts";
import { choose, tell } from "./prompts.ts";

const TITLE = message("menu-editor");
/** The size of a built-in stage, and all in view on the smallest screen. */
const NEW_MAP = openWater(9, 8);

const sizeText = ({ width, height }: Grid): Value => message("open-map-size", { width, height });

async function ownDraft(app: App): Promise<Draft | null> {
  for (let initial: string | undefined; ; ) {
    const maps = listMaps(app.tree);
    if (maps.length === 0) return null;
    const options = maps.map(({ name, path, grid }) =>
      grid.ok
        ? { value: path, label: name, hint: sizeText(grid.value) }
        : { value: path, label: message("open-map-unreadable", { name, cause: grid.error[0]!.message }) },
    );
    const path = await choose(app, { title: TITLE, question: message("open-which-map"), options, initial });
    const map = maps.find((listed) => listed.path === path);
    if (!map) return null;
    if (map.grid.ok) return new Draft(map.grid.value, map.name);
    await tell(app, TITLE, [message("open-map-damaged"), "", ...map.grid.error]);
    initial = map.path;
  }
}

async function stageDraft(app: App): Promise<Draft | null> {
  const options = app.content.catalogue.stages.map(({ title, grid }) => ({
    value: grid,
    label: named(title),
    hint: sizeText(grid),
  }));
  const grid = await choose(app, { title: TITLE, question: message("open-which-stage"), options });
  return grid && new Draft(grid, null);
}

const blankDraft = async (): Promise<Draft> => new Draft(NEW_MAP, null);

export async function editorMenu(app: App): Promise<void> {
  let start: ((app: App) => Promise<Draft | null>) | null | undefined;
  for (;;) {
    const none = listMaps(app.tree).length === 0;
    start = await choose(app, {
      title: TITLE,
      above: [message("open-editor-about")],
      question: message("open-start-from"),
      options: [
        { value: blankDraft, label: message("open-new-map"), hint: message("open-new-map-hint") },
        {
          value: ownDraft,
          label: message("open-own-map"),
          disabled: none,
          hint: none ? message("open-no-maps") : undefined,
        },
        { value: stageDraft, label: message("open-stage") },
      ],
      initial: start ?? undefined,
    });
    if (!start) return;
    const draft = await start(app);
    if (draft) await new Editor(app, draft, (name, grid) => tryMap(app, name, grid)).run();
  }
}
