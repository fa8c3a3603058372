import { freshSeed } from "../../base/random.ts";
import { listed } from "../../base/text.ts";
import { ENGLISH } from "../../base/words.ts";
import { dailyVoyagePlan } from "../../content/voyage-plans.ts";
import type { Game } from "../../game/game.ts";
import { blurbOf } from "../../island/blurbs.ts";
import { relicText } from "../../island/relics.ts";
import type { Foe } from "../../island/setup.ts";
import { runView } from "../../island/view.ts";
import type { StartingDeck, Voyager } from "../../island/voyage/catalogue.ts";
import { modifierText } from "../../island/voyage/modifiers.ts";
import { needsLessons } from "../../profile/credit.ts";
import { lastChoices } from "../../profile/options.ts";
import type { Profile } from "../../profile/profile.ts";
import { deepestOpen, depthsWon, lockOnDeck } from "../../profile/voyages.ts";
import { sailDaily, setSail } from "../../session/new-voyage.ts";
import { hasAttempted, isMarked, unfinishedAttempt } from "../../store/history.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { IslandControls } from "../screens/island/controls.ts";
import { portraitArt } from "../screens/picture.ts";
import type { Line } from "../terminal/canvas.ts";
import { remember } from "./last-choices.ts";
import { playNew } from "./play-session.ts";
import { choose, type Option } from "./prompts.ts";
import { askInTurn, pageFor } from "./wizard.ts";

const TITLE = "Voyage";
const MOST_TRIES = 50;

/** Whether a run opens on `foe`, with nothing met before it. */
function opensOn(game: Game, foe: Foe): boolean {
  const view = runView(game.view(0).run!);
  const first = new IslandControls(view).nearestFoe();
  return first?.foe?.name === foe.name && view.routeTo(first.tile)!.filter(view.interrupts).length === 1;
}

/** The first hero, with nothing to choose, on a seed that starts with a fight to learn on. */
export async function firstVoyage(app: App): Promise<boolean> {
  const { heroes, tuning } = app.content.voyage;
  const profile = playingProfile(app.tree);
  const choices = { name: app.settings.name, hero: heroes[0]!, deck: heroes[0]!.decks[0]!, depth: 0, lessons: true };
  const deal = (): Game => setSail(app.content, profile, { ...choices, seed: freshSeed() });
  let game = deal();
  for (let tries = 0; tries < MOST_TRIES && !opensOn(game, tuning.firstFoe); tries++) game = deal();
  await playNew(app, game);
  return true;
}

function ruleLine({ name, life, weapon, rule }: Voyager): Line {
  return [[name, "strong"], ` ♥${life}, ${weapon.base.name}. ${ENGLISH.tell(relicText(rule))}`];
}

function heroOptions(app: App, profile: Profile): Option<Voyager>[] {
  return app.content.voyage.heroes.map((hero) => {
    const won = depthsWon(app.content, profile, hero);
    const label = hero.name + (won > 0 ? ` ✓ depth ${won - 1}` : "");
    return { value: hero, label, hint: app.words.tell(blurbOf("hero", hero.name)), art: portraitArt(hero.name) };
  });
}

function deckOptions(app: App, profile: Profile, hero: Voyager): Option<StartingDeck>[] {
  return hero.decks.map((deck) => {
    const lock = lockOnDeck(app.content, profile, hero, deck);
    const hint = lock
      ? `locked: ${lock.price} gold in the Harbour`
      : app.words.tell(blurbOf("starting-deck", deck.name));
    return { value: deck, label: deck.name, hint, disabled: lock !== null };
  });
}

/** Every open depth, and the next one. */
function depthOptions(app: App, open: number): Option<number>[] {
  const deeper = app.content.voyage.depths.slice(0, open + 1).map((hardship, i) => ({
    value: i + 1,
    label: `${i + 1} ${hardship.name}`,
    hint: i < open ? app.words.tell(modifierText(hardship).text) : `locked: win depth ${i}`,
    disabled: i >= open,
  }));
  return [{ value: 0, label: "0 Calm water", hint: "no hardships" }, ...deeper];
}

/** Asks for the hero, and for the deck and depth where that hero has a choice. Returns whether a game was played. */
export async function voyageMenu(app: App): Promise<boolean> {
  const { content } = app;
  const { heroes, tuning } = content.voyage;
  const profile = playingProfile(app.tree);
  const last = lastChoices(profile);
  const above = heroes.map(ruleLine);
  let hero: Voyager | null = heroes[last.voyager ?? 0] ?? null;
  for (;;) {
    hero = await choose(app, {
      title: TITLE,
      above,
      message: "Which hero?",
      options: heroOptions(app, profile),
      initial: hero,
    });
    if (!hero) return false;
    const [decks, open] = [deckOptions(app, profile, hero), deepestOpen(content, profile, hero)];
    const lastDeck = hero === heroes[last.voyager ?? -1] ? decks[last.startingDeck ?? 0] : undefined;
    const plan = { hero, deck: (lastDeck?.disabled === false ? lastDeck : decks[0]!).value, depth: open };
    const title = `${TITLE}: the ${hero.name}`;
    const ladder = [`Each depth adds a hardship to those before it, and ${tuning.scorePerDepth}% to the score.`];
    const depths = depthOptions(app, open);
    const askDeck = pageFor(app, plan, "deck", () => ({ title, message: "Which deck?", options: decks }));
    const askDepth = pageFor(app, plan, "depth", () => ({
      title,
      above: ladder,
      message: "How deep?",
      options: depths,
    }));
    const pages = [
      ...(decks.slice(1).some(({ disabled }) => !disabled) ? [askDeck] : []),
      ...(open > 0 ? [askDepth] : []),
    ];
    if (pages.length > 0 && !(await askInTurn(pages))) continue;
    remember(app, { voyager: heroes.indexOf(hero), startingDeck: hero.decks.indexOf(plan.deck) });
    const lessons = plan.depth === 0 && needsLessons(content, profile);
    await playNew(app, setSail(content, profile, { ...plan, lessons, seed: freshSeed(), name: app.settings.name }));
    return true;
  }
}

/** Such as "the Fisher, with Fog and Spring Tide". */
export function dailyVoyageHint(app: App, today: Date): string {
  const { hero, daily } = dailyVoyagePlan(app.content, today, app.settings.name);
  const twists = daily!.twists.map(({ name }) => name);
  return `the ${hero.name}, with ${listed(twists, "and")}`;
}

/** What sailing the daily named `map` would come to, and the words to agree to that. */
function dailyTerms({ tree }: App, map: string): [message: string, label: string] {
  if (isMarked(tree, map)) return ["You have seen the computer play it, so it earns nothing.", "Set sail, assisted"];
  if (unfinishedAttempt(tree, map))
    return ["Your first attempt is unfinished. Sailing again marks it assisted.", "Sail again, off the list"];
  if (hasAttempted(tree, map)) return ["You have had today's attempt.", "Sail again, off the list"];
  return ["Only your first attempt enters the day's list.", "Set sail"];
}

/** Shows the day's twists first, as starting uses up the attempt that counts. It counts for the day shown. */
export async function dailyVoyage(app: App): Promise<boolean> {
  const today = new Date();
  const { hero, daily } = dailyVoyagePlan(app.content, today, app.settings.name);
  const [message, label] = dailyTerms(app, daily!.name);
  const twists = daily!.twists
    .map(modifierText)
    .map(({ name, text }): Line => [[`${name}: `, "accent"], app.words.tell(text)]);
  const sails = await choose(app, {
    title: `Daily voyage ${today.toISOString().slice(0, 10)}`,
    above: [ruleLine(hero), ...twists, "", "It is the same for everyone, without power-ups."],
    message,
    options: [
      { value: true, label },
      { value: false, label: "Not now" },
    ],
    initial: !unfinishedAttempt(app.tree, daily!.name),
  });
  if (sails) await playNew(app, sailDaily(app.content, { date: today, today, name: app.settings.name }));
  return sails === true;
}
