// A voyage outside its duels, as a bot is told of it. It is made from the seat's view, and leaves out the seed.

import { ENGLISH } from "../../base/words.ts";
import type { Wave } from "../../duel/fight/script.ts";
import type { Terrain } from "../../duel/fight/terrain.ts";
import type { Chart } from "../../island/chart.ts";
import { tileAt } from "../../island/grid.ts";
import { type Action, actionText } from "../../island/notation.ts";
import { consequencesText } from "../../island/relics.ts";
import type { ScriptedFoe, Site } from "../../island/setup.ts";
import { fieldOf, type RunView, type SiteView } from "../../island/view.ts";
import type { EventChoiceView } from "../../island/voyage/voyage-view.ts";
import { goalJson, isCard, type Numbering, terrainJson } from "../protocol.ts";

function foeJson({ name, life, powers = [], tides, script, goal, terrain }: ScriptedFoe, numbered: Numbering): object {
  const orders = (wave: Wave): object[] =>
    wave.map(({ card, at }) => ({ card: numbered(card).id, at: typeof at === "number" ? at - 1 : at }));
  return {
    ...{ name, life, powers, formation: orders(script.formation), waves: script.waves.map(orders) },
    rage: script.rage?.map(orders) ?? null,
    goal: goalJson(goal ?? null, numbered),
    terrain: terrainJson(terrain ?? null),
    levels: tides?.levels ?? null,
  };
}

/** A prize, an outcome or any other plain data of the rules, with its cards, foes, terrain and sites as the protocol has them. */
export function thingJson(value: unknown, numbered: Numbering): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => thingJson(item, numbered));
  if (isCard(value)) return numbered(value);
  if ("script" in value) return foeJson(value as ScriptedFoe, numbered);
  const part = (key: string, inner: unknown): unknown => {
    if (key === "abilities") return inner;
    if (key === "terrain") return terrainJson(inner as Terrain);
    return key === "site" ? (inner as Site).kind : thingJson(inner, numbered);
  };
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, part(key, inner)]));
}

function islandJson(name: string, chart: Chart, sites: Iterable<SiteView>, numbered: Numbering): object {
  const { rows, landing, warden, sinksAt, geography } = chart;
  return {
    ...{ name, rows, landing, warden, sinksAt, rule: geography?.rule ?? null, marks: geography?.marks ?? [] },
    patches: (geography?.patches ?? []).map((patch) => ({ terrain: terrainJson(patch), tiles: patch.tiles })),
    sites: Array.from(sites, ({ kind, tile, visited, guard, foe, spoils, loans }) => ({
      ...{ kind, tile, visited, guard, spoils, foe: thingJson(foe, numbered) },
      lenders: loans.map((loan) => loan.tile),
    })),
  };
}

/** What each walk among `choices` would bring, the shortest first. */
function walksJson(view: RunView, choices: readonly Action[]): object[] {
  const walks = choices.flatMap((action) => {
    if (action.verb !== "walk") return [];
    const tile = tileAt(view.tide.grid, action.column, action.row)!;
    const route = view.routeTo(tile, action.side)!;
    const site = view.sites.get(tile);
    const field = site?.foe && fieldOf(view, site, route.at(-2) ?? view.tile, view.steps + route.length);
    const [levels, terrain] = [field?.tides?.levels ?? null, terrainJson(field?.terrain ?? null)];
    return { move: actionText(action), tile, route, levels, terrain };
  });
  return walks.sort((a, b) => a.route.length - b.route.length);
}

function youJson(view: RunView, numbered: Numbering): unknown {
  const { life, maxLife, pearls, tile, steps, tideDamage, deck, perks } = view;
  const { rules, boons, gifts, leg } = view.voyage!;
  const held = {
    ...{ life, maxLife, pearls, score: view.score.total, leg, tile, steps, tideDamage, deck, perks, boons },
    weapon: view.wielded,
    catalyst: view.evolved ? null : view.weapon.catalyst,
    relics: [...rules, ...view.accessories],
    flotsam: view.flotsam.map(({ obstacle: _, ...piece }) => piece),
    gifts: gifts?.given ?? [],
  };
  return thingJson(held, numbered);
}

/** `choices` are those that the bot is offered. */
export function islandViewJson(view: RunView, choices: readonly Action[], numbered: Numbering): object {
  const { phase, event, pick, charm, form, crossing, removalPrice } = view;
  const texts = choices.map(actionText);
  const moveFor = (index: number): string | null => {
    const move = actionText({ verb: phase === "trader" ? "buy" : "take", index });
    return texts.includes(move) ? move : null;
  };
  const thing = (value: unknown): unknown => thingJson(value, numbered);
  const { island: name } = view.voyage!;
  const optionJson = (choice: EventChoiceView, index: number): object => {
    const { label, outcomes, gamble, after } = choice;
    return {
      ...{ move: moveFor(index), label, text: ENGLISH.tell(consequencesText(choice)) },
      ...{ outcomes: thing(outcomes), gamble: thing(gamble) },
      after: after && {
        island: islandJson(name, after.chart, after.sites, numbered),
        tile: after.tile,
        steps: after.steps,
      },
    };
  };
  return {
    phase,
    you: youJson(view, numbered),
    island: islandJson(name, view.chart, view.sites.values(), numbered),
    fog: view.fog,
    walks: walksJson(view, choices),
    offers: view.choices.map(({ prize, price }, i) => ({ move: moveFor(i), prize: thing(prize), price })),
    removalPrice,
    event: event && { name: event.name, text: ENGLISH.tell(event.text), options: event.choices.map(optionJson) },
    purpose: pick?.purpose ?? null,
    charm,
    forms: thing(form?.forms ?? []),
    crossing: (crossing ?? []).map(({ title, chart, sites }) => islandJson(title, chart, sites, numbered)),
  };
}
