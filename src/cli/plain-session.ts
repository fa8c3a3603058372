import { englishFault } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { otherSeat } from "../duel/state.ts";
import { AIDS } from "../game/commands.ts";
import { withComputer } from "../game/computer.ts";
import { playGame, seated } from "../game/loop.ts";
import type { Player } from "../game/seat.ts";
import { isRemote, opponentOf } from "../game/setup.ts";
import { redealOf } from "../session/deal-command.ts";
import type { Session } from "../session/session.ts";
import { brokenLinkAt } from "../store/disk/read.ts";
import { readProfile } from "../store/profile-file.ts";
import { readSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";
import { plainText } from "../ui/terminal/canvas.ts";
import { PlainPlayer } from "../ui/text/plain/plain-player.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { finishNews, redealLine } from "../ui/text/words/ending-text.ts";
import { forfeitWarning } from "../ui/text/words/forfeit-text.ts";
import { headStartText } from "../ui/text/words/table-text.ts";

function warningsOf(tree: DataTree): string[] {
  const profile = readProfile(tree);
  const advice =
    brokenLinkAt(tree.profile) === null
      ? 'Your profile cannot be read, and has been left as it is. "tidefall data repair" restores the last good copy.'
      : "Your profile is out of reach. You can play, and what you earn waits until it is back.";
  const faults = [...readSettings(tree).warnings, ...(profile.ok ? [] : profile.error)].map(englishFault);
  return [...faults, ...(profile.ok ? [] : [advice])];
}

/** Plays a session as text until it is over, the player quits or the input ends. `catchUp` runs before each wait. */
export async function playPlain(
  tree: DataTree,
  session: Session,
  autopilot: Player | null,
  notes: readonly string[],
  catchUp: () => void,
  /** Takes the seat that is no person's, in place of the computer. */
  opponent?: Player,
): Promise<void> {
  const { game } = session;
  const warning = forfeitWarning(session.forfeit);
  stderr.lines([...warningsOf(tree), ...notes, ...(warning ? [ENGLISH.tell(warning)] : [])].map(printable));
  let wasMarked = false;
  const tellMark = (): void => {
    if (session.markedFromElsewhere && !wasMarked)
      stderr.line(
        "Another copy of this game has gone further, or had help, so it is assisted: no score and no reward.",
      );
    wasMarked = session.markedFromElsewhere;
  };
  let told: string | null = null;
  const tellTrouble = (): void => {
    const trouble = session.trouble === null ? null : ENGLISH.tell(session.trouble);
    if (trouble && trouble !== told) stderr.line(`tidefall: ${printable(trouble)}`);
    told = trouble;
  };
  const flush = (): void => {
    stderr.flush();
    catchUp();
    stdout.flush();
  };
  const { start } = game.timeline;
  const lacking = isRemote(opponentOf(start)) ? AIDS : [];
  const person = new PlainPlayer({ input: new LineReader(0, flush), output: stdout }, autopilot, lacking);
  const players = opponent ? seated(game, person, opponent) : withComputer(game, person);
  const { seatToAct } = game.position;
  // A signal ends the program on the spot, so nothing may be held back from one move to the next.
  game.watchers.push(tellTrouble, tellMark, flush);
  const headStart = ENGLISH.tell(headStartText(game.timeline) ?? "");
  if (headStart) person.say(headStart);
  person.introduce(game.view(players[seatToAct] === person ? seatToAct : otherSeat(seatToAct)));
  await playGame(game, players, session);
  if (game.over) session.flush();
  tellTrouble();
  const redeal = game.over && redealOf(tree, start);
  if (redeal) person.say(plainText(redealLine(ENGLISH, redeal)));
  if (session.finish) person.say(...finishNews(session.finish, start.kind).map((note) => ENGLISH.tell(note)));
  else if (!game.over && !session.trouble && !session.untouched)
    person.say(`Saved. To go on: tidefall play --load ${session.saveName}`);
}
