import { ENGLISH } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Lockable } from "../../../content/progression.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import { relicText } from "../../../island/relics.ts";
import { collection, type Entry, isCollected } from "../../../profile/collection.ts";
import { sharesOf } from "../../../profile/overview.ts";
import type { Profile } from "../../../profile/profile.ts";
import { isUnlocked, keyTo } from "../../../profile/unlocks.ts";
import { isBought } from "../../../profile/voyages.ts";
import type { Line } from "../../terminal/canvas.ts";
import { thingArt } from "../picture.ts";
import { goalLines } from "./achievements.ts";
import type { Row, Tab } from "./tab.ts";

/** The outline of a name: its words, without their letters. */
const silhouette = (text: string): string => text.replace(/\S/g, "░");

function kindOf(entry: Entry): string {
  if (entry.kind !== "card") return entry.voyage && entry.kind === "accessory" ? "relic" : entry.kind;
  return entry.card.traits.includes("sea") ? "sea creature" : entry.card.kind;
}

function cardOf(entry: Entry): CardSpec | undefined {
  if (entry.kind === "accessory") return undefined;
  return entry.kind === "card" ? entry.card : entry.weapon[entry.kind === "weapon" ? "base" : "evolved"];
}

const rulesOf = (entry: Entry): RuleSet => (entry.voyage ? "tides" : "classic");

function description(content: Content, entry: Entry): Line[] {
  const rules = rulesOf(entry);
  if (entry.kind === "card") return [[ENGLISH.tell(cardText(entry.card, rules))]];
  if (entry.kind === "accessory") {
    const weapons = (entry.voyage ? content.voyage : content.catalogue).weapons.filter(
      ({ catalyst }) => catalyst === entry.name,
    );
    const evolves = weapons.map(({ base }): Line => [`Lets the ${base.name} evolve at a shrine.`]);
    return [[ENGLISH.tell(relicText(entry.accessory))], [], ...evolves];
  }
  const { base, catalyst } = entry.weapon;
  const lineage = entry.kind === "weapon" ? "Evolves" : `Evolves from the ${base.name}`;
  return [[ENGLISH.tell(cardText(cardOf(entry)!, rules))], [], [`${lineage} at a shrine, with the ${catalyst}.`]];
}

function gearOf(content: Content, entry: Entry): Lockable | null {
  const { weapons, accessories } = content.catalogue;
  if (entry.kind === "card") return null;
  if (entry.kind === "accessory") return { kind: "accessory", index: accessories.indexOf(entry.accessory) };
  return { kind: "weapon", index: weapons.indexOf(entry.weapon) };
}

function whereOnVoyages(content: Content, profile: Profile, entry: Entry): string {
  const lock = content.voyage.unlocks.find(
    (unlock) =>
      !isBought(profile, unlock) && [...unlock.cards, ...unlock.relics].some(({ name }) => name === entry.name),
  );
  if (lock) return `It turns up on voyages once you have bought ${lock.name} in the Shop.`;
  return entry.kind === "evolved"
    ? "On a voyage, bring a weapon and its matching relic to a shrine."
    : "It is found on voyages.";
}

function whereToFind(content: Content, profile: Profile, entry: Entry): Line[] {
  if (entry.voyage) return [[whereOnVoyages(content, profile, entry)]];
  const gear = gearOf(content, entry);
  if (!gear) return [["Beaten foes offer cards, and traders sell them."]];
  const key = isUnlocked(content, profile, gear) ? null : keyTo(content, gear);
  if (key !== null) return [[["Locked", "strong"]], ...goalLines(content, profile, key)];
  if (entry.kind === "evolved") return [["Bring a weapon and its matching accessory to a shrine."]];
  return [["Chests and elites hold gear."]];
}

function entryRow(content: Content, profile: Profile, entry: Entry): Row {
  const { name } = entry;
  const status: Line = [[kindOf(entry), "faint"]];
  const card = cardOf(entry);
  if (isCollected(profile, entry))
    return {
      label: [name],
      status,
      title: name,
      card,
      rules: rulesOf(entry),
      art: thingArt(name),
      detail: description(content, entry),
    };
  return {
    label: [[silhouette(name), "faint"]],
    status,
    title: "Not found yet",
    card: card && "face down",
    detail: whereToFind(content, profile, entry),
  };
}

export function collectionTab(content: Content, profile: Profile): Tab {
  // What has been found comes first, and within each half the main game's.
  const rank = (entry: Entry): number => (isCollected(profile, entry) ? 0 : 2) + (entry.voyage ? 0 : 1);
  const entries = collection(content).sort((a, b) => rank(a) - rank(b));
  return {
    name: "Collection",
    tally: `${ENGLISH.tell(sharesOf(content, profile).collection)} found`,
    about: "Whatever you hold on a run is entered here when it ends.",
    rows: entries.map((entry) => entryRow(content, profile, entry)),
  };
}
