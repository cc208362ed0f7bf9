import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Reader } from "../src/analysis/reader.js";
import type { ReviewOptions } from "../src/analysis/review.js";
import { ExpectedError } from "../src/expected-error.js";
import { gitTree, memoryTree, review } from "../src/index.js";
import { parseMarkdown } from "../src/markdown/document.js";
import type { Pair } from "../test/support/pairs.js";

/**
 * Plants the two rules of each pair at the ends of two sections of a real root file, and returns the pairs that are no
 * longer found. `corpus` is a folder whose cases.json lists git repositories as `{ dir, head }`.
 */
export async function survivalIn(corpus: string, pairs: Pair[], options: ReviewOptions) {
  const hosts = await hostsIn(corpus);
  if (!hosts.length) throw new ExpectedError(`No repository in ${corpus} has a root file with sections.`);
  const lost: { pair: Pair; headings: string[] }[] = [];
  for (const [index, pair] of pairs.entries()) {
    const { lines, sections } = hosts[index % hosts.length] as Host;
    // Strides stand in for chance, so that every run plants in the same places.
    const first = (index * 7) % sections.length;
    const second = (first + 1 + ((index * 13) % (sections.length - 1))) % sections.length;
    const [a, b] = [sections[first], sections[second]] as [Section, Section];
    const planted = (rules: Map<number, string>) =>
      lines.flatMap((line, at) => (rules.has(at + 1) ? [line, "", rules.get(at + 1), ""] : line)).join("\n");
    const base = planted(new Map([[a.end, pair.a]]));
    const head = planted(new Map([[a.end, pair.a]]).set(b.end, pair.b));
    const { findings } = await review(memoryTree({ "AGENTS.md": base }), memoryTree({ "AGENTS.md": head }), options);
    const isPlanted = ({ line }: { line: number }) => {
      const text = head.split("\n")[line - 1] ?? "";
      return pair.a.includes(text) || pair.b.includes(text);
    };
    const survives = findings.some(
      (finding) => finding.check === "rule-conflict" && [finding, ...finding.related].every(isPlanted),
    );
    if (!survives) lost.push({ pair, headings: [a.heading, b.heading].map((heading) => JSON.stringify(heading)) });
  }
  return lost;
}

type Section = { heading: string; end: number };
type Host = { lines: string[]; sections: Section[] };

async function hostsIn(corpus: string): Promise<Host[]> {
  const cases: { dir: string; head: string }[] = JSON.parse(readFileSync(join(corpus, "cases.json"), "utf8"));
  const hosts: Host[] = [];
  for (const [dir, head] of new Map(cases.map((each) => [each.dir, each.head]))) {
    const text = await rootFileOf(dir, head);
    const lines = text.split("\n");
    const headings = parseMarkdown(text).blocks.filter(({ kind }) => kind === "heading");
    const sections = headings.map(({ text }, at) => ({
      heading: text,
      end: (headings[at + 1]?.line ?? lines.length + 1) - 1,
    }));
    if (sections.length > 2) hosts.push({ lines, sections });
  }
  return hosts;
}

async function rootFileOf(dir: string, ref: string): Promise<string> {
  const reader = new Reader();
  const snapshot = await reader.open(await gitTree(dir, ref));
  const texts = await reader.settle(() => ["AGENTS.md", "CLAUDE.md"].map((path) => snapshot.read(path)?.text ?? ""));
  return texts.sort((a, b) => b.length - a.length)[0] ?? "";
}
