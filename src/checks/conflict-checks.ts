import type { Check } from "./check.js";

export const CONFLICT_CHECKS: Check[] = [];
