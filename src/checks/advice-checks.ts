import { buriedRule } from "./buried-rule.js";
import type { Check } from "./check.js";
import { hiddenText } from "./hidden-text.js";
import { historyInRules } from "./history-in-rules.js";
import { inferable } from "./inferable.js";
import { moveToSkill } from "./move-to-skill.js";
import { needsHook } from "./needs-hook.js";
import { secret } from "./secret.js";
import { skillPermissions } from "./skill-permissions.js";
import { skillTrigger } from "./skill-trigger.js";
import { unnamedTool } from "./unnamed-tool.js";

export const ADVICE_CHECKS: Check[] = [
  inferable,
  unnamedTool,
  moveToSkill,
  needsHook,
  historyInRules,
  buriedRule,
  skillTrigger,
  skillPermissions,
  hiddenText,
  secret,
];
