import { LEVELS, type Level } from "../../ai/levels.ts";
import { freshSeed } from "../../base/random.ts";
import { count, isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { CLASSIC_SIDE, EVEN_START, type Start } from "../../duel/setup.ts";
import { Game } from "../../game/game.ts";
import { lastChoices } from "../../profile/options.ts";
import { COMPUTER_NAME, duelSetup } from "../../session/new-duel.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { type ChosenDeck, chooseDeck } from "./deck.ts";
import { remember } from "./last-choices.ts";
import { playNew } from "./play-session.ts";
import { ask, choose } from "./prompts.ts";
import { answer, askInTurn, type WizardPage } from "./wizard.ts";

const STARTS: readonly Start[] = ["even", "classic"];
const ABOUT: Record<Level | Start, string> = {
  random: "any legal move",
  easy: "sensible, with a beginner's mistakes",
  normal: "plans its turn, and never misses a win",
  hard: "searches the cards you might hold",
  even: `the second player gets ${count(EVEN_START.hand - CLASSIC_SIDE.hand, "more card")} and ${EVEN_START.mana} mana`,
  classic: "no compensation, so the first player is favoured",
};

/** Returns whether a game was played. */
export async function duelMenu(app: App, against: "computer" | "person"): Promise<boolean> {
  const title = against === "computer" ? "Duel against the computer" : "Duel for two";
  const last = lastChoices(playingProfile(app.tree));
  const names: [string, string] = [app.settings.name, against === "computer" ? COMPUTER_NAME : "Player 2"];
  const plan: { chosen?: ChosenDeck; level: Level; start: Start } = {
    level: LEVELS[last.level ?? -1] ?? "normal",
    start: STARTS[last.start ?? 0] ?? "even",
  };
  const askDeck: WizardPage = () =>
    answer(chooseDeck(app, title, plan.chosen?.index ?? last.deck), (chosen) => Object.assign(plan, { chosen }));
  const askOneOf =
    (part: "level" | "start", message: string, values: readonly (Level | Start)[]): WizardPage =>
    () => {
      const options = values.map((value) => ({ value, label: value, hint: ABOUT[value] }));
      return answer(choose(app, { title, message, options, initial: plan[part] }), (value) =>
        Object.assign(plan, { [part]: value }),
      );
    };
  const askName =
    (seat: 0 | 1): WizardPage =>
    () => {
      const fault = (name: string): string | null => {
        if (!isPlayerName(name)) return `A name has 1 to ${LONGEST_PLAYER_NAME} characters, and no control characters.`;
        return seat === 1 && name === names[0] ? "The first player has that name." : null;
      };
      const message = `Who plays ${seat === 0 ? "first" : "second"}?`;
      return answer(ask(app, { title, message, initial: names[seat], fault }), (name) => names.splice(seat, 1, name));
    };

  const players =
    against === "computer" ? [askOneOf("level", "How strong an opponent?", LEVELS)] : [askName(0), askName(1)];
  if (!(await askInTurn([askDeck, ...players, askOneOf("start", "Which start?", STARTS)]))) return false;
  const { chosen, level, start } = plan;
  remember(app, { deck: chosen!.index, level: LEVELS.indexOf(level), start: STARTS.indexOf(start) });
  const opponent = against === "computer" ? level : null;
  await playNew(app, Game.begin(duelSetup({ ...chosen!, names, opponent, start, seed: freshSeed() })));
  return true;
}
