import { memoised } from "../../base/memo.ts";
import type { CardSpec } from "../card.ts";
import { NO_CARD } from "../state.ts";
import { type Ability, type AbilitySpec, type Hearing, Whose } from "./ability.ts";
import { CONDITIONS } from "./conditions.ts";
import { COUNTS } from "./counts.ts";
import { DEEDS, type Deed } from "./deeds.ts";
import { Aura, MOMENTS, type Moment, When } from "./moments.ts";
import { TARGETS, type TargetName } from "./targets.ts";

/** What has an ability. A weapon is a spell. */
export type Bearer = CardSpec["kind"] | "side";

/** Gives the id under which a token is kept among a duel's cards. */
export type TokenIds = (token: CardSpec) => number;

export const tokenOf = memoised((card: CardSpec): CardSpec => ({ ...card, token: true }));

const ONCE = { turn: 1, duel: 0x10 };

export function hearer({ when, of }: AbilitySpec, bearer: Bearer): keyof typeof Whose {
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
    once: spec.once ? ONCE[spec.once] : 0,
    moment: spec.when === "always" ? Aura[action.aura![0]] : When[spec.when],
    hears: Whose[hearer(spec, bearer)],
    condition: spec.if ? CONDITIONS[spec.if] : null,
    apply: action.apply,
    fillsSlots: action.acts === "on-slots",
    sign: action.aura?.[1] ?? 0,
    places: TARGETS[targetName(spec)].places,
    amount: spec.amount ?? 1,
    count: spec.per ? COUNTS[spec.per] : null,
    filter: spec.which ? CONDITIONS[spec.which] : null,
    token: spec.token ? ids(tokenOf(spec.token)) : NO_CARD,
  };
}

const AMONG_FRIENDS: readonly TargetName[] = ["friends", "others", "neighbours"];

function concerns({ spec, hears }: Ability, whom: Whose): boolean {
  if (spec.when !== "always") return hears === whom;
  if (spec.to === "self") return whom === Whose.self;
  return whom === Whose.friend || (whom === Whose.enemy && !AMONG_FRIENDS.includes(targetName(spec)));
}

export function hearingOf(abilities: readonly Ability[]): Hearing {
  const of = (whom: Whose): number =>
    abilities.reduce((moments, ability) => moments | (concerns(ability, whom) ? ability.moment : 0), 0);
  return { hearsSelf: of(Whose.self), hearsFriends: of(Whose.friend), hearsEnemies: of(Whose.enemy) };
}
