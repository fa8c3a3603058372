export const LEVELS = ["random", "easy", "normal", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];
