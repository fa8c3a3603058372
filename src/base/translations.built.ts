import { parsedMessages } from "./message-files.ts";

export const translatedMessages: Readonly<Record<string, string>> = {
  de: parsedMessages("de"),
  ko: parsedMessages("ko"),
};
