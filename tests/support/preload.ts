import { afterAll } from "bun:test";
import { patchedLibraries } from "../../src/release/patches.ts";
import { removeScratch, tuneForBriefRuns } from "./binary.ts";

// Tests read many files, and get the same quick detection of their encoding that the binary has.
Bun.plugin(patchedLibraries("jschardet/"));

tuneForBriefRuns();

// The test runner ends without running exit hooks.
afterAll(removeScratch);
