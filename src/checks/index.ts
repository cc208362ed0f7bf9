import { ADVICE_CHECKS } from "./advice-checks.js";
import type { Check } from "./check.js";
import { CONFLICT_CHECKS } from "./conflict-checks.js";
import { copyDrift } from "./copy-drift.js";
import { duplicateRule } from "./duplicate-rule.js";
import { LOADING_CHECKS } from "./loading-checks.js";
import { longFile } from "./long-file.js";
import { tokenBudget } from "./token-budget.js";
import { TRUTH_CHECKS } from "./truth-checks.js";

export const CHECKS: readonly Check[] = [
  tokenBudget,
  longFile,
  ...LOADING_CHECKS,
  ...CONFLICT_CHECKS,
  duplicateRule,
  copyDrift,
  ...TRUTH_CHECKS,
  ...ADVICE_CHECKS,
];
