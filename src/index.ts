export type { Load } from "./agents/agent.js";
export type { Explanation } from "./agents/explanation.js";
export type { JudgeAccount, JudgeOptions } from "./judge/options.js";
export { explain } from "./review/explain.js";
export type { Finding, Review } from "./review/result.js";
export { audit, review } from "./review/review.js";
export { gitTree } from "./tree/git-tree.js";
export { memoryTree } from "./tree/memory-tree.js";
export type { Tree } from "./tree/tree.js";
