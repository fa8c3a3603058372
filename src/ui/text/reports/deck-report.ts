import { type Balance, type CardBalance, CLEAR_EFFECT, type DeckBalance } from "../../../ai/simulator/balance.ts";
import { type Estimate, rate } from "../../../ai/simulator/statistics.ts";
import { cut, fit, printable, width } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { traitName } from "../../../duel/card.ts";
import { rulesName, termsText } from "../words/terms.ts";
import { columns } from "./columns.ts";
import { histogram, rateText, runLines } from "./figures.ts";

const LONGEST_DECK_NAME = 32;
const LONGEST_AGENT = 20;

function deckName({ name }: DeckBalance): string {
  return cut(printable(name), LONGEST_DECK_NAME);
}

/** A change of a chance, in percentage points. */
export function points(change: number): string {
  return `${change < 0 ? "-" : "+"}${Math.abs(100 * change).toFixed(1)}`;
}

function winLines({ agents, decks, winRates, firstSeatRate }: Balance): string[] {
  const labels = agents.map(
    (level, i) => `${"AB"[i]}: ${deckName(decks[i] ?? decks[0]!)}, ${cut(printable(level), LONGEST_AGENT)}`,
  );
  const widest = Math.max(...labels.map(width));
  const { value, low, high } = firstSeatRate;
  const verdict =
    low > 0.5 || high < 0.5
      ? `The ${value > 0.5 ? "first" : "second"} seat is ${Math.abs(100 * value - 50).toFixed(1)} points above even.`
      : "Neither seat has a clear advantage.";
  return [
    "Wins, with 95% intervals (A and B swap seats every game)",
    ...labels.map((label, i) => `  ${fit(label, widest)}  ${rateText(winRates[i]!)}`),
    `  ${fit("First seat", widest)}  ${rateText(firstSeatRate)}`,
    `  ${verdict}`,
  ];
}

function lengthLines({ lengths, games, moves }: Balance): string[] {
  const rounds = lengths.reduce((sum, length) => sum + length.rounds * length.games, 0);
  return [
    `Length in rounds (on average ${(rounds / games).toFixed(1)} rounds and ${(moves / games).toFixed(1)} moves)`,
    ...histogram(lengths.map((length) => [length.rounds, length.games])),
  ];
}

type Cells = readonly [string, string, string, string, string, string, string];

function cardRow(cells: Cells, nameColumns: number): string {
  const [name, copies, cost, body, effect, interval, verdict] = cells;
  const card = `${fit(name, nameColumns)}${copies.padStart(3)} ${cost.padStart(4)}  ${body.padEnd(15)}`;
  return `  ${card}${effect.padStart(6)}  ${interval.padEnd(16)}  ${verdict}`.trimEnd();
}

function cardCells({ name, kind, copies, cost, damage, life, traits, effect, verdict }: CardBalance): Cells {
  const marks = traits.map((trait) =>
    ENGLISH.tell(traitName(trait))
      .slice(0, traits.length > 1 ? 3 : undefined)
      .toLowerCase(),
  );
  const body = kind === "spell" ? "spell" : [`${damage}/${life}`, ...marks].join(" ");
  const [value, interval] = effect
    ? [points(effect.value), `${points(effect.low).padStart(5)} to ${points(effect.high).padStart(5)}`]
    : ["?", ""];
  return [printable(name), `${copies}`, `${cost}`, body, value, interval, verdict ?? ""];
}

function cardTable(cards: readonly CardBalance[]): string[] {
  const rows: Cells[] = [
    ["Card", "No.", "Cost", "Damage/life", "Effect", " 95% interval", ""],
    ...cards.map(cardCells),
  ];
  const nameColumns = Math.max(16, ...rows.map(([name]) => width(name)));
  return rows.map((cells) => cardRow(cells, nameColumns));
}

function deckLines(deck: DeckBalance): string[] {
  return [
    `Cards of ${deckName(deck)}`,
    `  Effect: the chance to win with the card among the first ${deck.earlyCards} drawn, minus the`,
    `  chance without, in points. Marked if clearly more than ${100 * CLEAR_EFFECT} either way.`,
    "",
    ...cardTable(deck.cards),
  ];
}

/** The report of `simulate` for duels. */
export function balanceLines(balance: Balance, afterWins: readonly string[] = []): string[] {
  const heading = runLines(balance, "duel", balance.seed);
  heading[heading.length - 1] += `, ${balance.start} start`;
  if (balance.start === "fair" || balance.rules === "tides")
    heading.push(ENGLISH.tell(termsText(balance.rules, balance.headStart)));
  if (balance.games === 0) return heading;
  const sections = [[...winLines(balance), ...afterWins], lengthLines(balance), ...balance.decks.map(deckLines)];
  return [...heading, ...sections.flatMap((lines) => ["", ...lines])];
}

/** The first deck's record over several matches. */
export function recordOver(matches: readonly Balance[]): { games: number; wins: number[]; winRate: Estimate } {
  const games = matches.reduce((sum, match) => sum + match.games, 0);
  const wins = [0, 1].map((side) => matches.reduce((sum, match) => sum + match.wins[side]!, 0));
  return { games, wins, winRate: rate(wins[0]!, games) };
}

/** The report of `simulate --against all`. `peers` are the matches with the decks made for the rules in play. */
export function gauntletLines(peers: readonly Balance[], others: readonly Balance[]): string[] {
  const matches = [...peers, ...others];
  const seconds = matches.reduce((sum, match) => sum + match.seconds, 0);
  const whole = { ...matches.at(-1)!, games: recordOver(matches).games, seconds };
  const heading = runLines(whole, "duel", whole.seed);
  heading[heading.length - 1] += `, ${whole.start} start`;
  if (whole.games === 0) return heading;
  const rows = columns(
    matches.filter(({ games }) => games > 0).map(({ decks, winRates }) => [deckName(decks[1]!), rateText(winRates[0])]),
  ).map((line) => `  ${line}`);
  const rest = rows.slice(peers.length);
  const [mine, theirs] = whole.agents.map((agent) => cut(printable(agent), LONGEST_AGENT));
  return [
    ...heading,
    `${ENGLISH.tell(rulesName(whole.rules))}, ${mine} against ${theirs}. The seats are swapped every game.`,
    "",
    `Wins of ${deckName(whole.decks[0]!)}, with 95% intervals`,
    "",
    `Against the decks made for these rules: ${rateText(recordOver(peers).winRate).trim()}`,
    ...rows.slice(0, peers.length),
    ...(rest.length > 0 ? ["", "Against the other decks", ...rest] : []),
  ];
}
