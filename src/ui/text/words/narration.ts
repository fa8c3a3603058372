import { ENGLISH, type Words } from "../../../base/words.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { LEAST_DRY, MANA_LIMIT, type Seat, STAT_LIMIT } from "../../../duel/state.ts";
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
}

type Names = Report["names"];

const LIMITS = {
  value: (): string => `No creature's own damage or life goes past ${STAT_LIMIT}.`,
  water: (): string => `The water always leaves ${LEAST_DRY} slots dry.`,
  room: (): string => "Creatures with no room ahead stay where they are.",
  mana: (name: string): string => `${name} cannot hold more than ${MANA_LIMIT} mana.`,
};

/** What is never told as the effect of the ability before it. */
const FRESH_STARTS: readonly RunEvent["type"][] = ["attack", "ability", "turn"];

const signed = (value: number): string => (value > 0 ? `+${value}` : String(value));

/** An attack and the harm that directly follows it, as one sentence. */
function blow(attack: Extract<DuelEvent, { type: "attack" }>, harm: RunEvent | undefined, names: Names): string {
  const { name } = attack.card;
  if (harm?.type === "life")
    return `${name} hits ${names[harm.seat]} for ${-harm.change || 0} (${Math.max(0, harm.left)} left).`;
  if (harm?.type !== "wounded") return `${name} attacks.`;
  return harm.left < 1
    ? `${name} kills ${harm.card.name}.`
    : `${name} hits ${harm.card.name} for ${harm.amount} (${harm.left} left).`;
}

/** A sentence for a duel's event, or nothing if the one before it has said it all. */
function sentenceOf(event: DuelEvent, before: RunEvent | undefined, after: RunEvent | undefined, names: Names): string {
  const name = names[event.seat];
  switch (event.type) {
    case "turn":
      return `Round ${event.round}: ${name}`;
    case "draw":
      return before?.type === "turn" || before?.type === "draw" ? "" : `${name} draws.`;
    case "draw-failed":
      if (before?.type === "draw-failed") return "";
      return event.cause === "hand" ? "The hand is full." : "The pile is empty.";
    case "refill":
      return `${name} shuffles the played cards into a new pile.`;
    case "set":
      return `${name} sets ${event.card.name} in slot ${event.slot + 1}.`;
    case "cast":
      return `${name} casts ${event.card.name}.`;
    case "use":
      return `${name} uses ${event.card.name}.`;
    case "sacrifice":
      return `${name} sacrifices ${event.card.name} for 1 life.`;
    case "attack":
      return blow(event, after, names);
    case "wounded":
      if (before?.type === "attack") return "";
      return event.left < 1
        ? `${event.card.name} dies.`
        : `${event.card.name} takes ${event.amount} (${event.left} left).`;
    case "died":
      return before?.type === "wounded" && before.left < 1 ? "" : `${event.card.name} dies.`;
    case "life":
      if (before?.type === "attack" || before?.type === "sacrifice") return "";
      return `${name} ${event.change > 0 ? "gains" : "loses"} ${Math.abs(event.change)} life.`;
    case "mana":
      return `${name} ${event.change > 0 ? "gains" : "loses"} ${Math.abs(event.change)} mana.`;
    case "changed": {
      const changes = [event.damage && `${signed(event.damage)} damage`, event.life && `${signed(event.life)} life`];
      return `${event.card.name} gets ${changes.filter(Boolean).join(", ")}.`;
    }
    case "reborn":
      return `${event.card.name} returns in slot ${event.slot + 1}.`;
    case "rebirth-failed":
      return "Nothing returns.";
    case "stolen":
      return `${event.card.name} changes sides.`;
    case "swept":
      return `${event.card.name} is swept back to the pile.`;
    case "roused":
      return `${event.card.name} is ready.`;
    case "water":
      return `${name} has ${event.dry} dry slots.`;
    case "drowned":
      return `${event.card.name} drowns.`;
    case "summoned":
      return `${event.card.name} appears in slot ${event.slot + 1}.`;
    case "stunned":
      return `${event.card.name} is stunned.`;
    case "moved":
      return `${event.card.name} moves from slot ${event.from + 1} to ${event.slot + 1}.`;
    case "ability":
      // A label needs its effect on its own line, and a sentence about the source names it anyway.
      if (!after || FRESH_STARTS.includes(after.type) || ("card" in after && after.card.name === event.source))
        return "";
      return `${event.source}:`;
    case "tide":
      return `The water ${event.dry < event.from ? "rises" : "falls"}: slots 1-${event.dry} are dry.`;
    case "reversed":
      return "The forecast is reversed.";
    case "taxed":
      return `${name} will get ${event.amount} less mana next turn.`;
    case "storm":
      return "The storm rages.";
    case "halved":
      return `${name} is down to half life, and changes after its turn.`;
    case "conceded":
      return `${name} concedes.`;
    case "won":
      return `${name} wins!`;
    case "capped":
      return LIMITS[event.limit](name);
  }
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
export function narrate(
  _words: Words,
  { events: all, names }: Pick<Report, "events" | "names">,
  firstRound: 0 | 1 = 0,
): LogEntry[] {
  const entries: LogEntry[] = [];
  // Limits come last, once each. A refill that costs nothing would only crowd the strikes out of a short log.
  const isAside = ({ type }: RunEvent, i: number): boolean =>
    type === "capped" || (type === "refill" && all[i + 1]?.type === "draw");
  const events = all.filter((event, i) => !isAside(event, i));
  for (const [i, reported] of events.entries()) {
    const event = reported.type === "turn" ? { ...reported, round: reported.round + firstRound } : reported;
    const inDuel = "seat" in event;
    const kind = !inDuel ? "story" : event.type === "turn" ? "turn" : "move";
    const text = inDuel
      ? sentenceOf(event, events[i - 1], events[i + 1], names)
      : ENGLISH.tell(storyOf(event, names[0]));
    const seat = inDuel ? event.seat : 0;
    const last = entries.at(-1);
    if (text === "") continue;
    const impartial = event.type === "storm" || isRoundsTide(events, i);
    const more = { ...(impartial && { impartial }), ...(event.type === "attack" && { lane: event.slot }) };
    if (kind === "move" && last?.kind === "move" && !impartial && event.type !== "attack") last.text += ` ${text}`;
    else entries.push({ kind, seat, name: names[seat], text, ...more });
  }
  // Between turns nobody has asked for anything, and the same limit would be told every round.
  if (all.some(({ type }) => type === "turn")) return entries;
  const limits = new Map(all.flatMap((event) => (event.type === "capped" ? [[event.limit, event] as const] : [])));
  for (const event of limits.values()) {
    const text = sentenceOf(event, undefined, undefined, names);
    entries.push({ kind: "move", seat: event.seat, name: names[event.seat], text, impartial: true });
  }
  return entries;
}

/** The same as running text, for the full screen. */
export function narrative(_words: Words, report: Pick<Report, "events" | "names">): string {
  return narrate(ENGLISH, report, 1)
    .map(({ kind, text }) => (kind === "turn" ? `${text}.` : text))
    .join(" ");
}
