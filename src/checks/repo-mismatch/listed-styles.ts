import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import type { FormatSetting } from "../../project/formatting.js";
import { isOnlyAboutStyle, languagesNamedIn, styleRulesIn } from "../../project/style-rules.js";
import { perBlob } from "../../snapshot/text-blob.js";

/** What a text asks of the code's layout. */
export interface Style extends Pick<FormatSetting, "key" | "value"> {
  block: Block;
  line: number;
  languages?: ReadonlySet<string>;
  /** Nothing narrows it to some of the code. */
  isPlain: boolean;
}

/** The styles of lines that hold nothing else, such as "Tabs, single quotes, no semicolons", which have no verb to parse. */
export const listedStylesOf = perBlob((blob): Style[] =>
  documentOf(blob).blocks.flatMap((block) => {
    const rules = block.kind === "paragraph" && block.text.length < 200 ? styleRulesIn(block.text) : [];
    if (rules.length === 0) return [];
    // The words that give a width can hold what it is for: "wrap docstrings at 72".
    const rest = rules
      .filter(({ key }) => key !== "line-width")
      .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), block.text);
    const titles = [...block.headings.filter(({ level }) => level !== 1).slice(-1), ...block.leadIns];
    const words = [rest, ...titles.map(({ text }) => text.slice(0, 200))].join(" ");
    if (!isOnlyAboutStyle(words)) return [];

    const named = languagesNamedIn(words);
    const common = { block, line: block.line, isPlain: true, languages: named.length ? new Set(named) : undefined };
    const inSpaces =
      rules.some(({ key }) => key === "indent-width") && !rules.some(({ key }) => key === "indent-style");
    const styles = inSpaces ? [...rules, { key: "indent-style", value: "spaces" } as const] : rules;
    return styles.map(({ key, value }) => ({ ...common, key, value }));
  }),
);
