// Makes docs/mechanics.md from the tables of the rules: `npm run bun -- docs/mechanics.ts`.

import { ENGLISH } from "../src/base/words.ts";
import { ABILITY_PARTS, ABOUT_LANES, ABOUT_TOKEN, CARD_LIMITS } from "../src/content/open-deck-cards.ts";
import { LONGEST_CHAIN } from "../src/duel/abilities/chain.ts";
import { DECK_CONDITIONS } from "../src/duel/abilities/conditions.ts";
import { COUNTS } from "../src/duel/abilities/counts.ts";
import { DEEDS } from "../src/duel/abilities/deeds.ts";
import { DECK_MOMENTS } from "../src/duel/abilities/moments.ts";
import { DECK_TARGETS, TOKEN_PLACES } from "../src/duel/abilities/targets.ts";
import { abilitiesText, conditionText, MARKED_LANE } from "../src/duel/abilities/text.ts";
import { effectText, traitRule } from "../src/duel/card.ts";
import { EFFECTS } from "../src/duel/effects.ts";
import { DECK_RULES } from "../src/duel/rules.ts";
import { TRAITS } from "../src/duel/traits.ts";
import { DYING_TOGETHER } from "../src/ui/text/words/keywords.ts";

const voice = "own";
const tell = (value) => ENGLISH.tell(value);
/** A text under the classic rules, and under the tide rules if it differs. */
const byRules = (textOf) => {
  const [classic, tides] = ["classic", "tides"].map((rules) => tell(textOf(rules)));
  return [classic, tides === classic ? "" : tides];
};
const code = (text) => `\`${text}\``;

function table(headings, entries, cellsOf) {
  const rows = Object.entries(entries).map(([name, entry]) => [code(name), ...cellsOf(entry, name)]);
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const FIXED_MOMENTS = {
  cast: "A spell is cast. It is the only moment of a spell, and no creature's.",
  always: "For as long as the creature stands.",
};
function momentText({ ofCreature }, name) {
  const text = ENGLISH.find(`moment-${name}`, { voice, of: "friend" });
  return (
    FIXED_MOMENTS[name] ??
    (ofCreature ? `A creature ${text}.` : `${text}.${name === "begin" ? " No card can have it." : ""}`)
  );
}
const TARGETED = {
  "on-creatures": "creatures",
  "on-anyone": "creatures or a player",
  "on-slots": "a place",
  alone: "none",
};
const actionCells = ({ acts, apply, aura }, name) => [
  ENGLISH.find(`deed-${name}`, {
    amount: "N",
    whom: acts === "on-slots" ? "" : "the target",
    tokens: "N tokens",
    when: "cast",
    voice,
  }),
  TARGETED[acts],
  name === "stilts" ? "no card can have it" : !aura ? "no" : apply ? "yes" : "only",
];
const targetNeeds = ({ needs, aim }, name) =>
  aim
    ? "a spell; the player picks it"
    : name === "lane"
      ? "`lanes`"
      : needs === "self"
        ? "a creature with the ability"
        : needs
          ? "a creature that the ability is about"
          : "";
const valuesText = (values) =>
  values.length <= 2
    ? values.map(code).join(" or ")
    : typeof values[0] === "number"
      ? `${values[0]} to ${values.at(-1)}`
      : "see below";

const EXAMPLES = [
  ["creature", { when: "drown", of: "friend", do: "damage", amount: 2, to: "opponent" }],
  ["creature", { when: "always", do: "might", to: "friends", which: "in-surf" }],
  ["creature", { when: "end", if: "high-tide", do: "heal", per: "friends", to: "you" }],
  ["spell", { when: "cast", do: "push", amount: 2, to: "chosen-enemy" }],
];

export const MECHANICS = `# Traits, effects and abilities

All that an own card of a [deck](decks.md#own-cards) can be made of. \`npm run bun -- docs/mechanics.ts\` writes this page from the rules.

## Traits

A creature has up to ${CARD_LIMITS.traits}, as in \`"traits": ["sea", "flying"]\`.

${table(["Name", "Meaning", "Under the tide rules, if different"], TRAITS, (_, name) => byRules((rules) => traitRule(name, rules)))}

## Effects

What a spell does, or a creature as it arrives: up to ${CARD_LIMITS.effects}, as in \`"effects": [{ "name": "draw", "amount": 2 }]\`. The amount N is 1 to
${CARD_LIMITS.effectAmount}, and 1 if left out. Only the first effect of a spell can be one that is aimed.

${table(["Name", "Meaning", "Under the tide rules, if different", "Aimed"], EFFECTS, ({ aim }, name) => [...byRules((rules) => effectText(name, "N", rules)), aim === "nothing" ? "" : "yes"])}

## Abilities

A card has up to ${CARD_LIMITS.abilities} in \`"abilities"\`. Each needs \`when\` and \`do\`, and most actions need \`to\`. They work under both sets of rules.
One ability can set off another, up to ${LONGEST_CHAIN} in a chain. In a duel with any ability, a turn has at most ${DECK_RULES.movesATurn} moves, and a storm ends a
long game.

${tell(DYING_TOGETHER)}
An ability that waits for anything else acts only if its creature still stands when its turn in the chain comes. A condition is asked
at the moment itself, so for \`moved\` it is about where the creature lands.

| Ability | Reads as |
| --- | --- |
${EXAMPLES.map(([kind, ability]) => `| ${code(JSON.stringify(ability))} | ${tell(abilitiesText([ability], kind))} |`).join("\n")}

${table(["Key", "Values", "Meaning"], ABILITY_PARTS, ({ about, values }) => [valuesText(values), tell(about)])}
| \`lanes\` | 1 to ${CARD_LIMITS.lanes} slots | ${tell(ABOUT_LANES)} |
| \`token\` | a card | ${tell(ABOUT_TOKEN)} |

### Moments: \`when\`

${table(["Name", "When", "Takes `of`"], DECK_MOMENTS, (moment, name) => [momentText(moment, name), moment.ofCreature || moment.bySide ? "yes" : ""])}

### Actions: \`do\`

One without N takes no \`amount\` and no \`per\`.

${table(["Name", "Does", "Target", "With `always`"], DEEDS, actionCells)}

### Targets: \`to\`

An ability is about the creature of its moment, else the one that a spell is aimed at, else the one that has it. A token can be put at
${TOKEN_PLACES.map(code).join(", ")}; without \`to\`, in any free slot of yours.

${table(["Name", "Whom", "Needs"], DECK_TARGETS, (target, name) => [ENGLISH.find(`target-${name}`, { voice, lane: MARKED_LANE }), targetNeeds(target, name)])}

### Conditions: \`if\` and \`which\`

${table(["Name", "Holds", "For `which` too"], DECK_CONDITIONS, ({ ofDuel }, name) => [`${ofDuel ? "if" : "of a creature"} ${tell(conditionText(name, voice))}`, ofDuel ? "" : "yes"])}

### Counts: \`per\`

${table(["Name", "The amount counts once for each"], COUNTS, (_, name) => [ENGLISH.find(`count-${name}`, { voice })])}
`;

if (import.meta.main) await Bun.write(new URL("mechanics.md", import.meta.url), MECHANICS);
