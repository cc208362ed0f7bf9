import { adviseOn } from "../advice.js";
import type { Check } from "../check.js";
import { dependencyList } from "./dependency-list.js";
import { directoryTree } from "./directory-tree.js";
import { formatterRules } from "./formatter-rules.js";
import { genericAdvice } from "./generic-advice.js";
import { readmeCopy } from "./readme-copy.js";

export const inferable: Check = {
  id: "inferable",
  severity: "notice",
  ...adviseOn(directoryTree, dependencyList, genericAdvice, readmeCopy, formatterRules),
};
