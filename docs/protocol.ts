// Makes the reference at the end of docs/protocol.md from the protocol's schemas: `bun docs/protocol.ts`.

import { protocolJsonSchema } from "../src/net/schema/messages.ts";

const HEADING = "## Reference\n";
const PLAIN = { integer: "number", string: "text", object: "numbers by name" };
const { $defs: shapes } = protocolJsonSchema();

const code = (text) => `\`${text}\``;
const nameOf = ({ $ref }) => $ref.split("/").at(-1);
const withLinks = (text) => text.replace(/docs\/([a-z-]+\.md)/g, "[$1]($1)");

function typeOf(schema) {
  if (schema.$ref) return `[${nameOf(schema)}](#${nameOf(schema).toLowerCase()})`;
  if ("const" in schema) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (!schema.items) return PLAIN[schema.type] ?? schema.type;
  return schema.items.anyOf ? `list of (${typeOf(schema.items)})` : `list of ${typeOf(schema.items)}`;
}

const table = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

const keysOf = ({ properties, required }) =>
  Object.entries(properties).map(([key, schema]) => [code(required.includes(key) ? key : `${key}?`), schema]);

function keyTable(shape) {
  const rows = keysOf(shape).map(([key, schema]) => [key, typeOf(schema), schema.description]);
  return table(["Key", "Type", "Holds"], rows);
}

/** The first key of each kind is the one that tells it from the others. */
function kindTable({ oneOf }) {
  const rows = oneOf.map(keysOf).map(([[, tag], ...keys]) => {
    const typed = keys.map(([key, schema]) => (schema.type === "integer" ? key : `${key} (${typeOf(schema)})`));
    return [typeOf(tag), typed.join(", "), tag.description];
  });
  return table([keysOf(oneOf[0])[0][0], "Other keys", "Means"], rows);
}

/** The lines, and then each shape after the first that names it. */
function namesInOrder() {
  const lines = [...shapes.ToBot.anyOf, ...shapes.FromBot.anyOf].map(nameOf);
  const names = new Set(lines);
  const visit = (shape) => {
    for (const [, name] of JSON.stringify(shapes[shape]).matchAll(/#\/\$defs\/(\w+)/g)) {
      if (names.has(name)) continue;
      names.add(name);
      visit(name);
    }
  };
  lines.forEach(visit);
  return [...names];
}

const sections = namesInOrder().map((name) => {
  const shape = shapes[name];
  return withLinks(`### ${name}\n\n${shape.description}\n\n${shape.oneOf ? kindTable(shape) : keyTable(shape)}\n`);
});

/** `page` with its reference made anew. */
export const withReference = (page) => `${page.slice(0, page.indexOf(HEADING))}${HEADING}
\`tidefall bot schema\` prints the JSON Schema that these tables are made from. A key with \`?\` may be absent, and one without a type is a number.

${sections.join("\n")}`;

if (import.meta.main) {
  const file = Bun.file(new URL("protocol.md", import.meta.url));
  await file.write(withReference(await file.text()));
}
