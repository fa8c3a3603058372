import { type Balance, type CardBalance, CLEAR_EFFECT, type DeckBalance } from "../../../ai/simulator/balance.ts";
import { type Estimate, rate } from "../../../ai/simulator/statistics.ts";
import { cut, printable, wrap } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { rulesName, termsText } from "../words/terms.ts";
import { columns, indented, table } from "./columns.ts";
import { decimal, histogram, rateText, runLines } from "./figures.ts";

const LONGEST_DECK_NAME = 32;
const LONGEST_AGENT = 20;

function deckName({ name }: DeckBalance): string {
  return cut(printable(name), LONGEST_DECK_NAME);
}

/** A change of a chance, in percentage points. */
export function points(words: Words, change: number): string {
  return `${change < 0 ? "-" : "+"}${decimal(words, Math.abs(100 * change))}`;
}

function winLines(words: Words, { agents, decks, winRates, firstSeatRate }: Balance): string[] {
  const labels = agents.map(
    (level, i) => `${"AB"[i]}: ${deckName(decks[i] ?? decks[0]!)}, ${cut(printable(level), LONGEST_AGENT)}`,
  );
  const { value, low, high } = firstSeatRate;
  const verdict =
    low > 0.5 || high < 0.5
      ? words.say("report-seat-ahead", {
          seat: value > 0.5 ? "first" : "second",
          points: decimal(words, Math.abs(100 * value - 50)),
        })
      : words.say("report-seats-even");
  return [
    words.say("report-wins"),
    ...indented(
      columns([
        ...labels.map((label, i) => [label, rateText(words, winRates[i]!)]),
        [words.say("report-first-seat"), rateText(words, firstSeatRate)],
      ]),
    ),
    `  ${verdict}`,
  ];
}

function lengthLines(words: Words, { lengths, games, moves }: Balance): string[] {
  const rounds = lengths.reduce((sum, length) => sum + length.rounds * length.games, 0);
  return [
    words.say("report-length", { rounds: decimal(words, rounds / games), moves: decimal(words, moves / games) }),
    ...histogram(
      words,
      lengths.map((length) => [length.rounds, length.games]),
    ),
  ];
}

function cardCells(
  words: Words,
  { name, kind, copies, cost, damage, life, traits, effect, verdict }: CardBalance,
): string[] {
  const marks = traits.map((trait) => words.say(traits.length > 1 ? `report-mark-${trait}` : `report-trait-${trait}`));
  const body = kind === "spell" ? words.say("report-spell") : [`${damage}/${life}`, ...marks].join(" ");
  const bound = (change: number): string => points(words, change).padStart(5);
  const measured = effect
    ? [points(words, effect.value), words.say("figure-range", { low: bound(effect.low), high: bound(effect.high) })]
    : ["?", ""];
  const judged = verdict && (verdict === "too strong" ? words.say("report-too-strong") : words.say("report-too-weak"));
  return [words.name(name), `${copies}`, `${cost}`, body, ...measured, judged ?? ""];
}

function cardTable(words: Words, cards: readonly CardBalance[]): string[] {
  const headings = [
    words.say("report-card"),
    words.say("report-copies"),
    words.say("report-cost"),
    words.say("report-body"),
    words.say("report-effect"),
    ` ${words.say("report-interval")}`,
  ];
  return table(
    [headings, ...cards.map((one) => cardCells(words, one))],
    [
      { least: 16 },
      { gap: 0, right: true },
      { gap: 1, right: true },
      { least: 15 },
      { gap: 0, right: true },
      { least: 16 },
      {},
    ],
  );
}

function deckLines(words: Words, deck: DeckBalance): string[] {
  return [
    words.say("report-cards-of", { deck: deckName(deck) }),
    ...indented(wrap(words.say("report-effect-meaning", { cards: deck.earlyCards, points: 100 * CLEAR_EFFECT }), 78)),
    "",
    ...cardTable(words, deck.cards),
  ];
}

/** The report of `simulate` for duels. */
export function balanceLines(words: Words, balance: Balance, afterWins: readonly string[] = []): string[] {
  const heading = runLines(words, balance, "duels", balance.seed, balance.start);
  if (balance.start === "fair" || balance.rules === "tides")
    heading.push(words.tell(termsText(balance.rules, balance.headStart)));
  if (balance.games === 0) return heading;
  const sections = [
    [...winLines(words, balance), ...afterWins],
    lengthLines(words, balance),
    ...balance.decks.map((one) => deckLines(words, one)),
  ];
  return [...heading, ...sections.flatMap((lines) => ["", ...lines])];
}

/** The first deck's record over several matches. */
export function recordOver(matches: readonly Balance[]): { games: number; wins: number[]; winRate: Estimate } {
  const games = matches.reduce((sum, match) => sum + match.games, 0);
  const wins = [0, 1].map((side) => matches.reduce((sum, match) => sum + match.wins[side]!, 0));
  return { games, wins, winRate: rate(wins[0]!, games) };
}

/** The report of `simulate --against all`. `peers` are the matches with the decks made for the rules in play. */
export function gauntletLines(words: Words, peers: readonly Balance[], others: readonly Balance[]): string[] {
  const matches = [...peers, ...others];
  const seconds = matches.reduce((sum, match) => sum + match.seconds, 0);
  const whole = { ...matches.at(-1)!, games: recordOver(matches).games, seconds };
  const heading = runLines(words, whole, "duels", whole.seed, whole.start);
  if (whole.games === 0) return heading;
  const rows = columns(
    matches
      .filter(({ games }) => games > 0)
      .map(({ decks, winRates }) => [words.name(deckName(decks[1]!)), rateText(words, winRates[0])]),
  ).map((line) => `  ${line}`);
  const rest = rows.slice(peers.length);
  const [mine, theirs] = whole.agents.map((agent) => cut(printable(agent), LONGEST_AGENT));
  return [
    ...heading,
    words.say("report-gauntlet", { rules: rulesName(whole.rules), mine: mine!, theirs: theirs! }),
    "",
    words.say("report-wins-of", { deck: deckName(whole.decks[0]!) }),
    "",
    words.say("report-against-peers", { rate: rateText(words, recordOver(peers).winRate).trim() }),
    ...rows.slice(0, peers.length),
    ...(rest.length > 0 ? ["", words.say("report-against-others"), ...rest] : []),
  ];
}
