// The choices of a run as lines, each with the command that takes it.

import type { Value } from "../../../base/message.ts";
import { list, message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { foeBlurb, placeBlurb } from "../../../island/blurbs.ts";
import { type Charm, charmed, fitsCard } from "../../../island/charms.ts";
import { MOST_FLOTSAM } from "../../../island/flotsam.ts";
import { columnOf, gridOf, rowOf } from "../../../island/grid.ts";
import { consequencesText } from "../../../island/relics.ts";
import { formsOf } from "../../../island/setup.ts";
import type { IslandView, RunView } from "../../../island/view.ts";
import type { EventView, FormView, PickView } from "../../../island/voyage/voyage-view.ts";
import { cardKey, withCopies } from "../words/describe.ts";
import { choiceFacts, formFacts, heldCardFacts, namedFacts, namedPrize } from "../words/gear-text.ts";
import { islandRuleFact } from "../words/geography-text.ts";
import { flotsamFact } from "../words/keepsake-text.ts";
import { lastsText, siteCounts, threatFacts } from "../words/prospect.ts";
import { GLYPHS } from "../words/site-text.ts";
import { detailLines, factLine, indented, keywordLines, offerLine } from "./lines.ts";

function prizeLines(view: RunView): Value[] {
  const verb = view.phase === "trader" ? "buy" : "take";
  const choices = view.choices.flatMap((choice, i) => {
    const { price } = choice;
    const [prize, facts] = [namedPrize(choice.prize), choiceFacts(view, choice)];
    const text =
      price === null ? message("plain-prize", { prize, facts }) : message("plain-ware", { prize, price, facts });
    return choice.available ? [offerLine(`${verb} ${i + 1}`, text)] : [];
  });
  if (view.phase === "offer")
    return [message("plain-choose"), ...choices, offerLine("skip", message("plain-skip-prize"))];
  return [
    message("plain-pearls", { pearls: view.pearls }),
    ...choices,
    offerLine("remove N", message("plain-remove", { price: view.removalPrice! })),
    offerLine("leave", message("plain-leave")),
  ];
}

function eventLines(view: RunView, { name, text, choices, mayLeave }: EventView): Value[] {
  const { life, maxLife, pearls } = view;
  const offered = choices.flatMap((choice, i) => {
    const { label, obstacle } = choice;
    const outcome = message("plain-event-choice", { label: named(label), consequences: consequencesText(choice) });
    const hindrance = obstacle ? message("plain-not-possible", { obstacle }) : "";
    return [
      offerLine(`take ${i + 1}`, list([outcome, hindrance], "sentences")),
      ...detailLines(namedFacts(view, choice)),
    ];
  });
  return [
    message("plain-event", { event: named(name), text }),
    message("plain-purse", { life, maxLife, pearls }),
    ...offered,
    ...(mayLeave ? [offerLine("skip", message("plain-skip-event"))] : []),
  ];
}

function pickLines(view: RunView, { purpose, cards, mayLeave }: PickView): Value[] {
  const lines = cards.flatMap(({ card, available }, i) => {
    if (!available || cards.findIndex((other) => cardKey(other.card) === cardKey(card)) < i) return [];
    const before = message("plain-pick", { card: named(card.name), facts: heldCardFacts(view, card) });
    const after = (purpose === "improve" ? formsOf(card) : []).map((form, nth) =>
      message(nth === 0 ? "plain-becomes" : "plain-or-becomes", {
        card: named(form.name),
        facts: heldCardFacts(view, form),
      }),
    );
    return [offerLine(`take ${i + 1}`, before), ...after.map((line) => indented(indented(line)))];
  });
  return [
    message(`outcome-${purpose}`),
    ...lines,
    ...(mayLeave ? [offerLine("skip", message("plain-skip-pick"))] : []),
  ];
}

function charmLines(view: RunView, charm: Charm): Value[] {
  const lines = withCopies(view.deck.filter((card) => fitsCard(charm, card))).map(({ card }) => {
    const facts = heldCardFacts(view, charmed(card, charm));
    return offerLine(`take ${view.deck.indexOf(card) + 1}`, message("plain-pick", { card: named(card.name), facts }));
  });
  return [message("pick-to-charm", { charm: named(charm.name) }), ...lines];
}

/** The pieces of flotsam that can be opened now. */
export function flotsamLines({ flotsam }: RunView): Value[] {
  return flotsam.flatMap((piece, i) =>
    piece.obstacle ? [] : [offerLine(`open ${i + 1}`, factLine(flotsamFact(piece)))],
  );
}

function dropLines(view: RunView): Value[] {
  const drops = view.flotsam.map((piece, i) => offerLine(`drop ${i + 1}`, factLine(flotsamFact(piece))));
  return [message("flotsam-to-drop", { most: MOST_FLOTSAM }), ...drops, ...flotsamLines(view)];
}

function formLines(view: RunView, form: FormView): Value[] {
  const [before, ...forms] = formFacts(view, form);
  return [
    message("plain-choose-form", { card: before![0], facts: before![1] }),
    ...forms.map(([card, facts], i) => offerLine(`take ${i + 1}`, message("plain-pick", { card, facts }))),
    ...(form.mayLeave ? [offerLine("skip", message("plain-skip-pick"))] : []),
  ];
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

function crossingLines(view: RunView, islands: readonly IslandView[]): Value[] {
  const lines = islands.flatMap((island, i) => {
    const { warden } = island;
    const land = message("plain-island", {
      island: named(island.title),
      about: placeBlurb(island),
      lasts: lastsText(island),
      sites: siteCounts(island),
    });
    const rule = islandRuleFact(island.chart);
    const keeper = message("plain-warden", { warden: named(warden.name), life: warden.life, about: foeBlurb(warden) });
    return [
      offerLine(`take ${i + 1}`, land),
      ...detailLines(rule ? [rule] : []),
      indented(indented(keeper)),
      ...detailLines(threatFacts(view, island.warden)),
      ...shapeLines(island),
    ];
  });
  const { won, honours } = view.voyage!;
  if (!won) return [message("plain-choose-island"), ...lines];
  const stakes = message("beyond-stakes", { points: honours?.beyond ?? 0 });
  return [message("beyond-heading"), stakes, ...lines, offerLine("leave", message("beyond-home-about"))];
}

/** What a player must choose from, when it is neither a move nor a walk. A voyage that teaches adds the keywords. */
export function choiceLines(words: Words, view: RunView): Value[] {
  const { event, pick, form, crossing } = view;
  if (pick) return pickLines(view, pick);
  if (view.charm) return charmLines(view, view.charm);
  if (view.phase === "drop") return dropLines(view);
  if (form) return formLines(view, form);
  const lines = event ? eventLines(view, event) : crossing ? crossingLines(view, crossing) : prizeLines(view);
  return view.voyage?.lesson && !event ? [...lines, ...keywordLines(words, lines)] : lines;
}
