import { stdout } from "../text/streams/output.ts";
import type { Canvas } from "./canvas.ts";
import { renderChanges } from "./render.ts";

/** The alternate screen, no cursor, no wrapping at the margin, and marks around pasted text; and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** Buttons, drags and all motion, of which a terminal keeps the last that it knows, in SGR reports; and the focus. */
const MOUSE_MODES = [1000, 1002, 1003, 1006, 1004];

/** Terminals that know synchronised output show all of it at once; the others ignore the marks. */
const inOneFrame = (text: string): string => `\x1b[?2026h${text}\x1b[?2026l`;

function cursorCodes({ cursor }: Canvas): string {
  return cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H${cursor.visible ? "\x1b[?25h" : ""}` : "";
}

/** The writing side of the terminal. It knows what is on the screen, and sends only the cells that change. */
export class Display {
  private shown: Canvas | null = null;
  private reportsMouse = false;
  /** Set from `stopReports` to the next `enter`, as screens go on being shown meanwhile. */
  private isLeaving = false;

  send(text: string): void {
    stdout.write(text);
    stdout.flush();
  }

  enter(): void {
    this.isLeaving = false;
    this.send(ENTER);
  }

  stopReports(): void {
    this.isLeaving = true;
    this.reportMouse(false);
  }

  leave(): void {
    this.stopReports();
    this.send(LEAVE);
  }

  reportMouse(wanted: boolean): void {
    const on = wanted && !this.isLeaving;
    if (on !== this.reportsMouse) this.send(MOUSE_MODES.map((mode) => `\x1b[?${mode}${on ? "h" : "l"}`).join(""));
    this.reportsMouse = on;
  }

  /** Makes the next `show` paint everything. */
  forget(): void {
    this.shown = null;
  }

  /** Returns how many bytes it took. */
  show(canvas: Canvas): number {
    const { shown } = this;
    const alike = shown?.width === canvas.width && shown.height === canvas.height && shown.theme === canvas.theme;
    const changes = renderChanges(canvas.cells, alike ? shown.cells : null, canvas.theme);
    this.shown = canvas;
    if (alike && changes === "" && cursorCodes(canvas) === cursorCodes(shown)) return 0;
    const hide = !alike || shown.cursor?.visible ? "\x1b[?25l" : "";
    const frame = inOneFrame(hide + (alike ? "" : "\x1b[2J") + changes + cursorCodes(canvas));
    this.send(frame);
    return Buffer.byteLength(frame);
  }
}
