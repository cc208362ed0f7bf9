import type { Check } from "./check.js";

export const TRUTH_CHECKS: Check[] = [];
