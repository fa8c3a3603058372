import type { DuelEvent } from "../../duel/events.ts";
import { GOAL_KINDS } from "../../duel/fight/goals.ts";
import type { RunEvent } from "../../island/run.ts";
import { seat } from "./duel.ts";
import { outcome, prize } from "./island.ts";
import { among, flag, kinds, optional, orNull, text, whole } from "./parts.ts";

const played = { seat, card: whole };
const creature = { seat, slot: whole, card: whole };

export const duelEvent = kinds<DuelEvent, "type">(
  "DuelEvent",
  "What happened in a duel. `seat` is who did it or whose creature it is, and `card` is an id.",
  "type",
  {
    turn: ["Its turn begins.", { seat, round: whole }],
    draw: ["It draws a card.", { seat }],
    "draw-failed": ["Its hand is full, or its pile is empty.", { seat, cause: among(["hand", "pile"]) }],
    refill: ["Its played cards are shuffled into a new pile.", { seat }],
    set: ["A creature is played.", creature],
    cast: ["A spell is cast.", played],
    use: ["A weapon is used, or flotsam is thrown.", played],
    sacrifice: ["A card is sacrificed.", played],
    ability: [
      "What follows is done by the card or power of that name, `from` the slot of its creature.",
      { seat, source: text, from: orNull(whole) },
    ],
    attack: ["A creature strikes the card `target`, or with null the player.", { ...creature, target: orNull(whole) }],
    wounded: ["A creature loses life.", { ...creature, amount: whole, left: whole }],
    changed: ["A creature gains or loses so much damage and life.", { ...creature, damage: whole, life: whole }],
    died: ["A creature dies.", creature],
    drowned: ["A creature drowns.", creature],
    summoned: ["A token arrives.", creature],
    barred: ["An arrival of a foe's wave finds its slot taken.", creature],
    reborn: ["A creature comes back from the grave.", creature],
    "rebirth-failed": ["None can.", { seat }],
    stolen: ["A creature comes over to this seat.", creature],
    swept: ["A creature goes back onto its pile.", creature],
    moved: ["A creature changes its slot.", { ...creature, from: whole }],
    stunned: ["A creature loses its next strike.", creature],
    roused: ["A creature wakes.", creature],
    life: ["It gains or loses life.", { seat, change: whole, left: whole }],
    halved: ["It has fallen to half life.", { seat }],
    mana: ["It gains or loses mana.", { seat, change: whole }],
    taxed: ["Its next turn brings so much less mana.", { seat, amount: whole }],
    tide: ["The waterline moves. Both numbers count dry slots.", { seat, from: whole, dry: whole }],
    water: ["Its own side has so many dry slots, where there are no tides.", { seat, dry: whole }],
    reversed: ["The forecast runs the other way.", { seat }],
    storm: ["The storm hits it.", { seat }],
    capped: [
      "Less happens than was asked for, as a limit is reached.",
      { seat, limit: among(["value", "water", "mana", "room", "brace"]), most: optional(whole) },
    ],
    goal: ["The fight's goal is met or missed.", { seat, goal: among(GOAL_KINDS), met: flag }],
    decided: ["The fight is as good as won, and plays itself out.", { seat }],
    conceded: ["It gives up.", { seat }],
    won: ["It wins the duel.", { seat }],
  },
);

/** Nothing is asked after a voyage's end, and no bot plays under the rules that have `allyLost`. */
type IslandEvent = Exclude<RunEvent, DuelEvent | { type: "ended" | "allyLost" }>;

const lost = { kind: text, foe: orNull(text) };

export const islandEvent = kinds<IslandEvent, "type">(
  "IslandEvent",
  "What happened between duels. `kind` is that of a site, `card` and `into` are ids, and other things go by their names.",
  "type",
  {
    walked: ["You walk or wait.", { steps: whole }],
    washed: ["Your tile sinks, and the sea carries you onward.", { damage: whole }],
    sank: ["A site sinks.", lost],
    burnt: ["Lava reaches a site.", lost],
    toll: ["The island's rule gives or takes something.", { rule: text, toll: outcome }],
    shut: ["You reach a site that a foe keeps shut.", { kind: text, guard: text }],
    found: ["You enter a site.", { kind: text }],
    fight: ["A duel begins, with so many dry slots.", { foe: text, dry: whole }],
    spoils: ["You gain pearls for a victory, and have so much life.", { foe: text, pearls: whole, life: whole }],
    recalled: ["The warden loses a power that an elite lent it.", { warden: text, power: text }],
    gained: ["You take or buy something.", { prize, price: whole }],
    removed: ["A card leaves the deck.", { card: whole, price: whole }],
    improved: ["A card is improved, by your choice or at random.", { card: whole, into: whole, random: flag }],
    charmed: ["A card takes a charm.", { card: whole, charm: text }],
    opened: ["You open flotsam.", { flotsam: text }],
    dropped: ["You drop flotsam.", { flotsam: text }],
    chose: ["You answer a scene.", { event: text, label: text }],
    gambled: ["Its gamble is decided.", { won: flag }],
    happened: ["An outcome that has no other event, and any relic behind it", { outcome, relic: orNull(text) }],
    gift: ["You give at an altar, and so many more are wanted.", { gift: text, left: whole }],
    risen: ["The fourth island rises.", { title: text }],
    sailed: ["You land on the next island.", { title: text, leg: whole, healed: whole }],
  },
);
