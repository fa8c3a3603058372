import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";

const FOLDER = join(import.meta.dir, "../../config/messages/en");

const files = readdirSync(FOLDER).filter((name) => name.endsWith(".ftl"));
const source = files.sort().map((name) => readFileSync(join(FOLDER, name), "utf8"));

/** Parsed, as JSON. */
export const englishMessages: string = JSON.stringify(new FluentResource(source.join("\n")));
