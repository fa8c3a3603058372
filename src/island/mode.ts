/** The kinds of run. What differs between them is in tables by this key, and in messages that select on it. */
export type Mode = "expedition" | "voyage";

/** Of a run's setup, or of a view of it. */
export function modeOf({ voyage }: { readonly voyage?: object | null }): Mode {
  return voyage ? "voyage" : "expedition";
}
