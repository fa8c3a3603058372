import { embeddedContent } from "../../src/cli/environment.ts";

export const content = embeddedContent();
