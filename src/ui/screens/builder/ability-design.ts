// Changes to one ability that keep it meaningful, so that a designer need not know which parts go together.

import { ABILITY_PARTS, type PartName } from "../../../content/open-deck-cards.ts";
import type { AbilitySpec } from "../../../duel/abilities/ability.ts";
import type { TargetName } from "../../../duel/abilities/targets.ts";
import type { CardSpec } from "../../../duel/card.ts";

export const PART_NAMES = Object.keys(ABILITY_PARTS) as PartName[];

const FIRST_TOKEN: CardSpec = {
  kind: "creature",
  name: "Sprite",
  cost: 0,
  damage: 1,
  life: 1,
  traits: [],
  effects: [],
};
/** The targets to try first when an action needs another, as its name suggests whom it is for. */
const FOR_FRIENDS: readonly TargetName[] = ["self", "chosen-friend", "friends"];
const FOR_ENEMIES: readonly TargetName[] = ["opposite", "chosen-enemy", "enemies"];
const KINDLY: readonly string[] = ["heal", "might", "grow", "armour", "wake", "lash"];

export type Check = (ability: AbilitySpec) => boolean;
type Loose = { readonly [Key in keyof AbilitySpec]?: AbilitySpec[Key] | undefined };

/** In the order of the parts, with a token or lanes exactly where they are needed. */
function completed(parts: Loose): AbilitySpec {
  const { token = FIRST_TOKEN, lanes = [1] } = parts;
  const given = PART_NAMES.filter((name) => parts[name] !== undefined && !(name === "amount" && parts[name] === 1));
  const plain = Object.fromEntries(given.map((name) => [name, parts[name]])) as unknown as AbilitySpec;
  return { ...plain, ...(parts.to === "lane" && { lanes }), ...(parts.do === "summon" && { token }) };
}

/** The sound ability that is most like `wanted` and has its part `kept`, or null if there is none. */
export function nearest(wanted: AbilitySpec, kept: "when" | "do", isSound: Check): AbilitySpec | null {
  const { when: moments, do: actions, to: targets } = ABILITY_PARTS;
  for (const when of kept === "when" ? [wanted.when] : [wanted.when, ...moments.values]) {
    for (const action of kept === "do" ? [wanted.do] : [wanted.do, ...actions.values]) {
      const likely = KINDLY.includes(action) ? FOR_FRIENDS : FOR_ENEMIES;
      const former = action === "summon" && !wanted.token ? undefined : wanted.to;
      const core = [former, undefined, ...likely, ...targets.values]
        .map((to) => completed({ when, do: action, to, token: wanted.token, lanes: wanted.lanes }))
        .find(isSound);
      if (!core) continue;
      // Whatever else it had stays, as far as that still makes sense.
      let ability = core;
      for (const name of PART_NAMES.filter((part) => part !== "to" && !(part in core))) {
        const fuller = completed({ ...ability, [name]: wanted[name] });
        if (isSound(fuller)) ability = fuller;
      }
      return ability;
    }
  }
  return null;
}

/** The ability with each value that a part can have. A new moment or action takes the other parts along. */
export function variantsOf(ability: AbilitySpec, part: PartName, isSound: Check): AbilitySpec[] {
  const { values } = ABILITY_PARTS[part];
  if (part === "when" || part === "do")
    return values.flatMap((value) => nearest({ ...ability, [part]: value }, part, isSound) ?? []);
  return [...(part === "amount" ? [] : [undefined]), ...values]
    .map((value) => completed({ ...ability, [part]: value }))
    .filter(isSound);
}
