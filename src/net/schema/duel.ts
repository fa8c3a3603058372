// Cards, and a duel as a seat sees it.

import * as v from "valibot";
import type { AbilitySpec, Power } from "../../duel/abilities/ability.ts";
import type { BoardCreature, BoardSide, BoardTide } from "../../duel/board.ts";
import type { EffectSpec } from "../../duel/card.ts";
import { TERRAIN_KINDS } from "../../duel/fight/terrain.ts";
import type { Intent } from "../../duel/intents.ts";
import type { Graded, RunCard } from "../../island/setup.ts";
import { among, type EntriesFor, flag, kinds, listOf, optional, orNull, shape, text, whole } from "./parts.ts";

export const seat = among([0, 1]);

export const GRADED: EntriesFor<Graded> = {
  rarity: [optional(text), "On a voyage, how often it turns up"],
  tags: [optional(listOf(text)), "On a voyage, the builds that it belongs to"],
  hero: [optional(text), "On a voyage, the only hero who is offered it"],
};

const effect = shape<EffectSpec>("Effect", "What a spell does, or a creature as it arrives.", {
  name: [text, "One of the effects in docs/mechanics.md"],
  amount: [whole, "Its N"],
});

export const card: v.GenericSchema = shape<RunCard & { id: 0; text: "" }>("Card", "A card, a weapon or a token.", {
  id: [optional(whole), "Its place in `cards`. The token inside an ability has none."],
  kind: [among(["creature", "spell"]), "A weapon is a spell that is never used up."],
  name: [text, "Its English name"],
  cost: [whole, "In mana"],
  damage: [whole, "As it is printed"],
  life: [whole, "As it is printed"],
  traits: [listOf(text), "Such as `shield` and `sea`"],
  effects: [listOf(effect), "In order"],
  abilities: [optional(listOf(v.lazy(() => ability))), "In order"],
  text: [optional(text), "What it does, in English. Only in `cards`."],
  token: [optional(v.literal(true)), "It comes from no pile, and goes to none."],
  charm: [optional(text), "The name of the charm on it"],
  improved: [optional(whole), "On a voyage, the id of its stronger form"],
  varied: [optional(whole), "On a voyage, the id of the form that works differently"],
  ...GRADED,
});

export const ability: v.GenericSchema = shape<AbilitySpec>("Ability", "As decks write it: see docs/mechanics.md.", {
  when: [text, "Its moment"],
  of: [optional(among(["friend", "enemy"])), "Whose moment it waits for"],
  if: [optional(text), "Its condition"],
  do: [text, "Its action"],
  amount: [optional(whole), "Its N"],
  per: [optional(text), "What multiplies the amount"],
  to: [optional(text), "Its target"],
  which: [optional(text), "What narrows the target"],
  token: [optional(card), "What it summons"],
  once: [optional(among(["turn", "duel"])), "How often it can act"],
  every: [optional(whole), "It acts only in every so-manieth round."],
  lanes: [optional(listOf(whole)), "The slots that it aims at in turn, counted from 1"],
  phase: [optional(among([1, 2])), "It acts only in this `phase` of its side."],
});

export const POWER: EntriesFor<Power> = { name: [text, "Its English name"], abilities: [listOf(ability), "In order"] };
export const power = shape<Power>(
  "Power",
  "The abilities of a whole side: a relic, or the rule of a hero or foe.",
  POWER,
);

const creature = shape<BoardCreature>("Creature", "What stands in a slot.", {
  card: [card, "As it is printed"],
  damage: [whole, "What it would deal now"],
  life: [whole, "What it has left"],
  status: [among(["asleep", "awake", "spent"]), "A spent one has attacked in this turn."],
  stunned: [flag, "Whether it loses its next strike"],
});

const intent = shape<Intent>("Intent", "What a power will do on a later turn.", {
  source: [text, "The power's name"],
  ability: [ability, "What it will do"],
  turnsAway: [whole, "How many other turns of its side come first"],
  lane: [orNull(whole), "The slot that it is aimed at"],
  victims: [listOf(whole), "The slots of the creatures that it would single out now"],
});

const side = shape<BoardSide & { hand: []; unseen: [] }>("Side", "One half of the table.", {
  seat: [seat, "Seat 0 moves first."],
  life: [whole, "It loses at 0."],
  lifeGained: [whole, "The life that it has healed in this duel, which a voyage takes back afterwards"],
  mana: [whole, "What it has now"],
  income: [whole, "The mana that its next turn brings"],
  dry: [whole, "Its land creatures can stand in the slots below this."],
  hand: [optional(listOf(card)), "Only in `you`, in the order that moves number them"],
  handSize: [whole, "The cards in its hand"],
  pileSize: [whole, "The cards in its pile"],
  unseen: [listOf(whole), "The ids of its cards that you cannot see, sorted: your pile, or their pile and hand"],
  grave: [listOf(whole), "The ids of its dead creatures, the top one last"],
  slots: [listOf(orNull(creature)), "Seven, from inland to the sea"],
  weapon: [orNull(card), "What `use` plays"],
  weaponUsed: [flag, "In this turn"],
  powers: [listOf(power), "In order"],
  phase: [among([1, 2]), "2 once it has fallen to half life and ended a turn"],
  intents: [listOf(intent), "The soonest first"],
});

const tide = shape<BoardTide>("Tide", "The water.", {
  dry: [whole, "How many slots are dry"],
  forecast: [listOf(whole), "The same for the next four rounds. The water moves after seat 1 has struck."],
  surf: [listOf(whole), "The slots in the surf"],
  surfDamage: [whole, "What they add to a strike"],
  stormRound: [whole, "The round from which each turn begins with the storm"],
});

export const terrain = shape("Terrain", "The ground in some lanes of a fight, on both sides.", {
  kind: [among(TERRAIN_KINDS), "See docs/how-to-play.md."],
  slots: [listOf(whole), "Where it lies"],
});

export const goal = kinds<{ kind: "outlast"; rounds: 0 } | { kind: "protect" | "sink" | "stop"; card: 0 }, "kind">(
  "Goal",
  "Another way for a fight to end. `card` is an id.",
  "kind",
  {
    outlast: ["The foe gives up after so many rounds.", { rounds: whole }],
    protect: ["The spoils are lost with this creature of yours.", { card: whole }],
    sink: ["The foe gives up when this creature is gone.", { card: whole }],
    stop: ["The same, but it runs a slot inland each turn, and escapes with the spoils.", { card: whole }],
  },
);

const threat = shape("Threat", "What the foe will play on its next turn.", {
  card: [card, "A creature, which strikes at once, or a spell"],
  slot: [whole, "Where it will arrive or hit"],
  fate: [among(["comes", "barred", "drowns"]), "What would become of it as things stand"],
});

const fight = shape("Fight", "What a voyage's duel adds.", {
  threats: [listOf(threat), "In order. None during the foe's turn."],
  following: [listOf(whole), "The ids of the wave after that"],
  rageAt: [orNull(whole), "The life at which the foe changes to its `rage`"],
  terrain: [orNull(terrain), "The ground"],
  goal: [orNull(goal), "Taking the foe's life wins too."],
  marked: [orNull(whole), "The slot of the goal's creature"],
  missed: [flag, "Whether the goal is missed, and the spoils with it"],
  stepCost: [orNull(whole), "The mana for `step`, unless you have stepped in this turn"],
  flotsam: [listOf(orNull(card)), "As `throw` numbers it, with null for what has been thrown"],
});

export const duelView = shape("DuelView", "A duel from your seat.", {
  phase: [v.literal("duel"), "Tells it from an IslandView"],
  round: [whole, "A round is one turn of each seat."],
  turn: [seat, "Who is to move"],
  tide: [orNull(tide), "Null under the classic rules"],
  you: [side, "Your side"],
  opponent: [side, "The other"],
  fight: [optional(fight), "Only on a voyage"],
});
