// Cards, gear and results in words, for plain text and for the pages of the full screen alike.

import { capitalised, count } from "../../../base/text.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import { perksText } from "../../../island/perks.ts";
import type { Score } from "../../../island/score.ts";
import type { Choice, RunView, SiteSight } from "../../../island/view.ts";
import type { Finish } from "../../../session/finish.ts";

/** "3 mana, 2 damage, 4 life. Sea: can stand in flooded slots." */
export function cardFacts(card: CardSpec, rules: RuleSet = "classic"): string {
  const body = card.kind === "creature" ? `, ${card.damage} damage, ${card.life} life` : "";
  return `${card.cost} mana${body}. ${cardText(card, rules)}`.trimEnd();
}

/** Each different card once with its number of copies, cheapest first. */
export function grouped(cards: readonly CardSpec[]): { card: CardSpec; copies: number }[] {
  const groups = [...Map.groupBy(cards, (card) => card.name).values()];
  return groups.map((same) => ({ card: same[0]!, copies: same.length })).sort((a, b) => a.card.cost - b.card.cost);
}

/** "Crab×2, Gull". */
export function cardNames(cards: readonly CardSpec[]): string {
  return grouped(cards)
    .map(({ card, copies }) => (copies > 1 ? `${card.name}×${copies}` : card.name))
    .join(", ");
}

export function choiceFacts({ prize, text }: Choice): string {
  if (prize.kind === "card") return cardFacts(prize.card);
  if (prize.kind === "weapon") return `Weapon, ${prize.weapon.base.cost} mana. ${text}`;
  return prize.kind === "accessory" ? `Accessory. ${text}` : text;
}

/** The weapon, what it may become, the accessories and the power-ups: each a name and a text. */
export function gearFacts(view: RunView): [name: string, text: string][] {
  const { wielded, weapon, evolved, accessories } = view;
  const becomes = `With ${weapon.catalyst}, a shrine turns ${wielded.name} into this. ${cardFacts(weapon.evolved)}`;
  return [
    [wielded.name, `Your weapon, once a turn: ${cardFacts(wielded)}`],
    ...(evolved ? [] : [[`(${weapon.evolved.name})`, becomes] as [string, string]]),
    ...accessories.map(({ name, perks }): [string, string] => [name, perksText(perks)]),
  ];
}

export const PLACES = {
  chest: "Gear or pearls: take one.",
  camp: "Rest to heal, or grow tougher.",
  shrine: "Evolves your weapon if you hold its accessory, or makes you tougher.",
  trader: "Sells cards and gear, and removes cards.",
  event: "Something is going on here. It will ask you to choose.",
} as const;

/** One character for each kind of site, and for the player. */
export const GLYPHS = {
  you: "@",
  foe: "f",
  elite: "E",
  warden: "W",
  chest: "$",
  camp: "+",
  shrine: "*",
  trader: "T",
  event: "?",
} as const;

export function siteName({ kind, foe }: SiteSight): string {
  if (!foe) return capitalised(kind);
  return kind === "foe" ? foe.name : `${foe.name} (${kind})`;
}

export function sinking(stepsLeft: number): string {
  if (stepsLeft === Number.POSITIVE_INFINITY) return "never sinks";
  return stepsLeft === 1 ? "sinks with the next step" : `sinks in ${count(stepsLeft, "step")}`;
}

/** A label and a figure for each line of the score that counts, then the total. */
export function scoreRows({ lines, percent, total }: Score): [label: string, figure: string][] {
  const counted = lines.filter((line) => line.count > 0);
  return [
    ...counted.map(({ label, count: times, points }): [string, string] => [`${label}: ${times}`, String(points)]),
    ...(percent === 100 ? [] : [["Stage and difficulty", `${percent}%`] as [string, string]]),
    ["Score", String(total)],
  ];
}

/** What a finished game brought, a sentence each. */
export function finishNews({ reward, rank, note }: Finish): string[] {
  const news = [rank !== null && `It is number ${rank} in the map's high scores.`, note];
  if (reward) {
    news.push(reward.gold > 0 && `You earn ${reward.gold} gold to spend in the Harbour.`, reward.note);
    news.push(...reward.achievements.map(({ name, reward: brings }) => `Achievement: ${name}. Reward: ${brings}.`));
    const opened = reward.unlocked.filter((thing) => !reward.achievements.some((one) => one.reward.includes(thing)));
    news.push(...opened.map((thing) => `Unlocked: ${thing}.`));
    news.push(
      reward.found.length > 0 && `${count(reward.found.length, "new entry", "new entries")} in the collection.`,
    );
  }
  return news.filter((line) => typeof line === "string");
}
