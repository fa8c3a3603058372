// Where a host listens, and which address its invite names.

import type { NetworkInterfaceInfo } from "node:os";

export const EVERY_ADDRESS = "0.0.0.0";
export const LOOPBACK = "127.0.0.1";

const isEvery = (address: string): boolean => address === EVERY_ADDRESS || address === "::";

export interface Wishes {
  /** By `--bind`, or in a menu. */
  readonly asked: string | undefined;
  /** By `TIDEFALL_BIND`. */
  readonly usual: string | undefined;
  /** Where a resumed duel was hosted before, or null if that is not known any more. */
  readonly former?: string | null | undefined;
}

/** The address to listen on. Unless it is `asked` for now, a resumed duel never gets a wider one than it had. */
export function listeningAddress({ asked, usual, former }: Wishes): string {
  if (asked) return asked;
  if (usual && !isEvery(usual)) return usual;
  return former === null ? LOOPBACK : (former ?? (usual || EVERY_ADDRESS));
}

/** The likeliest to reach a friend first. */
const NETWORKS = ["local", "vpn", "virtual", "link-local"] as const;

export interface OwnAddress {
  readonly address: string;
  readonly network: (typeof NETWORKS)[number];
}

/** By the names that Linux, macOS and Windows give their adapters. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vboxnet|vmnet|vmenet|lx[cd]br|cni|flannel|podman|bridge1\d\d)|virtualbox|vmware/i;
const VPN_NAME = /^(u?tun|tap|wg|zt|ppp|ipsec|ham)|vpn|wireguard|tailscale|zerotier|nordlynx/i;
/** Windows names an adapter "Ethernet 2" and the like, so these are the host's ends of VirtualBox's and VMware's networks. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;
const NO_MAC = "00:00:00:00:00:00";

function networkOf(
  name: string,
  { address, mac }: Pick<NetworkInterfaceInfo, "address" | "mac">,
): OwnAddress["network"] {
  if (address.startsWith("169.254.")) return "link-local";
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return "virtual";
  return VPN_NAME.test(name) || mac === NO_MAC ? "vpn" : "local";
}

/** The addresses at which others may reach a host that listens on `bound`, the likeliest first. */
export function ownAddresses(bound: string, adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): OwnAddress[] {
  if (!isEvery(bound)) return [{ address: bound, network: "local" }];
  const found = Object.entries(adapters).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map((entry) => ({ address: entry.address, network: networkOf(name, entry) })),
  );
  const rank = ({ address, network }: OwnAddress): number =>
    2 * NETWORKS.indexOf(network) + Number(!address.startsWith("192.168."));
  return found.length > 0 ? found.sort((a, b) => rank(a) - rank(b)) : [{ address: LOOPBACK, network: "local" }];
}

/**
 * Whether any free port will do after listening has failed with `code`. Windows reserves ranges for Hyper-V, other ones
 * at each boot. A `former` port that is busy may mean that the duel is being hosted already.
 */
export function mayTakeAnyPort(port: "asked" | "former" | "usual", code: string | undefined): boolean {
  return code === "EACCES" ? port !== "asked" : code === "EADDRINUSE" && port === "usual";
}
