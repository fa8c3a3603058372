import { ENGLISH } from "../../src/base/words.ts";

/** A fault or any other value, in English. */
export const told = (value) => ENGLISH.tell(value);
