import { message } from "../../base/message.ts";
import type { App } from "../app.ts";
import { choose } from "./prompts.ts";

/** What can be made. Each one's code is loaded when it is chosen. */
const BENCHES = {
  builder: async (app: App) => (await import("./builder.ts")).builderMenu(app),
  editor: async (app: App) => (await import("./editor.ts")).editorMenu(app),
  packs: async (app: App) => (await import("./packs.ts")).packsMenu(app),
};

type Bench = keyof typeof BENCHES;

export async function workshopMenu(app: App): Promise<void> {
  const options = (Object.keys(BENCHES) as Bench[]).map((value) => ({
    value,
    label: message(`menu-${value}`),
    hint: message(`menu-${value}-hint`),
  }));
  for (let initial: Bench | null = null; ; ) {
    initial = await choose(app, {
      title: message("menu-workshop"),
      question: message("menu-workshop-question"),
      options,
      initial,
    });
    if (!initial) return;
    await BENCHES[initial](app);
  }
}
