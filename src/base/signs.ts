/** What ends the name of each form of an improved card, in every language. */
export const SIGNS = { improved: "+", varied: "*" } as const;

/** The `sign` of any other name is empty. */
export function splitSign(name: string): { readonly stem: string; readonly sign: string } {
  const sign = name.endsWith(SIGNS.improved) || name.endsWith(SIGNS.varied) ? name.slice(-1) : "";
  return { stem: name.slice(0, name.length - sign.length), sign };
}
