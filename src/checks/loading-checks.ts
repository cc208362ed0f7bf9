import type { Check } from "./check.js";

export const LOADING_CHECKS: Check[] = [];
