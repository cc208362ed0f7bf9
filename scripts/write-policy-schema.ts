import { writeFileSync } from "node:fs";
import { z } from "zod";
import { policySchema } from "../src/policy/schema.js";
import { KNOWN_IDS } from "../src/review/read-policy.js";

const schema = z.toJSONSchema(policySchema(KNOWN_IDS), { io: "input", reused: "ref" });
writeFileSync(new URL("../docs/policy.schema.json", import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
