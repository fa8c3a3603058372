// All there is to know of what is under the cursor, with its keywords explained.

import { capitalised } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { foeBlurb, placeBlurb } from "../../../island/blurbs.ts";
import type { Tile } from "../../../island/grid.ts";
import type { Foe } from "../../../island/setup.ts";
import type { IslandView, RunView } from "../../../island/view.ts";
import type { EventView } from "../../../island/voyage/voyage-view.ts";
import { centred, drawPanel } from "../../screens/boxes.ts";
import { flow } from "../../screens/flow.ts";
import { heading } from "../../screens/guide.ts";
import { optionFacts } from "../../screens/island/choice.ts";
import { eventFacts } from "../../screens/island/event.ts";
import { type Picking, pickFacts, pickingOf } from "../../screens/island/pick.ts";
import { factLine } from "../../screens/island/status.ts";
import { drawKeys } from "../../screens/key-hints.ts";
import type { Page } from "../../screens/reader.ts";
import type { Line } from "../../terminal/canvas.ts";
import {
  cardFacts,
  type Fact,
  gearFacts,
  heldCardFacts,
  placeText,
  rulesOf,
  siteName,
  withCopies,
} from "../../text/words/describe.ts";
import { unexplainedIn } from "../../text/words/keywords.ts";
import {
  coastText,
  lastsText,
  prospectAt,
  siteCounts,
  threatFacts,
  wardenLossText,
} from "../../text/words/prospect.ts";
import { read } from "../reading.ts";
import type { FollowUp } from "./panel.ts";

export interface Details {
  readonly title: string;
  readonly lines: readonly Line[];
}

const COLUMNS = 72;

/** Each group of facts is a paragraph, and the keywords of all are the last. */
function detailsOf(view: RunView, title: string, ...groups: (readonly Fact[])[]): Details {
  const said = groups.flat().map(([, text]) => text);
  const keywords = unexplainedIn(ENGLISH, said.join(" "), rulesOf(view)).map((fact) =>
    factLine(fact, "water", "faint"),
  );
  const paragraphs = [...groups.map((facts) => facts.map((fact) => factLine(fact))), keywords];
  return { title, lines: paragraphs.flatMap((lines) => (lines.length > 0 ? [[], ...lines] : [])).slice(1) };
}

function deckFacts(view: RunView, { deck }: Foe): Fact[] {
  return withCopies(deck).map(({ card, copies }) => [
    `${copies}× ${card.name}`,
    ENGLISH.tell(cardFacts(card, rulesOf(view))),
  ]);
}

export function tileDetails(view: RunView, tile: Tile): Details | null {
  const site = view.sites.get(tile);
  if (!site) return null;
  const { foe } = site;
  if (!foe) return detailsOf(view, siteName(site), [["", placeText(view, site)]]);
  const prospect = prospectAt(view, site, view.routeTo(tile)?.length ?? 0);
  const loss = wardenLossText(view);
  const fight: Fact[] = [
    [`${prospect.foeLife} life`, ENGLISH.tell(foeBlurb(foe))],
    ["When you get there", `${capitalised(coastText(prospect))}.`],
    ...(loss ? [["", loss] as const] : []),
  ];
  return detailsOf(view, siteName(site), fight, threatFacts(view, foe), deckFacts(view, foe));
}

export function choiceDetails(view: RunView, cursor: number): Details | null {
  const prize = view.choices[cursor]?.prize;
  const facts = optionFacts(view, cursor);
  if (!prize || !facts[0]) return null;
  const improved = prize.kind === "card" ? prize.card.improved : undefined;
  const evolved = prize.kind === "weapon" ? prize.weapon.evolved : undefined;
  return detailsOf(view, facts[0][0], facts, [
    ...(improved ? [["Improved", heldCardFacts(view, improved)] as const] : []),
    ...(evolved ? [[`Evolved, ${evolved.name}`, ENGLISH.tell(cardFacts(evolved, rulesOf(view)))] as const] : []),
  ]);
}

export function pickDetails(view: RunView, picking: Picking, cursor: number): Details {
  const facts = pickFacts(view, picking, cursor);
  return detailsOf(view, facts[0]![0], facts);
}

export function eventDetails(view: RunView, event: EventView, cursor: number): Details | null {
  const choice = event.choices[cursor];
  return choice ? detailsOf(view, choice.label, [["", choice.text]], eventFacts(view, event, cursor)) : null;
}

export function islandDetails(view: RunView, island: IslandView): Details {
  const { title, warden } = island;
  const facts: Fact[] = [
    ["", `${ENGLISH.tell(placeBlurb(island))} ${lastsText(island)} It has ${siteCounts(island)}.`],
    [`${warden.name}, ${warden.life} life`, ENGLISH.tell(foeBlurb(warden))],
  ];
  return detailsOf(view, title, facts, threatFacts(view, warden), deckFacts(view, warden));
}

function detailsInView(view: RunView): (Details | null)[] {
  const { event, pick, crossing, choices, sites } = view;
  if (event) return event.choices.map((_choice, i) => eventDetails(view, event, i));
  if (pick) return pickingOf(view).groups.map((_group, i) => pickDetails(view, pickingOf(view), i));
  if (crossing) return crossing.map((island) => islandDetails(view, island));
  if (choices.length > 0) return choices.map((_choice, i) => choiceDetails(view, i));
  const different = new Map([...sites.values()].map((site) => [siteName(site), site.tile]));
  return [...different.values()].map((tile) => tileDetails(view, tile));
}

/** For someone without a cursor: the details of all that a cursor could be on, and the player's gear. */
export function onlookersPage(view: RunView): Page {
  return [...detailsInView(view), detailsOf(view, "Gear", gearFacts(view))].flatMap((details) =>
    details ? [heading(details.title), ...details.lines, []] : [],
  );
}

/** In a box over the screen or, if they are too long for that, as a page. */
export function showDetails(details: Details | null): FollowUp | string {
  if (!details) return "There is no more to tell of this.";
  const lines = details.lines.flatMap((line) => flow(line, COLUMNS));
  return async (app, behind) => {
    if (lines.length + 3 > app.terminal.size.height) await read(app, details.title, details.lines);
    else
      await app.terminal.present((frame) => {
        const canvas = behind(frame);
        canvas.fade();
        canvas.writeLines(
          drawPanel(canvas, centred(canvas, COLUMNS + 4, lines.length + 2), details.title, "accent"),
          lines,
        );
        drawKeys(canvas, [["Any key", "back"]]);
        return canvas;
      });
    return null;
  };
}
