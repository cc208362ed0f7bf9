export type { Load } from "./agents/agent.js";
export type { Explanation } from "./agents/explanation.js";
export { explain } from "./analysis/explain.js";
export { audit, review } from "./analysis/review.js";
export type { Finding, Review } from "./review/result.js";
export { gitTree } from "./tree/git-tree.js";
export { memoryTree } from "./tree/memory-tree.js";
export type { Tree } from "./tree/tree.js";
