// What the map editor and the deck builder both ask about their work, over `backdrop`.

import { message, type Value } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import type { App } from "../app.ts";
import type { Question } from "../screens/dialog.ts";
import { Quit } from "../terminal/keyboard.ts";
import type { Draw } from "../terminal/terminal.ts";
import { OutputClosed } from "../text/streams/output.ts";
import { askText, askYesNo, notify, pickOption } from "./dialogs.ts";

interface Naming {
  readonly text: Value;
  readonly initial: string | null;
  fault(name: string): Value | null;
  /** What to warn of before a name is overwritten, or null if it is free. */
  clash(name: string): Value | null;
}

/** A name that is free or may be overwritten, or null if the player thinks better of it. */
export async function askFileName(
  app: App,
  backdrop: Draw,
  { text, initial, fault, clash }: Naming,
): Promise<string | null> {
  for (let name = initial; ; ) {
    name = await askText(app, backdrop, { title: message("unsaved-save-as"), text }, name ?? "", fault);
    const warning = name === null ? null : clash(name);
    if (warning === null || (await askYesNo(app, backdrop, { title: message("unsaved-overwrite"), text: warning })))
      return name;
  }
}

/** Whether the changes have now been saved, or are to be thrown away. `stay` labels the option that does neither, whose key is K. */
export async function askToLeave(
  app: App,
  backdrop: Draw,
  question: Question & { readonly stay: Value },
  save: () => Promise<boolean>,
): Promise<boolean> {
  const answer = await pickOption(app, backdrop, question, [
    { value: "stay", label: question.stay, key: "k" },
    { value: "save", label: message("unsaved-save-and-leave"), key: "s" },
    { value: "discard", label: message("unsaved-discard"), key: "d" },
  ]);
  return answer === "save" ? save() : answer === "discard";
}

/**
 * Takes `step` after step until one asks to leave and `mayLeave` agrees. No error costs the work, and Ctrl-C asks
 * first; a second one does not.
 */
export async function editUntilLeft(
  app: App,
  backdrop: Draw,
  step: () => Promise<"stay" | "leave">,
  mayLeave: () => Promise<boolean>,
): Promise<void> {
  for (;;) {
    try {
      if ((await step()) === "leave" && (await mayLeave())) return;
    } catch (error) {
      if (error instanceof OutputClosed) throw error;
      if (!(error instanceof Quit))
        await notify(app, backdrop, { title: message("dialog-failed"), text: reasonOf(error) });
      else if (await mayLeave()) throw error;
    }
  }
}
