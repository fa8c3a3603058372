// What a host and a guest have in common: two offers, an agreement, and then duel after duel over links that come and go.

import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { reasonOf, Trouble } from "../../base/result.ts";
import { defaultDeck, type NamedDeck } from "../../content/decks.ts";
import type { Game } from "../../game/game.ts";
import type { Storage } from "../../game/runner.ts";
import type { SeatView } from "../../game/seat.ts";
import type { Report, TakenAction } from "../../game/timeline.ts";
import type { Action } from "../../island/notation.ts";
import type { Refused } from "../../island/refusal.ts";
import type { DataTree } from "../../store/tree.ts";
import { awakeTimer } from "../awake-timer.ts";
import type { Packet } from "../packets.ts";
import type { Link, Loss } from "./link.ts";
import { Garbled, type Offer, offerMessage, offerOf, parseOffer } from "./offer.ts";
import { type Provenance, provenanceOf } from "./provenance.ts";

/** Beats for which a side with nobody at the keyboard waits for the other to come back. */
const PATIENCE = 60;

/** Why the other side is not here. */
export type Absence = "awaited" | "left" | Loss;

export interface Update {
  readonly taken: TakenAction;
  readonly view: SeatView;
}

/** One side's hold on a duel. It moves on as messages come, whatever its player is looking at. */
export interface LiveDuel {
  readonly id: string;
  /** As it stood before any of its steps, and as it stands now. */
  readonly opening: SeatView;
  readonly view: SeatView;
  /** What has happened and is yet to be shown. */
  readonly steps: Update[];
  /** Whether this side's last move has yet to be taken. */
  readonly isPending: boolean;
  /** The host's game, and the guest's once the replay has come and been checked. */
  readonly game: Game | null;
  readonly storage: Storage | null;
  /** Why the game or its replay has not been stored. */
  readonly trouble: Value | null;
  /** Whether it is over, and the guest has been through its replay. */
  readonly isSettled: boolean;
  history(): readonly Report[];
  act(action: Action): Refused | null;
  concede(): void;
}

export interface Party {
  readonly name: string;
  /** Without one, it brings the usual deck for the rules. */
  readonly deck?: NamedDeck | undefined;
  /** The host's choice. A guest follows it. */
  readonly tides: boolean;
  /** Whether a level or a bot plays this side. */
  readonly autoplayed: boolean;
  /** Whether somebody is there to decide when to stop waiting. */
  readonly attended: boolean;
  /** Milliseconds between pings. */
  readonly beat: number;
}

export abstract class Meeting implements AsyncDisposable {
  abstract readonly role: "host" | "guest";
  abstract duel: LiveDuel | null;
  mine: Offer;
  theirs: Offer | null = null;
  absence: Absence | null = "awaited";
  /** Something to tell the player that changes nothing. It stands until their next decision. */
  notice: Value | null = null;
  /** Why there is no going on. */
  failure: Trouble | null = null;
  protected link: Link | null = null;
  private readonly watchers = new Set<() => void>();
  private readonly provenances = new WeakMap<Offer, Provenance>();
  private myTerms: string | null = null;
  private theirTerms: unknown = null;
  private patienceTimer: Disposable | undefined;

  constructor(
    protected readonly tree: DataTree,
    protected party: Party,
  ) {
    this.mine = this.freshOffer();
  }

  /** Calls `watcher` after every change, until the result is disposed of. */
  watch(watcher: () => void): Disposable {
    this.watchers.add(watcher);
    return { [Symbol.dispose]: () => this.watchers.delete(watcher) };
  }

  /** Resolves once `holds`, or there is a failure, or `time` milliseconds have passed. */
  async until(holds: () => boolean, time?: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const check = (): void => void ((this.failure || holds()) && resolve());
    const timer = time === undefined ? undefined : setTimeout(resolve, time);
    using _ = this.watch(check);
    check();
    await promise;
    clearTimeout(timer);
  }

  /** Runs `body` with a signal that aborts once `holds`, or there is a failure. */
  async unless<T>(holds: () => boolean, body: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const stop = new AbortController();
    const check = (): void => void ((this.failure || holds()) && stop.abort());
    using _ = this.watch(check);
    check();
    return await body(stop.signal);
  }

  get beat(): number {
    return this.party.beat;
  }

  /** Whether there is a duel to play. A resumed one waits for its guest, or a copy could be conceded for its replay. */
  get isSeated(): boolean {
    return this.duel !== null && this.absence !== "awaited";
  }

  provenanceOf(offer: Offer): Provenance {
    return this.provenances.getOrInsertComputed(offer, () => provenanceOf(offer, this.tree.content));
  }

  /** Empty until the other side has given one. */
  get theirName(): string {
    const view = this.duel?.view;
    return view?.names[1 - view.seat] ?? this.theirs?.name ?? "";
  }

  /** The other side, for a message that may be told before it has a name. */
  get them(): { readonly who: "named" | "host" | "guest"; readonly name: string } {
    const name = this.theirName;
    return { who: name ? "named" : this.role === "host" ? "guest" : "host", name };
  }

  get tides(): boolean {
    return (this.role === "host" ? this.mine : this.theirs)?.tides ?? false;
  }

  /** What can be agreed to now: two offers, or a rematch. */
  get terms(): string | null {
    const { duel, mine, theirs } = this;
    if (duel) return duel.view.toAct === null ? `after ${duel.id}` : null;
    return theirs && [mine.id, theirs.id].sort().join(" ");
  }

  get hasAgreed(): boolean {
    return this.terms !== null && this.myTerms === this.terms;
  }

  get theyAgreed(): boolean {
    return this.terms !== null && this.theirTerms === this.terms;
  }

  /** Changes what this side brings, which both must then agree to afresh. */
  offer(change: Partial<Pick<Party, "deck" | "tides">>): void {
    this.party = { ...this.party, ...change };
    this.mine = this.freshOffer();
    if (!this.absence) this.link?.send(offerMessage(this.mine));
    this.changed();
  }

  agree(): void {
    this.myTerms = this.terms;
    this.notice = null;
    this.sendAgreement();
    this.changed();
  }

  /** Says goodbye. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.patienceTimer?.[Symbol.dispose]();
    await this.link?.close({ type: "bye" });
  }

  /** Handles a message that only this role knows. Throws `Garbled` if it makes no sense. */
  protected abstract handle(packet: Packet): void;
  protected abstract garbled(link: Link, where: Value): void;

  protected changed(): void {
    for (const watcher of [...this.watchers]) watcher();
  }

  protected fail(sentence: Value): void {
    this.failure ??= new Trouble(sentence);
    this.changed();
  }

  protected sendAgreement(): void {
    if (this.hasAgreed && !this.absence) this.link?.send({ type: "agree", terms: this.myTerms });
  }

  protected attach(link: Link, longestLine: number): void {
    this.link = link;
    link.trust(longestLine, { message: (packet) => this.receive(link, packet), lost: (loss) => this.part(loss) });
  }

  protected arrive(): void {
    this.absence = null;
    this.patienceTimer?.[Symbol.dispose]();
    this.patienceTimer = undefined;
  }

  protected part(absence: Absence): void {
    this.link = null;
    this.theirTerms = null;
    if (this.absence !== "left") this.absence = absence;
    // A host without a duel is simply waiting for a guest again.
    if (this.duel || this.role === "guest") this.losePatience();
    this.changed();
  }

  private freshOffer(): Offer {
    const { name, tides, deck: chosen } = this.party;
    const { name: title, deck } = chosen ?? defaultDeck(this.tree.inPlay, tides ? "tides" : "classic");
    return offerOf({ name, title, cards: deck.cards, tides });
  }

  private losePatience(): void {
    if (this.party.attended) return;
    const time = PATIENCE * this.beat;
    const sentence = message("meeting-gave-up", { ...this.them, seconds: time / 1000 });
    this.patienceTimer ??= awakeTimer(time, () => this.fail(sentence));
  }

  protected takeOffer(packet: Packet): void {
    const offer = parseOffer(packet);
    // Another deck under the same id must not inherit the agreement.
    if (Bun.deepEquals(offer, this.theirs)) return;
    const isNewRules = this.role === "guest" && offer.tides !== this.tides;
    if (this.theirs)
      this.notice = message(isNewRules ? "meeting-changed-rules" : "meeting-changed-decks", { name: offer.name });
    this.myTerms = null;
    this.theirs = offer;
  }

  private receive(link: Link, packet: Packet): void {
    if (packet.type === "ping") return;
    try {
      if (packet.type === "agree") this.theirTerms = packet.terms;
      else if (packet.type !== "bye") this.handle(packet);
      else {
        void link.close({ type: "bye" });
        this.part("left");
      }
      this.changed();
    } catch (error) {
      // Thrown from a socket's callback, it would end the program with a stack trace.
      if (error instanceof Garbled) this.garbled(link, error.told);
      else this.fail(reasonOf(error));
    }
  }
}
