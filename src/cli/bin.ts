#!/usr/bin/env node
import { run } from "./run.js";

// Not `process.exit`, which would cut off output that a pipe has not taken yet, and end `serve`.
process.exitCode = await run(process);
