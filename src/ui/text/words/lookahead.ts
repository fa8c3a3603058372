// What is about to happen at the table, sorted by lane and by creature, for the board and for plain text alike.

import type { Board, BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { Threat } from "../../../duel/fight/threats.ts";
import type { Intent } from "../../../duel/intents.ts";
import { kindOf, type Move, MoveKind, slotOf, targetOf } from "../../../duel/move.ts";
import type { TurnPreview } from "../../../duel/preview.ts";
import { type SeatDuel, turnPreviewIn } from "../../../duel/seat-duel.ts";
import type { Seat } from "../../../duel/state.ts";

export interface Strike {
  readonly seat: Seat;
  readonly lane: number;
  readonly striker: string;
  readonly damage: number;
  /** Null if it hits the player. */
  readonly victim: { readonly name: string; readonly slot: number; readonly dies: boolean } | null;
}

/** Where a creature ends up. */
export interface Fate {
  slot: number;
  life: number;
  end: "dies" | "drowns" | "swept" | "stolen" | null;
}

/** A threat with the fate that it will meet once the turn has ended, and what it will do. */
export interface Foreseen extends Threat {
  /** What an arrival strikes for, or what a spell takes of the player's own life. */
  readonly damage: number;
  /** What an arrival has left by the player's next turn. */
  readonly life: number;
  /** The lane where an arrival ends up, and whether it drowns there later. */
  readonly lands: number;
  readonly sinks: boolean;
}

type BySeat<T> = readonly [T, T];

export interface Lookahead {
  /** What the move itself does, and the table straight after it. */
  readonly played: readonly DuelEvent[];
  readonly board: Board;
  /** Under the tides: the end of this turn, and the other seat's turn if it plays nothing but its wave. */
  readonly ending: readonly DuelEvent[];
  readonly reply: readonly DuelEvent[];
  readonly strikes: readonly Strike[];
  /** By the slot that each creature has before the move. One that the move sets is under the slot it is set in. */
  readonly fates: BySeat<readonly (Fate | null)[]>;
  /** What each of them first strikes for, if it strikes. */
  readonly blows: BySeat<readonly (number | undefined)[]>;
  readonly life: BySeat<number>;
  /** Under the tides: the dry slots of the coming rounds after all of this, and the fewest on the way to the first. */
  readonly water: { readonly forecast: readonly number[]; readonly leastDry: number } | null;
  readonly winner: Seat | null;
  /** In a fight: the wave that is committed, and the cards of the one that will follow it. */
  readonly threats: readonly Foreseen[];
  readonly following: readonly CardSpec[];
  /** If the move is a step, the two slots that it exchanges. */
  readonly step: readonly [number, number] | null;
}

const ENDS = { died: "dies", drowned: "drowns", swept: "swept" } as const;
const ENDS_A_SPELL: readonly DuelEvent["type"][] = ["attack", "ability", "turn"];

function sidesOf({ mine, theirs }: Board): BySeat<BoardSide> {
  return mine.seat === 0 ? [mine, theirs] : [theirs, mine];
}

/** Two creatures that change places are two events, of which the second only repeats the first. */
export function isCountermove(events: readonly DuelEvent[], at: number): boolean {
  const [first, second] = [events[at - 1], events[at]];
  if (first?.type !== "moved" || second?.type !== "moved") return false;
  return first.seat === second.seat && first.from === second.slot && first.slot === second.from;
}

/** The strike that starts at an event, if one does. */
export function strikeAt(events: readonly DuelEvent[], at: number): Strike | null {
  const [attack, harm, sequel] = [events[at], events[at + 1], events[at + 2]];
  if (attack?.type !== "attack") return null;
  const from = { seat: attack.seat, lane: attack.slot, striker: attack.card.name };
  if (harm?.type === "life") return { ...from, damage: Math.abs(harm.change), victim: null };
  if (harm?.type !== "wounded") return null;
  const victim = { name: harm.card.name, slot: harm.slot, dies: sequel?.type === "died" };
  return { ...from, damage: harm.amount, victim };
}

function strikesIn(events: readonly DuelEvent[]): Strike[] {
  return events.flatMap((_, at) => strikeAt(events, at) ?? []);
}

/** A foe that holds at half life takes less, which says nothing of the striker. */
const isBrace = (event: DuelEvent | undefined): boolean => event?.type === "capped" && event.limit === "brace";

interface Trace {
  readonly fates: (Fate | null)[];
  /** Each token that comes, by the place of its event. */
  readonly tokens: Map<number, Fate>;
  /** The first strike of each creature that makes one. */
  readonly blows: Map<Fate, number>;
}

/** Follows every creature of a side through some events. */
function trace({ seat, slots }: BoardSide, events: readonly DuelEvent[]): Trace {
  const fates = slots.map((creature, slot): Fate | null => creature && { slot, life: creature.life, end: null });
  const standing = [...fates];
  const { tokens, blows }: Omit<Trace, "fates"> = { tokens: new Map(), blows: new Map() };
  for (const [at, event] of events.entries()) {
    if (event.seat !== seat || !("slot" in event)) continue;
    const { type, slot, card } = event;
    const fate = standing[slot];
    if (type === "set" || type === "summoned" || type === "reborn" || type === "stolen") {
      standing[slot] = { slot, life: card.life, end: null };
      if (card.token) tokens.set(at, standing[slot]);
      else if (type === "set") fates[slot] = standing[slot];
    }
    if (type === "moved" && !(fate && isCountermove(events, at))) {
      [standing[slot], standing[event.from]] = [standing[event.from]!, standing[slot]!];
      for (const [now, one] of standing.entries()) if (one) one.slot = now;
    }
    if (!fate) continue;
    if (type === "attack" && !isBrace(events[at + 2])) blows.getOrInsert(fate, strikeAt(events, at)?.damage ?? 0);
    if (type === "wounded") fate.life = event.left;
    if (type === "changed") fate.life += event.life;
    if (type === "died" || type === "drowned" || type === "swept") {
      fate.end = ENDS[type];
      standing[slot] = null;
    }
  }
  return { fates, tokens, blows };
}

/** Whether an event is the carrying out of one order of a wave. */
export function isOrder(event: DuelEvent): boolean {
  if (event.type === "barred") return true;
  return (event.type === "set" || event.type === "cast") && event.seat === 1 && event.card.token === true;
}

/** A threat whose turn never comes, or that nobody has looked ahead from. */
export const asItStands = (threat: Threat): Foreseen => ({
  ...threat,
  damage: threat.card.damage,
  life: threat.card.life,
  lands: threat.lane,
  sinks: false,
});

/** `board` is the table straight after the move, and `coming` all that follows if the turn then ends. */
function foresee(board: Board, coming: readonly DuelEvent[]): Foreseen[] {
  const { tokens, blows } = trace(board.theirs, coming);
  const orders = [...coming.keys()].filter((at) => isOrder(coming[at]!));
  return (board.fight?.threats ?? []).map((threat, i): Foreseen => {
    const [at, printed] = [orders[i], asItStands(threat)];
    if (at === undefined) return printed;
    if (coming[at]!.type === "barred") return { ...printed, fate: "barred" };
    const arrival = tokens.get(at);
    if (!arrival) {
      const end = coming.findIndex((one, j) => j > at && (isOrder(one) || ENDS_A_SPELL.includes(one.type)));
      const own = coming.slice(at, end < 0 ? undefined : end).filter(({ seat }) => seat === board.mine.seat);
      return { ...printed, damage: own.reduce((sum, one) => sum - (one.type === "life" ? one.change : 0), 0) };
    }
    if (coming[at + 1]?.type === "drowned") return { ...printed, fate: "drowns", life: 0 };
    const { slot: lands, end, life } = arrival;
    const damage = blows.get(arrival) ?? 0;
    return { ...threat, fate: "comes", damage, life: end ? 0 : life, lands, sinks: end === "drowns" };
  });
}

function lifeAfter({ seat, life }: BoardSide, events: readonly DuelEvent[]): number {
  return Math.max(
    0,
    events.reduce((left, event) => (event.type === "life" && event.seat === seat ? event.left : left), life),
  );
}

/** More life than any turn takes. */
const ENDLESS_LIFE = 10_000;

/** The end of this turn, and the other seat's. A wave comes before that seat's first decision, and yet is its doing. */
function halvesOf({ tide, fight }: Board, { mine, theirs }: TurnPreview): [ending: DuelEvent[], reply: DuelEvent[]] {
  const all = tide ? [...mine.events, ...(theirs?.events ?? [])] : [];
  const wave = fight ? all.findIndex(({ type }) => type === "turn") : -1;
  const cut = wave < 0 ? mine.events.length : wave;
  return [all.slice(0, cut), all.slice(cut)];
}

/** All that would come back if the seat outlived it. Whoever faces a lethal turn must see every strike, to choose which to block. */
function wholeReply({ knowledge, board }: SeatDuel, move?: Move): readonly DuelEvent[] {
  const sides = structuredClone(knowledge.sides);
  sides[knowledge.seat].values.life = ENDLESS_LIFE;
  return halvesOf(board, turnPreviewIn({ knowledge: { ...knowledge, sides } }, move))[1];
}

function blowsOf(side: BoardSide, events: readonly DuelEvent[]): (number | undefined)[] {
  const { fates, blows } = trace(side, events);
  return fates.map((fate) => (fate ? blows.get(fate) : undefined));
}

function waterAfter({ tide }: Board, { theirs }: TurnPreview, events: readonly DuelEvent[]): Lookahead["water"] {
  if (!tide) return null;
  const next = theirs?.board.winner === null ? theirs.board.tide : null;
  return {
    forecast: next ? [next.dry, ...next.forecast.slice(0, -1)] : tide.forecast,
    leastDry: Math.min(tide.dry, ...events.flatMap((event) => (event.type === "tide" ? event.dry : []))),
  };
}

/** For the seat whose turn it is: as things stand, or after a legal `move` that does not end the turn. */
export function lookaheadOf(sight: SeatDuel, move?: Move): Lookahead {
  const preview = turnPreviewIn(sight, move);
  const { played, theirs } = preview;
  const [ending, reply] = halvesOf(sight.board, preview);
  const events = [...played.events, ...ending, ...reply];
  const [first, second] = sidesOf(sight.board);
  const isCutShort = reply.some(({ type, seat }) => type === "won" && seat === sight.board.theirs.seat);
  const coming = [...ending, ...(isCutShort ? wholeReply(sight, move) : reply)];
  const fates = [trace(first, events).fates, trace(second, events).fates] as const;
  // The event says only where a stolen creature goes, and the move where it came from.
  if (sight.board.fight && played.events.some(({ type }) => type === "stolen"))
    fates[1][targetOf(move!)]!.end = "stolen";
  return {
    played: played.events,
    board: played.board,
    ending,
    reply,
    strikes: strikesIn(coming),
    fates,
    blows: [blowsOf(first, [...played.events, ...coming]), blowsOf(second, [...played.events, ...coming])],
    water: waterAfter(sight.board, preview, events),
    life: [lifeAfter(first, events), lifeAfter(second, events)],
    winner: events.find(({ type }) => type === "won")?.seat ?? null,
    threats: foresee(played.board, coming),
    following: theirs?.board.fight?.threats.map(({ card }) => card) ?? [],
    step: move !== undefined && kindOf(move) === MoveKind.Step ? [targetOf(move), slotOf(move)] : null,
  };
}

/** Whether the spoils would be lost by the player's next turn. */
export function losesSpoils({ played, ending, reply }: Lookahead): boolean {
  return [...played, ...ending, ...reply].some((event) => event.type === "goal" && !event.met);
}

/** The first creature that will come to a slot without being set there. */
export function newcomerAt({ played, ending, reply }: Lookahead, seat: Seat, slot: number): string | null {
  for (const event of [...played, ...ending, ...reply]) {
    const comes = event.type === "summoned" || event.type === "reborn" || event.type === "moved";
    if (comes && event.seat === seat && event.slot === slot) return event.card.name;
  }
  return null;
}

/** The announced moves that are aimed at a slot, or at the creature shown in it once the move looked at is made. */
export function intentsAt(board: Board, row: "mine" | "theirs", slot: number, lookahead?: Lookahead): Intent[] {
  const fate = trace(board[row], lookahead?.played ?? []).fates[slot];
  const { intents } = (lookahead?.board ?? board)[row === "mine" ? "theirs" : "mine"];
  return intents.filter(({ lane, victims }) => lane === slot || (fate?.end === null && victims.includes(fate.slot)));
}

/** What leaves no mark on the table by itself. */
const FORMALITIES: readonly DuelEvent["type"][] = ["cast", "use", "ability", "capped", "rebirth-failed", "draw-failed"];

/** Whether a move would only spend its mana, such as a spell with nothing to act on. */
export function isFutile({ played }: Lookahead): boolean {
  return played.length > 0 && played.every(({ type }) => FORMALITIES.includes(type));
}
