import type { Check } from "./check.js";
import { dependencyList } from "./lean/dependency-list.js";
import { directoryTree } from "./lean/directory-tree.js";
import { formatterRules } from "./lean/formatter-rules.js";
import { genericAdvice } from "./lean/generic-advice.js";
import { readmeCopy } from "./lean/readme-copy.js";
import { adviseOn } from "./lean/topic.js";

export const inferable: Check = {
  id: "inferable",
  severity: "notice",
  find: adviseOn(directoryTree, dependencyList, genericAdvice, readmeCopy, formatterRules),
};
