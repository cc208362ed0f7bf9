import { ExpectedError } from "../src/expected-error.js";
import { gitTree, memoryTree, review } from "../src/index.js";
import { parseMarkdown } from "../src/markdown/document.js";
import type { ReviewOptions } from "../src/review/review.js";
import { Reader } from "../src/snapshot/reader.js";
import type { Pair } from "../test/support/pairs.js";
import { repositoriesIn } from "./corpus.js";

type Section = { heading: string; end: number };
type Host = { lines: string[]; sections: Section[] };

/** Plants each pair in a real root file, and returns the pairs that are no longer found. */
export async function survivalIn(corpus: string, pairs: Pair[], options: ReviewOptions) {
  const hosts = await hostsIn(corpus);
  const lost: { pair: Pair; headings: string[] }[] = [];
  for (const [index, pair] of pairs.entries()) {
    const { base, head, isPlanted, headings } = plant(pair, hosts, index);
    const { findings } = await review(memoryTree(base), memoryTree(head), options);
    const survives = findings.some(
      (finding) => finding.check === "rule-conflict" && [finding, ...finding.related].every(isPlanted),
    );
    if (!survives) lost.push({ pair, headings });
  }
  return lost;
}

/** A real file before and after the second rule is added. The two rules end two of its sections. */
export function plant(pair: Pair, hosts: readonly Host[], index: number) {
  const { lines, sections } = hosts[index % hosts.length] as Host;
  // Strides stand in for chance, so that every run plants in the same places.
  const first = (index * 7) % sections.length;
  const second = (first + 1 + ((index * 13) % (sections.length - 1))) % sections.length;
  const [a, b] = [sections[first], sections[second]] as [Section, Section];
  const planted = (rules: Map<number, string>) =>
    lines.flatMap((line, at) => (rules.has(at + 1) ? [line, "", rules.get(at + 1), ""] : line)).join("\n");
  const head = planted(new Map([[a.end, pair.a]]).set(b.end, pair.b));
  const headLines = head.split("\n");
  return {
    base: { "AGENTS.md": planted(new Map([[a.end, pair.a]])) },
    head: { "AGENTS.md": head },
    headings: [a.heading, b.heading].map((heading) => JSON.stringify(heading)),
    isPlanted: ({ line }: { line: number }) =>
      [pair.a, pair.b].some((rule) => rule.includes(headLines[line - 1] ?? "")),
  };
}

export async function hostsIn(corpus: string): Promise<Host[]> {
  const hosts: Host[] = [];
  for (const [dir, head] of repositoriesIn(corpus)) {
    const text = await rootFileOf(dir, head);
    const lines = text.split("\n");
    const headings = parseMarkdown(text).blocks.filter(({ kind }) => kind === "heading");
    const sections = headings.map(({ text }, at) => ({
      heading: text,
      end: (headings[at + 1]?.line ?? lines.length + 1) - 1,
    }));
    if (sections.length > 2) hosts.push({ lines, sections });
  }
  if (!hosts.length) throw new ExpectedError(`No repository in ${corpus} has a root file with sections.`);
  return hosts;
}

async function rootFileOf(dir: string, ref: string): Promise<string> {
  const reader = new Reader();
  const snapshot = await reader.open(await gitTree(dir, ref));
  const texts = await reader.settle(() => ["AGENTS.md", "CLAUDE.md"].map((path) => snapshot.read(path)?.text ?? ""));
  return texts.sort((a, b) => b.length - a.length)[0] ?? "";
}
