import type { AbortScope } from "../../base/abort-scope.ts";
import { otherSeat } from "../../duel/state.ts";
import type { Command } from "../../game/commands.ts";
import { confirmsConcession, type Outcome, runRequest } from "../../game/runner.ts";
import type { Player } from "../../game/seat.ts";
import { refused } from "../../island/refusal.ts";
import type { LiveDuel, Meeting } from "./meeting.ts";

/** Milliseconds for which a guest's move may be on its way before the keyboard is attended to again. */
const ANSWER_TIME = 1000;
/** Milliseconds for which a concession waits for a host that does not answer. */
const CONCESSION_TIME = 3000;

/** A player, with the means to take it out of whatever question it is asking. */
export interface Front {
  readonly player: Player;
  readonly waits: AbortScope;
}

/** "unheard" is a concession that the host did not answer, and "replaced" a duel whose host went back in it. */
export type Parting = "over" | "left" | "unheard" | "replaced";

class SeatLoop {
  constructor(
    private readonly meeting: Meeting,
    private readonly duel: LiveDuel,
    private readonly front: Front,
  ) {}

  private get ending(): Parting | null {
    return this.meeting.duel !== this.duel ? "replaced" : this.duel.view.toAct === null ? "over" : null;
  }

  async run(): Promise<Parting> {
    const { meeting, duel, front } = this;
    for (;;) {
      for (let step = duel.steps.shift(); step; step = duel.steps.shift()) {
        await front.player.observe?.(step.taken, step.view);
      }
      if (this.ending) return this.ending;
      if (meeting.failure) throw meeting.failure;
      const decides = duel.view.toAct === duel.view.seat && !duel.isPending;
      // Off its turn, a player may read or ponder conceding while the other moves on.
      const isOutdated = (): boolean => this.ending !== null || (decides && duel.steps.length > 0);
      const parting = await meeting.unless(isOutdated, (signal) => front.waits.run(signal, () => this.turn(decides)));
      if (parting) return parting;
    }
  }

  private async turn(decides: boolean): Promise<Parting | null> {
    const command = await (decides ? this.front.player.choose(this.duel.view) : this.lookOn());
    return command && this.obey(command);
  }

  private async lookOn(): Promise<Command | null> {
    const { meeting, duel } = this;
    const { view, isPending } = duel;
    const moved = meeting.until(() => duel.steps.length > 0 || duel.isPending !== isPending || this.ending !== null);
    const command = await this.front.player.wait?.({ ...view, toAct: otherSeat(view.seat) }, moved);
    if (!command) await moved;
    return command ?? null;
  }

  private async obey(command: Command): Promise<Parting | null> {
    const { meeting, duel } = this;
    const { player } = this.front;
    const requester = { player, storage: duel.storage };
    let outcome: Outcome = { type: "declined" };
    if (command.type === "action") {
      meeting.notice = null;
      // An action typed off turn must not land in a position that its player has not seen.
      const refusal = duel.steps.length > 0 ? refused("not-your-turn") : duel.act(command.action);
      if (refusal) outcome = { type: "refused", refusal };
      else return meeting.until(() => !duel.isPending || meeting.absence !== null, ANSWER_TIME).then(() => null);
    } else if (command.type !== "concede") outcome = await runRequest(command, requester, () => duel.history());
    else if (await confirmsConcession(requester)) {
      duel.concede();
      await meeting.until(() => this.ending !== null, CONCESSION_TIME);
      return this.ending ? null : "unheard";
    }
    if (outcome.type === "left") return "left";
    await player.hear?.(outcome, duel.view);
    return null;
  }
}

/** Plays one side of a duel between two computers. Throws the meeting's failure, if it comes to one. */
export function playSeat(meeting: Meeting, duel: LiveDuel, front: Front): Promise<Parting> {
  return new SeatLoop(meeting, duel, front).run();
}
