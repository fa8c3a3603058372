// Which combinations of an ability's parts mean something. The rules check nothing, so content is held to this.

import type { Value } from "../../base/message.ts";
import type { AbilitySpec } from "./ability.ts";
import { type Bearer, targetName } from "./compile.ts";
import { CONDITIONS } from "./conditions.ts";
import { COUNTS, type Count } from "./counts.ts";
import { DEEDS, type Deed } from "./deeds.ts";
import { MOMENTS, type Moment } from "./moments.ts";
import { TARGETS, type Target } from "./targets.ts";
import { TOKEN_PLACES } from "./text.ts";

/** The most abilities that one card or power has, and the most powers of a side. */
export const MOST_ABILITIES = 4;
export const MOST_POWERS = 64;

function momentFault(spec: AbilitySpec, bearer: Bearer): string | null {
  const { when } = spec;
  const moment: Moment = MOMENTS[when];
  const action: Deed = DEEDS[spec.do];
  if ((when === "cast") !== (bearer === "spell")) return 'a spell\'s abilities, and no others, have "when": "cast"';
  if (when === "begin" && bearer !== "side") return "no creature is there as the duel begins";
  if (spec.of && !moment.verb && !moment.bySide) return `"of" does not go with the moment "${when}"`;
  if (spec.once && (when === "cast" || when === "always")) return `"once" does not go with the moment "${when}"`;
  if (when === "always" ? !action.aura : !action.apply) return `"${spec.do}" does not go with the moment "${when}"`;
  const isPlain = bearer === "side" && !spec.if && !spec.every && !spec.phase;
  return spec.do === "stilts" && !isPlain ? '"stilts" is for a whole side and a whole duel' : null;
}

function actionFault(spec: AbilitySpec): string | null {
  const { acts, fixed }: Deed = DEEDS[spec.do];
  const target: Target = TARGETS[targetName(spec)];
  if (fixed && ((spec.amount ?? 1) !== 1 || spec.per)) return `"${spec.do}" has no amount`;
  if ((spec.do === "summon") !== (spec.token !== undefined)) return '"summon", and nothing else, has a "token"';
  if ((spec.to === "lane") !== (spec.lanes !== undefined)) return 'the target "lane", and no other, has "lanes"';
  if (acts === "alone") return spec.to || spec.which ? `"${spec.do}" has no target` : null;
  if (acts === "on-slots") return TOKEN_PLACES[targetName(spec)] ? null : `a token cannot be put at "${spec.to}"`;
  if (!spec.to) return `"${spec.do}" needs a target: add "to"`;
  if (target.isPlayer && (acts === "on-creatures" || spec.which)) return `"${spec.to}" is no creature`;
  return spec.do === "swap" && !target.aim ? '"swap" needs a chosen creature' : null;
}

/** Why an ability makes no sense on its bearer, or null. `isAimed` says whether an earlier part of a spell aims it. */
export function abilityFault(spec: AbilitySpec, bearer: Bearer, isAimed = false): Value | null {
  const target: Target = TARGETS[targetName(spec)];
  const isAboutCreature = bearer === "creature" || isAimed || target.aim || (MOMENTS[spec.when] as Moment).verb;
  const counted = spec.per && (COUNTS[spec.per] as Count).ofCreature && spec.when !== "always";
  if (target.aim && bearer !== "spell") return "only a spell can choose its target";
  if (target.aim && isAimed) return 'a spell chooses one target; name it again as "it"';
  if (target.needs === "self" && bearer !== "creature") return `only a creature can name "${spec.to}"`;
  if (!isAboutCreature && (target.needs === "it" || counted || (spec.if && !CONDITIONS[spec.if].ofDuel))) {
    return "this speaks of a creature, but the ability is about none";
  }
  return momentFault(spec, bearer) ?? actionFault(spec);
}

/** The first ability of a list that makes no sense, by its index, and why. */
export function abilitiesFault(
  specs: readonly AbilitySpec[],
  bearer: Bearer,
  aimedByEffect = false,
): { readonly index: number; readonly message: Value } | null {
  let isAimed = aimedByEffect;
  for (const [index, spec] of specs.entries()) {
    const message = abilityFault(spec, bearer, isAimed);
    if (message) return { index, message };
    isAimed ||= (TARGETS[targetName(spec)] as Target).aim !== undefined;
  }
  return null;
}
