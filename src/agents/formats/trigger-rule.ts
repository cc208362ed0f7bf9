import { byModeKey } from "./rules.js";

/** Windsurf's rule format. What a rule without a `trigger` does is unknown, so it counts as no cost. */
export const triggerRule = byModeKey({
  key: "trigger",
  modes: { always_on: "always", glob: "scoped", model_decision: "listed", manual: "manual" },
  globsKey: "globs",
  fallback: () => "manual",
});
