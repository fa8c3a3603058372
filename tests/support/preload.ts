import { afterAll, setDefaultTimeout } from "bun:test";
import { removeScratch } from "./binary.ts";

// No test is about time, so only one that hangs should run out of it.
setDefaultTimeout(120_000);

// The test runner ends without running exit hooks.
afterAll(removeScratch);
