// Several questions in a row, which fill in a plan.

import type { App } from "../app.ts";
import { choose, type Option, type Prompt } from "./prompts.ts";

/** One question of several. It answers false on Esc. */
type WizardPage = () => Promise<boolean>;

/** A page that chooses one field of `plan`. `prompt` is called as the page opens, so it may use earlier answers. */
export function pageFor<Plan, Field extends keyof Plan>(
  app: App,
  plan: Plan,
  field: Field,
  prompt: () => Prompt & { readonly options: readonly Option<Plan[Field] | null>[] },
): WizardPage {
  return async () => {
    const value = await choose(app, { ...prompt(), initial: plan[field] });
    if (value !== null) plan[field] = value;
    return value !== null;
  };
}

/** Asks each page in turn, with Esc going back to the one before. Returns whether all were answered. */
export async function askInTurn(pages: readonly WizardPage[]): Promise<boolean> {
  let at = 0;
  while (pages[at]) at += (await pages[at]!()) ? 1 : -1;
  return at > 0;
}
