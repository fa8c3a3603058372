import { type Choices, rememberChoices } from "../../profile/options.ts";
import { LITTLE_PATIENCE, withLock } from "../../store/disk/lock.ts";
import { updateProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";

/** Remembers the choices of New game for next time. */
export function remember(app: App, choices: Partial<Choices>): void {
  try {
    const write = (): unknown => updateProfile(app.tree, (profile) => rememberChoices(profile, choices));
    withLock(app.tree, write, LITTLE_PATIENCE);
  } catch {
    // Not worth keeping a player from the game for; the first autosave reports a disk that takes no writes.
  }
}
