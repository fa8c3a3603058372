// A terminal's screen as SVG.

const CELL = { width: 9, height: 18 };
const MARGIN = 14;
const BACKGROUND = "#10161f";
const FOREGROUND = "#d5dbe3";
const PALETTE = ["#10161f", "#f0716c", "#7fcf84", "#e3c078", "#4f7fd0", "#cf94e8", "#5cc8d7", "#d5dbe3"];

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function cellSvg(cell, x, y) {
  const colour = cell.isFgPalette() ? PALETTE[cell.getFgColor() % PALETTE.length] : FOREGROUND;
  const character = cell.getChars().trim();
  const block = (fill) =>
    `<rect x="${x}" y="${y}" width="${CELL.width + 0.5}" height="${CELL.height}" fill="${fill}"/>`;
  if (character === "█") return block(colour);
  const style = `${cell.isBold() ? ' class="b"' : ""}${cell.isDim() ? ' opacity=".5"' : ""}`;
  const fill = cell.isInverse() ? BACKGROUND : colour;
  const text = character && `<text x="${x}" y="${y + 14}" fill="${fill}"${style}>${escaped(character)}</text>`;
  return (cell.isInverse() ? block(colour) : "") + text;
}

/** What an @xterm/headless terminal shows now. Each character is placed by itself, so any font lines up. */
export function capture({ cols, rows, buffer }) {
  const cells = Array.from({ length: rows }, (_, row) => {
    const line = buffer.active.getLine(row);
    return Array.from({ length: cols }, (_, column) =>
      cellSvg(line.getCell(column), column * CELL.width, row * CELL.height),
    ).join("");
  });
  return { width: cols * CELL.width + 2 * MARGIN, height: rows * CELL.height + 2 * MARGIN, body: cells.join("\n") };
}

/** Captures of one size, side by side. */
export function picture(captures) {
  const [{ width, height }] = captures;
  const panes = captures.map(
    ({ body }, i) =>
      `<g transform="translate(${i * (width + MARGIN)})"><rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>` +
      `<g transform="translate(${MARGIN} ${MARGIN})">\n${body}\n</g></g>`,
  );
  const size = `viewBox="0 0 ${captures.length * (width + MARGIN) - MARGIN} ${height}"`;
  const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}><style>.b{font-weight:bold}</style>\n${panes.join("\n")}\n</svg>\n`;
}
