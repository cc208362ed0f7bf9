import { changesProse, reachableChange, reachableRepository } from "../../context/reachable.js";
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
    const files = ruleFilesOf(repository);
    return [...opposedRuleFindings(files.flatMap(rulesOf), repository), ...files.flatMap(selfContradictionsIn)];
  },
  inChange(loaded) {
    if (!changesProse(loaded)) return { before: [], after: [] };
    const change = reachableChange(loaded);
    const { base, head } = change;
    const rules = rulesAround(change);
    const opposed = opposedRuleFindings(rules.after, head, change);
    const after = [...opposed, ...ruleFilesOf(head, head.affected).flatMap(selfContradictionsIn)];
    return {
      before: [
        ...opposedRuleFindings(rules.before, base),
        ...ruleFilesOf(base, base.affected).flatMap(selfContradictionsIn),
      ],
      after: [...after, ...echoFindings(change, after)],
    };
  },
};
