import type { Fault } from "../base/message.ts";
import { ENGLISH } from "../base/words.ts";

/** A fault as scripts read it. */
export function faultJson(fault: Fault): Fault & { readonly message: string } {
  return { ...fault, message: ENGLISH.tell(fault.message) };
}
