// What differs between systems, decided for each of them without running there.

import { expect, test } from "bun:test";
import { commandLineOf, killingOf, launchOf } from "../../src/net/bot/shell.ts";
import { listeningAddress, mayTakeAnyPort, ownAddresses } from "../../src/net/peer/addresses.ts";
import { parseSignpost } from "../../src/net/peer/invite.ts";

test.each(["linux", "darwin"])("on %s a bot runs in a process group, which is killed whole", (platform) => {
  expect(launchOf(platform, "node bot.mjs")).toMatchObject([
    "/bin/sh",
    expect.arrayContaining(["node bot.mjs"]),
    { detached: true },
  ]);
  for (const hasExited of [false, true]) expect(killingOf(platform, {}, { pid: 12, hasExited })).toEqual({ group: 12 });
  expect(commandLineOf(platform, ["node", "it's.mjs"])).toBe("node 'it'\\''s.mjs'");
});

test("on Windows a hung bot's whole tree is killed, and the id of a dead shell is left alone", () => {
  expect(launchOf("win32", "py bot.py")).toMatchObject(["py bot.py", [], { shell: true }]);
  expect(killingOf("win32", { SystemRoot: "D:\\Win" }, { pid: 12, hasExited: false })).toEqual({
    run: ["D:\\Win\\System32\\taskkill.exe", "/pid", "12", "/t", "/f"],
  });
  expect(killingOf("win32", {}, { pid: 12, hasExited: true })).toBeNull();
  expect(commandLineOf("win32", ["py", "my bot.py"])).toBe('py "my bot.py"');
});

test.each([
  ["usual", "EACCES", true],
  ["usual", "EADDRINUSE", true],
  ["usual", "EADDRNOTAVAIL", false],
  ["former", "EACCES", true],
  ["former", "EADDRINUSE", false],
  ["asked", "EACCES", false],
  ["asked", "EADDRINUSE", false],
])("when the %s port gives %s, any will do: %p", (port, code, expected) => {
  expect(mayTakeAnyPort(port, code)).toBe(expected);
});

test.each([
  [{}, "0.0.0.0"],
  [{ usual: "10.8.0.2" }, "10.8.0.2"],
  [{ former: "10.8.0.2" }, "10.8.0.2"],
  [{ former: "10.8.0.2", usual: "0.0.0.0" }, "10.8.0.2"],
  [{ former: "0.0.0.0", usual: "127.0.0.1" }, "127.0.0.1"],
  [{ former: null }, "127.0.0.1"],
  [{ former: null, usual: "::" }, "127.0.0.1"],
  [{ former: null, asked: "0.0.0.0" }, "0.0.0.0"],
])("a host never listens more widely than was asked: %j gives %s", (wishes, address) => {
  expect(listeningAddress(wishes)).toBe(address);
});

const adapter = (address, mac = "3c:52:82:01:02:03") => [{ address, mac, family: "IPv4", internal: false }];
const NO_MAC = "00:00:00:00:00:00";

test.each([
  [
    "Linux",
    {
      lo: [{ ...adapter("127.0.0.1", NO_MAC)[0], internal: true }],
      docker0: adapter("172.17.0.1"),
      virbr0: adapter("192.168.122.1"),
      wg0: adapter("192.168.9.2", NO_MAC),
      wlp3s0: [...adapter("10.0.0.7"), { address: "fe80::1", family: "IPv6" }],
    },
    ["10.0.0.7 local", "192.168.9.2 vpn", "192.168.122.1 virtual", "172.17.0.1 virtual"],
  ],
  [
    "macOS",
    {
      en5: adapter("169.254.3.4"),
      bridge100: adapter("192.168.64.1"),
      utun3: adapter("100.70.1.2", NO_MAC),
      en0: adapter("172.20.10.2"),
    },
    ["172.20.10.2 local", "100.70.1.2 vpn", "192.168.64.1 virtual", "169.254.3.4 link-local"],
  ],
  [
    "Windows",
    {
      "Ethernet 2": adapter("192.168.56.1", "0a:00:27:00:00:0b"),
      "vEthernet (WSL)": adapter("172.28.0.1"),
      Tailscale: adapter("100.70.1.2"),
      "Wi-Fi": adapter("192.168.1.20"),
    },
    ["192.168.1.20 local", "100.70.1.2 vpn", "192.168.56.1 virtual", "172.28.0.1 virtual"],
  ],
  ["no network", {}, ["127.0.0.1 local"]],
])("on %s the likeliest address comes first, and the others follow", (_system, adapters, expected) => {
  expect(ownAddresses("0.0.0.0", adapters).map(({ address, network }) => `${address} ${network}`)).toEqual(expected);
  expect(ownAddresses("10.8.0.2", adapters).map(({ address }) => address)).toEqual(["10.8.0.2"]);
});

test("--address takes a name or an address, with or without a port", () => {
  expect(["home.example", "home.example:80", "[::1]:80", "::1"].map(parseSignpost)).toEqual([
    { address: "home.example" },
    { address: "home.example", port: 80 },
    { address: "::1", port: 80 },
    { address: "::1" },
  ]);
  for (const text of ["a b", "a:0", "a:70000", "a/b", "\x1b[2J", "a".repeat(254)])
    expect(parseSignpost(text)).toBeNull();
});
