import type { Content } from "../content/content.ts";
import { dailyVoyagePlan } from "../content/voyage-plans.ts";
import { Game } from "../game/game.ts";
import { type Marks, runStart } from "../game/setup.ts";
import { generateVoyage, type VoyagePlan } from "../island/voyage/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { deepestOpen, lockOnDeck, voyageOutfit } from "../profile/voyages.ts";
import { type DailyChoice, dailyMarks } from "./new-run.ts";

/** What the player chooses of a voyage. The profile adds the rest. */
export type VoyageChoices = Omit<VoyagePlan, "perks" | "unlocks" | "daily">;

function begin(content: Content, plan: VoyagePlan, marks: Partial<Marks>): Game {
  return Game.begin(runStart(generateVoyage(content.voyage, plan)), marks);
}

/** Starts a voyage with a profile's power-ups and pool. At a depth or with a deck that it lacks, it is practice. */
export function setSail(content: Content, profile: Profile, choices: VoyageChoices): Game {
  const { hero, deck, depth } = choices;
  const practice = depth > deepestOpen(content, profile, hero) || lockOnDeck(content, profile, hero, deck) !== null;
  return begin(content, { ...choices, ...voyageOutfit(content, profile) }, { practice });
}

export function sailDaily(content: Content, choice: DailyChoice): Game {
  return begin(content, dailyVoyagePlan(content, choice.date, choice.name), dailyMarks(choice));
}
