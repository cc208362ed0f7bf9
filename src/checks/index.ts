import { badFrontmatter } from "./bad-frontmatter/index.js";
import { brokenImport } from "./broken-import/index.js";
import { brokenSetup } from "./broken-setup/index.js";
import { buriedRule } from "./buried-rule.js";
import type { Check } from "./check.js";
import { copyDrift } from "./copy-drift/index.js";
import { deadGlob } from "./dead-glob/index.js";
import { deprecatedFile } from "./deprecated-file.js";
import { duplicateRule } from "./duplicate-rule/index.js";
import { hiddenText } from "./hidden-text/index.js";
import { historyInRules } from "./history-in-rules.js";
import { inferable } from "./inferable/index.js";
import { longFile } from "./long-file.js";
import { lostInstructions } from "./lost-instructions.js";
import { mergeMarkers } from "./merge-markers.js";
import { moveToSkill } from "./move-to-skill.js";
import { needsHook } from "./needs-hook/index.js";
import { notLoaded } from "./not-loaded/index.js";
import { personalFile } from "./personal-file.js";
import { repoMismatch } from "./repo-mismatch/index.js";
import { ruleConflict } from "./rule-conflict/index.js";
import { secret } from "./secret.js";
import { skillPermissions } from "./skill-permissions.js";
import { skillTrigger } from "./skill-trigger/index.js";
import { staleClaim } from "./stale-claim.js";
import { staleCommand } from "./stale-command/index.js";
import { staleName } from "./stale-name/index.js";
import { stalePath } from "./stale-path/index.js";
import { tokenBudget } from "./token-budget/index.js";
import { truncated } from "./truncated.js";
import { unnamedTool } from "./unnamed-tool.js";
import { widerPermissions } from "./wider-permissions/index.js";

export const CHECKS: readonly Check[] = [
  tokenBudget,
  longFile,
  truncated,
  notLoaded,
  lostInstructions,
  brokenImport,
  brokenSetup,
  deadGlob,
  badFrontmatter,
  deprecatedFile,
  personalFile,
  ruleConflict,
  duplicateRule,
  copyDrift,
  mergeMarkers,
  stalePath,
  staleName,
  staleCommand,
  staleClaim,
  repoMismatch,
  inferable,
  unnamedTool,
  moveToSkill,
  needsHook,
  historyInRules,
  buriedRule,
  skillTrigger,
  skillPermissions,
  widerPermissions,
  hiddenText,
  secret,
];
