import { message, named, type Value } from "../../../base/message.ts";
import { width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Lockable } from "../../../content/progression.ts";
import { cardText, type RuleSet } from "../../../duel/card.ts";
import { MODES, type Mode } from "../../../island/mode.ts";
import { relicText } from "../../../island/relics.ts";
import type { Graded, Weapon } from "../../../island/setup.ts";
import { additionsOf, isSold } from "../../../island/voyage/catalogue.ts";
import { collection, type Entry, isCollected } from "../../../profile/collection.ts";
import { sharesOf } from "../../../profile/overview.ts";
import type { Profile } from "../../../profile/profile.ts";
import { isUnlocked, keyTo } from "../../../profile/unlocks.ts";
import { isOwned } from "../../../profile/voyages.ts";
import type { Line } from "../../terminal/canvas.ts";
import { keepsakeText } from "../../text/words/keepsake-text.ts";
import { thingArt } from "../picture.ts";
import { goalLines } from "./achievements.ts";
import type { Row, Tab } from "./tab.ts";

interface Shelf {
  readonly order: number;
  /** What the mode calls one. */
  readonly accessory: "accessory" | "relic";
  weapons(content: Content): readonly Weapon[];
  whereToFind(words: Words, content: Content, profile: Profile, entry: Entry): Line[];
}

const SHELVES: Readonly<Record<Mode, Shelf>> = {
  voyage: { order: 0, accessory: "relic", weapons: ({ voyage }) => voyage.weapons, whereToFind: whereOnVoyages },
  expedition: {
    order: 1,
    accessory: "accessory",
    weapons: ({ catalogue }) => catalogue.weapons,
    whereToFind: whereOnExpeditions,
  },
};

/** The outline of a name: its words, without their letters. */
export const silhouette = (text: string): string => text.replace(/\S+/g, (word) => "░".repeat(width(word)));

function kindOf(entry: Entry): Value {
  if (entry.kind === "flotsam" || entry.kind === "charm") return message(`keepsake-kind-${entry.kind}`);
  if (entry.kind === "card")
    return message(`harbour-kind-${entry.card.traits.includes("sea") ? "sea-creature" : entry.card.kind}`);
  return message(`harbour-kind-${entry.kind === "accessory" ? SHELVES[entry.mode].accessory : entry.kind}`);
}

const rulesOf = (entry: Entry): RuleSet => MODES[entry.mode].ruleSet;

function description(words: Words, content: Content, entry: Entry): Line[] {
  const rules = rulesOf(entry);
  if (entry.kind === "card") return [[words.tell(cardText(entry.card, rules))]];
  if (entry.kind === "flotsam" || entry.kind === "charm") return [[words.tell(keepsakeText(entry))]];
  if (entry.kind === "accessory") {
    const weapons = SHELVES[entry.mode].weapons(content).filter(({ catalyst }) => catalyst === entry.name);
    const evolves = weapons.map(({ base }): Line => [words.say("harbour-lets-evolve", { weapon: named(base.name) })]);
    return [[words.tell(relicText(entry.accessory))], [], ...evolves];
  }
  const [weapon, catalyst] = [named(entry.weapon.base.name), named(entry.weapon.catalyst)];
  const lineage =
    entry.kind === "weapon"
      ? words.say("harbour-evolves", { catalyst })
      : words.say("harbour-evolves-from", { weapon, catalyst });
  return [[words.tell(cardText(entry.card, rules))], [], [lineage]];
}

function gearOf(entry: Entry): Lockable | null {
  if (entry.kind === "accessory") return { kind: "accessory", name: entry.name };
  return "weapon" in entry ? { kind: "weapon", name: entry.weapon.base.name } : null;
}

function whereOnVoyages(words: Words, content: Content, profile: Profile, entry: Entry): Line[] {
  const lock = content.voyage.unlocks.find(
    (unlock) => !isOwned(profile, unlock) && additionsOf(unlock).some(({ name }) => name === entry.name),
  );
  const key = lock && !isSold(lock) && content.achievements.find(({ name }) => name === lock.name);
  if (key) return [[[words.say("harbour-locked"), "strong"]], ...goalLines(words, content, profile, key)];
  if (lock) return [[words.say("harbour-find-after-buying", { ware: named(lock.name) })]];
  const { hero }: Graded = entry.kind === "accessory" ? entry.accessory : entry.kind === "card" ? entry.card : {};
  if (hero) return [[words.say("details-own", { hero: named(hero) })]];
  return [[words.say(entry.kind === "evolved" ? "harbour-find-voyage-evolved" : "harbour-find-voyage")]];
}

function whereOnExpeditions(words: Words, content: Content, profile: Profile, entry: Entry): Line[] {
  const gear = gearOf(entry);
  if (!gear) return [[words.say("harbour-find-card")]];
  const key = isUnlocked(content, profile, gear) ? null : keyTo(content, gear);
  if (key !== null) return [[[words.say("harbour-locked"), "strong"]], ...goalLines(words, content, profile, key)];
  if (entry.kind === "evolved") return [[words.say("harbour-find-evolved")]];
  return [[words.say("harbour-find-gear")]];
}

function entryRow(words: Words, content: Content, profile: Profile, entry: Entry): Row {
  const { name } = entry;
  const status: Line = [[words.tell(kindOf(entry)), "faint"]];
  const card = "card" in entry ? entry.card : undefined;
  if (isCollected(profile, entry))
    return {
      label: [words.name(name)],
      status,
      title: named(name),
      card,
      rules: rulesOf(entry),
      art: thingArt(name),
      detail: description(words, content, entry),
    };
  return {
    label: [[silhouette(words.name(name)), "faint"]],
    isSilhouette: true,
    status,
    title: message("harbour-not-found"),
    card: card && "face down",
    detail: SHELVES[entry.mode].whereToFind(words, content, profile, entry),
  };
}

export function collectionTab(words: Words, content: Content, profile: Profile): Tab {
  // What has been found comes first, and within each half the main game's.
  const rank = (entry: Entry): number => (isCollected(profile, entry) ? 0 : 2) + SHELVES[entry.mode].order;
  const entries = collection(content).sort((a, b) => rank(a) - rank(b));
  return {
    name: message("harbour-collection"),
    tally: message("harbour-collection-tally", { share: sharesOf(content, profile).collection }),
    about: message("harbour-collection-about"),
    rows: entries.map((entry) => entryRow(words, content, profile, entry)),
  };
}
