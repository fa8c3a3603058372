// The score list of one voyage. It begins with the first run that was dealt from its code, and then takes in every run
// of that voyage, however it was dealt.

import { existsSync } from "node:fs";
import type { RunSetup } from "../../island/setup.ts";
import { isPaid } from "../../profile/credit.ts";
import { RECORD_BYTES } from "../../record/format.ts";
import type { RunRecord } from "../../record/replay.ts";
import { tagOf } from "../disk/file-names.ts";
import { bytesAt } from "../disk/read.ts";
import { playingProfile } from "../profile-file.ts";
import type { DataTree } from "../tree.ts";
import { challengeName, proofOf, type ScoreList, voyageList } from "./read-scores.ts";
import { ADDED } from "./score-format.ts";

export const challengeList = (tree: DataTree, setup: RunSetup): ScoreList => voyageList(tree, challengeName(setup));

/** The list that a run enters beside its usual one, if its voyage has been a challenge here. */
export function standingChallenge(tree: DataTree, { kind, setup, challenge }: RunRecord): ScoreList | null {
  const list = kind === "voyage" && !challenge ? challengeList(tree, setup) : null;
  return list && existsSync(list.path) ? list : null;
}

export const ownReplayName = ({ id }: RunRecord): string => `run-${tagOf(id)}`;

/** The runs of a voyage that were finished or added here before it had a list, by the names of their replays. */
export function earlierRuns(tree: DataTree, setup: RunSetup): Map<string, RunRecord> {
  const list = challengeList(tree, setup);
  if (existsSync(list.path)) return new Map();
  // Looking for the seed spares playing every replay through.
  const mayMatch = (path: string): boolean =>
    new TextDecoder().decode(bytesAt(path, RECORD_BYTES) ?? undefined).includes(`"seed":${setup.seed},`);
  const profile = playingProfile(tree);
  const files = [...voyageList(tree, setup.map).replays.files(), ...tree.replays.files()];
  return new Map(
    files.flatMap(({ name, path }): [string, RunRecord][] => {
      const record = mayMatch(path) && proofOf(list, path)?.record;
      if (!record) return [];
      if (isPaid(profile, record.id)) return [[ownReplayName(record), record]];
      return name === ADDED + tagOf(record.id) ? [[name, record]] : [];
    }),
  );
}
