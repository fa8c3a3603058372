import type { Content } from "../content/content.ts";
import { dailyVoyagePlan } from "../content/voyage-plans.ts";
import { runStart } from "../game/setup.ts";
import { generateVoyage, type VoyagePlan } from "../island/voyage/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { deepestOpen, lockOnDeck, voyageOutfit } from "../profile/voyages.ts";
import { hasAttempted } from "../store/history.ts";
import type { DataTree } from "../store/tree.ts";
import { type NewGame, newGame, whyPast } from "./new-run.ts";

/** What the player chooses of a voyage. The profile adds the rest. */
export type VoyageChoices = Omit<VoyagePlan, "perks" | "unlocks" | "daily">;

function begin(content: Content, plan: VoyagePlan, practice: string | null): NewGame {
  return newGame(runStart(generateVoyage(content.voyage, plan)), practice);
}

function whyLocked(content: Content, profile: Profile, { hero, deck, depth }: VoyageChoices): string | null {
  const open = deepestOpen(content, profile, hero);
  if (depth > open) return `The ${hero.name} has yet to win depth ${open}`;
  return lockOnDeck(content, profile, hero, deck) && `The ${deck.name} deck has yet to be bought in the Harbour`;
}

/** Starts a voyage with a profile's power-ups and pool. At a depth or with a deck that it lacks, it is practice. */
export function setSail(content: Content, profile: Profile, choices: VoyageChoices): NewGame {
  return begin(content, { ...choices, ...voyageOutfit(content, profile) }, whyLocked(content, profile, choices));
}

/** Starts the daily voyage of `date`. That of a past day is practice. */
export function sailDaily(tree: DataTree, date: Date, name: string): NewGame {
  const plan = dailyVoyagePlan(tree.content, date, name);
  const { game, note } = begin(tree.content, plan, whyPast(date));
  const again = hasAttempted(tree, plan.daily!.name)
    ? "Only the day's first attempt enters its list, and this is a later one."
    : null;
  return { game, note: note ?? again };
}
