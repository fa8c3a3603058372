import type { Book } from "./chapters.ts";
import { parsedMessages } from "./message-files.ts";

export const englishMessages: Book = parsedMessages("en");
