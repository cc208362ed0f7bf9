import type { Check } from "./check.js";
import { stalePath } from "./stale-path.js";

export const TRUTH_CHECKS: Check[] = [stalePath];
