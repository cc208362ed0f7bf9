import { writeFileSync } from "node:fs";
import { jsonSchemaOf } from "../src/policy/schema.js";
import { KNOWN_IDS } from "../src/review/read-policy.js";

const text = JSON.stringify(jsonSchemaOf(KNOWN_IDS), null, 2);
writeFileSync(new URL("../docs/policy.schema.json", import.meta.url), `${text}\n`);
