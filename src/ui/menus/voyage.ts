import { list, message, named, type Value } from "../../base/message.ts";
import { freshSeed } from "../../base/random.ts";
import type { Result } from "../../base/result.ts";
import type { Words } from "../../base/words.ts";
import { dailyVoyagePlan } from "../../content/voyage-plans.ts";
import type { Game } from "../../game/game.ts";
import { blurbOf } from "../../island/blurbs.ts";
import { relicText } from "../../island/relics.ts";
import type { Foe } from "../../island/setup.ts";
import { runView } from "../../island/view.ts";
import type { StartingDeck, Unlock, Voyager } from "../../island/voyage/catalogue.ts";
import { modifierText } from "../../island/voyage/modifiers.ts";
import { needsLessons } from "../../profile/credit.ts";
import { lastChoices } from "../../profile/options.ts";
import type { Profile } from "../../profile/profile.ts";
import { deepestOpen, depthsWon, lockOnDeck } from "../../profile/voyages.ts";
import { sailDaily, setSail } from "../../session/new-voyage.ts";
import { sailCode } from "../../session/voyage-code.ts";
import { hasAttempted, isMarked, unfinishedAttempt } from "../../store/history.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { IslandControls } from "../screens/island/controls.ts";
import { portraitArt } from "../screens/picture.ts";
import type { Line } from "../terminal/canvas.ts";
import { styled } from "../terminal/styled.ts";
import { remember } from "./last-choices.ts";
import { playNew } from "./play-session.ts";
import { ask, choose, type Option } from "./prompts.ts";
import { askInTurn, pageFor } from "./wizard.ts";

const TITLE = message("new-voyage");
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

function ruleLine(words: Words, { name, life, weapon, rule }: Voyager): Line {
  return styled(words, "sail-hero-rule", {
    hero: [named(name), "strong"],
    life,
    weapon: named(weapon.base.name),
    rule: relicText(rule),
  });
}

function heroOptions(app: App, profile: Profile): Option<Voyager>[] {
  return app.tree.inPlay.voyage.heroes.map((hero) => {
    const won = depthsWon(app.tree.inPlay, profile, hero);
    const label = won > 0 ? message("sail-hero-won", { hero: named(hero.name), depth: won - 1 }) : named(hero.name);
    return { value: hero, label, hint: blurbOf("hero", hero.name, hero.about), art: portraitArt(hero.name) };
  });
}

function lockHint({ name, price }: Unlock): Value {
  return price === null
    ? message("sail-deck-unearned", { achievement: named(name) })
    : message("sail-deck-locked", { price });
}

function deckOptions(app: App, profile: Profile, hero: Voyager): Option<StartingDeck>[] {
  return hero.decks.map((deck) => {
    const lock = lockOnDeck(app.tree.inPlay, profile, hero, deck);
    const hint = lock ? lockHint(lock) : blurbOf("starting-deck", deck.name, deck.about);
    return { value: deck, label: named(deck.name), hint, disabled: lock !== null };
  });
}

/** Every open depth, and the next one. */
function depthOptions(app: App, open: number): Option<number>[] {
  const deeper = app.content.voyage.depths.slice(0, open + 1).map((hardship, i) => ({
    value: i + 1,
    label: message("sail-depth", { depth: i + 1, hardship: named(hardship.name) }),
    hint: i < open ? modifierText(hardship).text : message("sail-depth-locked", { depth: i }),
    disabled: i >= open,
  }));
  return [{ value: 0, label: message("sail-calm"), hint: message("sail-calm-hint") }, ...deeper];
}

/** Asks for the hero, and for the deck and depth where that hero has a choice. Returns whether a game was played. */
export async function voyageMenu(app: App): Promise<boolean> {
  const content = app.tree.inPlay;
  const { heroes, tuning } = content.voyage;
  const profile = playingProfile(app.tree);
  const last = lastChoices(profile);
  const above = heroes.map((one) => ruleLine(app.words, one));
  let hero: Voyager | null = heroes[last.voyager ?? 0] ?? null;
  for (;;) {
    hero = await choose(app, {
      title: TITLE,
      above,
      question: message("new-which-hero"),
      options: heroOptions(app, profile),
      initial: hero,
    });
    if (!hero) return false;
    const [decks, open] = [deckOptions(app, profile, hero), deepestOpen(content, profile, hero)];
    const lastDeck = hero === heroes[last.voyager ?? -1] ? decks[last.startingDeck ?? 0] : undefined;
    const plan = { hero, deck: (lastDeck?.disabled === false ? lastDeck : decks[0]!).value, depth: open };
    const title = message("sail-title", { hero: named(hero.name) });
    const ladder = [message("sail-ladder", { percent: tuning.scorePerDepth })];
    const depths = depthOptions(app, open);
    const askDeck = pageFor(app, plan, "deck", () => ({ title, question: message("new-which-deck"), options: decks }));
    const askDepth = pageFor(app, plan, "depth", () => ({
      title,
      above: ladder,
      question: message("sail-how-deep"),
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
export function dailyVoyageHint(app: App, today: Date): Value {
  const { hero, daily } = dailyVoyagePlan(app.content, today, app.settings.name);
  const twists = daily!.twists.map(({ name }) => named(name));
  return message("new-daily-voyage-hint", { hero: named(hero.name), twists: list(twists, "and") });
}

/** What sailing the daily named `map` would come to, and the words to agree to that. */
function dailyTerms({ tree }: App, map: string): [question: Value, label: Value] {
  if (isMarked(tree, map)) return [message("sail-daily-seen"), message("sail-assisted")];
  if (unfinishedAttempt(tree, map)) return [message("sail-daily-unfinished"), message("sail-again")];
  if (hasAttempted(tree, map)) return [message("sail-daily-attempted"), message("sail-again")];
  return [message("sail-daily-first"), message("sail-set-sail")];
}

/** Shows the day's twists first, as starting uses up the attempt that counts. It counts for the day shown. */
export async function dailyVoyage(app: App): Promise<boolean> {
  const today = new Date();
  const { hero, daily } = dailyVoyagePlan(app.content, today, app.settings.name);
  const [question, label] = dailyTerms(app, daily!.name);
  const twists = daily!.twists.map(modifierText).map(
    ({ name, text }): Line =>
      styled(app.words, "sail-daily-twist", {
        twist: [message("sail-daily-twist-name", { name: named(name) }), "accent"],
        rule: text,
      }),
  );
  const sails = await choose(app, {
    title: message("sail-daily-title", { day: today.toISOString().slice(0, 10) }),
    above: [ruleLine(app.words, hero), ...twists, "", message("sail-daily-same")],
    question,
    options: [
      { value: true, label },
      { value: false, label: message("new-not-now") },
    ],
    initial: !unfinishedAttempt(app.tree, daily!.name),
  });
  if (sails) await playNew(app, sailDaily(app.content, { date: today, today, name: app.settings.name }));
  return sails === true;
}

export async function codedVoyage(app: App): Promise<boolean> {
  const deal = (text: string): Result<Game, Value> => sailCode(app.tree, text, app.settings.name, new Date());
  const fault = (text: string): Value | null => {
    const dealt = deal(text);
    return dealt.ok ? null : dealt.error;
  };
  const [title, above] = [message("code-new-voyage"), [message("code-terms")]];
  const text = await ask(app, { title, above, question: message("code-paste-voyage"), fault });
  const dealt = text === null ? null : deal(text);
  if (!dealt?.ok) return false;
  if (!dealt.value.identity.challenge) return dailyVoyage(app);
  await playNew(app, dealt.value);
  return true;
}
