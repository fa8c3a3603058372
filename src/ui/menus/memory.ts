import { type Choices, rememberChoices } from "../../profile/options.ts";
import { defaultProfile, type Profile } from "../../profile/profile.ts";
import { readProfile, updateProfile } from "../../store/profile.ts";
import type { App } from "../app.ts";

/** The profile to start a game with. One that cannot be read is left alone, and the game starts as for a new player. */
export function profileOf(app: App): Profile {
  const profile = readProfile(app.tree);
  return profile.ok ? profile.value : defaultProfile();
}

/** Remembers the choices of New game for next time. */
export function remember(app: App, choices: Partial<Choices>): void {
  try {
    updateProfile(app.tree, (profile) => rememberChoices(profile, choices));
  } catch {
    // Not worth keeping a player from the game for; the first autosave reports a disk that takes no writes.
  }
}
