// What a card does in as few words as still tell it from any other, for a small face or a row of a list.

import { ENGLISH, type Words } from "../../../base/words.ts";
import { type AbilitySpec, VOICES, type Voice } from "../../../duel/abilities/ability.ts";
import { hearer, targetName } from "../../../duel/abilities/compile.ts";
import type { ConditionName } from "../../../duel/abilities/conditions.ts";
import type { CountName } from "../../../duel/abilities/counts.ts";
import { DEEDS, type Deed, type DeedName } from "../../../duel/abilities/deeds.ts";
import { MOMENTS, type Moment, type MomentName } from "../../../duel/abilities/moments.ts";
import type { TargetName } from "../../../duel/abilities/targets.ts";
import { type CardSpec, traitName } from "../../../duel/card.ts";
import { EFFECTS } from "../../../duel/effects.ts";

/** Stands wherever words are left out. */
export const CUT = "…";

/** One effect or ability. */
export interface Brief {
  /** When, and on what condition. Empty for what a spell simply does. */
  readonly lead: string;
  readonly deed: string;
  /** To whom and how often, where that does not go without saying. */
  readonly reach: string;
}

/** After "Friend" or "Enemy", where the moment's own tag would not read. */
const OF_ANOTHER: Partial<Record<MomentName, string>> = {
  strike: "strikes",
  hit: "hits",
  kill: "kills",
  hurt: "wounded",
  die: "dies",
  drown: "drowns",
};

const CONDITION_TAGS: Record<ConditionName, string> = {
  "in-surf": "in surf",
  "in-water": "in water",
  ashore: "ashore",
  blocked: "if blocked",
  unblocked: "if unblocked",
  alone: "if alone",
  flanked: "if flanked",
  wounded: "if wounded",
  sea: "if Sea",
  land: "if not Sea",
  shield: "if Shield",
  flying: "if Flying",
  pack: "if Pack",
  small: "if ◆0-2",
  large: "if ◆4+",
  token: "if token",
  card: "if no token",
  "high-tide": "at high tide",
  "low-tide": "at low tide",
  "empty-hand": "if no hand",
  "no-friends": "if row empty",
  behind: "if behind",
};

const countTags = ({ tags }: Voice): Record<CountName, string> => ({
  friends: tags.friend,
  enemies: tags.enemy,
  shields: "Shield",
  flooded: "flooded",
  dry: "dry",
  hand: "hand card",
  grave: "dead",
  drowned: "drowned",
  spells: "spell",
  neighbours: "neighbour",
  life: "♥",
  damage: "▲",
});

/** Unless a brief says otherwise, these are done to enemies, and all other deeds to friends. */
const HOSTILE: readonly DeedName[] = ["damage", "weaken", "push", "pull", "swap", "sink", "stun", "sweep"];

function targetTag(spec: AbilitySpec, { tags: { friend, enemy } }: Voice): string {
  const isHostile = HOSTILE.includes(spec.do);
  const ofEnemy = isHostile ? "" : ` ${enemy}`;
  const tags: Record<TargetName, string> = {
    you: "",
    opponent: "",
    self: isHostile ? "itself" : spec.token ? "here" : "",
    it: spec.token ? "there" : "it",
    opposite: "opposite",
    neighbours: "beside",
    facing: "facing",
    friends: spec.token ? "" : isHostile ? `each ${friend}` : "all",
    others: isHostile ? `each other ${friend}` : "others",
    enemies: spec.token ? "across" : isHostile ? "all" : `each ${enemy}`,
    all: "both rows",
    "strongest-enemy": `strongest${ofEnemy}`,
    "frailest-enemy": `frailest${ofEnemy}`,
    "outermost-enemy": `outermost${ofEnemy}`,
    "frailest-friend": isHostile ? `frailest ${friend}` : "frailest",
    "outermost-friend": isHostile ? `outermost ${friend}` : "outermost",
    lane: `lane ${spec.lanes?.join("/")}`,
    "chosen-enemy": isHostile ? "" : enemy,
    "chosen-friend": isHostile ? friend : "",
  };
  return tags[targetName(spec)];
}

const joined = (...words: (string | false | 0 | undefined)[]): string => words.filter(Boolean).join(" ");

function leadOf(spec: AbilitySpec, kind: CardSpec["kind"], { tags }: Voice): string {
  const { tag, verb }: Moment = MOMENTS[spec.when];
  const hears = hearer(spec, kind);
  const whose = verb ? hears !== "self" && tags[hears] : hears === "enemy" && tags.opponent;
  const lead = joined(
    whose ? `${whose} ${OF_ANOTHER[spec.when] ?? tag.toLowerCase()}` : tag,
    spec.if && CONDITION_TAGS[spec.if],
    spec.every && `every ${spec.every} rounds`,
    spec.once && `once a ${spec.once}`,
    spec.phase && (spec.phase === 1 ? "above half" : "from half"),
  );
  return lead.charAt(0).toUpperCase() + lead.slice(1);
}

function deedOf({ do: action, to, amount = 1 }: AbilitySpec, { tags }: Voice): string {
  if (to !== "you" && to !== "opponent") return (DEEDS[action] as Deed).tag(amount);
  return `${to === "you" ? tags.owner : tags.opponent} ${action === "heal" ? "+" : "-"}${amount}`;
}

function tokenTag({ damage, life, traits, abilities = [] }: CardSpec): string {
  return (
    joined(`${damage}/${life}`, ...traits.map((name) => ENGLISH.tell(traitName(name)))) +
    (abilities.length > 0 ? CUT : "")
  );
}

function abilityBrief(spec: AbilitySpec, kind: CardSpec["kind"], voice: Voice): Brief {
  const reach = joined(
    spec.token && tokenTag(spec.token),
    targetTag(spec, voice),
    spec.which && CONDITION_TAGS[spec.which],
    spec.per && `per ${countTags(voice)[spec.per]}`,
  );
  return { lead: leadOf(spec, kind, voice), deed: deedOf(spec, voice), reach };
}

/** Of the effects, and then of the abilities. */
export function briefsOf(
  _words: Words,
  { kind, effects, abilities = [] }: CardSpec,
  voice: Voice = VOICES.own,
): Brief[] {
  const lead = kind === "creature" ? MOMENTS.arrive.tag : "";
  return [
    ...effects.map(({ name, amount }) => ({ lead, deed: EFFECTS[name].tag(amount), reach: "" })),
    ...abilities.map((spec) => abilityBrief(spec, kind, voice)),
  ];
}

/** "Drown:Draw 2, Mana +1". Neighbours with one lead share a clause, and a deed with none is kept clear of the last. */
export function clausesOf(
  _words: Words,
  briefs: readonly Brief[],
  labelOf = (lead: string): string => lead && `${lead}:`,
): string[] {
  const clauses: string[] = [];
  for (const [i, { lead, deed, reach }] of briefs.entries()) {
    if (lead === briefs[i - 1]?.lead) clauses.push(`${clauses.pop()}, ${joined(deed, reach)}`);
    else clauses.push(labelOf(lead || (i > 0 ? "Then" : "")) + joined(deed, reach));
  }
  return clauses;
}

/** The clauses of a card: whole, without their leads, and without their reach. */
export function abridgementsOf(briefs: readonly Brief[]): Record<"whole" | "leadless" | "reachless", string[]> {
  return {
    whole: clausesOf(ENGLISH, briefs),
    leadless: clausesOf(ENGLISH, briefs, (lead) => lead && CUT),
    reachless: clausesOf(
      ENGLISH,
      briefs.map((brief) => ({ ...brief, deed: brief.deed + (brief.reach && CUT), reach: "" })),
    ),
  };
}

/** The whole card on one line. */
export function briefText(_words: Words, card: CardSpec): string {
  const traits = card.traits.map((name) => ENGLISH.tell(traitName(name))).join(", ");
  return [traits, ...clausesOf(ENGLISH, briefsOf(ENGLISH, card))].filter(Boolean).join("; ");
}
