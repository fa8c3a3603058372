// The text of an ability as nested messages, derived from its values. Each language orders and inflects them.

import { list, type Message, message, named, type Value } from "../../base/message.ts";
import type { CardSpec } from "../card.ts";
import type { AbilitySpec, Power, Whose } from "./ability.ts";
import { type Bearer, hearer, targetName } from "./compile.ts";
import { CONDITIONS, type ConditionName, HIGH_TIDE, LOW_TIDE } from "./conditions.ts";
import type { DeedName } from "./deeds.ts";
import { MOMENTS, type Moment } from "./moments.ts";
import { isTokenPlace, type TargetName } from "./targets.ts";

/** Whether the reader owns an ability or faces it. */
export type Voice = "own" | "foe";

/** In place of a lane's number, until it is announced. */
export const MARKED_LANE = 0;

/** What every part of a sentence may depend on. `about` is the creature that "it" stands for, and so its gender. */
type Context = { readonly voice: Voice; readonly lane: number; readonly about: keyof typeof Whose };

const AIMED_AT_ENEMY: readonly TargetName[] = ["chosen-enemy", "marked", "marked-or-opponent", "marked-three"];

function aboutOf(spec: AbilitySpec, specs: readonly AbilitySpec[], bearer: Bearer): Context["about"] {
  if (spec.when === "cast") return specs.some((one) => AIMED_AT_ENEMY.includes(targetName(one))) ? "enemy" : "friend";
  return (MOMENTS[spec.when] as Moment).ofCreature ? hearer(spec, bearer) : "self";
}

export const conditionText = (name: ConditionName, voice: Voice): Message =>
  message(`condition-${name}`, { voice, high: HIGH_TIDE, low: LOW_TIDE });

const runOn = (sentences: readonly Message[]): Message =>
  sentences.reduce((first, next) => message("ability-run-on", { first, next }));

/** "2/1 Sea". */
export function tokenBody({ damage, life, traits }: CardSpec): Message {
  const names = traits.map((name) => message(`trait-name-${name}`));
  return message("ability-token-body", { damage, life, traits: list(names, "sentences") });
}

/** "a Ghost (2/1 Sea)", "2 Cubs (1/2 Pack)". */
function tokensText(token: CardSpec, amount: number, voice: Voice): Message {
  const body = runOn([tokenBody(token), ...sentencesOf(token.abilities ?? [], "creature", voice)]);
  return message("ability-tokens", { amount, name: named(token.name), body });
}

/** Deeds that leave their creatures alive and in place. */
const GENTLE: readonly DeedName[] = ["heal", "might", "weaken", "grow", "armour", "stun", "wake"];
/** Targets that a gentle deed cannot turn into other creatures. */
const STEADY: readonly TargetName[] = ["opposite", "neighbours", "facing", "friends", "others", "enemies"];

/** Whether a deed is sure to meet the very creatures that the one before it met, so that a pronoun is true. */
function meetsSame({ to, which }: AbilitySpec, before: AbilitySpec | undefined): boolean {
  if (!before || !to || before.to !== to || before.which !== which || which === "wounded") return false;
  return STEADY.includes(to) && GENTLE.includes(before.do);
}

function whomText(spec: AbilitySpec, before: AbilitySpec | undefined, context: Context): Message {
  const to = targetName(spec);
  const again = before?.to === to && !before.token && !before.which && !spec.which ? "yes" : "no";
  const same = !spec.token && meetsSame(spec, before) ? "yes" : "no";
  const id = spec.token && isTokenPlace(to) ? (`token-place-${to}` as const) : (`target-${to}` as const);
  const whom = message(id, { ...context, when: spec.when, again, same });
  if (!spec.which) return whom;
  return message("ability-narrowed", { whom, same, condition: conditionText(spec.which, context.voice) });
}

/** What an ability does, without when: "deal 2 damage to each enemy in the surf". */
function deedText(spec: AbilitySpec, context: Context, whom: Value, isEcho = false): Message {
  const { when, do: action, amount = 1, token, per } = spec;
  const { voice } = context;
  const count = per ? message(`count-${per}`, { ...context, when }) : "";
  const deed = message(`deed-${action}`, {
    whom,
    amount,
    count,
    tokens: token ? tokensText(token, amount, voice) : "",
    when,
    voice,
    echo: isEcho ? "yes" : "no",
  });
  return per ? message("ability-per", { deed, count }) : deed;
}

/** Whether a whole row is hit besides some other creature, which may then be hit twice. */
function mayOverlap(specs: readonly AbilitySpec[]): boolean {
  const onCreatures = specs.filter(({ to }) => to !== "you" && to !== "opponent");
  return onCreatures.length > 1 && onCreatures.some(({ to }) => to === "enemies" || to === "all");
}

/** The same damage to two separate targets is told once. */
function deedsText(specs: readonly AbilitySpec[], context: Context): Message {
  const first = specs[0]!;
  const isMarkedAgain = ({ to, which }: AbilitySpec, i: number): boolean =>
    (to === "marked" || to === "marked-three") && to === specs[i - 1]?.to && which === specs[i - 1]!.which;
  const targets = specs.map((spec, i) =>
    isMarkedAgain(spec, i)
      ? message(spec.to === "marked" ? "target-it" : "target-them", { ...context, when: spec.when, again: "yes" })
      : whomText(spec, specs[i - 1], context),
  );
  const isSameDamage = (spec: AbilitySpec): boolean =>
    spec.do === "damage" && spec.amount === first.amount && !spec.per;
  if (specs.length === 1) return deedText(first, context, targets[0]!);
  if (specs.every(isSameDamage) && !mayOverlap(specs)) return deedText(first, context, list(targets, "and"));
  const isPair = specs.length === 2 && specs[1]!.do === first.do;
  const deeds = specs.map((spec, i) => deedText(spec, context, targets[i]!, isPair && i === 1));
  return message("ability-deeds", { most: list(deeds.slice(0, -1), "commas"), last: deeds.at(-1)! });
}

/** The moment, with the condition that its creature must meet. */
function occasionOf(spec: AbilitySpec, bearer: Bearer, { voice, about }: Context): Message[] {
  const { when } = spec;
  const of = hearer(spec, bearer);
  const condition = spec.if && !CONDITIONS[spec.if].ofDuel ? conditionText(spec.if, voice) : null;
  const limit = condition
    ? [message(bearer === "spell" ? "ability-if-it" : "ability-while-it", { condition, voice, about, when })]
    : [];
  if (when === "cast" || when === "always") return limit;
  const does = message(`moment-${when}`, { voice, of });
  if (!(MOMENTS[when] as Moment).ofCreature) return [does, ...limit];
  const who = message(`subject-${of === "friend" && bearer === "creature" ? "another" : of}`, { voice });
  // The rules look at where a moved creature lands, not at where it stood.
  const lands = when === "moved" && spec.if && CONDITIONS[spec.if].ofPlace;
  const form = lands ? "landing" : of === "self" || spec.if === "in-surf" ? "while" : "such";
  const lead = condition
    ? message(`ability-when-${form}`, { who, does, condition })
    : message("ability-when", { who, does });
  const mourns = of !== "self" && (when === "die" || when === "drown");
  return [mourns ? message("ability-mourning", { lead }) : lead];
}

/** How often an ability may act, and in which half of a life. */
function limitsOf({ every, once, phase }: AbilitySpec): Message | null {
  const limits: Message[] = [];
  if (every) limits.push(message("ability-every", { rounds: every }));
  if (once) limits.push(message(`ability-once-${once}`));
  if (phase) limits.push(message(`ability-phase-${phase}`));
  return limits.length > 0 ? limits.reduce((first, next) => message("ability-limits", { first, next })) : null;
}

function leadOf(spec: AbilitySpec, bearer: Bearer, context: Context): Message[] {
  const parts = occasionOf(spec, bearer, context);
  if (spec.if && CONDITIONS[spec.if].ofDuel) {
    const condition = conditionText(spec.if, context.voice);
    parts.push(message(spec.when === "always" ? "ability-while" : "ability-if", { condition }));
  }
  const limits = limitsOf(spec);
  if (!limits) return parts;
  return [parts.length > 0 ? message("ability-limited", { occasion: list(parts, "commas"), limits }) : limits];
}

/** Abilities that act at the same moment share a sentence. */
function sentencesOf(specs: readonly AbilitySpec[], bearer: Bearer, voice: Voice, lane = MARKED_LANE): Message[] {
  const groups: { lead: Message[]; context: Context; members: AbilitySpec[] }[] = [];
  for (const spec of specs) {
    const context = { voice, lane, about: aboutOf(spec, specs, bearer) };
    const lead = leadOf(spec, bearer, context);
    if (JSON.stringify(groups.at(-1)?.lead) !== JSON.stringify(lead)) groups.push({ lead, context, members: [] });
    groups.at(-1)!.members.push(spec);
  }
  return groups.map(({ lead, context, members }) => {
    const deeds = deedsText(members, context);
    return lead.length > 0
      ? message("ability-led", { lead: list(lead, "commas"), deeds })
      : message("ability-unled", { deeds });
  });
}

/** `lane` counts from 1. */
export function abilitiesText(
  specs: readonly AbilitySpec[],
  bearer: Bearer,
  voice: Voice = "own",
  lane = MARKED_LANE,
): Value {
  if (specs.length === 0) return "";
  return message("ability-sentences", { sentences: runOn(sentencesOf(specs, bearer, voice, lane)) });
}

export function powerText({ abilities }: Pick<Power, "abilities">, voice: Voice = "own"): Value {
  return abilitiesText(abilities, "side", voice);
}
