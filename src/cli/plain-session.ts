import type { Value } from "../base/message.ts";
import { message } from "../base/message.ts";
import { printable } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { otherSeat } from "../duel/state.ts";
import { AIDS } from "../game/commands.ts";
import { withComputer } from "../game/computer.ts";
import { playGame, seated } from "../game/loop.ts";
import type { Player } from "../game/seat.ts";
import { isRemote, opponentOf } from "../game/setup.ts";
import { redealOf } from "../session/deal-command.ts";
import { rivalsOf } from "../session/rivals.ts";
import type { Session } from "../session/session.ts";
import { voyageCodeOf } from "../session/voyage-code.ts";
import { brokenLinkAt } from "../store/disk/read.ts";
import { readProfile } from "../store/profile-file.ts";
import { readSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";
import { plainText } from "../ui/terminal/canvas.ts";
import { PlainPlayer } from "../ui/text/plain/plain-player.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { challengeNews } from "../ui/text/words/challenge-text.ts";
import { finishNews, redealLine } from "../ui/text/words/ending-text.ts";
import { forfeitWarning } from "../ui/text/words/forfeit-text.ts";
import { headStartText } from "../ui/text/words/table-text.ts";

function warningsOf(tree: DataTree): Value[] {
  const profile = readProfile(tree);
  const advice =
    brokenLinkAt(tree.profile) === null ? message("cli-profile-unreadable") : message("cli-profile-out-of-reach");
  const faults = [...readSettings(tree).warnings, ...(profile.ok ? [] : profile.error)];
  return [...faults, ...(profile.ok ? [] : [advice])];
}

/** Plays a session as text until it is over, the player quits or the input ends. `catchUp` runs before each wait. */
export async function playPlain(
  words: Words,
  tree: DataTree,
  session: Session,
  autopilot: Player | null,
  notes: readonly Value[],
  catchUp: () => void,
  /** Takes the seat that is no person's, in place of the computer. */
  opponent?: Player,
): Promise<void> {
  const { game } = session;
  const warning = forfeitWarning(session.forfeit);
  stderr.lines(
    [...warningsOf(tree), ...notes, ...(warning ? [warning] : [])].map((note) => printable(words.tell(note))),
  );
  let wasMarked = false;
  const tellMark = (): void => {
    if (session.markedFromElsewhere && !wasMarked) stderr.line(words.say("cli-marked-elsewhere"));
    wasMarked = session.markedFromElsewhere;
  };
  let told: string | null = null;
  const tellTrouble = (): void => {
    const trouble = session.trouble === null ? null : words.tell(session.trouble);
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
  const person = new PlainPlayer({ input: new LineReader(0, flush), output: stdout, words }, autopilot, lacking);
  const players = opponent ? seated(game, person, opponent) : withComputer(game, person);
  const { seatToAct } = game.position;
  // A signal ends the program on the spot, so nothing may be held back from one move to the next.
  game.watchers.push(tellTrouble, tellMark, flush);
  const headStart = headStartText(game.timeline);
  if (headStart) person.say(headStart);
  person.introduce(game.view(players[seatToAct] === person ? seatToAct : otherSeat(seatToAct)));
  await playGame(game, players, session);
  if (game.over) session.flush();
  tellTrouble();
  const redeal = game.over && redealOf(tree, start);
  if (redeal) person.say(...challengeNews(voyageCodeOf(tree.content, start), rivalsOf(tree, game)));
  if (redeal) person.say(plainText(redealLine(words, redeal)));
  if (session.finish) person.say(...finishNews(session.finish, start.kind));
  else if (!game.over && !session.trouble && !session.untouched)
    person.say(message("cli-saved", { save: session.saveName }));
}
