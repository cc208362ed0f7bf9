// What agents are told differently, arranged for both reports: each file once, and what matters most first.

import { AGENTS } from "../agents/index.js";
import type { Review, Told } from "../review/result.js";
import { firmestFirst, firmnessOf } from "../rules/firmness.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { sumBy } from "../text/sum.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { wrapped } from "./terminal-layout.js";

export interface ToldFile {
  /** The first entry of the file, and of each copy that changes in the same way. */
  places: Told[];
  /** Who gets it and how, as Markdown. */
  about: string;
  /** The most important first. */
  entries: Told[];
  /** What sets an entry apart from the others of its file. */
  captionOf(entry: Told): string;
  /** With the rules that the review does not list. */
  total: number;
}

export const NOUNS: Record<Told["kind"], string> = {
  permission: "permission",
  hook: "hook",
  server: "MCP server",
  rule: "rule",
  skill: "skill",
  subagent: "sub-agent",
  command: "command",
};

export const TITLES = { setup: "What agents may do", rules: "What agents are told" };

const SIGNS = { added: "+", removed: "-", changed: "!" };
const MOST_NAMED = 4;
const MANY_ENTRIES = 40;

export function isSetup({ kind }: Told): boolean {
  return kind === "permission" || kind === "hook" || kind === "server";
}

/** Settings, files of rules, and the skills, commands and sub-agents, which take one line each. */
export function arrangeTold({ told }: Review): { setup: ToldFile[]; rules: ToldFile[]; skills: Told[] } {
  const skills = told.filter((entry) => !isSetup(entry) && entry.kind !== "rule");
  const isAlways = ({ entries }: ToldFile) => Number(entries.some(({ load }) => load === "always"));
  return {
    setup: filesOf(told.filter(isSetup)),
    rules: filesOf(told.filter(({ kind }) => kind === "rule")).sort((a, b) => isAlways(b) - isAlways(a)),
    skills: skills.toSorted((a, b) => Number(a.change === "changed") - Number(b.change === "changed")),
  };
}

function filesOf(told: Told[]): ToldFile[] {
  const wordsOf = (entries: Told[]) => entries.map(({ change, text, detail }) => [change, text, detail]).join();
  const files = groupBy(told, ({ path }) => path).values();
  return [...groupBy(files, wordsOf).values()].map((copies) => {
    const [entries] = copies;
    const agents = namesOf(copies.flat().flatMap((entry) => entry.agents));
    const everyone = namesOf(entries.flatMap((entry) => entry.agents));
    const shared = entries.every(({ detail }) => detail === entries[0].detail) ? entries[0].detail : undefined;
    const total = countOf(entries);
    const tally = entries.length > 6 ? tallyOf(entries) : "";
    return {
      places: copies.map((copy) => copy.find(({ onBase }) => !onBase) ?? copy[0]),
      about: [agents, tally, shared].filter(Boolean).join(" · "),
      entries: mostImportantFirst(entries),
      captionOf: (entry) =>
        [namesOf(entry.agents) !== everyone && `only ${namesOf(entry.agents)}`, !shared && entry.detail]
          .filter(Boolean)
          .join(", "),
      total,
    };
  });
}

function mostImportantFirst(entries: Told[]): Told[] {
  const isMinor = ({ kind, change, text }: Told) =>
    Number(kind === "rule" ? change === "removed" : text.startsWith("allow "));
  const sorted = entries.toSorted((a, b) => isMinor(a) - isMinor(b));
  return entries.some(isSetup) ? sorted : firmestFirst(sorted, ({ text }) => text);
}

/** How many of a file's entries to show at once. Of very many, only the orders and bans are shown. */
export function countToShow({ entries, total }: ToldFile, most: number): number {
  // A fold takes as much room as the one entry that it would hide.
  if (total <= most + 1) return total;
  const isFirm = (entry: Told) => isSetup(entry) || firmnessOf(entry.text) > 0;
  return total > MANY_ENTRIES ? entries.slice(0, most).filter(isFirm).length : most;
}

export function countOf(entries: readonly Told[]): number {
  return sumBy(entries, ({ more = 0 }) => 1 + more);
}

function tallyOf(entries: Told[]): string {
  const byChange = [...groupBy(entries, ({ change }) => change)];
  return byChange.map(([change, some]) => `${formatNumber(countOf(some))} ${change}`).join(", ");
}

export function namesOf(ids: readonly string[]): string {
  const names = AGENTS.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const others = names.length - MOST_NAMED + 1;
  return listOf(others > 1 ? [...names.slice(0, MOST_NAMED - 1), plural(others, "other")] : names);
}

/** Some of a file's entries as the lines of a diff, in the file's order, with a comment above those set apart. */
export function diffLines({ captionOf }: ToldFile, entries: readonly Told[], width: number): string[] {
  const signed = (sign: string, text: string) =>
    wrapped(text, width - 4).map((line, index) => `${sign} ${index ? "  " : ""}${line}`);
  const inOrder = entries.toSorted(
    (a, b) => Number(b.change === "removed") - Number(a.change === "removed") || a.line - b.line,
  );
  return [...groupBy(inOrder, captionOf)]
    .sort(([a], [b]) => Number(Boolean(a)) - Number(Boolean(b)))
    .flatMap(([caption, some]) => [
      ...(caption ? signed("#", caption) : []),
      ...some.flatMap(({ kind, change, text, was }) => {
        const label = kind === "hook" || kind === "server" ? `${NOUNS[kind]} ` : "";
        return was ? [...signed("-", label + was), ...signed("+", label + text)] : signed(SIGNS[change], label + text);
      }),
    ]);
}

/** A skill, command or sub-agent in one line, and its description where that is news. */
export function skillText(
  { kind, change, text, was, agents, detail }: Told,
  title: (change: string, noun: string, name: string) => string,
): { line: string; description?: string } {
  const [name = "", description] = text.split(/: (.*)/);
  const line = [title(change, NOUNS[kind], code(name)), namesOf(agents), detail].filter(Boolean).join(" · ");
  return { line, description: change === "added" || was ? description : undefined };
}
