// The command `pack` and the option `--pack`, through the binary.

import { expect, test } from "bun:test";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hosting, joining } from "../net/peers.ts";
import { folder, tidefall } from "../support/binary.ts";
import { ownFolder } from "../support/own-folder.ts";
import { TerminalSession } from "../support/terminal.ts";
import { STARTER, textsOf } from "./packs.ts";

const packFolder = (files) =>
  join(
    folder(Object.fromEntries(Object.entries(textsOf(files)).map(([path, text]) => [`reef/${path}`, text]))),
    "reef",
  );
const reef = packFolder(STARTER);

test("a pack is started, checked, built, removed, added and played, and its replay outlives it", () => {
  const { cwd, run } = ownFolder();
  const place = join(cwd, "config/packs/mine");
  expect(run(["pack", "new", "mine"]).out).toEndWith(`\n${place}\n`);
  expect(run(["pack", "new", "MINE"])).toMatchObject({ code: 254, err: expect.stringContaining("left as it is") });
  expect(run(["pack", "check", "mine"])).toEqual({ code: 0, out: expect.stringContaining("1 hero"), err: "" });
  const schema = JSON.parse(readFileSync(join(place, "schemas/cards.schema.json"), "utf8"));
  expect([schema.type, JSON.stringify(schema)]).toEqual(["object", expect.stringContaining('"chosen-enemy"')]);

  const file = join(folder(), "mine.tidepack");
  expect([run(["pack", "build", "mine", file]).code, run(["pack", "remove", "mine"]).code]).toEqual([0, 0]);
  const backups = join(cwd, "data/backups");
  expect([existsSync(place), readdirSync(join(backups, readdirSync(backups)[0]))]).toEqual([
    false,
    expect.arrayContaining(["pack.json"]),
  ]);
  expect(JSON.parse(run(["check", file, "--json"]).out)).toEqual([{ file, kind: "pack", ok: true, faults: [] }]);
  expect(run(["pack", "add", file]).code).toBe(0);
  expect(JSON.parse(run(["pack", "list", "--json"]).out)).toEqual([
    { name: "mine", title: "mine", version: "1.0", ok: true },
    { name: "forge", title: "The Forge", version: "1.0", ok: true },
  ]);

  const played = run("voyage --pack mine --islands heron-marsh --seed 1 --autoplay easy --record r.replay".split(" "));
  expect([played.code, played.err, played.out]).toEqual([0, "", expect.stringContaining("Ferryman")]);
  expect(JSON.parse(tidefall(["--replay", join(cwd, "r.replay"), "--json"]).out)).toMatchObject({
    finished: true,
    damage: null,
  });
});

test("a broken pack is refused wherever it is asked for, and stops nothing else", () => {
  const { cwd, run } = ownFolder();
  mkdirSync(join(cwd, "config/packs/bad"), { recursive: true });
  writeFileSync(join(cwd, "config/packs/bad/pack.json"), '{\n  "title": 1 }');
  const check = run(["pack", "check", "bad", "--json"]);
  expect([check.code, check.err]).toEqual([253, expect.stringContaining("pack.json:2:12: ")]);
  expect(JSON.parse(check.out)).toMatchObject({ name: "bad", ok: false, faults: { length: 3 }, warnings: [] });
  expect([run(["voyage", "--pack", "bad"]).code, run(["pack", "build", "bad", "x.tidepack"]).code]).toEqual([253, 253]);
  expect(run(["voyage", "--pack", "bat"]).err).toContain('Did you mean "bad"?');
  expect(run(["voyage"], "quit\n")).toMatchObject({ code: 0, err: "" });
});

test("content that is put beside the binary is told of, once at a start and always in the list", () => {
  const { cwd, run } = ownFolder();
  mkdirSync(join(cwd, "config/content/voyage"), { recursive: true });
  for (const path of ["config/content/voyage/cards.json", "heroes.json", "reef.tidepack"])
    writeFileSync(join(cwd, path), "?");
  const [first, second] = [run(["voyage"], "quit\n"), run(["voyage"], "quit\n")];
  for (const told of ["content is not read", "heroes.json is not read", "reef.tidepack is a pack"])
    expect(first.err).toContain(told);
  expect([first.code, second.err, run(["pack", "list"]).err]).toEqual([0, "", first.err]);
});

test("export writes into no folder that holds anything, and build over no other file", () => {
  const cwd = folder({ "full/notes.txt": "mine" });
  expect(tidefall(["pack", "export", "full"], { cwd }).code).toBe(1);
  expect(tidefall(["pack", "build", reef, "full/notes.txt"], { cwd }).code).toBe(254);
  expect([readdirSync(join(cwd, "full")), readFileSync(join(cwd, "full/notes.txt"), "utf8")]).toEqual([
    ["notes.txt"],
    "mine",
  ]);
  expect(tidefall(["pack", "export", "own"], { cwd }).code).toBe(0);
  expect(readFileSync(join(cwd, "own/heroes.json"), "utf8")).toContain('"Fisher"');
});

test.each([
  "pack",
  "pack neu x",
  "pack new",
  "pack new ../x",
  "pack new con",
  "pack build x",
  "pack remove nothing",
  "voyage --daily --pack x",
  "play --map hourglass --pack x",
])("%p is wrong", (line) =>
  expect(tidefall(line.split(" ").map((word) => (word === "x" && line.includes("--pack") ? reef : word))).code).toBe(
    254,
  ),
);

test("duel, simulate and deck know a pack's decks and cards only with --pack", () => {
  const { cwd, run } = ownFolder();
  const pack = ["--pack", reef];
  writeFileSync(join(cwd, "typed.txt"), "10 Sculler\n");
  expect(run(["duel", "typed.txt", "--tides"]).code).toBe(253);
  expect(
    run([
      "duel",
      "typed.txt",
      "ferry",
      "--tides",
      "--classic-start",
      "--opponent",
      "random",
      "--autoplay",
      "random",
      ...pack,
    ]).out,
  ).toContain("Sculler");
  expect(JSON.parse(run(["deck", "list", "--json", ...pack]).out)).toContainEqual(
    expect.objectContaining({ name: "ferry", ok: true }),
  );
  expect(run(["deck", "new", "copy", "--from", "ferry", ...pack]).code).toBe(0);
  expect(run(["check", "copy"]).code).toBe(0);
  const few = ["--games", "1", "--agents", "random", "--json", ...pack];
  expect(run(["simulate", "ferry", "--classic-start", ...few]).code).toBe(0);
  expect(JSON.parse(run(["simulate", "--voyage", ...few]).out).hero).toBe("Ferryman");
});

test("a guest needs no pack to duel a host who has one", async () => {
  const auto = ["--autoplay", "random"];
  await using host = hosting(["ferry", "--tides", "--pack", reef, ...auto]);
  await using guest = joining(await host.invite(), auto);
  expect([await guest.exited, guest.out]).toEqual([0, expect.stringContaining("Sculler")]);
});

test("on the full screen a pack's hero is drawn with the pack's picture", async () => {
  const pink = packFolder({
    ...STARTER,
    "pictures/palette.txt": "q fe01dc",
    "pictures/marks.txt": "[Ferryman]\nqq\nqq\n[small Ferryman]\nqq\nqq",
  });
  await using session = new TerminalSession(["voyage", "--pack", pink, "--islands", "heron-marsh"], {
    env: { COLORTERM: "truecolor" },
    cols: 140,
    rows: 40,
  });
  await session.see("Heron Marsh");
  await session.until(() => session.raw.includes("254;1;220"));
});
