import { messageFiles } from "./message-files.ts";

/** As they are written, comments included, for translators. */
export const englishFiles: Readonly<Record<string, string>> = messageFiles("en");
