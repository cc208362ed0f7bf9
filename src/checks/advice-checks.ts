import { buriedRule } from "./buried-rule.js";
import type { Check } from "./check.js";
import { hiddenText } from "./hidden-text.js";
import { historyInRules } from "./history-in-rules.js";
import { inferable } from "./inferable.js";
import { moveToSkill } from "./move-to-skill.js";
import { needsHook } from "./needs-hook.js";
import { secret } from "./secret.js";

export const ADVICE_CHECKS: Check[] = [
  inferable,
  moveToSkill,
  needsHook,
  historyInRules,
  buriedRule,
  hiddenText,
  secret,
];
