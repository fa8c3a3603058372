// Ways through the screens: where each starts, and the keys that it presses.

import { builtInDecks } from "../../src/content/decks.ts";
import { withComputer } from "../../src/game/computer.ts";
import { Game } from "../../src/game/game.ts";
import { playGame } from "../../src/game/loop.ts";
import { viewRun } from "../../src/island/view.ts";
import { openDuel } from "../../src/session/open-duel.ts";
import { puzzleBook } from "../../src/session/puzzles.ts";
import { Session } from "../../src/session/session.ts";
import { DataTree } from "../../src/store/tree.ts";
import { watchEntrance } from "../../src/ui/flows/play/run-transitions.ts";
import { ScreenPlayer } from "../../src/ui/flows/play/screen-player.ts";
import { playPuzzle } from "../../src/ui/flows/puzzle.ts";
import { read } from "../../src/ui/flows/reading.ts";
import { review } from "../../src/ui/flows/review.ts";
import { watch } from "../../src/ui/flows/viewer.ts";
import { builderMenu } from "../../src/ui/menus/builder.ts";
import { duelMenu } from "../../src/ui/menus/duel.ts";
import { editorMenu } from "../../src/ui/menus/editor.ts";
import { expeditionMenu } from "../../src/ui/menus/expedition.ts";
import { conclude } from "../../src/ui/menus/game-over.ts";
import { harbourMenu } from "../../src/ui/menus/harbour.ts";
import { scoresMenu } from "../../src/ui/menus/high-scores.ts";
import { logbookMenu } from "../../src/ui/menus/logbook.ts";
import { mainMenu } from "../../src/ui/menus/main-menu.ts";
import { newGameMenu } from "../../src/ui/menus/new-game.ts";
import { puzzlesMenu } from "../../src/ui/menus/puzzles.ts";
import { loadMenu, replayMenu } from "../../src/ui/menus/records.ts";
import { recoveryMenu } from "../../src/ui/menus/recovery.ts";
import { settingsMenu } from "../../src/ui/menus/settings.ts";
import { voyageMenu } from "../../src/ui/menus/voyage.ts";
import { howToPlay } from "../../src/ui/screens/guide.ts";
import { moments, voyageGame } from "../screens/voyage-moments.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { expeditionGame, playOn } from "../support/games.ts";

/** "down*2 enter" is three keys. */
const keysOf = (text) =>
  text.split(" ").flatMap((part) => {
    const [key, times = 1] = part.split("*");
    return Array(Number(times)).fill(key);
  });

/** A data tree with a won voyage, a saved one and a finished duel. */
export const tree = new DataTree(folder(), content);

const NAME = "가나";
function named(game) {
  const { start } = game.timeline;
  return Game.begin({ ...start, setup: { ...start.setup, name: NAME } });
}

const won = named(voyageGame(1));
/** The first decision of each kind in it, and each of its events. */
export const decisions = new Map();
for (const game of moments(won)) {
  const { phase, event } = viewRun(game.position.run);
  if (!game.over) decisions.getOrInsert(phase === "event" ? `event ${event?.name}` : phase, game.view(0));
}
const lost = playOn(named(voyageGame(2, { mighty: false })), (game) => game.timeline.taken.length > 60, "easy");
export const fighting = playOn(named(voyageGame(3, { mighty: false })), (game) => game.view(0).duel?.board.round === 3);
const opening = playOn(named(voyageGame(3, { mighty: false })), (game) => game.position.run.phase.name === "duel");
const duelling = playOn(
  expeditionGame({ name: NAME }),
  (game) => game.view(0).duel?.board.round === 3 && game.position.seatToAct === 0,
);
const duel = playOn(
  Game.begin(
    openDuel(content, {
      decks: builtInDecks(content).slice(0, 2),
      names: [NAME, "Computer"],
      seat: 0,
      opponent: "easy",
      rules: "tides",
      start: "fair",
      seed: 1,
    }),
  ),
  () => false,
  "easy",
);
const sessions = [won, lost, duel].map((game) => new Session(tree, game));
for (const session of sessions) session.keep();

const player = (app) => new ScreenPlayer(app, { teaching: true, trouble: () => null });
const play = (game) => (app) => playGame(game, withComputer(game, player(app)));
const PAGES = "i pagedown escape ? pagedown*6 escape pageup escape ! escape escape";

async function entrances(app) {
  const { timeline } = won;
  for (const [i, taken] of timeline.taken.entries()) {
    if (!taken.events.some(({ type }) => type === "fight")) continue;
    timeline.seek(i + 1);
    await watchEntrance(app, won.view(0), taken);
  }
  timeline.seek(timeline.taken.length);
}

const walks = {
  title: [mainMenu, "down*12"],
  "new game": [newGameMenu, "down*11"],
  "setting sail": [(app) => voyageMenu(app, new Date()), "down*3"],
  embarking: [(app) => expeditionMenu(app), "down*3"],
  "a duel's terms": [
    (app) => duelMenu(app, "computer"),
    "down enter down escape down enter down escape down enter escape down enter escape down enter",
  ],
  saves: [loadMenu, "down"],
  replays: [replayMenu, "down"],
  scores: [scoresMenu, "enter down"],
  settings: [settingsMenu, "down*12"],
  recovery: [recoveryMenu, "down*5"],
  guide: [(app) => read(app, "", howToPlay(app.words)), "pagedown*20"],
  harbour: [harbourMenu, Array(6).fill("down*4 end tab").join(" ")],
  logbook: [logbookMenu, Array(7).fill("down*2 end tab").join(" ")],
  builder: [builderMenu, "enter down enter*2 right down*3 tab f escape i escape ? pagedown escape escape escape"],
  designer: [builderMenu, "enter n 가 enter down*5 enter*2 down enter*2 end enter*2 down enter escape end escape"],
  editor: [editorMenu, "end enter*2 right down ? escape enter escape escape"],
  puzzles: [puzzlesMenu, "down*2 enter down*3"],
  puzzle: [(app) => playPuzzle(app, puzzleBook(app.tree, new Date()).ladder[0], NAME), "right up ? escape escape"],
  "a fight's first turn": [play(opening), "right"],
  fight: [play(fighting), `right*4 up right*4 up right*4 up up ${PAGES}`],
  duel: [play(duelling), `right*2 up right up up ${PAGES}`],
  ...Object.fromEntries(
    [...decisions].map(([name, view]) => [name, [(app) => player(app).choose(view), "right down right down"]]),
  ),
  entrances: [entrances, "enter*20"],
  ending: [(app) => conclude(app, sessions[0]), "right*2 ? pagedown escape"],
  "a duel's ending": [(app) => conclude(app, sessions[2]), "right"],
  "a duel's replay": [(app) => watch(app, duel.timeline, duel.identity), "right*6 end"],
  review: [(app) => review(app, duel.timeline, 0), "right*4 down"],
  viewer: [(app) => watch(app, lost.timeline, lost.identity), "right*12 end left"],
};

export const WALKS = Object.entries(walks).map(([name, [visit, keys]]) => [name, visit, keysOf(keys)]);
