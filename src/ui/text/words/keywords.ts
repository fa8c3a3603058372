// The game's own words, each with what it means, to be looked up wherever one stands.

import type { Value } from "../../../base/message.ts";
import { capitalised } from "../../../base/text.ts";
import { ENGLISH, type Words } from "../../../base/words.ts";
import type { RuleSet } from "../../../duel/card.ts";
import { EFFECTS, type Effect } from "../../../duel/effects.ts";
import { TRAITS, type Trait } from "../../../duel/traits.ts";

export type Definition = readonly [word: string, meaning: string];

interface Keyword {
  readonly word: string;
  /** Finds it in a text, in whatever form. */
  readonly pattern: RegExp;
  /** It is no keyword under rules that it has no meaning for. */
  readonly classic?: string;
  readonly tides?: string;
}

function term(word: string, forms: string, tides: string, classic?: string): Keyword {
  return { word, pattern: new RegExp(`\\b(?:${forms})\\b`, "i"), tides, ...(classic && { classic }) };
}

const always = (word: string, forms: string, meaning: string): Keyword => term(word, forms, meaning, meaning);

export const DYING_TOGETHER: Value =
  "Creatures that die together, as in one flood or to one spell, do not see each other die: only their abilities about themselves still act.";

const TERMS: readonly Keyword[] = [
  term(
    "Lane",
    "lanes?|opposite|straight ahead",
    "Two slots that face each other. A creature strikes only along its lane.",
  ),
  term("Marked lane", "marked lane", "The lane that a special move is aimed at. It is shown beforehand."),
  term("Strike", "strikes?", "When you end your turn, each awake creature hits the one opposite, or else the player."),
  term(
    "Lash out",
    "lash(?:es)?",
    "Deal its damage straight ahead at once, even asleep. That is no strike, and it still strikes as usual.",
  ),
  term("Facing", "facing", "In the slot opposite, or in either slot beside that."),
  always("Minion", "minions?", "One of the foe's creatures."),
  always("Friend", "friends?", "One of your own creatures. An enemy is one of the opponent's."),
  term("Surf", "surf", "The last dry slot and the first flooded one. Creatures there strike harder."),
  term("Waterline", "waterline|the water", "Where the dry slots end, for both sides. It moves after every round."),
  term("Forecast", "forecast|move the tide", "The dry slots of the coming rounds. Both sides see it."),
  term("Tide turn", "tide turns", "The water falls after rising, or rises after falling."),
  always("Flooded", "flood(?:s|ed)?", "A slot under water. Only sea creatures can stand there."),
  always("Drown", "drown(?:s|ed|ing)?", "A land creature dies when it ends up in a flooded slot."),
  term("Push", "push(?:es|ed)?|seaward", "Move a creature towards the sea. One in its way takes its place."),
  term("Pull", "pull(?:s|ed)?|inland", "Move a creature away from the sea. One in its way takes its place."),
  term("Swap", "swaps?", "Move a creature to another slot. One standing there takes its place."),
  term("Moved", "moved", "Pushed, pulled or swapped, by either side. What counts is where it lands."),
  always("Dying together", "when an?(?:other)? [\\w ]+ (?:dies|drowns)", String(DYING_TOGETHER)),
  term(
    "Asleep",
    "asleep|sleeps?|wakes?",
    "A new creature blocks at once, but first strikes in its owner's next turn.",
    "A new creature cannot attack until its owner's next turn.",
  ),
  always("Stun", "stun(?:s|ned)?", "The creature sleeps through its next chance to strike."),
  always(
    "Summon",
    "summons?|tokens?|made by an ability",
    "Make a token: a creature that is no card, and never returns.",
  ),
  always("Arrive", "arrives?|arrival", "A creature is put into a slot."),
  always("Neighbours", "neighbours?|beside it", "The creatures in the slots to the left and right."),
  term("Outermost", "outermost", "Farthest out to sea."),
  always("Frailest", "frailest", "With the least life. Of equals, the one farthest inland."),
  always(
    "Strongest",
    "strongest",
    "With the most damage of its own: surf and auras do not count. Of equals, the one farthest inland.",
  ),
  { word: "Armour", pattern: /\d armour/, tides: "Each point takes 1 off any damage to the creature." },
  term(
    "Half life",
    "half life|falls to half",
    "A warden changes its ways once its life has first fallen to half and its next turn has ended.",
  ),
  term(
    "The storm",
    "the storm",
    "It ends a long duel: each turn it hurts whoever is to act, twice as hard every round.",
  ),
  always("Graveyard", "graveyard", "Where your dead creatures lie, the latest on top."),
  always("Revive", "revives?", "The last to die, even this one, returns in the first free slot where it can stand."),
  always("Pile", "pile", "The cards that you have yet to draw."),
];

const TRAIT_WORDS = Object.values(TRAITS).map(
  ({ label, text, tideText = text }: Trait): Keyword => ({
    word: label,
    pattern: new RegExp(`\\b${label}\\b`),
    classic: capitalised(text),
    tides: capitalised(tideText),
  }),
);

/** Stands for the amount in an effect's words. No effect's text has this number of its own. */
const SOME = 77;

/** The short tags that small cards show in place of their text. */
const EFFECT_WORDS = Object.values(EFFECTS).flatMap(({ tag, text, tideText = text }: Effect): Keyword[] => {
  const general = (words: (amount: number) => string): string => words(SOME).replaceAll(String(SOME), "N");
  const [name] = /^\w+/.exec(tag(SOME)) ?? [];
  const pattern = new RegExp(general(tag) === name ? `\\b${name}\\b` : `\\b${name} \\+?\\d+(?! card)`);
  return name ? [{ word: general(tag), pattern, classic: general(text), tides: general(tideText) }] : [];
});

const KEYWORDS = [...TRAIT_WORDS, ...TERMS, ...EFFECT_WORDS];

/** The keywords of what is said, in order. Hand over card text as the value it is, not yet put into words. */
export function keywordsIn(_words: Words, said: Value, rules: RuleSet): Definition[] {
  const text = ENGLISH.tell(said);
  return KEYWORDS.map((keyword) => ({ keyword, at: text.search(keyword.pattern) }))
    .filter(({ keyword, at }) => at !== -1 && keyword[rules])
    .sort((a, b) => a.at - b.at)
    .map(({ keyword }) => [keyword.word, keyword[rules]!]);
}

/** The same, less those that the text itself explains, as a card's does its traits. */
export function unexplainedIn(_words: Words, said: Value, rules: RuleSet): Definition[] {
  const text = ENGLISH.tell(said);
  return keywordsIn(ENGLISH, text, rules).filter(([word]) => !text.includes(`${word}: `));
}

/** Every keyword of a rule set. */
export function glossary(_words: Words, rules: RuleSet): Definition[] {
  return KEYWORDS.flatMap((keyword) => (keyword[rules] ? [[keyword.word, keyword[rules]] as const] : []));
}
