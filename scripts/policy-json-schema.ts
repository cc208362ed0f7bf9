import * as z from "zod/mini";
import { policySchema } from "../src/policy/schema.js";
import { KNOWN_IDS } from "../src/review/read-policy.js";

/** For editors: the plainest spelling of each value, and both forms of `agents`. */
export function policyJsonSchema() {
  const schema = policySchema(KNOWN_IDS);
  const agents = z
    .optional(z.union([z.array(z.enum(KNOWN_IDS.agents)), schema.shape.agents.def.innerType]))
    .check(z.describe("Agents in use although no file marks them. As keys, false takes one out."));
  const published = z.extend(schema, { agents }).check(z.meta({ title: "context-review policy" }));
  return z.toJSONSchema(published, { io: "input" });
}
