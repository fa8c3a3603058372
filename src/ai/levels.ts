export const LEVELS = ["random", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];
