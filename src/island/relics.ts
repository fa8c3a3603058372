// What relics and outcomes do, in sentences derived from their values.

import { count } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { powerText } from "../duel/abilities/text.ts";
import { perksText } from "./perks.ts";
import type { Accessory, Gamble, Occasion, Outcome, Purpose, Rank, SceneChoice } from "./setup.ts";
import { parseSort, sortText } from "./sort.ts";

export const PURPOSE_TEXTS: Record<Purpose, string> = {
  improve: "Improve a card of your choice.",
  remove: "Remove a card of your choice.",
  copy: "Copy a card of your choice.",
};

/** Records name these, so a shipped entry never changes when it applies. */
export const OCCASIONS: Record<Occasion, string> = {
  gain: "When gained",
  landing: "On landing",
  victory: "After each win",
  elite: "After beating an elite",
  rest: "When you rest",
  improve: "When you improve at a camp",
  washed: "When the tide catches you",
  skip: "When you pass up a card reward",
  purchase: "When you buy a ware",
  event: "After choosing at an event",
};

const THOSE_HERE: Record<Rank, string> = {
  foe: "This island's ordinary foes have",
  elite: "This island's elites have",
  warden: "This island's warden has",
};

export function outcomeText(outcome: Outcome): string {
  const gains = "amount" in outcome && outcome.amount > 0;
  const size = "amount" in outcome ? Math.abs(outcome.amount) : 0;
  switch (outcome.kind) {
    case "life":
      return `${gains ? "Heal" : "Lose"} ${size} life.`;
    case "maxLife":
      return `${gains ? "Gain" : "Lose"} ${size} max life.`;
    case "pearls":
      return `${gains ? "Gain" : "Lose"} ${count(size, "pearl")}.`;
    case "tide":
      return `The tide ${gains ? "rises" : "holds back for"} ${count(size, "step")}.`;
    case "hasten":
      return `The island sinks ${count(size, "step")} sooner.`;
    case "improveRandom":
      return `Improve ${count(size, "random card")}.`;
    case "evolve":
      return "Your weapon evolves.";
    case "weaken":
      return `${THOSE_HERE[outcome.rank]} ${size} ${gains ? "less" : "more"} life.`;
    case "sink":
      return `The nearest ${outcome.rank} sinks, with its spoils.`;
    case "card":
      return `Gain the card ${outcome.card.name}.`;
    case "relic":
      return `Gain the relic ${outcome.relic.name}.`;
    case "cards":
      return `Choose among ${ENGLISH.tell(sortText(parseSort(outcome.sort)))}.`;
    case "fight":
      return `Fight ${outcome.rank === "elite" ? "the elite " : ""}${outcome.foe.name}.`;
    case "boon":
      return `For ${count(outcome.duels, "duel")}: ${ENGLISH.tell(powerText(outcome))}`;
    default:
      return PURPOSE_TEXTS[outcome.kind];
  }
}

function outcomesText(outcomes: readonly Outcome[]): string {
  const same = Map.groupBy(outcomes.map(outcomeText), (text) => text);
  const told = [...same].map(([text, { length }]) =>
    length === 1 ? text : `${text.slice(0, -1)}, ${length === 2 ? "twice" : `${length} times`}.`,
  );
  return told.join(" ") || "Nothing happens.";
}

/** As it reads after a colon. */
function continued(outcomes: readonly Outcome[]): string {
  const text = outcomesText(outcomes);
  return text.charAt(0).toLowerCase() + text.slice(1);
}

function gambleText({ percent, win, lose }: Gamble): string {
  return `${percent}% chance: ${continued(win)}${lose.length > 0 ? ` Otherwise: ${continued(lose)}` : ""}`;
}

export function choiceText({ outcomes, gamble }: SceneChoice): string {
  if (!gamble) return outcomesText(outcomes);
  return outcomes.length > 0 ? `${outcomesText(outcomes)} ${gambleText(gamble)}` : gambleText(gamble);
}

/** All that an accessory, a relic or a hero's rule does. */
export function relicText({ perks, abilities = [], reactions = [] }: Omit<Accessory, "name">): string {
  const onIsland = reactions.map(({ when, outcomes }) => `${OCCASIONS[when]}: ${continued(outcomes)}`);
  return [perksText(perks), ENGLISH.tell(powerText({ abilities })), ...onIsland].filter(Boolean).join(" ");
}
