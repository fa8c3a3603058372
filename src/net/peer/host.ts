import { swapped } from "../../ai/simulator/matchup.ts";
import { freshSeed, freshTape } from "../../base/random.ts";
import { reasonOf } from "../../base/result.ts";
import { characters, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import type { Content } from "../../content/content.ts";
import { otherSeat } from "../../duel/state.ts";
import { Game } from "../../game/game.ts";
import { type DuelSetup, duelStart } from "../../game/setup.ts";
import { LONGEST_TAPE } from "../../record/format-2-duel.ts";
import { duelTable, duelTitle } from "../../session/open-duel.ts";
import { Session } from "../../session/session.ts";
import type { DataTree } from "../../store/tree.ts";
import type { Message } from "../messages.ts";
import { freshCredentials, keepInvite, pruneInvites, readInvite } from "./credentials.ts";
import { Door, EVERY_ADDRESS } from "./door.ts";
import { LONGEST_GREETING, rebuff } from "./greeting.ts";
import { HostedDuel } from "./hosted-duel.ts";
import type { Link } from "./link.ts";
import { Meeting, type Party } from "./meeting.ts";
import { type Offer, offerMessage } from "./offer.ts";

/** In bytes. It has room for the largest deck. */
const LONGEST_GUEST_LINE = 1 << 20;

export interface HostOptions {
  readonly bind?: string | undefined;
  readonly port?: number | undefined;
  /** A saved duel against a peer to go on with. */
  readonly resumed?: Session | undefined;
}

/** Shuffled from the system's randomness, since a seed could be worked out from the cards seen. */
function shuffled(setup: Omit<DuelSetup, "seed">): DuelSetup {
  const cards = setup.sides[0].deck.length + setup.sides[1].deck.length;
  return { ...setup, seed: freshSeed(), luck: freshTape(Math.min(LONGEST_TAPE, 256 + 4 * cards)) };
}

function firstSetup(host: Offer, guest: Offer, content: Content): DuelSetup {
  const stem = characters(guest.name).slice(0, LONGEST_PLAYER_NAME - " 2".length);
  return shuffled({
    names: [host.name, guest.name === host.name ? `${stem.join("")} 2` : guest.name],
    title: duelTitle([host.title, guest.title]),
    opponent: "peer",
    opponentSeat: 1,
    ...duelTable([host.cards, guest.cards], { rules: host.tides ? "tides" : "classic", start: "fair" }, content),
  });
}

function rematchSetup(setup: DuelSetup): DuelSetup {
  const { names, opponentSeat = 1 } = setup;
  return shuffled({ ...setup, ...swapped(setup), names: [names[1], names[0]], opponentSeat: otherSeat(opponentSeat) });
}

/** The side that holds the game. It has one guest at a time: whoever brings the invite. */
export class Host extends Meeting {
  readonly role = "host";
  duel: HostedDuel | null = null;
  private token: unknown = null;

  private constructor(
    tree: DataTree,
    party: Party,
    readonly door: Door,
  ) {
    super(tree, party);
    door.listener = {
      admitted: (link, token) => void this.admit(link, token),
      mismatched: (sentence) => {
        this.notice = sentence;
        this.changed();
      },
    };
  }

  /** Starts to listen. A resumed duel keeps its invite, so that a guest who is still waiting finds its way back. */
  static async open(tree: DataTree, party: Party, { bind, port, resumed }: HostOptions): Promise<Host> {
    const kept = resumed ? readInvite(tree, resumed.game.identity.id) : null;
    const address = bind || process.env.TIDEFALL_BIND || kept?.address || EVERY_ADDRESS;
    const door = await Door.open(kept ?? (await freshCredentials()), address, port ?? kept?.port);
    const host = new Host(tree, party, door);
    if (resumed && party.autoplayed) resumed.game.identity = { ...resumed.game.identity, autoplayed: true };
    if (resumed) host.hold(resumed);
    return host;
  }

  override async [Symbol.asyncDispose](): Promise<void> {
    this.door.close();
    await super[Symbol.asyncDispose]();
    if (this.duel) this.storing(() => pruneInvites(this.tree));
  }

  protected override changed(): void {
    if (this.hasAgreed && this.theyAgreed && !this.failure) {
      const setup = this.duel ? rematchSetup(this.duel.setup) : firstSetup(this.mine, this.theirs!, this.tree.content);
      this.hold(new Session(this.tree, Game.begin(duelStart(setup), { autoplayed: this.party.autoplayed })));
    }
    super.changed();
  }

  protected handle(message: Message): void {
    const { duel } = this;
    if (message.type === "offer" && !duel) this.takeOffer(message);
    if (message.type === "move") duel?.hear(message);
    if (message.type === "received" && duel?.game.over) duel.isSettled = true;
  }

  protected garbled(link: Link, where: string): void {
    void link.close(rebuff("garbled"));
    this.notice = `The guest sent something that makes no sense (${where}), and was turned away.`;
    this.part("garbled");
  }

  private hold(session: Session): void {
    const send = (message: Message): void => this.link?.send(message);
    this.duel = new HostedDuel(session, send, () => this.changed());
    session.flush();
    this.storing(() => keepInvite(this.tree, session.game.identity.id, this.door.kept));
    this.duel.brief();
  }

  /** An invite that cannot be stored is no reason to stop playing. */
  private storing(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.notice = reasonOf(error);
    }
  }

  /** A guest that connects again takes over from its own link at once. Any other must find the seat empty. */
  private async admit(link: Link, token: unknown): Promise<void> {
    link.trust(LONGEST_GREETING, { message: () => {}, lost: () => {} });
    const isReturning = (): boolean => typeof token === "string" && token === this.token;
    while (this.link && !isReturning()) {
      if (await this.link.provesAlive()) return link.close(rebuff("taken"));
    }
    if (link.isLost || !this.door.listener) return link.close({ type: "bye" });
    this.link?.lose("dropped");
    if (!isReturning()) this.theirs = null;
    this.token = token;
    this.notice = null;
    this.attach(link, LONGEST_GUEST_LINE);
    this.arrive();
    if (this.duel) this.duel.brief();
    else link.send(offerMessage(this.mine));
    this.sendAgreement();
    this.changed();
  }
}
