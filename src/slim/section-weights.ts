import type { Survey } from "../agents/agent.js";
import { sumBy } from "../text/sum.js";
import { isMarkdown, originsIn } from "./origins.js";
import { outlineOf } from "./sections.js";

export interface SectionWeight {
  path: string;
  line: number;
  /** "" for what stands above a file's first section. */
  title: string;
  tokens: number;
}

/** What reports call a section without a title. */
export const UNTITLED = "(the file's opening)";

/** The top sections of the files that always load, heaviest first. */
export function sectionWeights(surveys: readonly Survey[]): SectionWeight[] {
  return originsIn(surveys)
    .flatMap((origin) => {
      const { path, blob } = origin;
      const parts = isMarkdown(origin) ? outlineOf(blob).children : [];
      const rest = blob.tokens() - sumBy(parts, ({ tokens }) => tokens);
      return [
        { path, line: 1, title: "", tokens: rest },
        ...parts.map(({ line, title, tokens }) => ({ path, line, title, tokens })),
      ];
    })
    .sort((a, b) => b.tokens - a.tokens);
}
