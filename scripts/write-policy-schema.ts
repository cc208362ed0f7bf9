import { writeFileSync } from "node:fs";
import { policyJsonSchema } from "./policy-json-schema.js";

const text = JSON.stringify(policyJsonSchema(), null, 2);
writeFileSync(new URL("../docs/policy.schema.json", import.meta.url), `${text}\n`);
