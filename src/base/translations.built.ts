import type { Book } from "./chapters.ts";
import { parsedMessages } from "./message-files.ts";

export const translatedMessages: Readonly<Record<string, Book>> = {
  de: parsedMessages("de"),
  ko: parsedMessages("ko"),
};
