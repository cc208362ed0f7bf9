import { changesProse, hasReachableFiles, reachableChange, reachableRepository } from "../../context/reachable.js";
import type { Check } from "../check.js";
import { rulesAround } from "./changed-rules.js";
import { echoFindings } from "./echoes.js";
import { opposedRuleFindings } from "./opposed-rules.js";
import { ruleFilesOf, rulesOf } from "./rule-files.js";
import { selfContradictionsIn } from "./within-file.js";

export const ruleConflict: Check = {
  id: "rule-conflict",
  severity: "warning",
  followsText: true,
  inCommit(loaded) {
    const repository = reachableRepository(loaded);
    const rules = ruleFilesOf(repository).flatMap(rulesOf);
    return [...opposedRuleFindings(rules, repository), ...selfContradictionsIn(repository)];
  },
  inChange(loaded) {
    if (!changesProse(loaded) || !hasReachableFiles(loaded)) return { before: [], after: [] };
    const change = reachableChange(loaded);
    const { base, head } = change;
    const rules = rulesAround(change);
    const opposed = opposedRuleFindings(rules.after, head, change);
    const after = [...opposed, ...selfContradictionsIn(head, base)];
    return {
      before: [...opposedRuleFindings(rules.before, base), ...selfContradictionsIn(base, head)],
      after: [...after, ...echoFindings(change, after)],
    };
  },
};
