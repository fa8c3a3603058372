// A terminal's screen as SVG.

const CELL = { width: 9, height: 18 };
const MARGIN = 14;
const BACKGROUND = "#0b1420";
const FOREGROUND = "#d5dee8";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const hex = (colour) => `#${colour.toString(16).padStart(6, "0")}`;
const inkOf = (cell) => (cell.isFgRGB() ? hex(cell.getFgColor()) : FOREGROUND);
const paperOf = (cell) => (cell.isBgRGB() ? hex(cell.getBgColor()) : BACKGROUND);

/** Rows of pixels as one path for each colour, which keeps the file small. */
function pixelsSvg(rows) {
  const runs = rows.flatMap((row, y) =>
    row.flatMap((colour, x) => {
      if (colour === BACKGROUND || colour === row[x - 1]) return [];
      const end = row.findIndex((other, i) => i > x && other !== colour);
      return [{ colour, line: `M${x} ${y}h${(end === -1 ? row.length : end) - x}` }];
    }),
  );
  const paths = Array.from(
    Map.groupBy(runs, ({ colour }) => colour),
    ([colour, same]) => `<path stroke="${colour}" d="${same.map(({ line }) => line).join("")}"/>`,
  );
  return `<g transform="scale(${CELL.width}) translate(0 .5)" shape-rendering="crispEdges">${paths.join("")}</g>`;
}

/** Each character is placed by itself, so any font lines up. */
function textSvg(cells, row) {
  const placed = cells
    .map((cell, column) => ({ cell, x: column * CELL.width }))
    .filter(({ cell }) => !["", " ", "▀"].includes(cell.getChars()));
  const looks = Map.groupBy(placed, ({ cell }) => `fill="${inkOf(cell)}"${cell.isBold() ? ' class="b"' : ""}`);
  return Array.from(looks, ([look, same]) => {
    const spans = same.map(({ cell, x }) => `<tspan x="${x}">${escaped(cell.getChars())}</tspan>`);
    return `<text y="${row * CELL.height + 14}" ${look}>${spans.join("")}</text>`;
  }).join("");
}

/** What an @xterm/headless terminal shows now, in 24-bit colour. */
export function capture({ cols, rows, buffer }) {
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, column) => buffer.active.getLine(row).getCell(column)),
  );
  const upper = (cell) => (cell.getChars() === "▀" ? inkOf(cell) : paperOf(cell));
  const body = [pixelsSvg(cells.flatMap((row) => [row.map(upper), row.map(paperOf)])), ...cells.map(textSvg)];
  return { width: cols * CELL.width + 2 * MARGIN, height: rows * CELL.height + 2 * MARGIN, body: body.join("\n") };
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
