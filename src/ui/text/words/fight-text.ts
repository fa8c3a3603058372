// A fight in words: its threats, ground, goal and script, for the board and for plain text alike.

import { list, type Message, message, named, type Value } from "../../../base/message.ts";
import { abilitiesText } from "../../../duel/abilities/text.ts";
import type { Board } from "../../../duel/board.ts";
import { type CardSpec, cardText } from "../../../duel/card.ts";
import type { Goal } from "../../../duel/fight/goals.ts";
import type { Order, Wave } from "../../../duel/fight/script.ts";
import { type Terrain, type TerrainKind, terrainText, WRECK_ARMOUR } from "../../../duel/fight/terrain.ts";
import type { BoardFight, Threat } from "../../../duel/fight/threats.ts";
import { SLOTS } from "../../../duel/state.ts";
import type { Fact } from "./describe.ts";

export const ruleText = ([name, text]: Fact): Message => message("fight-rule", { name, text });

export function terrainAt({ fight }: Board, slot: number): TerrainKind | null {
  return fight?.terrain?.lanes.includes(slot + 1) ? fight.terrain.kind : null;
}

const groundRule = (kind: TerrainKind): Message => message(`fight-ground-${kind}`, { armour: WRECK_ARMOUR });

export const groundFact = (kind: TerrainKind): Fact => [message(`fight-terrain-${kind}`), groundRule(kind)];

/** "Rock: Never floods." */
export const laneTerrainText = (kind: TerrainKind): Message => ruleText(groundFact(kind));

export const terrainFact = (terrain: Terrain): Fact => [terrainText(terrain), groundRule(terrain.kind)];

/** A runner escapes at the end of the round that it begins in the first slot. */
function goalValues({ round, fight }: Board, goal: Goal): { card: Value; rounds: number } {
  if (goal.kind === "outlast") return { card: "", rounds: goal.rounds - round };
  return { card: named(goal.card.name), rounds: (fight!.marked ?? 0) + 1 };
}

function stateOf({ fight }: Board, { kind }: Goal): Goal["kind"] | "missed" | "met" {
  if (fight!.missed) return "missed";
  return (kind === "sink" || kind === "stop") && fight!.marked === null ? "met" : kind;
}

export function goalFact(board: Board, goal: Goal): Fact {
  const text = message(`fight-goal-${stateOf(board, goal)}`, goalValues(board, goal));
  return [message("fight-goal"), text];
}

/** How the goal stands, in a few words. */
export function goalLabel(board: Board, goal: Goal): Message {
  return message(`fight-bar-${stateOf(board, goal)}`, goalValues(board, goal));
}

/** The goal that the creature in a slot is about, if it is. */
export function goalAt(
  { fight }: Board,
  row: "mine" | "theirs",
  slot: number,
): Exclude<Goal["kind"], "outlast"> | null {
  const kind = fight?.marked === slot ? fight.goal?.kind : undefined;
  return kind && kind !== "outlast" && (kind === "protect") === (row === "mine") ? kind : null;
}

/** Null for a foe that never rages, or is beaten. */
export function temperOf({ fight, theirs }: Board): "calm" | "roused" | "raging" | null {
  if (!fight?.script.rage || theirs.life <= 0) return null;
  return theirs.phase === 2 ? "raging" : theirs.life <= fight.rageAt ? "roused" : "calm";
}

export function rageText(board: Board): Value {
  const temper = temperOf(board);
  return temper ? message(`fight-rage-${temper}`, { life: board.fight!.rageAt }) : "";
}

/** What the rage does, in few words. */
export function rageRule(board: Board): Value {
  const temper = temperOf(board);
  if (!temper) return "";
  const { script, rageAt: life } = board.fight!;
  const sizes = script.rage!.map((wave) => wave.length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const waves = message("fight-rage-does", { cards: least === most ? String(most) : `${least}-${most}`, most });
  return ruleText([message(`fight-rage-when-${temper}`, { life }), waves]);
}

/** A card of the script, which has no cost. */
export function scriptedFacts(card: CardSpec): Value {
  const { kind, damage, life } = card;
  const figures = kind === "creature" ? message("fight-minion", { damage, life }) : "";
  return list([figures, cardText(card, "tides", "foe")], "sentences");
}

/** What a wave's spell will do in its lane. */
export const castText = ({ card, lane }: Threat): Value =>
  abilitiesText(card.abilities ?? [], "spell", "foe", lane + 1);

/** The lanes that a wave's spell falls on. One that does not go by its lane has none. */
export function lanesHitBy({ card, lane }: Threat): number[] {
  const targets = card.kind === "spell" ? (card.abilities ?? []).map(({ to }) => to) : [];
  if (targets.includes("marked-three")) return [lane - 1, lane, lane + 1].filter((slot) => slot >= 0 && slot < SLOTS);
  return targets.includes("marked") || targets.includes("marked-or-opponent") ? [lane] : [];
}

const goesByLane = (card: CardSpec): boolean =>
  card.kind === "creature" || (card.abilities ?? []).some(({ to }) => to?.startsWith("marked"));

/** Its variable `name` is the card. */
export function threatText(threat: Threat & { readonly lands?: number }): Message {
  const { card, lane, fate, lands = lane } = threat;
  const name = named(card.name);
  if (lands !== lane) return message("fight-threat-moved", { name, lane: lane + 1, lands: lands + 1 });
  return card.kind === "spell"
    ? ruleText([name, castText(threat)])
    : message(`fight-threat-${fate}`, { name, lane: lane + 1 });
}

const aimText = (at: Order["at"]): Message =>
  typeof at === "number" ? message("fight-aim-lane", { lane: at }) : message(`fight-aim-${at}`);

/** How a threat came to pick its lane. */
export const pickText = ({ card, at }: Threat): Value =>
  goesByLane(card) ? message("fight-picks", { how: aimText(at) }) : "";

export function followingText(cards: readonly CardSpec[]): Value {
  const names = [...Map.groupBy(cards, ({ name }) => name)].map(([name, { length: copies }]) =>
    copies > 1 ? message("fight-twice", { card: named(name), copies }) : named(name),
  );
  return names.length > 0 ? message("fight-next-wave", { cards: list(names, "commas") }) : "";
}

export function waveText(wave: Wave): Value {
  const orders = wave.map(({ card, at }) =>
    goesByLane(card) ? message("fight-order", { card: named(card.name), how: aimText(at) }) : named(card.name),
  );
  return orders.length > 0 ? list(orders, "commas") : message("fight-wave-empty");
}

export interface ScriptPart {
  readonly title: Message;
  readonly waves: readonly Fact[];
  /** Which of them the foe has committed to, or -1. */
  readonly current: number;
}

/** The foe's waves, and then those of its rage. */
export function scriptParts({ script, wave }: Pick<BoardFight, "script" | "wave">): ScriptPart[] {
  const part = (title: Message, waves: readonly Wave[], first: number): ScriptPart => {
    const current = waves.findIndex((_, i) => first + i === wave);
    const name = (i: number): Message => message(`fight-wave-${i === current ? "now" : "number"}`, { number: i + 1 });
    return { title, current, waves: waves.map((orders, i) => [name(i), waveText(orders)]) };
  };
  return [
    part(message("fight-waves"), script.waves, 0),
    ...(script.rage ? [part(message("fight-rage-waves"), script.rage, script.waves.length)] : []),
  ];
}
