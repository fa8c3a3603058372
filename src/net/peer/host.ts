import { swapped } from "../../ai/simulator/matchup.ts";
import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { freshSeed, freshTape } from "../../base/random.ts";
import { reasonOf, Trouble } from "../../base/result.ts";
import { characters, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import type { Content } from "../../content/content.ts";
import { otherSeat } from "../../duel/state.ts";
import { Game } from "../../game/game.ts";
import { type DuelSetup, duelStart, TABLE_RULES } from "../../game/setup.ts";
import { LONGEST_TAPE } from "../../record/format-2-duel.ts";
import { duelTable, duelTitle } from "../../session/open-duel.ts";
import { Session } from "../../session/session.ts";
import type { DataTree } from "../../store/tree.ts";
import type { Packet } from "../packets.ts";
import { listeningAddress } from "./addresses.ts";
import { freshCredentials, keepInvite, pruneInvites, readInvite } from "./credentials.ts";
import { Door } from "./door.ts";
import { type Greeting, LONGEST_GREETING, mismatchWith, rebuff } from "./greeting.ts";
import { HostedDuel } from "./hosted-duel.ts";
import type { Signpost } from "./invite.ts";
import type { Link } from "./link.ts";
import { Meeting, type Party } from "./meeting.ts";
import { type Offer, offerMessage } from "./offer.ts";
import { seatLockOf } from "./seat-key.ts";

/** In bytes. It has room for the largest deck. */
const LONGEST_GUEST_LINE = 1 << 20;

export interface HostOptions {
  readonly bind?: string | undefined;
  readonly port?: number | undefined;
  readonly signpost?: Signpost | undefined;
  /** A saved duel against a peer to go on with. */
  readonly resumed?: Session | undefined;
}

/** What the hello of a guest said. */
interface Visitor {
  readonly greeting: Greeting;
  /** The same each time that one running guest connects. */
  readonly token: unknown;
  readonly seatLock: string | undefined;
}

/** Shuffled from the system's randomness, since a seed could be worked out from the cards seen. */
function shuffled(setup: Omit<DuelSetup, "seed">): DuelSetup {
  const cards = setup.sides[0].deck.length + setup.sides[1].deck.length;
  return { ...setup, seed: freshSeed(), luck: freshTape(Math.min(LONGEST_TAPE, 256 + 4 * cards)) };
}

function firstSetup(host: Offer, guest: Offer, seatLock: string | undefined, content: Content): DuelSetup {
  const stem = characters(guest.name).slice(0, LONGEST_PLAYER_NAME - " 2".length);
  return shuffled({
    names: [host.name, guest.name === host.name ? `${stem.join("")} 2` : guest.name],
    title: duelTitle([host.title, guest.title]),
    opponent: "peer",
    opponentSeat: 1,
    ...(seatLock && { seatLock }),
    ...duelTable([host.cards, guest.cards], { rules: host.tides ? "tides" : "classic", start: "fair" }, content),
  });
}

function rematchSetup(setup: DuelSetup): DuelSetup {
  const { names, opponentSeat = 1 } = setup;
  return shuffled({ ...setup, ...swapped(setup), names: [names[1], names[0]], opponentSeat: otherSeat(opponentSeat) });
}

/** Whether nothing says where a saved duel may be hosted, so that it would be for this computer only. */
export function hasLostItsPlace(tree: DataTree, { game }: Session): boolean {
  const usual = process.env.TIDEFALL_BIND;
  return !readInvite(tree, game.identity.id) && listeningAddress({ asked: undefined, usual, former: null }) !== usual;
}

/** The side that holds the game. It has one guest at a time: whoever brings the invite. */
export class Host extends Meeting {
  readonly role = "host";
  duel: HostedDuel | null = null;
  private visitor: Visitor | null = null;

  private constructor(
    tree: DataTree,
    party: Party,
    readonly door: Door,
  ) {
    super(tree, party);
    door.listener = {
      knocked: (link, greeting, { token, key }) =>
        void this.admit(link, { greeting, token, seatLock: seatLockOf(key) }),
    };
  }

  /** Starts to listen. A resumed duel keeps its invite, so that a guest who is still waiting finds its way back. */
  static async open(tree: DataTree, party: Party, { bind, port, signpost, resumed }: HostOptions): Promise<Host> {
    const id = resumed?.game.identity.id;
    if (id && tree.replays.automatic(id).length > 0) throw new Trouble(message("host-duel-ended"));
    const kept = id ? readInvite(tree, id) : null;
    const former = resumed && (kept?.address ?? null);
    const door = await Door.open({
      credentials: kept ?? (await freshCredentials()),
      address: listeningAddress({ asked: bind, usual: process.env.TIDEFALL_BIND, former }),
      port,
      formerPort: kept?.port,
      signpost: signpost ?? kept?.signpost,
      beat: party.beat,
    });
    const host = new Host(tree, party, door);
    if (resumed && party.autoplayed) resumed.game.identity = { ...resumed.game.identity, autoplayed: true };
    if (resumed) host.hold(resumed);
    return host;
  }

  /** Has the invite name another address of this computer. */
  pointTo(address: string): void {
    const { door, duel } = this;
    door.signpost = { address };
    if (duel) this.storing(() => keepInvite(this.tree, duel.id, door.kept));
  }

  override offer(change: Parameters<Meeting["offer"]>[0]): void {
    super.offer(change);
    if (this.link && this.turnsAway(this.link, this.visitor!)) this.part("awaited");
  }

  override async [Symbol.asyncDispose](): Promise<void> {
    this.door.close();
    await super[Symbol.asyncDispose]();
    if (this.duel) this.storing(() => pruneInvites(this.tree));
  }

  protected override changed(): void {
    if (this.hasAgreed && this.theyAgreed && !this.failure) {
      const setup = this.duel
        ? rematchSetup(this.duel.setup)
        : firstSetup(this.mine, this.theirs!, this.visitor?.seatLock, this.tree.content);
      this.hold(new Session(this.tree, Game.begin(duelStart(setup), { autoplayed: this.party.autoplayed })));
    }
    super.changed();
  }

  protected handle(packet: Packet): void {
    const { duel } = this;
    if (packet.type === "offer" && !duel) this.takeOffer(packet);
    if (packet.type === "move") duel?.hear(packet);
    if (packet.type === "received" && duel?.game.over) duel.isSettled = true;
  }

  protected garbled(link: Link, where: Value): void {
    void link.close(rebuff("garbled"));
    this.notice = message("host-guest-garbled", { where });
    this.part("garbled");
  }

  private hold(session: Session): void {
    const send = (packet: Packet): void => this.link?.send(packet);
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

  /** Closes the link of a visitor who lacks the rules of this table, or the key to its seat. */
  private turnsAway(link: Link, { greeting, seatLock }: Visitor): boolean {
    const { duel, mine } = this;
    const rules = duel?.game.timeline.start.rules ?? TABLE_RULES[mine.tides ? "tides" : "classic"];
    const mismatch = mismatchWith(greeting, "guest", rules);
    const lock = duel?.setup.seatLock;
    if (!mismatch && (lock === undefined || lock === seatLock)) return false;
    void link.close(rebuff(mismatch ? "version" : "seat"));
    this.notice = mismatch ?? this.notice;
    super.changed();
    return true;
  }

  /** A guest that connects again takes over from its own link at once. Any other must find the seat empty. */
  private async admit(link: Link, visitor: Visitor): Promise<void> {
    const { token } = visitor;
    link.trust(LONGEST_GREETING, { message: () => {}, lost: () => {} });
    const isReturning = (): boolean => typeof token === "string" && token === this.visitor?.token;
    while (this.link && !isReturning()) {
      if (await this.link.provesAlive()) return link.close(rebuff("taken"));
    }
    if (link.isLost || !this.door.listener) return link.close({ type: "bye" });
    if (this.turnsAway(link, visitor)) return;
    this.link?.lose("dropped");
    if (!isReturning()) this.theirs = null;
    this.visitor = visitor;
    this.notice = null;
    this.attach(link, LONGEST_GUEST_LINE);
    this.arrive();
    if (this.duel) this.duel.brief();
    else link.send(offerMessage(this.mine));
    this.sendAgreement();
    this.changed();
  }
}
