import defaultFile from "../../config/content/DefaultUserData.json";
import { orThrow } from "../../src/base/result.ts";
import { makeProfile, parseProfile } from "../../src/profile/profile.ts";

/** The profile of a file that differs from the default in `fields`. */
export const profileFrom = (fields) =>
  orThrow(parseProfile(JSON.stringify({ ...defaultFile, ...fields }), "mine.json"));

export const fileOf = (profile) => JSON.parse(makeProfile(profile));
