// The words for an ability, derived from its values.

import type { Value } from "../../base/message.ts";
import { capitalised, listed } from "../../base/text.ts";
import type { CardSpec } from "../card.ts";
import { TRAITS } from "../traits.ts";
import { type AbilitySpec, one, type Power, VOICES, type Voice } from "./ability.ts";
import { type Bearer, hearer, targetName } from "./compile.ts";
import { CONDITIONS } from "./conditions.ts";
import { COUNTS } from "./counts.ts";
import { DEEDS, type Deed } from "./deeds.ts";
import { MOMENTS, type Moment } from "./moments.ts";
import { TARGETS, type TargetName } from "./targets.ts";

/** Where a token is put, for each target that may name the place. */
export const TOKEN_PLACES: Partial<Record<TargetName, (voice: Voice) => string>> = {
  friends: () => "",
  self: () => " in its place",
  it: () => " in its place",
  neighbours: () => " beside it",
  opposite: () => " opposite",
  enemies: ({ their }) => ` on ${their} side`,
  lane: ({ their }) => ` on ${their} side of the marked lane`,
};

/** "a Ghost (2/1 Sea)", "2 Cubs (1/2 Pack)". */
function tokensText({ name, damage, life, traits, abilities = [] }: CardSpec, amount: number): string {
  const values = [`${damage}/${life}`, ...traits.map((trait) => TRAITS[trait].label)].join(" ");
  const more = abilities.length > 0 ? `. ${String(abilitiesText(abilities, "creature")).slice(0, -1)}` : "";
  return `${amount === 1 ? one(name) : `${amount} ${name}${/[sy]$/.test(name) ? "" : "s"}`} (${values}${more})`;
}

function whomText(spec: AbilitySpec, voice: Voice): string {
  const to = targetName(spec);
  const which = spec.which ? ` ${CONDITIONS[spec.which].text(voice)}` : "";
  return (spec.token ? TOKEN_PLACES[to]!(voice) : TARGETS[to].text(voice)) + which;
}

/** What an ability does, without when: "deal 2 damage to each enemy in the surf". */
function deedText(spec: AbilitySpec, voice: Voice, whom = whomText(spec, voice)): string {
  const { amount = 1, token } = spec;
  const per = spec.per ? ` for each ${COUNTS[spec.per].text(voice)}` : "";
  const tokens = token ? tokensText(token, amount) : "";
  return (DEEDS[spec.do] as Deed).text({ amount, whom, tokens, lasts: spec.when === "always", voice }) + per;
}

/** The same damage to two targets is told once. */
function deedsText(specs: readonly AbilitySpec[], voice: Voice): string {
  const [first, second] = specs as [AbilitySpec, AbilitySpec?];
  const isSameDamage = (spec: AbilitySpec): boolean =>
    spec.do === "damage" && spec.amount === first.amount && !spec.per;
  if (second && specs.every(isSameDamage))
    return deedText(
      first,
      voice,
      listed(
        specs.map((spec) => whomText(spec, voice)),
        "and",
      ),
    );
  return listed(
    specs.map((spec) => deedText(spec, voice)),
    "and",
  );
}

function leadText(spec: AbilitySpec, bearer: Bearer, voice: Voice): string {
  const moment: Moment = MOMENTS[spec.when];
  const condition = spec.if && CONDITIONS[spec.if];
  const hears = hearer(spec, bearer);
  const ofCreature = condition && !condition.ofDuel ? condition.text(voice) : null;
  // The rules look at where a moved creature lands, not at where it stood.
  const landing = spec.when === "moved" && condition?.ofPlace ? `and ends up ${ofCreature}` : null;
  const parts: string[] = [];
  if (!moment.verb) parts.push(moment.lead!(voice, hears === "enemy"));
  else if (hears === "self") parts.push(["When this", moment.verb, landing ?? ofCreature ?? []].flat().join(" "));
  else {
    const subject = hears === "friend" && bearer === "creature" ? `another ${voice.friend}` : one(voice[hears]);
    const follows = landing ?? (spec.if === "in-surf" ? ofCreature : null);
    const words = follows ? [moment.verb, follows] : [ofCreature ?? [], moment.verb].flat();
    parts.push(["When", subject, ...words].join(" "));
  }
  if (ofCreature && !moment.verb) parts.push(bearer === "spell" ? `if it is ${ofCreature}` : `while ${ofCreature}`);
  if (condition?.ofDuel) parts.push(`${spec.when === "always" ? "while" : "if"} ${condition.text(voice)}`);
  if (spec.every) parts.push(`every ${spec.every} rounds`);
  if (spec.once) parts.push(`once a ${spec.once}`);
  if (spec.phase) parts.push(spec.phase === 1 ? "above half life" : "from half life on");
  return parts.filter(Boolean).join(", ");
}

/** Abilities that act at the same moment share a sentence. */
export function abilitiesText(specs: readonly AbilitySpec[], bearer: Bearer, voice: Voice = VOICES.own): Value {
  const sentences: { lead: string; deeds: AbilitySpec[] }[] = [];
  for (const spec of specs) {
    const lead = leadText(spec, bearer, voice);
    if (sentences.at(-1)?.lead !== lead) sentences.push({ lead, deeds: [] });
    sentences.at(-1)!.deeds.push(spec);
  }
  return sentences
    .map(({ lead, deeds }) => `${capitalised((lead && `${lead}: `) + deedsText(deeds, voice))}.`)
    .join(" ");
}

/** `whose` says whether the reader owns the power or faces it. */
export function powerText({ abilities }: Pick<Power, "abilities">, whose: keyof typeof VOICES = "own"): Value {
  return abilitiesText(abilities, "side", VOICES[whose]);
}
