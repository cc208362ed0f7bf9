import type { Check } from "./check.js";

export const ADVICE_CHECKS: Check[] = [];
