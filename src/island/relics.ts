// What relics, flotsam and outcomes do, in messages derived from their values.

import { list, type Message, message, named, type Value } from "../base/message.ts";
import { abilitiesText, powerText } from "../duel/abilities/text.ts";
import { terrainText } from "../duel/fight/terrain.ts";
import type { Flotsam } from "./flotsam.ts";
import { type Perks, perksIn } from "./perks.ts";
import type { Accessory, Gamble, Outcome, SceneChoice } from "./setup.ts";
import { parseSort, sortText } from "./sort.ts";

export function perksText(perks: Perks): Value {
  const sentences = perksIn(perks).map(([name, amount]) => message(`perk-${name}`, { amount }));
  return list(sentences, "sentences");
}

export function outcomeMessage(outcome: Outcome): Message {
  const amount = "amount" in outcome ? Math.abs(outcome.amount) : 0;
  switch (outcome.kind) {
    case "life":
    case "maxLife":
    case "pearls":
    case "tide":
      return message(`outcome-${outcome.kind}-${outcome.amount > 0 ? "up" : "down"}`, { amount });
    case "hasten":
    case "improveRandom":
      return message(`outcome-${outcome.kind}`, { amount });
    case "weaken":
      return message(`outcome-${outcome.amount > 0 ? "weaken" : "strengthen"}-${outcome.rank}`, { amount });
    case "sink":
      return message(`outcome-sink-${outcome.rank}`);
    case "swamp":
    case "carry":
      return message(`outcome-${outcome.kind}`, { place: outcome.place });
    case "appear":
      return message("outcome-appear", { place: outcome.site.kind, detour: outcome.detour });
    case "terrain":
      return message("outcome-terrain", { terrain: terrainText(outcome.terrain) });
    case "forfeit":
      return outcome.name === undefined
        ? message(`outcome-forfeit-${outcome.what}`)
        : message(`outcome-forfeit-named-${outcome.what}`, { name: named(outcome.name) });
    case "card":
      return message("outcome-card", { card: named(outcome.card.name) });
    case "relic":
      return message("outcome-relic", { relic: named(outcome.relic.name) });
    case "flotsam":
      return message("outcome-flotsam", { flotsam: named(outcome.flotsam.name) });
    case "charm":
      return message("outcome-charm", { charm: named(outcome.charm.name) });
    case "cards":
      return message("outcome-cards", { sort: sortText(parseSort(outcome.sort)) });
    case "fight":
      return message(`outcome-fight-${outcome.rank}`, { foe: named(outcome.foe.name) });
    case "boon":
      return message("outcome-boon", { duels: outcome.duels, power: powerText(outcome) });
    default:
      return message(`outcome-${outcome.kind}`);
  }
}

/** An outcome that comes several times is told once. */
function outcomesMessage(outcomes: readonly Outcome[]): Value {
  if (outcomes.length === 0) return message("outcome-nothing");
  const messages = outcomes.map((outcome) => outcomeMessage(outcome));
  const told = [...Map.groupBy(messages, (one) => JSON.stringify(one)).values()].map((same) =>
    same.length === 1 ? same[0]! : message("outcome-repeated", { outcome: same[0]!, times: same.length }),
  );
  return list(told, "sentences");
}

function gambleMessage({ percent, win, lose }: Gamble): Message {
  const odds = { percent, win: outcomesMessage(win) };
  if (lose.length === 0) return message("outcome-gamble", odds);
  return message("outcome-gamble-or", { ...odds, lose: outcomesMessage(lose) });
}

/** What a choice at an event brings about. */
export function consequencesText({ outcomes, gamble }: SceneChoice): Value {
  const certain = outcomes.length > 0 || !gamble ? outcomesMessage(outcomes) : "";
  return list([certain, gamble ? gambleMessage(gamble) : ""], "sentences");
}

/** All that an accessory, a relic or a hero's rule does. */
export function relicText({ perks, abilities = [], reactions = [] }: Omit<Accessory, "name">): Value {
  const onIsland = reactions.map(({ when, outcomes }) =>
    message(`reaction-${when}`, { outcomes: outcomesMessage(outcomes) }),
  );
  return list([perksText(perks), powerText({ abilities }), ...onIsland], "sentences");
}

/** What throwing a piece does, and what opening it does. */
export function flotsamText({ abilities, outcomes }: Flotsam): Value {
  const [thrown, opened] = [abilitiesText(abilities, "spell"), outcomesMessage(outcomes)];
  if (abilities.length === 0) return message("flotsam-opened", { opened });
  return outcomes.length === 0 ? message("flotsam-thrown", { thrown }) : message("flotsam-either", { thrown, opened });
}
