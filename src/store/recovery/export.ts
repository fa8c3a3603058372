// An export is a profile with one more key, which holds the logbook. So one file takes a player to another computer.

import { decodeText } from "../../base/decode.ts";
import { message } from "../../base/message.ts";
import { type Fault, fail, ok, type Result } from "../../base/result.ts";
import { type LoggedGame, parseGame } from "../../logbook/format.ts";
import { makeProfile, PROFILE_BYTES, type Profile, parseProfile } from "../../profile/profile.ts";
import { readBytes, readWith, textWithin } from "../disk/read.ts";

const KEY = "Logbook";
const EXPORT_BYTES = 128 << 20;

export interface Export {
  readonly profile: Profile;
  readonly games: readonly LoggedGame[];
}

/** With the value that it had under the logbook's key. */
function withoutLogbook(profile: Profile): [Profile, unknown] {
  const { [KEY]: logbook = [], ...rest }: Profile & { [KEY]?: unknown } = profile;
  return [rest, logbook];
}

export function makeExport({ profile, games }: Export): string {
  const text = makeProfile(withoutLogbook(profile)[0]);
  if (games.length === 0) return text;
  const lines = games.map(({ line }) => `    ${line}`).join(",\n");
  return `${text.slice(0, text.lastIndexOf("\n}"))},\n  "${KEY}": [\n${lines}\n  ]\n}\n`;
}

export function parseExport(text: string, file: string): Result<Export> {
  const read = parseProfile(text, file);
  if (!read.ok) return read;
  const [profile, logbook] = withoutLogbook(read.value);
  const refuse = (flaw: Omit<Fault, "file">, path: string): Result<never> =>
    fail([{ ...flaw, file, message: message("json-at", { path, complaint: flaw.message }) }]);
  if (!Array.isArray(logbook)) return refuse({ message: message("logbook-no-list") }, KEY);
  const games: LoggedGame[] = [];
  for (const [i, value] of logbook.entries()) {
    const game = parseGame(value);
    if (!game.ok) return refuse(game.error, `${KEY}.${i}`);
    games.push(game.value);
  }
  return ok({ profile, games });
}

/** Only a file that has a logbook may be larger than a profile. */
export function readExport(path: string): Result<Export> {
  const start = readBytes(path, PROFILE_BYTES);
  if (!start.ok) return start;
  const text = textWithin(start.value, PROFILE_BYTES, path);
  if (text.ok) return parseExport(text.value, path);
  return decodeText(start.value.subarray(0, PROFILE_BYTES)).includes(`"${KEY}"`)
    ? readWith(path, EXPORT_BYTES, parseExport)
    : text;
}
