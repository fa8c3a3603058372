import { afterAll } from "bun:test";
import { removeScratch } from "./binary.ts";

// The test runner ends without running exit hooks.
afterAll(removeScratch);
