// The host's listening socket. Only a connection that brings the secret gets past it, and no other can hold that one up.

import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { createServer, type Server, type TLSSocket } from "node:tls";
import { message } from "../../base/message.ts";
import { reasonOf, Trouble } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { errorCode } from "../../store/disk/read.ts";
import type { Packet } from "../packets.ts";
import { mayTakeAnyPort, type OwnAddress, ownAddresses } from "./addresses.ts";
import { type Credentials, fingerprintIn, type KeptInvite } from "./credentials.ts";
import { GREETING, type Greeting, LONGEST_GREETING, parseGreeting, rebuff } from "./greeting.ts";
import { type Endpoint, endpointText, isSecret, makeInvite, type Signpost } from "./invite.ts";
import { Link } from "./link.ts";

/** One to open in a firewall. If it cannot be had, any free port does. */
const USUAL_PORT = 7337;
/** Past this many connections that have not shown the secret, the oldest makes room. */
const MOST_STRANGERS = 128;
const HANDSHAKE_TIME = 8000;

export interface DoorListener {
  /** Someone has shown the secret. */
  knocked(link: Link, greeting: Greeting, hello: Packet): void;
}

export interface DoorPlan {
  readonly credentials: Credentials;
  readonly address: string;
  /** The port that was asked for, and the one that a resumed duel had. */
  readonly port: number | undefined;
  readonly formerPort: number | undefined;
  readonly signpost: Signpost | undefined;
  readonly beat: number;
}

function listenFailure(error: unknown, { address, port }: Endpoint): Trouble {
  const place = endpointText({ address, port });
  const told = {
    EADDRINUSE: message("host-port-busy", { place, port }),
    EACCES: message("host-port-reserved", { place, port }),
    EADDRNOTAVAIL: message("host-foreign-address", { place, address: quoted(address) }),
  }[errorCode(error) ?? ""];
  return new Trouble(told ?? message("host-cannot-listen", { place, reason: reasonOf(error) }));
}

const endOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress} ${remotePort}`;

export class Door {
  listener: DoorListener | null = null;
  /** The likeliest first, which the invite names unless there is a `signpost`. */
  readonly addresses: readonly OwnAddress[];
  signpost: Signpost | undefined;
  private readonly server: Server;
  /** By their far end, the oldest first. */
  private readonly strangers = new Map<string, Socket>();

  private constructor(private readonly plan: DoorPlan) {
    const { key, cert } = plan.credentials;
    this.addresses = ownAddresses(plan.address, networkInterfaces());
    this.signpost = plan.signpost;
    this.server = createServer({ key, cert, minVersion: "TLSv1.3", handshakeTimeout: HANDSHAKE_TIME });
    this.server.on("connection", (socket: Socket) => this.notice(socket));
    this.server.on("secureConnection", (socket) => this.greet(socket));
    this.server.on("tlsClientError", (_error, socket) => socket.destroy());
    // Once it listens, an error concerns one connection that could not be accepted.
    this.server.on("error", () => {});
  }

  /** Starts to listen. */
  static async open(plan: DoorPlan): Promise<Door> {
    const { address, port: asked, formerPort } = plan;
    const port = asked ?? formerPort ?? USUAL_PORT;
    const door = new Door(plan);
    try {
      await once(door.server.listen(port, address), "listening");
      return door;
    } catch (error) {
      const source = asked !== undefined ? "asked" : formerPort !== undefined ? "former" : "usual";
      if (mayTakeAnyPort(source, errorCode(error))) return Door.open({ ...plan, port: 0 });
      throw listenFailure(error, { address, port });
    }
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** What the invite names. */
  get place(): Endpoint {
    const { signpost, addresses, port } = this;
    return { address: (signpost ?? addresses[0]!).address, port: signpost?.port ?? port };
  }

  get invite(): string {
    const { credentials } = this.plan;
    return makeInvite({ ...this.place, fingerprint: fingerprintIn(credentials), secret: credentials.secret });
  }

  /** What opens the same door again. */
  get kept(): KeptInvite {
    const { plan, port, signpost } = this;
    return { ...plan.credentials, address: plan.address, port, signpost };
  }

  close(): void {
    this.listener = null;
    this.server.close();
    for (const socket of this.strangers.values()) socket.destroy();
  }

  private notice(socket: Socket): void {
    const end = endOf(socket);
    this.strangers.set(end, socket);
    socket.on("error", () => {});
    socket.on("close", () => this.strangers.get(end) === socket && this.strangers.delete(end));
    if (this.strangers.size <= MOST_STRANGERS) return;
    const [oldestEnd, oldest] = this.strangers.entries().next().value!;
    this.strangers.delete(oldestEnd);
    oldest.destroy();
  }

  private greet(socket: TLSSocket): void {
    let greeted = false;
    const hear = (first: Packet): void => {
      if (!greeted) this.examine(link, first, socket);
      greeted = true;
    };
    const link = new Link(socket, LONGEST_GREETING, this.plan.beat, { message: hear, lost: () => {} });
    link.send(GREETING);
  }

  private examine(link: Link, hello: Packet, socket: Socket): void {
    const greeting = parseGreeting(hello);
    if (!greeting || !this.listener) link.lose("garbled");
    else if (!isSecret(hello.secret, this.plan.credentials.secret)) void link.close(rebuff("secret"));
    else {
      this.strangers.delete(endOf(socket));
      this.listener.knocked(link, greeting, hello);
    }
  }
}
