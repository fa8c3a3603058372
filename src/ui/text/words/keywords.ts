// The game's own words, each with what it means, to be looked up wherever one stands.

import { memoised } from "../../../base/memo.ts";
import { type Message, type MessageId, message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { MARKED_LANE, Voice } from "../../../duel/abilities/text.ts";
import { effectTag, effectText, type RuleSet, traitMeaning, traitName } from "../../../duel/card.ts";
import { EFFECTS, type EffectName } from "../../../duel/effects.ts";
import { LEAST_DRY } from "../../../duel/state.ts";
import { TRAIT_NAMES, type TraitName } from "../../../duel/traits.ts";

export type Definition = readonly [word: string, meaning: string];

/** A part of a card's text, by its message, or that only in one voice, under one set of rules or with its lane open. */
type Part = MessageId | `${MessageId}/${Voice | RuleSet | typeof MARKED_LANE}`;

interface Term {
  /** The parts that speak of it. */
  readonly parts: readonly Part[];
  /** Set if it means nothing under the classic rules. */
  readonly ofTides?: true;
}

interface Keyword extends Term {
  readonly word: Message;
  meaning(rules: RuleSet): Message;
  /** Finds it in prose, which has no parts. */
  pattern?(words: Words): RegExp;
}

const always = (...parts: Part[]): Term => ({ parts });
const tides = (...parts: Part[]): Term => ({ parts, ofTides: true });

const OF_FRIENDS = [
  "subject-friend",
  "subject-another",
  "target-friends",
  "target-others",
  "target-frailest-friend",
  "target-outermost-friend",
  "target-chosen-friend",
  "count-friends",
  "count-shields",
  "count-drowned",
] as const;

const TERMS = {
  lane: tides(
    "target-opposite",
    "target-lane",
    "token-place-opposite",
    "token-place-lane",
    "condition-blocked",
    "condition-unblocked",
    "trait-rule-shield",
    "trait-rule-flying",
  ),
  "marked-lane": tides(
    "target-lane/0",
    "token-place-lane/0",
    "target-marked/0",
    "target-marked-or-opponent/0",
    "target-marked-three/0",
  ),
  strike: tides("moment-strike", "moment-hit", "moment-kill"),
  "lash-out": tides("deed-lash"),
  facing: tides("target-facing"),
  minion: always(...OF_FRIENDS.map((id): Part => `${id}/foe`)),
  friend: always(...OF_FRIENDS.map((id): Part => `${id}/own`)),
  surf: tides("condition-in-surf"),
  waterline: tides(
    "condition-in-water",
    "moment-flood",
    "moment-ebb",
    "deed-flood",
    "deed-ebb",
    "effect-text-flood",
    "effect-text-ebb",
  ),
  forecast: tides("deed-surge", "deed-reverse"),
  "tide-turn": tides("moment-tide-turn"),
  flooded: always(
    "trait-rule-sea",
    "trait-rule-tidal",
    "deed-stilts",
    "count-flooded",
    "effect-text-breaker",
    "effect-text-flood/classic",
    "effect-text-ebb/classic",
  ),
  drown: always("moment-drown", "deed-sink", "count-drowned", "effect-text-flood/classic"),
  push: tides("deed-push"),
  pull: tides("deed-pull"),
  swap: tides("deed-swap"),
  moved: tides("moment-moved"),
  "dying-together": always("ability-mourning"),
  asleep: always("trait-rule-speedy", "deed-wake", "effect-text-rouse"),
  stun: always("deed-stun"),
  summon: always("deed-summon", "condition-token", "condition-card"),
  arrive: always("moment-arrive", "card-on-arrival"),
  neighbours: always(
    "target-neighbours",
    "token-place-neighbours",
    "condition-alone",
    "count-neighbours",
    "trait-rule-shield/tides",
  ),
  outermost: tides("target-outermost-enemy", "target-outermost-friend"),
  frailest: always("target-frailest-enemy", "target-frailest-friend"),
  strongest: always("target-strongest-enemy"),
  armour: tides("deed-armour"),
  "half-life": tides("moment-half", "ability-phase-1", "ability-phase-2"),
  storm: tides(),
  graveyard: always("deed-revive", "count-grave", "effect-text-rebirth"),
  revive: always("deed-revive"),
  pile: always("deed-sweep", "effect-text-sweep"),
} satisfies Record<string, Term>;

const TRAIT_CONDITIONS: Partial<Record<TraitName, readonly Part[]>> = {
  sea: ["condition-sea", "condition-land"],
  shield: ["condition-shield", "count-shields"],
  flying: ["condition-flying"],
  pack: ["condition-pack"],
};

export const DYING_TOGETHER = message("keyword-dying-together-meaning");

/** Any of some forms, as whole words. In a script other than the Latin, a particle may follow. */
function patternOf(forms: string, flags: string): RegExp {
  const escaped = forms.split(", ").map((form) => form.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"));
  const any = escaped.join("|").replaceAll("*", "[\\p{L}\\d ]*").replaceAll("#", "\\d+");
  return new RegExp(`(?<![\\p{L}\\d])(?:${any})(?![\\p{Script=Latin}\\d])`, flags);
}

const KEYWORDS: readonly Keyword[] = [
  ...TRAIT_NAMES.map(
    (name): Keyword => ({
      word: traitName(name),
      meaning: (rules) => traitMeaning(name, rules),
      parts: [`trait-name-${name}`, ...(TRAIT_CONDITIONS[name] ?? [])],
      pattern: (words) => patternOf(words.tell(traitName(name)), "u"),
    }),
  ),
  ...(Object.keys(TERMS) as (keyof typeof TERMS)[]).map(
    (name): Keyword => ({
      ...TERMS[name],
      word: message(`keyword-${name}-word`),
      meaning: (rules) => message(`keyword-${name}-meaning`, { rules, dry: LEAST_DRY }),
      pattern: (words) => patternOf(words.say(`keyword-${name}-forms`), "iu"),
    }),
  ),
  // The tags that small cards show in place of their text. That of "empower" is no word.
  ...(Object.keys(EFFECTS) as EffectName[])
    .filter((name) => name !== "empower")
    .map(
      (name): Keyword => ({
        word: effectTag(name, "N"),
        meaning: (rules) => effectText(name, "N", rules),
        parts: [`effect-tag-${name}`],
      }),
    ),
];

interface Mention {
  readonly keyword: Keyword;
  /** Whether its meaning stands next to it, as a trait's does on a card. */
  readonly isExplained: boolean;
}

const patternsIn = memoised((words: Words): (RegExp | undefined)[] => KEYWORDS.map(({ pattern }) => pattern?.(words)));

function inProse(words: Words, text: string): Mention[] {
  const found = patternsIn(words);
  return KEYWORDS.map((keyword, i) => ({ keyword, at: found[i] ? text.search(found[i]) : -1 }))
    .filter(({ at }) => at !== -1)
    .sort((a, b) => a.at - b.at)
    .map(({ keyword }) => ({
      keyword,
      isExplained: text.includes(words.say("trait-explained", { trait: keyword.word, rule: "" })),
    }));
}

/** What card text is made of, down from these. */
const CARD_TEXT = /^(ability-sentences|card-on-arrival|trait-|effect-(tag|text)-)/;

function mentionsIn(words: Words, said: Value, within?: Message): Mention[] {
  if (typeof said === "string") return within ? [] : inProse(words, said);
  if (typeof said === "number") return [];
  if ("items" in said) return said.items.flatMap((item) => mentionsIn(words, item, within));
  if (!("id" in said)) return [];
  const { id, values = {} } = said;
  if (!within && !CARD_TEXT.test(id)) {
    const nested = Object.entries(values).filter(([, value]) => typeof value === "object");
    const own = words.tell({ id, values: { ...values, ...Object.fromEntries(nested.map(([name]) => [name, ""])) } });
    return [...inProse(words, own), ...nested.flatMap(([, value]) => mentionsIn(words, value))];
  }
  const keys = [id, ...[values.voice, values.rules, values.lane].map((value) => `${id}/${value}`)];
  const isExplained = within?.id === "trait-explained" && within.values?.trait === said;
  return [
    ...KEYWORDS.filter(({ parts }) => parts.some((part) => keys.includes(part))).map((keyword) => ({
      keyword,
      isExplained,
    })),
    ...Object.values(values).flatMap((value) => mentionsIn(words, value, said)),
  ];
}

function defined(words: Words, keywords: Iterable<Keyword>, rules: RuleSet): Definition[] {
  return [...new Set(keywords)]
    .filter(({ ofTides }) => rules === "tides" || !ofTides)
    .map(({ word, meaning }) => [words.tell(word), words.tell(meaning(rules))]);
}

/** The keywords of what is said, in order. Hand over card text as the value it is, not yet put into words. */
export function keywordsIn(words: Words, said: Value, rules: RuleSet): Definition[] {
  return defined(
    words,
    mentionsIn(words, said).map(({ keyword }) => keyword),
    rules,
  );
}

/** The same, less those that the text itself explains. */
export function unexplainedIn(words: Words, said: Value, rules: RuleSet): Definition[] {
  const byKeyword = Map.groupBy(mentionsIn(words, said), ({ keyword }) => keyword);
  return defined(
    words,
    byKeyword.keys().filter((keyword) => !byKeyword.get(keyword)!.some(({ isExplained }) => isExplained)),
    rules,
  );
}

/** Every keyword of a rule set. */
export const glossary = (words: Words, rules: RuleSet): Definition[] => defined(words, KEYWORDS, rules);
