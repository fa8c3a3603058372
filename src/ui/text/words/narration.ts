import { type Message, message, type Named, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { LEAST_DRY, MANA_LIMIT, type Seat, STAT_LIMIT } from "../../../duel/state.ts";
import type { SeatView } from "../../../game/seat.ts";
import { toldPlayer } from "../../../game/stored-names.ts";
import type { Report } from "../../../game/timeline.ts";
import type { RunEvent } from "../../../island/run.ts";
import { storyOf } from "./story.ts";

/** One line of the log. */
export interface LogEntry {
  /** A "turn" heads the moves that follow it; "story" is what happens outside a duel. */
  readonly kind: "turn" | "move" | "story";
  readonly seat: Seat;
  /** Who sits there. */
  readonly name: string;
  /** Set if it is the doing of neither side, but of the water or the rules. */
  readonly impartial?: true;
  /** For a strike, the slot that it comes from. */
  readonly lane?: number;
  text: string;
  /** The same for a place where `name` stands before it already. */
  headed: string;
}

/** By seat. A person's name is text, and a foe's is `named`. */
export type Names = readonly [Value, Value];

export function namesOf({ names }: Pick<Report, "names">, { run, foe }: Pick<SeatView, "run" | "foe">): Names {
  return [toldPlayer(names[0]), run || foe ? named(names[1]) : toldPlayer(names[1])];
}

/** Some events, and who sat in each seat. */
export interface Account {
  readonly events: readonly RunEvent[];
  readonly names: Names;
}

/** A report of the game that `view` shows. */
export const accountOf = (report: Report, view: Pick<SeatView, "run" | "foe">): Account => ({
  events: report.events,
  names: namesOf(report, view),
});

/** What is never told as the effect of the ability before it. */
const FRESH_STARTS: readonly RunEvent["type"][] = ["attack", "ability", "turn"];

/** An attack and the harm that directly follows it, as one sentence. */
function blow(card: Named, harm: RunEvent | undefined, names: Names): Message {
  if (harm?.type === "life") {
    const [damage, left] = [-harm.change || 0, Math.max(0, harm.left)];
    return message("told-hit-player", { card, player: names[harm.seat], damage, left });
  }
  if (harm?.type !== "wounded") return message("told-attack", { card });
  const victim = named(harm.card.name);
  return harm.left < 1
    ? message("told-kill", { card, victim })
    : message("told-hit-creature", { card, victim, damage: harm.amount, left: harm.left });
}

type CardEvent = Extract<DuelEvent, { card: unknown }>;

function cardSentence(
  event: CardEvent,
  before: RunEvent | undefined,
  after: RunEvent | undefined,
  names: Names,
): Message | null {
  const [card, player] = [named(event.card.name), names[event.seat]];
  // A token comes from no hand, and goes back to no pile.
  if (event.card.token && (event.type === "set" || event.type === "swept"))
    return message(`told-${event.type}-token`, { card, slot: event.slot + 1 });
  switch (event.type) {
    case "cast":
    case "use":
    case "sacrifice":
      return message(`told-${event.type}`, { player, card });
    case "attack":
      return blow(card, after, names);
    case "wounded":
      if (before?.type === "attack") return null;
      return event.left < 1
        ? message("told-died", { card })
        : message("told-wounded", { card, damage: event.amount, left: event.left });
    case "died":
      return before?.type === "wounded" && before.left < 1 ? null : message("told-died", { card });
    case "changed": {
      const [first = "", second] = (["damage", "life"] as const)
        .filter((value) => event[value] !== 0)
        .map((value) =>
          message(`told-changed-${value}`, {
            amount: Math.abs(event[value]),
            way: event[value] > 0 ? "up" : "down",
          }),
        );
      const changes = second ? message("told-changed-both", { damage: first, life: second }) : first;
      return message("told-changed", { card, changes });
    }
    case "moved":
      return message("told-moved", { card, from: event.from + 1, slot: event.slot + 1 });
    default:
      return message(`told-${event.type}`, { player, card, slot: event.slot + 1 });
  }
}

/** A sentence for a duel's event, or null if the one before it has said it all. */
function sentenceOf(
  event: DuelEvent,
  before: RunEvent | undefined,
  after: RunEvent | undefined,
  names: Names,
): Message | null {
  if ("card" in event) return cardSentence(event, before, after, names);
  const player = names[event.seat];
  switch (event.type) {
    case "turn":
      return message("told-turn", { round: event.round, player });
    case "draw":
      return before?.type === "turn" || before?.type === "draw" ? null : message("told-draw", { player });
    case "draw-failed":
      if (before?.type === "draw-failed") return null;
      return message(event.cause === "hand" ? "told-full-hand" : "told-empty-pile");
    case "life":
    case "mana":
      if (event.type === "life" && (before?.type === "attack" || before?.type === "sacrifice")) return null;
      return message(`told-${event.type}-${event.change > 0 ? "gained" : "lost"}`, {
        player,
        amount: Math.abs(event.change),
      });
    case "water":
      return message("told-water", { player, dry: event.dry });
    case "ability":
      // A label needs its effect on its own line, and a sentence about the source names it anyway.
      if (!after || FRESH_STARTS.includes(after.type) || ("card" in after && after.card.name === event.source))
        return null;
      return message("told-ability", { source: named(event.source) });
    case "tide":
      return message(event.dry < event.from ? "told-rise" : "told-fall", { dry: event.dry });
    case "goal":
      return message(event.met ? "told-goal-met" : "told-goal-missed", { goal: event.goal });
    case "taxed":
      return message("told-taxed", { player, amount: event.amount });
    case "capped":
      return message(`told-limit-${event.limit}`, {
        player,
        most: event.limit === "mana" ? MANA_LIMIT : (event.most ?? STAT_LIMIT),
        dry: LEAST_DRY,
      });
    default:
      return message(`told-${event.type}`, { player });
  }
}

/** The sentences whose subject is a player. Each has a twin that leaves the name out. */
const ABOUT_PLAYER = [
  "draw",
  "refill",
  "set",
  "cast",
  "use",
  "sacrifice",
  "life-gained",
  "life-lost",
  "mana-gained",
  "mana-lost",
  "water",
  "taxed",
  "halved",
  "conceded",
  "won",
  "limit-mana",
] as const;

function headedText(words: Words, told: Value): string {
  if (typeof told !== "object" || !("id" in told)) return words.tell(told);
  const twin = ABOUT_PLAYER.find((name) => told.id === `told-${name}`);
  return words.tell(twin ? { ...told, id: `headed-${twin}` } : told);
}

/** The water moving by itself, not by a card. */
function isRoundsTide(events: readonly RunEvent[], at: number): boolean {
  const cause = events[at - 1]?.type;
  return events[at]!.type === "tide" && cause !== "ability" && events.some(({ type }, i) => type === "turn" && i > at);
}

/**
 * What happened, in words: one entry for each move or strike with its consequences, each turn and each part of the
 * story. The rules count rounds from 0, and the telling from `firstRound`.
 */
export function narrate(words: Words, { events: all, names }: Account, firstRound: 0 | 1 = 0): LogEntry[] {
  const entries: LogEntry[] = [];
  // Limits come last, once each. A refill that costs nothing would only crowd the strikes out of a short log.
  const isAside = ({ type }: RunEvent, i: number): boolean =>
    type === "capped" || (type === "refill" && all[i + 1]?.type === "draw");
  const events = all.filter((event, i) => !isAside(event, i));
  for (const [i, reported] of events.entries()) {
    const event = reported.type === "turn" ? { ...reported, round: reported.round + firstRound } : reported;
    const inDuel = "seat" in event;
    const kind = !inDuel ? "story" : event.type === "turn" ? "turn" : "move";
    const told = inDuel ? sentenceOf(event, events[i - 1], events[i + 1], names) : storyOf(event, names[0]);
    const text = words.tell(told ?? "");
    const seat = inDuel ? event.seat : 0;
    const last = entries.at(-1);
    if (text === "") continue;
    const impartial =
      event.type === "storm" || event.type === "decided" || event.type === "goal" || isRoundsTide(events, i);
    const more = { ...(impartial && { impartial }), ...(event.type === "attack" && { lane: event.slot }) };
    if (kind === "move" && last?.kind === "move" && !impartial && event.type !== "attack") {
      last.text = words.list([last.text, text], "sentences");
      last.headed = words.list([last.headed, text], "sentences");
    } else entries.push({ kind, seat, name: words.tell(names[seat]), text, headed: headedText(words, told!), ...more });
  }
  // Between turns nobody has asked for anything, and the same limit would be told every round.
  if (all.some(({ type }) => type === "turn")) return entries;
  const limits = new Map(all.flatMap((event) => (event.type === "capped" ? [[event.limit, event] as const] : [])));
  for (const event of limits.values()) {
    const told = sentenceOf(event, undefined, undefined, names)!;
    const texts = { text: words.tell(told), headed: headedText(words, told) };
    entries.push({ kind: "move", seat: event.seat, name: words.tell(names[event.seat]), ...texts, impartial: true });
  }
  return entries;
}

/** The same as running text, for the full screen. */
export function narrative(words: Words, report: Account): string {
  const sentences = narrate(words, report, 1).map(({ kind, text }) =>
    kind === "turn" ? message("told-turn-sentence", { turn: text }) : text,
  );
  return words.list(sentences, "sentences");
}
