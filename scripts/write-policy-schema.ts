import { writeFileSync } from "node:fs";
import { z } from "zod";
import { KNOWN_IDS } from "../src/analysis/read-policy.js";
import { policySchema } from "../src/policy/schema.js";

const schema = z.toJSONSchema(policySchema(KNOWN_IDS), { io: "input", reused: "ref" });
writeFileSync(new URL("../docs/policy.schema.json", import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
