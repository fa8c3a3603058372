import { parsedMessages } from "./message-files.ts";

export const englishMessages: string = parsedMessages("en");
