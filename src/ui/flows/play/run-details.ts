// All there is to know of what is under the cursor, with its keywords explained.

import { list, type Message, message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { RuleSet } from "../../../duel/card.ts";
import { foeBlurb, placeBlurb } from "../../../island/blurbs.ts";
import type { Tile } from "../../../island/grid.ts";
import { consequencesText } from "../../../island/relics.ts";
import { evolutionsOf, formsOf, type Graded, type Prize } from "../../../island/setup.ts";
import type { IslandView, RunView, SiteView } from "../../../island/view.ts";
import type { EventView, FormView } from "../../../island/voyage/voyage-view.ts";
import { approachesTo } from "../../../island/ways.ts";
import { drawAside } from "../../screens/dialog.ts";
import { flow } from "../../screens/flow.ts";
import { heading } from "../../screens/guide.ts";
import { optionFacts } from "../../screens/island/choice.ts";
import { eventFacts } from "../../screens/island/event.ts";
import { flotsamFactsAt } from "../../screens/island/flotsam.ts";
import { type Picking, pickFacts, pickingOf } from "../../screens/island/pick.ts";
import { factLine } from "../../screens/island/status.ts";
import type { Page } from "../../screens/reader.ts";
import type { Line } from "../../terminal/canvas.ts";
import { type Fact, rulesOf } from "../../text/words/describe.ts";
import { formFacts, gearFacts, heldCardFacts, heldWeaponFacts } from "../../text/words/gear-text.ts";
import { guardText, islandRuleFact, spoilsText, stakesOf } from "../../text/words/geography-text.ts";
import { unexplainedIn } from "../../text/words/keywords.ts";
import {
  coastText,
  deckFacts,
  lastsText,
  openingText,
  prospectAt,
  sideText,
  siteCounts,
  threatFacts,
  wardenLossText,
} from "../../text/words/prospect.ts";
import { namedSite, placeText } from "../../text/words/site-text.ts";
import { read } from "../reading.ts";
import type { FollowUp } from "./panel.ts";

export interface Details {
  readonly title: Value;
  readonly paragraphs: readonly (readonly Fact[])[];
  readonly rules: RuleSet;
}

const COLUMNS = 72;

function detailsOf(view: RunView, title: Value, ...paragraphs: (readonly Fact[])[]): Details {
  return { title, paragraphs, rules: rulesOf(view) };
}

/** The keywords of all paragraphs make a last one. */
function linesOf(words: Words, { paragraphs, rules }: Details): Line[] {
  const said = list(
    paragraphs.flat().map(([, text]) => text),
    "sentences",
  );
  const keywords = unexplainedIn(words, said, rules).map((fact) => factLine(words, fact, "water", "faint"));
  const written = [...paragraphs.map((facts) => facts.map((fact) => factLine(words, fact))), keywords];
  return written.flatMap((lines) => (lines.length > 0 ? [[], ...lines] : [])).slice(1);
}

/** Where the fight would take place: from each side, if that is for the player to choose. */
function fieldFacts(view: RunView, site: SiteView): Fact[] {
  const coast = coastText(prospectAt(view, site, view.routeTo(site.tile)));
  if (!view.chart.geography) return [[message("details-arrival"), message("details-coast", { coast })]];
  return approachesTo(view, site.tile).map(({ side, route }) => [
    message("side-name", { side }),
    sideText(view, site, route),
  ]);
}

export function tileDetails(view: RunView, tile: Tile): Details | null {
  const site = view.sites.get(tile);
  const rule = islandRuleFact(view.chart);
  if (!site) return rule && detailsOf(view, named(view.voyage!.island), [rule]);
  const { foe } = site;
  if (!foe)
    return detailsOf(view, namedSite(site), [["", list([placeText(view, site), guardText(view, site)], "sentences")]]);
  const route = view.routeTo(tile);
  const opening = openingText(view, foe, prospectAt(view, site, route), "sentence");
  const stakes = [opening, wardenLossText(view) ?? "", spoilsText(site), ...stakesOf(view, site, route)].filter(
    (text) => text !== "",
  );
  const fight: Fact[] = [
    [message("details-life", { life: prospectAt(view, site, null).foeLife }), foeBlurb(foe)],
    ...(stakes.length > 0 ? [["", list(stakes, "sentences")] as const] : []),
  ];
  return detailsOf(
    view,
    namedSite(site),
    [...fight, ...fieldFacts(view, site)],
    threatFacts(view, foe),
    deckFacts(view, foe),
  );
}

function buildFacts({ tags = [], hero }: Graded): Fact[] {
  return [
    ...(tags.length > 0
      ? [
          [
            message("details-builds", { count: tags.length }),
            list(
              tags.map((tag) => named(tag)),
              "commas",
            ),
          ] as const,
        ]
      : []),
    ...(hero ? [["", message("details-own", { hero: named(hero) })] as const] : []),
  ];
}

/** What a prize can be made into. */
function laterForms(view: RunView, prize: Prize): Fact[] {
  if (prize.kind === "card")
    return formsOf(prize.card).map((form) => [
      message("details-improved", { card: named(form.name) }),
      heldCardFacts(view, form),
    ]);
  const weapon = prize.kind === "weapon" ? prize.weapon : prize.kind === "evolve" && view.weapon.varied && view.weapon;
  return (weapon ? evolutionsOf(weapon) : []).map((form) => [
    message("details-evolved", { weapon: named(form.name) }),
    heldWeaponFacts(view, form),
  ]);
}

export function choiceDetails(view: RunView, cursor: number): Details | null {
  const prize = view.choices[cursor]?.prize;
  const facts = optionFacts(view, cursor);
  if (!prize || !facts[0]) return null;
  return detailsOf(
    view,
    facts[0][0],
    [...facts, ...(prize.kind === "card" ? buildFacts(prize.card) : [])],
    laterForms(view, prize),
  );
}

export function formDetails(view: RunView, form: FormView): Details {
  const [before, ...forms] = formFacts(view, form);
  return detailsOf(view, before![0], [before!], forms);
}

export function flotsamDetails(view: RunView, cursor: number): Details | null {
  const facts = flotsamFactsAt(view, cursor);
  return facts[0] ? detailsOf(view, facts[0][0], facts) : null;
}

export function pickDetails(view: RunView, picking: Picking, cursor: number): Details {
  const facts = pickFacts(view, picking, cursor);
  return detailsOf(view, facts[0]![0], facts);
}

export function eventDetails(view: RunView, event: EventView, cursor: number): Details | null {
  const choice = event.choices[cursor];
  return choice
    ? detailsOf(view, named(choice.label), [["", consequencesText(choice)]], eventFacts(view, event, cursor))
    : null;
}

export function islandDetails(view: RunView, island: IslandView): Details {
  const { title, warden } = island;
  const rule = islandRuleFact(island.chart);
  const facts: Fact[] = [
    ...(rule ? [rule] : []),
    [
      "",
      list(
        [placeBlurb(island), lastsText(island), message("details-sites", { sites: siteCounts(island) })],
        "sentences",
      ),
    ],
    [message("details-warden", { warden: named(warden.name), life: warden.life }), foeBlurb(warden)],
  ];
  return detailsOf(view, named(title), facts, threatFacts(view, island.warden), deckFacts(view, warden));
}

function detailsInView(view: RunView): (Details | null)[] {
  const { event, pick, form, crossing, choices, sites } = view;
  if (event) return event.choices.map((_choice, i) => eventDetails(view, event, i));
  if (pick || view.charm) return pickingOf(view).groups.map((_group, i) => pickDetails(view, pickingOf(view), i));
  if (form) return [formDetails(view, form)];
  if (crossing) return crossing.map((island) => islandDetails(view, island));
  if (choices.length > 0) return choices.map((_choice, i) => choiceDetails(view, i));
  const different = new Map([...sites.values()].map((site) => [`${site.kind} ${site.foe?.name}`, site.tile]));
  return [...different.values()].map((tile) => tileDetails(view, tile));
}

/** For someone without a cursor: the details of all that a cursor could be on, and the player's gear. */
export function onlookersPage(words: Words, view: RunView): Page {
  return [...detailsInView(view), detailsOf(view, message("run-gear"), gearFacts(view))].flatMap((details) =>
    details ? [heading(words.tell(details.title)), ...linesOf(words, details), []] : [],
  );
}

/** In a box over the screen or, if they are too long for that, as a page. */
export function showDetails(details: Details | null): FollowUp | Message {
  if (!details) return message("details-none");
  return async (app, behind) => {
    const page = linesOf(app.words, details);
    const lines = page.flatMap((line) => flow(line, COLUMNS));
    if (lines.length + 3 > app.terminal.size.height) await read(app, details.title, page);
    else await app.terminal.present((frame) => drawAside(behind(frame), details.title, lines, COLUMNS));
    return null;
  };
}
