#!/usr/bin/env node
import { loadCli } from "./launch.js";

const run = await loadCli(process.argv.slice(2));
// Not `process.exit`, which would cut off output that a pipe has not taken yet, and end `serve`.
process.exitCode = await run(process);
