import { badFrontmatter } from "./bad-frontmatter.js";
import { brokenImport } from "./broken-import.js";
import type { Check } from "./check.js";
import { deadGlob } from "./dead-glob.js";
import { deprecatedFile } from "./deprecated-file.js";
import { notLoaded } from "./not-loaded.js";
import { personalFile } from "./personal-file.js";
import { truncated } from "./truncated.js";

export const LOADING_CHECKS: Check[] = [
  truncated,
  notLoaded,
  brokenImport,
  deadGlob,
  badFrontmatter,
  deprecatedFile,
  personalFile,
];
