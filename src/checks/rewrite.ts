export * from "../edits/rewrite.js";
