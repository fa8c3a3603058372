// The choices of a run as lines, each with the command that takes it.

import { ENGLISH } from "../../../base/words.ts";
import { foeBlurb, placeBlurb } from "../../../island/blurbs.ts";
import { columnOf, gridOf, rowOf } from "../../../island/grid.ts";
import { consequencesText } from "../../../island/relics.ts";
import type { IslandView, RunView } from "../../../island/view.ts";
import type { EventView, PickView } from "../../../island/voyage/voyage-view.ts";
import type { Fact } from "../words/describe.ts";
import { choiceFacts, heldCardFacts, namedFacts, namedPrize } from "../words/gear-text.ts";
import { unexplainedIn } from "../words/keywords.ts";
import { lastsText, siteCounts, threatFacts } from "../words/prospect.ts";
import { GLYPHS } from "../words/site-text.ts";

export function factLines(facts: readonly Fact[], indent = 0): string[] {
  return facts.map(([name, text]) => `${" ".repeat(indent)}${ENGLISH.tell(name)}: ${ENGLISH.tell(text)}`);
}

/** What the keywords in some lines of a voyage mean. */
export function keywordLines(lines: readonly string[]): string[] {
  return factLines(unexplainedIn(ENGLISH, lines.join(" "), "tides"), 2);
}

export function purseLine({ life, maxLife, pearls }: RunView): string {
  return `${life}/${maxLife} life, ${pearls} pearls`;
}

function prizeLines(view: RunView): string[] {
  const verb = view.phase === "trader" ? "buy" : "take";
  const choices = view.choices.flatMap((choice, i) => {
    const price = choice.price === null ? "" : ` for ${choice.price} pearls`;
    const line = `  ${verb} ${i + 1}: ${ENGLISH.tell(namedPrize(choice.prize))}${price}. ${ENGLISH.tell(choiceFacts(view, choice))}`;
    return choice.available ? [line] : [];
  });
  if (view.phase === "offer") return ["Choose one:", ...choices, "  skip: take nothing."];
  const removal = `  remove N: take card N out of your deck for ${view.removalPrice} pearls ("deck" lists them).`;
  return [`You have ${view.pearls} pearls.`, ...choices, removal, "  leave: go on."];
}

function eventLines(view: RunView, { name, text, choices, mayLeave }: EventView): string[] {
  return [
    `${name}. ${ENGLISH.tell(text)}`,
    `You have ${purseLine(view)}.`,
    ...choices.flatMap((choice, i) => [
      `  take ${i + 1}: ${choice.label}. ${ENGLISH.tell(consequencesText(choice))}${choice.obstacle ? ` Not possible: ${ENGLISH.tell(choice.obstacle)}` : ""}`,
      ...factLines(namedFacts(view, choice), 4),
    ]),
    ...(mayLeave ? ["  skip: walk on."] : []),
  ];
}

function pickLines(view: RunView, { purpose, cards, mayLeave }: PickView): string[] {
  const lines = cards.flatMap(({ card, becomes, available }, i) => {
    if (!available || cards.findIndex((other) => other.card.name === card.name) < i) return [];
    const after = becomes ? [`    becomes ${becomes.name}, ${ENGLISH.tell(heldCardFacts(view, becomes))}`] : [];
    return [`  take ${i + 1}: ${card.name}, ${ENGLISH.tell(heldCardFacts(view, card))}`, ...after];
  });
  return [ENGLISH.say(`outcome-${purpose}`), ...lines, ...(mayLeave ? ["  skip: go back."] : [])];
}

function shapeLines({ chart, sites }: IslandView): string[] {
  const grid = gridOf(chart.rows);
  const rows = Array.from({ length: grid.height }, (): string[] => []);
  for (const [tile, isLand] of grid.land.entries()) {
    const kind = tile === chart.landing ? "you" : sites.find((site) => site.tile === tile)?.kind;
    rows[rowOf(grid, tile)]![columnOf(grid, tile)] = kind ? GLYPHS[kind] : isLand ? "." : "~";
  }
  return rows.map((row) => `    ${row.join(" ")}`);
}

function crossingLines(view: RunView, islands: readonly IslandView[]): string[] {
  const lines = islands.flatMap((island, i) => [
    `  take ${i + 1}: ${island.title}. ${ENGLISH.tell(placeBlurb(island))} ${ENGLISH.tell(lastsText(island))} It has ${ENGLISH.tell(siteCounts(island))}.`,
    `    Its warden is ${island.warden.name}, with ${island.warden.life} life. ${ENGLISH.tell(foeBlurb(island.warden))}`,
    ...factLines(threatFacts(view, island.warden), 4),
    ...shapeLines(island),
  ]);
  return ["Choose the next island:", ...lines];
}

/** What a player must choose from, when it is neither a move nor a walk. A voyage that teaches adds the keywords. */
export function choiceLines(view: RunView): string[] {
  const { event, pick, crossing } = view;
  if (pick) return pickLines(view, pick);
  const lines = event ? eventLines(view, event) : crossing ? crossingLines(view, crossing) : prizeLines(view);
  return view.voyage?.lesson && !event ? [...lines, ...keywordLines(lines)] : lines;
}
