import { readFileSync } from "node:fs";

export function readCases(name) {
  const text = readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8");
  return name.endsWith(".jsonl")
    ? text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : JSON.parse(text);
}

/** Expands the `{ parts }` form, in which the case files spell long texts. */
export function expandFiles(files) {
  const repeated = ({ repeat, times }) =>
    Array.from({ length: times }, (_, index) => repeat.replaceAll("{n}", index + 1)).join("");
  const expand = (content) =>
    content?.parts ? content.parts.map((part) => (typeof part === "string" ? part : repeated(part))).join("") : content;
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, expand(content)]));
}
