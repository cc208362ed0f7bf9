import type { Check } from "./check.js";
import { ruleConflict } from "./rule-conflict.js";

export const CONFLICT_CHECKS: Check[] = [ruleConflict];
