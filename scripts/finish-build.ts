// What `tsc` cannot do. It runs after it, on the compiled code.
import { writeFileSync } from "node:fs";
import { buildTokenTable } from "../src/token-table.js";

writeFileSync(new URL("../dist/o200k_base.bin", import.meta.url), buildTokenTable());
