// The dialogue of the classic duel. Scripts depend on every byte of it.

import { isPlayerName } from "../../../base/text.ts";
import { type Move, MoveKind, makeMove, QUIT, sourceOf } from "../../../duel/move.ts";
import { CLASSIC_FORMS, parseMove, type SyntaxFault, wordsOf } from "../../../duel/notation.ts";
import type { Refusal } from "../../../duel/refusal.ts";
import { refusalIn, type SeatDuel } from "../../../duel/seat-duel.ts";
import { SLOTS } from "../../../duel/state.ts";
import type { Command } from "../../../game/commands.ts";
import type { Player, SeatView } from "../../../game/seat.ts";
import type { Report, TakenAction } from "../../../game/timeline.ts";
import type { LineReader } from "../streams/line-reader.ts";
import type { Output } from "../streams/output.ts";
import { classicBoard } from "./board.ts";
import { classicReport, info } from "./report.ts";

const NOT_POSSIBLE = "Execution not possible!";
const COMPLAINTS: Partial<Record<SyntaxFault | Refusal, string>> = {
  unknown: "Unknown command!",
  count: "Wrong parameter count!",
  parameter: "Invalid command parameter!",
  shields: "Destroy all shields first!",
  mana: "Not enough mana for this move!",
};

const HELP = [
  "set X to Y       Pay for the creature at hand position X and put it in slot Y.",
  "attack X with Y  Hit enemy creature X (0 is the opponent) with yours in slot Y.",
  "cast X           Pay for the spell at hand position X and cast it.",
  "sacrifice X      Give up the card at hand position X for 1 life.",
  "finish           End your turn.",
  "state            Show the board.",
  "help             Show these commands.",
  "quit             Concede the game.",
];

/** Asks until the answer is a name. Null at the end of input. */
export async function askName(player: 1 | 2, input: LineReader, output: Output): Promise<string | null> {
  for (;;) {
    output.write(`[INFO] Please enter the name of player ${player}: `);
    const name = await input.next();
    if (name === null || isPlayerName(name)) return name;
    output.line("[WARNING] This name is not valid! Try a different one!");
  }
}

/** One person at the classic protocol, or two. */
export class ClassicPlayer implements Player {
  /** The board as bytes, kept until the next move because scripts ask for it again and again. */
  private board: Uint8Array | null = null;

  constructor(
    private readonly input: LineReader,
    private readonly output: Output,
  ) {}

  async choose({ names, seat, duel }: SeatView): Promise<Command> {
    const prompt = Buffer.from(`${names[seat]} > `);
    for (;;) {
      this.output.write(prompt);
      // A script's lines are nearly always there already, and waiting for each would cost more than its answer.
      const read = this.read(this.input.buffered() ?? (await this.input.next()), duel!);
      const move = read instanceof Promise ? await read : read;
      if (move !== undefined) return { type: "action", action: { verb: "duel", move } };
    }
  }

  observe(taken: TakenAction, view: SeatView): void {
    if (!view.hotSeat && taken.seat !== view.seat) this.output.line(`${taken.names[taken.seat]} > ${taken.text}`);
    this.report(taken, view);
  }

  report(report: Report, view: SeatView): void {
    this.board = null;
    this.output.write(classicReport(report, view));
  }

  /** Returns the move of one line if it is a legal one. Anything else is answered here. */
  private read(line: string | null, duel: SeatDuel): Move | undefined | Promise<Move | undefined> {
    if (line === null) return QUIT;
    const words = wordsOf(line);
    if (words.length === 0) return undefined;
    if (words[0] === "state" || words[0] === "help")
      return words.length > 1 ? this.complain("count") : this.show(words[0], duel);
    const parsed = parseMove(words, CLASSIC_FORMS);
    if (!parsed.ok) return this.complain(parsed.error);
    if (duel.legal.includes(parsed.value)) return parsed.value;
    if (refusalIn(duel, parsed.value) !== "needs-target") return this.unlessRefused(parsed.value, duel);
    return this.askAim(parsed.value).then((move) => this.unlessRefused(move, duel));
  }

  private unlessRefused(move: Move, duel: SeatDuel): Move | undefined {
    const refused = refusalIn(duel, move);
    return refused ? this.complain(refused) : move;
  }

  private show(what: "state" | "help", { board }: SeatDuel): undefined {
    this.board ??= Buffer.from(classicBoard(board));
    this.output.write(what === "state" ? this.board : HELP.map(info).join(""));
  }

  private complain(cause: SyntaxFault | Refusal): undefined {
    this.output.write(info(COMPLAINTS[cause] ?? NOT_POSSIBLE));
  }

  /** Traitor's two questions. If the answers name no slots, the cast stays without an aim and so is refused. */
  private async askAim(cast: Move): Promise<Move> {
    const target = await this.askInteger("Please enter the target creature: ");
    if (target === null) return cast;
    const slot = await this.askInteger("Please enter where you would like to set the creature: ");
    if (slot === null || [target, slot].some((place) => place < 1 || place > SLOTS)) return cast;
    return makeMove(MoveKind.Cast, sourceOf(cast), target - 1, slot - 1);
  }

  private async askInteger(question: string): Promise<number | null> {
    this.output.write(question);
    const answer = wordsOf((await this.input.next()) ?? "").join(" ");
    const value = Number(answer);
    return /^[+-]?\d+$/.test(answer) && (value | 0) === value ? value : null;
  }
}
