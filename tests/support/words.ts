import { ENGLISH } from "../../src/base/words.ts";

/** A value in English, or each one of a list. */
export const told = (value) => (Array.isArray(value) ? value.map(told) : ENGLISH.tell(value));
