import { z } from "zod";

export interface KnownIds {
  agents: readonly string[];
  checks: readonly string[];
}

export function policySchema(known: KnownIds) {
  const tokens = z.int().min(0);
  const budget = {
    growth: tokens.optional().describe("Always-loaded tokens that one pull request may add without a warning."),
    ceiling: tokens.optional().describe("Always-loaded tokens that an agent may reach. Growth above it is an error."),
  };
  const keyed = <Value extends z.ZodType>(keys: readonly string[], value: Value) =>
    z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()])));

  return z
    .strictObject({
      mode: z.enum(["enforce", "advisory"]).optional().describe("advisory reports everything and never fails."),
      agents: z.array(z.enum(known.agents)).optional().describe("Agents in use although no file marks them."),
      budget: z.strictObject({ ...budget, agents: keyed(known.agents, z.strictObject(budget)).optional() }).optional(),
      checks: keyed(known.checks, z.enum(["off", "notice", "warning", "error"]))
        .optional()
        .describe("The severity of each check's findings."),
      ignore: z.array(z.string().min(1).max(500)).optional().describe("Globs of files that get no findings."),
      comments: z.enum(["inline", "summary", "none"]).optional().describe("Which comments the App writes."),
      judge: z.literal([false, true, "code"]).optional().describe("Also ask a model. code sends the changed code too."),
      accept: z.enum(["writers", "others", "none"]).optional().describe("Who may accept findings."),
    })
    .meta({ title: "context-review policy" });
}
