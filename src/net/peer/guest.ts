import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { freshId } from "../../game/setup.ts";
import { RECORD_BYTES } from "../../record/format.ts";
import { keepVisit } from "../../session/finish.ts";
import type { DataTree } from "../../store/tree.ts";
import type { Packet } from "../packets.ts";
import { dial } from "./dial.ts";
import { rebuffReason } from "./greeting.ts";
import type { Invite } from "./invite.ts";
import type { Link } from "./link.ts";
import { type Absence, Meeting, type Party } from "./meeting.ts";
import { checked, Garbled, offerMessage } from "./offer.ts";
import { seatKeyOf } from "./seat-key.ts";
import { actionCount, VisitedDuel } from "./visited-duel.ts";

/** In bytes. It has room for the largest replay, written as a string. */
const LONGEST_HOST_LINE = 2 * RECORD_BYTES;
/** Milliseconds before each try to connect. The last is repeated. */
const PAUSES = [0, 50, 200, 500, 1000];
/** How often a host that was never reached may hang up before that is the answer. */
const FIRST_TRIES = 4;

/** The side that dials. It connects at once, and again whenever the link is lost. */
export class Guest extends Meeting {
  readonly role = "guest";
  duel: VisitedDuel | null = null;
  private readonly token = freshId();
  private readonly key = seatKeyOf(this.tree);
  private readonly leaving = new AbortController();
  private hasConnected = false;
  /** Tries since the host last had something to say. */
  private tries = 0;
  /** A "start" that waits for its state. */
  private start: Packet | null = null;

  constructor(
    tree: DataTree,
    party: Party,
    private readonly invite: Invite,
  ) {
    super(tree, party);
    void this.connect();
  }

  override [Symbol.asyncDispose](): Promise<void> {
    this.leaving.abort();
    return super[Symbol.asyncDispose]();
  }

  protected handle(packet: Packet): void {
    const { type } = packet;
    if (type === "rebuff") this.fail(rebuffReason(packet));
    if (type === "offer") this.hearOffer(packet);
    if (type === "start") this.start = packet;
    if (type === "choose" || type === "update") this.hearState(packet);
    if (type === "over") this.duel?.settle(packet);
  }

  protected garbled(link: Link, where: Value): void {
    this.fail(message("guest-host-garbled", { where }));
    void link.close({ type: "bye" });
  }

  protected override part(absence: Absence): void {
    const { duel } = this;
    if (absence === "garbled") this.fail(message("guest-host-garbled", { where: message("garbled-line") }));
    if (absence === "left" && !duel) this.fail(message("guest-host-stopped", this.them));
    this.start = null;
    super.part(absence);
    // A host who leaves in the middle of a duel has its save, and may come back.
    if (absence !== "left" || !duel?.isSettled) void this.connect();
  }

  private async connect(): Promise<void> {
    const { signal } = this.leaving;
    for (;;) {
      const pause = PAUSES[this.tries++] ?? PAUSES.at(-1)!;
      if (pause > 0) await Bun.sleep(pause);
      if (signal.aborted || this.failure) return;
      const hello = { name: this.mine.name, token: this.token, key: this.key };
      const dialled = await dial(this.invite, hello, this.beat, signal, (link) => {
        this.hasConnected = true;
        this.attach(link, LONGEST_HOST_LINE);
      });
      if (dialled.ok || signal.aborted) return;
      const { kind, sentence } = dialled.error;
      const mayPass = this.hasConnected ? kind !== "final" : kind === "cut" && this.tries < FIRST_TRIES;
      if (!mayPass) this.fail(sentence);
    }
  }

  /** The host's first word on a link, which shows that it has let us in. */
  private welcomed(): void {
    this.tries = 0;
    this.arrive();
    if (!this.duel) this.link?.send(offerMessage(this.mine));
    this.sendAgreement();
  }

  private hearOffer(packet: Packet): void {
    if (this.duel) throw new Garbled(message("garbled-offer"));
    this.takeOffer(packet);
    if (!this.party.deck && this.mine.tides !== this.tides) this.offer({ tides: this.tides });
    if (this.absence) this.welcomed();
  }

  private hearState(state: Packet): void {
    const { start, duel } = this;
    this.start = null;
    if (!start && !duel) throw new Garbled(message("garbled-early-move"));
    if (!start) duel!.advance(state);
    else if (!duel || duel.id !== start.game) this.begin(start, state);
    else if (checked(actionCount, state.id) >= duel.view.actions) duel.catchUp(start, state);
    else {
      this.begin(start, state);
      this.notice = message("guest-save-behind");
    }
    if (this.absence) this.welcomed();
  }

  private begin(start: Packet, state: Packet): void {
    const { duel, tree } = this;
    // Each finished duel stores a replay, so a host must not be able to deal them out unasked.
    const isWanted = duel?.id === start.game ? !duel?.isSettled : !duel || this.hasAgreed;
    if (!isWanted) throw new Garbled(message("garbled-unagreed"));
    this.notice = null;
    this.duel = new VisitedDuel(start, state, {
      send: (packet) => this.link?.send(packet),
      keep: (game, seat) => keepVisit(tree, game, seat),
      autoplayed: this.party.autoplayed,
    });
  }
}
