import type { CardSpec } from "../card.ts";
import { NO_CARD } from "../state.ts";
import type { Ability, AbilitySpec, Hearing } from "./ability.ts";
import { CONDITIONS } from "./conditions.ts";
import { COUNTS } from "./counts.ts";
import { DEEDS, type Deed } from "./deeds.ts";
import { Aura, MOMENTS, type Moment, When } from "./moments.ts";
import { TARGETS, type TargetName } from "./targets.ts";

/** What has an ability. A weapon is a spell. */
export type Bearer = CardSpec["kind"] | "side";

/** Gives the id under which a token is kept among a duel's cards. */
export type TokenIds = (token: CardSpec) => number;

export function hearer({ when, of }: AbilitySpec, bearer: Bearer): Ability["hears"] {
  return of ?? (bearer === "creature" && (MOMENTS[when] as Moment).ofCreature ? "self" : "friend");
}

/** Without `to`, a token may enter any of the owner's slots. */
export function targetName({ to, do: action }: AbilitySpec): TargetName {
  return to ?? (action === "summon" ? "friends" : "you");
}

export function makeAbility(spec: AbilitySpec, bearer: Bearer, source: string, index: number, ids: TokenIds): Ability {
  const action: Deed = DEEDS[spec.do];
  return {
    spec,
    source,
    index,
    phase: spec.phase ?? null,
    every: spec.every ?? 1,
    once: spec.once ?? null,
    moment: spec.when === "always" ? Aura[action.aura![0]] : When[spec.when],
    hears: hearer(spec, bearer),
    condition: spec.if ? CONDITIONS[spec.if] : null,
    action,
    amount: spec.amount ?? 1,
    count: spec.per ? COUNTS[spec.per] : null,
    target: TARGETS[targetName(spec)],
    filter: spec.which ? CONDITIONS[spec.which] : null,
    token: spec.token ? ids({ ...spec.token, token: true }) : NO_CARD,
  };
}

const AMONG_FRIENDS: readonly TargetName[] = ["friends", "others", "neighbours"];

function concerns({ spec, hears }: Ability, whom: Ability["hears"]): boolean {
  if (spec.when !== "always") return hears === whom;
  if (spec.to === "self") return whom === "self";
  return whom === "friend" || (whom === "enemy" && !AMONG_FRIENDS.includes(targetName(spec)));
}

export function hearingOf(abilities: readonly Ability[]): Hearing {
  const of = (whom: Ability["hears"]): number =>
    abilities.reduce((moments, ability) => moments | (concerns(ability, whom) ? ability.moment : 0), 0);
  return { hearsSelf: of("self"), hearsFriends: of("friend"), hearsEnemies: of("enemy") };
}
