import { afterEach, describe, expect, setSystemTime, spyOn, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import * as format from "../../src/record/format.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { redealOf } from "../../src/session/deal-command.ts";
import { loadSave } from "../../src/session/load-save.ts";
import { embarkDaily, retry } from "../../src/session/new-run.ts";
import { sailDaily } from "../../src/session/new-voyage.ts";
import { Session } from "../../src/session/session.ts";
import { latestSave, listReplays } from "../../src/store/record-lists.ts";
import { writeSave } from "../../src/store/records.ts";
import { goldIn, home, profileText, run, STAGE, treeWith, voyage } from "../store/games.ts";
import { folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { nextAction, playOn } from "../support/games.ts";
import { withinOneDay } from "../support/midnight.ts";
import { TerminalSession } from "../support/terminal.ts";

const CONCEDE = "concede\nyes\n";
const recordAt = (cwd, path) => JSON.parse(readFileSync(join(cwd, path), "utf8"));

afterEach(() => setSystemTime());

describe("seeing a game's future", () => {
  test.each([[["voyage", "--daily"]], [["play", "--map", "daily"]]])(
    "autoplay of %j marks the next attempt",
    withinOneDay((daily) => {
      const { cwd, err } = tidefall([...daily, "--autoplay", "random"]);
      expect(err).toContain("assisted");
      expect(tidefall([...daily, "--record", "own.replay"], { cwd, input: CONCEDE }).err).toContain("assisted");
      expect(recordAt(cwd, "own.replay").assisted).toBe(true);
    }),
  );

  test("autoplay of a save marks its game, and no other of that seed", () => {
    const start = ["play", "--map", STAGE, "--seed", "3"];
    const { cwd } = tidefall(start, { input: "save mine\n" });
    expect(tidefall(["play", "--load", "mine", "--autoplay", "random"], { cwd }).err).toContain("assisted");
    tidefall(["play", "--load", "mine", "--record", "own.replay"], { cwd, input: CONCEDE });
    tidefall([...start, "--record", "new.replay"], { cwd, input: CONCEDE });
    expect(["own.replay", "new.replay"].map((path) => recordAt(cwd, path).assisted)).toEqual([true, false]);
  });

  test("taking over a save in the viewer marks its game", async () => {
    const save = format.makeRecord(run().at(2));
    const tree = treeWith({ "replays/peek.replay": save, "save_games/mine.save": save });
    await using screen = new TerminalSession([], { cwd: home(tree) });
    for (const label of ["Watch replay", "peek", "Watch"]) await screen.pick(label);
    screen.press("t");
    await screen.see("Start a new game from here?");
    await screen.decide("y");
    await screen.see("This game is assisted");
    expect(orThrow(loadSave(tree, tree.saves.pathOf("mine"))).outdated).toBe(true);
  });
});

describe("one autosave in two copies", () => {
  function twoCopies() {
    const tree = treeWith();
    new Autosaver(tree).autosave(run().at(2));
    const open = () => orThrow(Session.resume(tree, latestSave(tree).path)).session;
    return { tree, open, first: open() };
  }
  const step = ({ game }) => game.take(nextAction(game));

  test("looking ahead in one makes the other assisted, even if it makes the same moves", () => {
    const { tree, open, first } = twoCopies();
    const second = open();
    step(first);
    playOn(second.game, undefined, "easy");
    expect([second.markedFromElsewhere, second.finish.forfeit, goldIn(tree)]).toEqual([true, "assisted", 0]);
    expect(listReplays(tree)[0].header.assisted).toBe(true);
  });

  test("a copy that is only left standing, and then closed, costs nothing", () => {
    const { open, first } = twoCopies();
    step(first);
    const second = open();
    step(second);
    first.flush();
    playOn(second.game, undefined, "easy");
    expect(second.finish).toMatchObject({ forfeit: null, rank: 1 });
  });
});

describe("the daily", () => {
  test(
    "a later attempt says so from its start and in its record, and a friend's list refuses it",
    withinOneDay(() => {
      const cwd = folder();
      const sail = (path) =>
        tidefall(["voyage", "--daily", "--name", "Ada", "--record", path], { cwd, input: CONCEDE });
      expect([sail("1.replay").err, sail("2.replay").err]).toEqual(["", expect.stringContaining("a later one")]);
      expect([1, 2].map((n) => recordAt(cwd, `${n}.replay`).laterAttempt)).toEqual([undefined, true]);
      const friend = folder();
      const add = (path) => tidefall(["scores", "add", join(cwd, path)], { cwd: friend });
      expect(add("2.replay")).toMatchObject({ code: 253, err: expect.stringContaining("later attempt") });
      expect(add("1.replay").code).toBe(0);
    }),
  );

  test.each([sailDaily, embarkDaily])("chosen before midnight it counts, and a retry after it does not", (begin) => {
    const tree = treeWith();
    const today = new Date("2027-02-03T23:59:57Z");
    setSystemTime(new Date("2027-02-04T00:00:02Z"));
    const game = begin(content, { date: today, today, name: "Ada" });
    expect(game.timeline.start.setup.map).toEndWith("2027-02-03");
    expect(new Session(tree, game).forfeit).toBeNull();
    expect(new Session(tree, retry(game, new Date())).forfeit).toBe("past-daily");
  });
});

test.each([
  [["voyage", "--daily", "2020-02-29"], "That day is over"],
  [["voyage", "--depth", "3"], "This depth or deck is locked"],
  [["play", "--map", "serpents-coil"], "This stage or hero is locked"],
])("%j gives one reason for earning nothing: at its start, on loading and at its end", (args, reason) => {
  const { cwd, err } = tidefall(args, { input: "save mine\n" });
  const end = tidefall(["play", "--load", "mine"], { cwd, input: CONCEDE });
  expect([err, end.err, end.out]).toEqual(Array(3).fill(expect.stringContaining(reason)));
});

test.each([true, false])("loading beside many snapshots reads few of them whole (played here: %p)", (isLocal) => {
  const tree = treeWith();
  const game = run();
  new Autosaver(tree).autosave(game.at(9));
  rmSync(latestSave(tree).path);
  if (!isLocal) rmSync(tree.history, { recursive: true });
  const text = format.makeRecord(game.at(9));
  for (let i = 0; i < 50; i++) writeFileSync(tree.saves.pathOf(`copy${i}`), text);
  const early = writeSave(tree, "early", game.at(2));
  using parse = spyOn(format, "parseRecord");
  expect([early, tree.saves.pathOf("copy0")].map((path) => orThrow(loadSave(tree, path)).outdated)).toEqual([
    true,
    false,
  ]);
  expect(parse.mock.calls.length).toBeWithin(1, 5);
});

test("a script is never asked about the disk, and a person at a terminal is", async () => {
  const args = ["play", "--map", STAGE, "--plain"];
  const { cwd, out } = tidefall(args, { input: "save mine\nsave mine\n" });
  expect(out.match(/Saved as mine/g)).toHaveLength(2);
  await using screen = new TerminalSession(args, { cwd });
  await screen.see("Player >");
  screen.enter("save mine");
  await screen.see("Replace it?");
  screen.enter("no");
  await screen.see("Nothing has changed.");
});

test("the command that a teaching voyage offers as the same run deals it again, with its lessons", () => {
  const { cwd, out } = tidefall(["voyage", "--record", "first.replay"], { input: CONCEDE });
  const offered = /^The same run: tidefall (.*)$/m.exec(out)[1].split(" ");
  tidefall([...offered, "--record", "second.replay"], { cwd, input: CONCEDE });
  const [first, second] = ["first.replay", "second.replay"].map((path) => recordAt(cwd, path).setup);
  expect(first.voyage.lessons).toBe(true);
  expect(second).toEqual(first);
});

test.each([run, voyage])(
  "a command is offered as the same run only while the profile would be dealt that",
  (played) => {
    const { end } = played();
    const stronger = treeWith({ "UserSaveData.json": profileText(0, { PowerUps: [1] }) });
    expect([treeWith(), stronger].map((tree) => redealOf(tree, end).isExact)).toEqual([true, false]);
  },
);
