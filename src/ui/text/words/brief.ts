// What a card does in as few words as still tell it from any other, for a small face or a row of a list.

import { type Message, message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { AbilitySpec } from "../../../duel/abilities/ability.ts";
import { hearer, targetName } from "../../../duel/abilities/compile.ts";
import type { DeedName } from "../../../duel/abilities/deeds.ts";
import { tokenBody, type Voice } from "../../../duel/abilities/text.ts";
import { type CardSpec, effectTag, traitName } from "../../../duel/card.ts";

/** Stands wherever words are left out. */
export const CUT = "…";

/** One effect or ability. */
export interface Brief {
  /** When, and on what condition. Empty for what a spell simply does. */
  readonly lead: string;
  /** The lead without its conditions, and that without whose moment it is. */
  readonly moments: readonly [string, string];
  readonly deed: string;
  /** To whom and how often, where that does not go without saying. */
  readonly reach: string;
}

/** The deeds that share a lead. The label is empty if there is none, and `CUT` if it is left out. */
export type Clause = readonly [label: string, deeds: string];

/** Unless a brief says otherwise, these are done to enemies, and all other deeds to friends. */
const HOSTILE: readonly DeedName[] = ["damage", "weaken", "push", "pull", "swap", "sink", "stun", "sweep"];

function leadOf(spec: AbilitySpec, kind: CardSpec["kind"], voice: Voice): Message {
  const of = hearer(spec, kind);
  const who = message(of === "enemy" ? "brief-enemy" : "brief-friend", { voice });
  return message("brief-lead", {
    when: message(`brief-moment-${spec.when}`, { of, who, voice }),
    if: spec.if ? message(`brief-if-${spec.if}`) : "",
    every: spec.every ? message("brief-every", { rounds: spec.every }) : "",
    once: spec.once ? message(`brief-once-${spec.once}`) : "",
    phase: spec.phase ? message(`brief-phase-${spec.phase}`) : "",
  });
}

function momentsOf(words: Words, spec: AbilitySpec, kind: CardSpec["kind"], voice: Voice): Brief["moments"] {
  const of = hearer(spec, kind);
  const told = (who: Value): string => {
    const when = message(`brief-moment-${spec.when}`, { of, who, voice });
    return words.say("brief-lead", { when, if: "", every: "", once: "", phase: "" });
  };
  return [told(message(of === "enemy" ? "brief-enemy" : "brief-friend", { voice })), told(CUT)];
}

function deedOf({ do: action, to, token, amount = 1 }: AbilitySpec, voice: Voice): Message {
  const name = token ? named(token.name) : "";
  if (to !== "you" && to !== "opponent") return message(`brief-do-${action}`, { amount, voice, name });
  const player = message(to === "you" ? "brief-you" : "brief-opponent", { voice });
  return message(action === "heal" ? "brief-gains" : "brief-loses", { player, amount });
}

function reachOf(words: Words, spec: AbilitySpec, voice: Voice): string {
  const { token, lanes = [], which, per } = spec;
  const use = token ? "token" : HOSTILE.includes(spec.do) ? "hostile" : "friendly";
  return words.say("brief-reach", {
    token: token ? words.tell(tokenBody(token)) + (token.abilities?.length ? CUT : "") : "",
    whom: message(`brief-target-${targetName(spec)}`, { use, voice, lanes: lanes.join("/") }),
    which: which ? message(`brief-if-${which}`) : "",
    per: per ? message("brief-per", { count: message(`brief-count-${per}`, { voice }) }) : "",
  });
}

/** Of the effects, and then of the abilities. */
export function briefsOf(
  words: Words,
  { kind, effects, abilities = [] }: Pick<CardSpec, "kind" | "effects" | "abilities">,
  voice: Voice = "own",
): Brief[] {
  const lead = kind === "creature" ? words.say("brief-moment-arrive", { of: "self", who: "" }) : "";
  return [
    ...effects.map(
      ({ name, amount }): Brief => ({
        lead,
        moments: [lead, lead],
        deed: words.tell(effectTag(name, amount)),
        reach: "",
      }),
    ),
    ...abilities.map((spec) => ({
      lead: words.tell(leadOf(spec, kind, voice)),
      moments: momentsOf(words, spec, kind, voice),
      deed: words.tell(deedOf(spec, voice)),
      reach: reachOf(words, spec, voice),
    })),
  ];
}

/** Neighbours with one lead share a clause, and a deed with none is kept clear of the last. */
function grouped(words: Words, briefs: readonly Brief[]): Clause[] {
  const groups: { lead: string; deeds: Message[] }[] = [];
  for (const { lead, deed, reach } of briefs) {
    if (lead !== groups.at(-1)?.lead) groups.push({ lead, deeds: [] });
    groups.at(-1)!.deeds.push(message("brief-deed", { deed, reach }));
  }
  return groups.map(({ lead, deeds }, i) => [
    lead || i > 0 ? words.say("brief-label", { lead: lead || message("brief-then") }) : "",
    words.list(deeds, "commas"),
  ]);
}

/** "Drown:Draw 2, Mana +1". */
export function clausesOf(words: Words, briefs: readonly Brief[]): string[] {
  return grouped(words, briefs).map((clause) => clause.join(""));
}

export interface Abridgements {
  /** Those that still say when a card acts, and those that do not, each from the longest to the shortest. */
  readonly led: readonly Clause[][];
  readonly leadless: readonly Clause[][];
}

/** Ways to say a card's clauses in less room. Conditions go first, then the reach, and the moment last. */
export function abridgementsOf(words: Words, briefs: readonly Brief[]): Abridgements {
  const short = briefs.map((brief) => ({ ...brief, deed: brief.deed + (brief.reach && CUT), reach: "" }));
  const atMoment = (some: readonly Brief[], form: 0 | 1): Clause[] => {
    const marked = some.map((brief) => {
      const isCut = brief.moments[0] !== brief.lead;
      return { ...brief, lead: brief.moments[form], deed: (isCut ? CUT : "") + brief.deed };
    });
    return grouped(words, marked);
  };
  const [whole, reachless] = [grouped(words, briefs), grouped(words, short)];
  const unled = ([label, deeds]: Clause): Clause => [label && CUT, deeds];
  return {
    led: [whole, atMoment(briefs, 0), atMoment(briefs, 1), reachless, atMoment(short, 0), atMoment(short, 1)],
    leadless: [whole.map(unled), reachless.map(unled)],
  };
}

/** The whole card on one line. */
export function briefText(words: Words, card: CardSpec): string {
  const parts = [words.list(card.traits.map(traitName), "commas"), ...clausesOf(words, briefsOf(words, card))];
  return parts.reduce((first, next) => (first ? words.say("brief-run-on", { first, next }) : next));
}
