import type { Profile } from "./profile.ts";

/** In the order in which `Options` holds them, so the list only ever grows. */
const QUESTIONS = [
  "mode",
  "stage",
  "hero",
  "difficulty",
  "deck",
  "level",
  "start",
  "voyager",
  "startingDeck",
  "rivalDeck",
  "rules",
  "seat",
] as const;
const UNANSWERED = -1;

/** The answers given in the New game menu, each as a position in its list. */
export type Choices = Record<(typeof QUESTIONS)[number], number>;

/** What was chosen last. An imported profile may name a position that its list does not have. */
export function lastChoices(profile: Profile): Partial<Choices> {
  const answers = QUESTIONS.map((question, i) => [question, profile.Options[i] ?? UNANSWERED] as const);
  return Object.fromEntries(answers.filter(([, answer]) => answer > UNANSWERED));
}

export function rememberChoices(profile: Profile, choices: Partial<Choices>): Profile {
  const answers = QUESTIONS.map((question, i) => choices[question] ?? profile.Options[i] ?? UNANSWERED);
  const Options = [...answers, ...profile.Options.slice(answers.length)];
  return { ...profile, Options };
}
