// One page that shows how a duel will be set up. Each line changes one thing, and the first starts it.

import { LEVELS, type Level } from "../../ai/levels.ts";
import { message, type Value } from "../../base/message.ts";
import { freshSeed } from "../../base/random.ts";
import { fit, isPlayerName, LONGEST_PLAYER_NAME, width } from "../../base/text.ts";
import { defaultDeck } from "../../content/decks.ts";
import type { RuleSet } from "../../duel/card.ts";
import type { Seat } from "../../duel/state.ts";
import { Game } from "../../game/game.ts";
import { lastChoices } from "../../profile/options.ts";
import { listDecks } from "../../session/decks.ts";
import { openDuel, opponentName, type Terms } from "../../session/open-duel.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { rulesName } from "../text/words/terms.ts";
import { askBot } from "./bot.ts";
import { type ChosenDeck, chooseDeck, deckAt, deckName } from "./deck.ts";
import { remember } from "./last-choices.ts";
import { playNew } from "./play-session.ts";
import { ask, choose, type Option } from "./prompts.ts";

/** A profile remembers each by its position. */
const STARTS: readonly Terms["start"][] = ["fair", "classic"];
const RULE_SETS: readonly RuleSet[] = ["tides", "classic"];

const opponentOption = (value: Level | "bot"): Option<Level | "bot"> => ({
  value,
  label: message(`setup-opponent-${value}`),
  hint: message(`setup-opponent-${value}-hint`),
});

interface Plan {
  mine: ChosenDeck;
  /** Null while it is whichever deck is mine. */
  theirs: ChosenDeck | null;
  names: [string, string];
  opponent: Level | "bot" | null;
  rules: RuleSet;
  start: Terms["start"];
  seat: Seat;
}

function lastPlan(app: App, against: "computer" | "person"): Plan {
  const last = lastChoices(playingProfile(app.tree));
  const listed = listDecks(app.tree);
  const usual = listed.findIndex(({ name }) => name === defaultDeck(app.content, "tides").name);
  // A deck that was chosen before there were rules to choose from was one for the classic rules.
  const mine = deckAt(listed, last.rules === undefined ? usual : (last.deck ?? usual)) ?? deckAt(listed, usual)!;
  const players = [2, 1].map((number) => app.words.say("setup-player", { number }));
  return {
    mine,
    theirs: last.rivalDeck === mine.index ? null : deckAt(listed, last.rivalDeck ?? -1),
    names: [app.settings.name, players.find((name) => name !== app.settings.name)!],
    opponent: against === "person" ? null : (LEVELS[last.level ?? -1] ?? "normal"),
    rules: RULE_SETS[last.rules ?? 0] ?? "tides",
    start: STARTS[last.start ?? 0] ?? "fair",
    seat: last.seat === 1 ? 1 : 0,
  };
}

function rememberPlan(app: App, { mine, theirs, opponent, rules, start, seat }: Plan): void {
  const level = opponent !== null && opponent !== "bot" && { level: LEVELS.indexOf(opponent) };
  const decks = { deck: mine.index, rivalDeck: (theirs ?? mine).index };
  remember(app, { ...decks, ...level, rules: RULE_SETS.indexOf(rules), start: STARTS.indexOf(start), seat });
}

const other = <T>(values: readonly T[], value: T): T => values.find((one) => one !== value)!;

interface Setting {
  readonly label: Value;
  readonly value: Value;
  readonly hint?: Value | undefined;
  change(): unknown;
}

function settingsOf(app: App, title: Value, plan: Plan): Setting[] {
  const { mine, theirs, names, opponent, rules, start, seat } = plan;
  const deck = (label: Value, whose: "mine" | "theirs", question: Value): Setting => {
    const shown = plan[whose] ?? mine;
    return {
      label,
      value: whose === "theirs" && !theirs ? message("setup-same-deck", { deck: deckName(shown) }) : deckName(shown),
      hint: message("pick-deck-cards", { count: shown.deck.cards.length }),
      async change() {
        const chosen = await chooseDeck(app, title, shown.index, question);
        if (chosen) plan[whose] = chosen;
      },
    };
  };
  const player = (i: 0 | 1): Setting => ({
    label: message("setup-player", { number: i + 1 }),
    value: names[i],
    async change() {
      const fault = (name: string): Value | null => {
        if (!isPlayerName(name)) return message("setup-name-rule", { longest: LONGEST_PLAYER_NAME });
        return name === names[1 - i] ? message("setup-name-taken") : null;
      };
      names[i] =
        (await ask(app, {
          title,
          question: message("setup-player-question", { number: i + 1 }),
          initial: names[i],
          fault,
        })) ?? names[i];
    },
  });
  const changeOpponent = async (): Promise<void> => {
    const options = [...LEVELS, "bot" as const].map(opponentOption);
    plan.opponent =
      (await choose(app, { title, question: message("setup-opponent-question"), options, initial: opponent })) ??
      opponent;
  };
  const sides = opponent
    ? [
        deck(message("setup-my-deck"), "mine", message("setup-my-deck-question")),
        deck(message("setup-its-deck"), "theirs", message("setup-its-deck-question")),
        {
          label: message("setup-opponent"),
          value: opponentOption(opponent).label,
          hint: opponentOption(opponent).hint,
          change: changeOpponent,
        },
      ]
    : [
        player(0),
        deck(message("setup-deck", { number: 1 }), "mine", message("setup-deck-question", { name: names[0] })),
        player(1),
        deck(message("setup-deck", { number: 2 }), "theirs", message("setup-deck-question", { name: names[1] })),
      ];
  const first = opponent ? [message("setup-first-you"), message("setup-first-computer")][seat]! : names[seat];
  return [
    ...sides,
    {
      label: message("setup-rules"),
      value: rulesName(rules),
      hint: message(`setup-rules-${rules}-hint`),
      change: () => Object.assign(plan, { rules: other(RULE_SETS, rules) }),
    },
    { label: message("setup-first-turn"), value: first, change: () => Object.assign(plan, { seat: 1 - seat }) },
    {
      label: message("setup-head-start"),
      value: message(`setup-head-start-${start}`),
      hint: message(`setup-head-start-${start}-hint`),
      change: () => Object.assign(plan, { start: other(STARTS, start) }),
    },
  ];
}

/** Returns whether a game was played. */
async function playPlan(app: App, title: Value, plan: Plan): Promise<boolean> {
  const { mine, theirs, names, opponent } = plan;
  await using bot = opponent === "bot" ? await askBot(app, title) : null;
  if (opponent === "bot" && !bot) return false;
  rememberPlan(app, plan);
  const rival = opponent ? opponentName(names[0], bot?.name) : names[1];
  const setup = openDuel(app.content, {
    ...plan,
    decks: [mine, theirs ?? mine],
    names: [names[0], rival],
    seed: freshSeed(),
  });
  await playNew(app, Game.begin(setup), bot);
  return true;
}

/** Returns whether a game was played. */
export async function duelMenu(app: App, against: "computer" | "person"): Promise<boolean> {
  const title = against === "computer" ? message("new-computer-duel") : message("new-shared-duel");
  const plan = lastPlan(app, against);
  for (let chosen: number | null = -1; ; ) {
    const settings = settingsOf(app, title, plan);
    const { words } = app;
    const column = Math.max(...settings.map(({ label }) => width(words.tell(label)))) + 2;
    const options: Option<number>[] = [
      { value: -1, label: message("setup-start") },
      ...settings.map(({ label, value, hint }, i) => ({
        value: i,
        label: fit(words.tell(label), column) + words.tell(value),
        hint,
      })),
    ];
    chosen = await choose<number>(app, {
      title,
      question: message("setup-question"),
      options,
      initial: chosen,
    });
    if (chosen === null) return false;
    if (settings[chosen]) await settings[chosen]!.change();
    else if (await playPlan(app, title, plan)) return true;
  }
}
