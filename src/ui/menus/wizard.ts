/** One question of several. It answers false on Esc. */
export type WizardPage = () => Promise<boolean>;

/** Asks each page in turn, with Esc going back to the one before. Returns whether all were answered. */
export async function askInTurn(pages: readonly WizardPage[]): Promise<boolean> {
  let at = 0;
  while (pages[at]) at += (await pages[at]!()) ? 1 : -1;
  return at > 0;
}

/** Hands an answer to `keep`, and says whether there was one. */
export async function answer<T>(asked: Promise<T | null>, keep: (value: T) => unknown): Promise<boolean> {
  const value = await asked;
  if (value !== null) keep(value);
  return value !== null;
}
