// The sites of an island, in words and signs.

import { message, named, type Value } from "../../../base/message.ts";
import { MODES, modeOf } from "../../../island/mode.ts";
import type { Rank, Site } from "../../../island/setup.ts";
import type { RunView, SiteView } from "../../../island/view.ts";

type PlaceKind = Exclude<Site["kind"], Rank>;

/** What a kind of site without a foe is good for. */
export function placeText(view: Pick<RunView, "voyage">, { kind }: Pick<SiteView, "kind">): Value {
  const place = kind as PlaceKind;
  return message(place === "event" || place === "altar" ? `place-${place}` : `place-${modeOf(view)}-${place}`);
}

/** One character for each kind of site, and for the player. */
export const GLYPHS = {
  you: "@",
  foe: "f",
  elite: "E",
  warden: "W",
  chest: "$",
  camp: "+",
  shrine: "*",
  trader: "T",
  event: "?",
  altar: "A",
} as const;

/** The kinds of mark that a run's map may have. */
export function legendOf(view: RunView): (keyof typeof GLYPHS)[] {
  const lacks: Partial<Record<keyof typeof GLYPHS, boolean>> = {
    event: !MODES[modeOf(view)].hasEvents,
    altar: !view.voyage?.gifts?.open || view.voyage.won,
  };
  return (Object.keys(GLYPHS) as (keyof typeof GLYPHS)[]).filter((kind) => !lacks[kind]);
}

export function namedSite({ kind, foe }: SiteView): Value {
  if (kind === "foe") return named(foe!.name);
  return kind === "elite" || kind === "warden"
    ? message(`site-${kind}`, { foe: named(foe!.name) })
    : message(`site-${kind}`);
}

export function sinking(steps: number): Value {
  return steps === Number.POSITIVE_INFINITY ? message("sinking-never") : message("sinking-in", { steps });
}
