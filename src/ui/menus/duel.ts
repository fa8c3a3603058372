// One page that shows how a duel will be set up. Each line changes one thing, and the first starts it.

import { LEVELS, type Level } from "../../ai/levels.ts";
import { freshSeed } from "../../base/random.ts";
import { count, isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { ENGLISH } from "../../base/words.ts";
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
import { type ChosenDeck, chooseDeck, deckAt } from "./deck.ts";
import { remember } from "./last-choices.ts";
import { playNew } from "./play-session.ts";
import { ask, choose, type Option } from "./prompts.ts";

/** A profile remembers each by its position. */
const STARTS: readonly Terms["start"][] = ["fair", "classic"];
const RULE_SETS: readonly RuleSet[] = ["tides", "classic"];

const OPPONENTS: Record<Level | "bot", string> = {
  random: "any legal move",
  easy: "sensible, with a beginner's mistakes",
  normal: "plans its turn, and never misses a win",
  hard: "searches the cards you might hold",
  bot: "a program of yours, started by a command",
};
const ABOUT_RULES: Record<RuleSet, string> = {
  tides: "lanes, surf and a moving waterline",
  classic: "any creature attacks any other",
};
const ABOUT_START: Record<Terms["start"], string> = {
  fair: "the second seat gets what these decks need",
  classic: "nothing for the second seat",
};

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
  return {
    mine,
    theirs: last.rivalDeck === mine.index ? null : deckAt(listed, last.rivalDeck ?? -1),
    names: [app.settings.name, app.settings.name === "Player 2" ? "Player 1" : "Player 2"],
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
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
  change(): unknown;
}

function settingsOf(app: App, title: string, plan: Plan): Setting[] {
  const { mine, theirs, names, opponent, rules, start, seat } = plan;
  const deck = (label: string, whose: "mine" | "theirs", message: string): Setting => {
    const shown = plan[whose] ?? mine;
    return {
      label,
      value: whose === "theirs" && !theirs ? `${shown.name} too` : shown.name,
      hint: count(shown.deck.cards.length, "card"),
      async change() {
        const chosen = await chooseDeck(app, title, shown.index, message);
        if (chosen) plan[whose] = chosen;
      },
    };
  };
  const player = (i: 0 | 1): Setting => ({
    label: `Player ${i + 1}`,
    value: names[i],
    async change() {
      const fault = (name: string): string | null => {
        if (!isPlayerName(name)) return `A name has 1 to ${LONGEST_PLAYER_NAME} characters, and no control characters.`;
        return name === names[1 - i] ? "The other player has that name." : null;
      };
      names[i] = (await ask(app, { title, message: `Who is player ${i + 1}?`, initial: names[i], fault })) ?? names[i];
    },
  });
  const changeOpponent = async (): Promise<void> => {
    const options = [...LEVELS, "bot" as const].map((value) => ({ value, label: value, hint: OPPONENTS[value] }));
    plan.opponent =
      (await choose(app, { title, message: "How strong an opponent?", options, initial: opponent })) ?? opponent;
  };
  const sides = opponent
    ? [
        deck("Your deck", "mine", "Which deck do you play?"),
        deck("Its deck", "theirs", "Which deck does the computer play?"),
        { label: "Opponent", value: opponent, hint: OPPONENTS[opponent], change: changeOpponent },
      ]
    : [
        player(0),
        deck("Deck 1", "mine", `Which deck does ${names[0]} play?`),
        player(1),
        deck("Deck 2", "theirs", `Which deck does ${names[1]} play?`),
      ];
  const first = opponent ? ["you", "the computer"][seat]! : names[seat];
  return [
    ...sides,
    {
      label: "Rules",
      value: ENGLISH.tell(rulesName(rules)),
      hint: ABOUT_RULES[rules],
      change: () => Object.assign(plan, { rules: other(RULE_SETS, rules) }),
    },
    { label: "First turn", value: first, change: () => Object.assign(plan, { seat: 1 - seat }) },
    {
      label: "Head start",
      value: start === "fair" ? "fair" : "none",
      hint: ABOUT_START[start],
      change: () => Object.assign(plan, { start: other(STARTS, start) }),
    },
  ];
}

/** Returns whether a game was played. */
async function playPlan(app: App, title: string, plan: Plan): Promise<boolean> {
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
  const title = against === "computer" ? "Duel against the computer" : "Duel for two";
  const plan = lastPlan(app, against);
  for (let chosen: number | null = -1; ; ) {
    const settings = settingsOf(app, title, plan);
    const options: Option<number>[] = [
      { value: -1, label: "Start the duel" },
      ...settings.map(({ label, value, hint }, i) => ({ value: i, label: label.padEnd(12) + value, hint })),
    ];
    chosen = await choose<number>(app, {
      title,
      message: "Start, or change something first",
      options,
      initial: chosen,
    });
    if (chosen === null) return false;
    if (settings[chosen]) await settings[chosen]!.change();
    else if (await playPlan(app, title, plan)) return true;
  }
}
