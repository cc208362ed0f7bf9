import type { Check } from "./check.js";
import { repoMismatch } from "./repo-mismatch.js";
import { staleCommand } from "./stale-command.js";
import { stalePath } from "./stale-path.js";

export const TRUTH_CHECKS: Check[] = [stalePath, staleCommand, repoMismatch];
