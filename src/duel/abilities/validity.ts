// Which combinations of an ability's parts mean something. The rules check nothing, so content is held to this.

import { type Message, message } from "../../base/message.ts";
import type { AbilitySpec } from "./ability.ts";
import { type Bearer, targetName } from "./compile.ts";
import { CONDITIONS } from "./conditions.ts";
import { COUNTS, type Count } from "./counts.ts";
import { DEEDS, type Deed } from "./deeds.ts";
import { MOMENTS, type Moment } from "./moments.ts";
import { isTokenPlace, TARGETS, type Target } from "./targets.ts";

/** The most abilities that one card or power has, and the most powers of a side. */
export const MOST_ABILITIES = 4;
export const MOST_POWERS = 64;

function momentFault(spec: AbilitySpec, bearer: Bearer): Message | null {
  const { when } = spec;
  const moment: Moment = MOMENTS[when];
  const action: Deed = DEEDS[spec.do];
  if ((when === "cast") !== (bearer === "spell")) return message("senseless-cast");
  if (when === "begin" && bearer !== "side") return message("senseless-begin");
  if (spec.of && !moment.ofCreature && !moment.bySide) return message("senseless-moment", { word: "of", when });
  if (spec.once && (when === "cast" || when === "always")) return message("senseless-moment", { word: "once", when });
  if (when === "always" ? !action.aura : !action.apply) return message("senseless-moment", { word: spec.do, when });
  const isPlain = bearer === "side" && !spec.if && !spec.every && !spec.phase;
  return spec.do === "stilts" && !isPlain ? message("senseless-stilts") : null;
}

function actionFault(spec: AbilitySpec): Message | null {
  const { acts, fixed }: Deed = DEEDS[spec.do];
  const to = targetName(spec);
  const target: Target = TARGETS[to];
  if (fixed && ((spec.amount ?? 1) !== 1 || spec.per)) return message("senseless-amount", { deed: spec.do });
  if ((spec.do === "summon") !== (spec.token !== undefined)) return message("senseless-token");
  if ((spec.to === "lane") !== (spec.lanes !== undefined)) return message("senseless-lanes");
  if (acts === "alone") return spec.to || spec.which ? message("senseless-target", { deed: spec.do }) : null;
  if (acts === "on-slots") return isTokenPlace(to) ? null : message("senseless-place", { to });
  if (!spec.to) return message("senseless-no-target", { deed: spec.do });
  if (target.isPlayer && (acts === "on-creatures" || spec.which)) return message("senseless-player", { to });
  return spec.do === "swap" && !target.aim ? message("senseless-swap") : null;
}

/** Why an ability makes no sense on its bearer, or null. `isAimed` says whether an earlier part of a spell aims it. */
export function abilityFault(spec: AbilitySpec, bearer: Bearer, isAimed = false): Message | null {
  const to = targetName(spec);
  const target: Target = TARGETS[to];
  const isAboutCreature = bearer === "creature" || isAimed || target.aim || (MOMENTS[spec.when] as Moment).ofCreature;
  const counted = spec.per && (COUNTS[spec.per] as Count).ofCreature && spec.when !== "always";
  if (target.aim && bearer !== "spell") return message("senseless-chooser");
  if (target.aim && isAimed) return message("senseless-second-choice");
  if (target.needs === "self" && bearer !== "creature") return message("senseless-self", { to });
  if (!isAboutCreature && (target.needs === "it" || counted || (spec.if && !CONDITIONS[spec.if].ofDuel))) {
    return message("senseless-no-creature");
  }
  return momentFault(spec, bearer) ?? actionFault(spec);
}

/** The first ability of a list that makes no sense, by its index, and why. */
export function abilitiesFault(
  specs: readonly AbilitySpec[],
  bearer: Bearer,
  aimedByEffect = false,
): { readonly index: number; readonly message: Message } | null {
  let isAimed = aimedByEffect;
  for (const [index, spec] of specs.entries()) {
    const fault = abilityFault(spec, bearer, isAimed);
    if (fault) return { index, message: fault };
    isAimed ||= (TARGETS[targetName(spec)] as Target).aim !== undefined;
  }
  return null;
}
