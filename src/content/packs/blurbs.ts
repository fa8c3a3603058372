// A pack's blurbs go into its entries, and from there into a record, which must do without the pack.

import { type BlurbKind, blurbId } from "../../island/blurbs.ts";
import type { Native } from "../../island/voyage/catalogue.ts";
import { FATES } from "../../island/voyage/voyage-view.ts";
import type { EntryOf } from "../voyage-entries.ts";
import type { Kind } from "./pack.ts";

/** Gives `{ [key]: blurb }`, or nothing if there is none. The blurb is the entry's, unless it is given another `name`. */
export type Blurbing = <Key extends string>(key: Key, kind: BlurbKind, name?: string) => { [K in Key]?: string };

export function blurbing(entry: string, find: (id: string) => string | undefined): Blurbing {
  return (key, kind, name = entry) => {
    const text = find(blurbId(kind, name));
    return (text === undefined ? {} : { [key]: text }) as never;
  };
}

const native = (foe: Native, blurb: Blurbing): Native => ({
  ...foe,
  ...blurb("about", "foe"),
  ...(foe.ground && blurb("greeting", "greeting")),
});

/** Each adds an entry's blurbs to it. The first that it asks for is the one that it should not lack. */
export const WITH_BLURBS: { readonly [K in Kind]?: (entry: EntryOf<K>, blurb: Blurbing) => EntryOf<K> } = {
  foes: native,
  elites: native,
  wardens: native,
  events: (event, blurb) => ({ ...event, ...blurb("text", "event") }),
  islands: (island, blurb) => ({ ...island, ...blurb("about", "stage") }),
  heroes(hero, blurb) {
    const about = blurb("about", "hero");
    const endings = Object.assign({}, ...FATES.map((fate) => blurb(fate, `ending-${fate}`)));
    const decks = hero.decks.map((deck) => ({ ...deck, ...blurb("about", "starting-deck", deck.name) }));
    return { ...hero, ...about, decks, ...(Object.keys(endings).length > 0 && { endings }) };
  },
};
