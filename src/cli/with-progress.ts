import { isatty } from "node:tty";
import type { Words } from "../base/words.ts";
import type { OnProgress } from "../store/recovery/inspection.ts";
import { progressEvery } from "../ui/text/reports/recovery-report.ts";
import { stderr } from "../ui/text/streams/output.ts";

const ERASE_LINE = "\r\x1b[K";

/** Runs work on many files, which tells its progress on stderr: in place on a terminal, else as a line now and then. */
export function withProgress<T>(words: Words, work: (onProgress: OnProgress) => T): T {
  const inPlace = isatty(2);
  let isShown = false;
  const show = (line: string): void => {
    stderr.write(inPlace ? ERASE_LINE + line : line && `${line}\n`);
    stderr.flush();
    isShown = true;
  };
  try {
    return work(progressEvery(words, inPlace ? 250 : 2000, show));
  } finally {
    if (isShown) show("");
  }
}
