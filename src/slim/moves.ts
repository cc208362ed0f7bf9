import type { Replacement } from "../edits/edit.js";
import { closingLineOf, frontMatterOf } from "../markdown/front-matter.js";
import { keyedLinesOf } from "../rules/keyed-lines.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, nameOf } from "../text/paths.js";
import { sumBy } from "../text/sum.js";
import { type Cut, cutOut } from "./cut.js";
import { type Destination, destinationOf, scopingFrontMatter, siblingOf } from "./destinations.js";
import { agentsOf, type Commit, isMarkdown, isProse, type Origin, originsIn } from "./origins.js";
import { outlineOf, type Passage, passagesIn, type Section } from "./sections.js";
import { fateOf } from "./staying.js";
import { type Topic, topicOf } from "./topics.js";

/** One way to take text out of every request. */
export interface Move {
  kind: Destination["kind"] | "scope" | "pointer" | "one source";
  path: string;
  line: number;
  /** The section's heading, or the path of a file that moves whole. */
  subject: string;
  /** The path or glob that it moves to. */
  to: string;
  agents: string[];
  /** An estimate of the tokens that each of those agents is spared. */
  saves: number;
  /** Absent where a person has to make it. */
  cut?: Cut;
  /** Why a person has to. */
  obstacle?: string;
  /** Of two copies: the lines that only one of them has. */
  differences?: { path: string; line: number; text: string }[];
}

const LEAST_SAVING = 150;
// With less, a reader would have to piece the section together from two files.
const LEAST_MOVED_SHARE = 0.4;
const COPY_SHARE = 0.4;
const LEAST_COPIED_LINES = 5;
const MOST_COPIES_COMPARED = 20;
const HAS_RULES = "it holds prohibitions or general rules, which must stay";

/** The moves that lighten an agent's requests, or any agent's, the largest first. No two take the same line. */
export function movesIn({ snapshot, surveys }: Commit, agent?: string): Move[] {
  const all = originsIn(surveys);
  const origins = all.filter(({ readers }) => readers.some((reader) => (agent ?? reader.agent.id) === reader.agent.id));
  const claimed = new Map<string, string>();
  const moves = origins.flatMap((origin) => {
    const pointer = importToPointer(origin, snapshot);
    const isSplit = !pointer && isMarkdown(origin);
    return [
      ...(pointer ? [pointer] : []),
      ...(isSplit ? sectionMoves(outlineOf(origin.blob), origin, snapshot, claimed) : []),
    ];
  });
  return [...moves.filter(({ saves }) => saves >= LEAST_SAVING), ...copyMoves(all, origins)].sort(
    (a, b) => b.saves - a.saves,
  );
}

/** `claimed` holds the text that each new path is meant for. */
function sectionMoves(section: Section, origin: Origin, snapshot: Snapshot, claimed: Map<string, string>): Move[] {
  if (section.tokens < LEAST_SAVING) return [];
  const { path, blob } = origin;
  const inParts = () => section.children.flatMap((child) => sectionMoves(child, origin, snapshot, claimed));
  const topic = topicOf(section, origin, snapshot);
  if (!topic) return inParts();
  if (section.level === 0) return scopeWhole(topic, origin, snapshot) ?? inParts();

  const passages = passagesIn(section);
  const text = blob.lines
    .slice(section.line - 1, section.endLine)
    .join("\n")
    .trim();
  const freeName = (wanted: string, pathOf: (name: string) => string) => {
    const isTaken = (name: string) => snapshot.has(pathOf(name)) || (claimed.get(pathOf(name)) ?? text) !== text;
    let name = wanted;
    for (let count = 2; isTaken(name); count += 1) name = `${wanted}-${count}`;
    return name;
  };
  const to = destinationOf(topic, section, origin, { snapshot, freeName });
  const cost = blob.tokens([to.pointer ?? "", ...(to.kind === "skill" ? to.frontMatter : [])].join("\n"));
  const terms = {
    takesOrders: topic.kind !== "reference",
    allowsExcerpts: to.kind === "document" || to.kind === "skill",
  };
  const fates = new Map(passages.map((passage) => [passage, fateOf(passage, origin, terms)]));
  const saved = sumBy([...fates], ([{ tokens }, fate]) =>
    fate === "stays" ? 0 : tokens - (fate === "moves" ? 0 : blob.tokens(fate.excerpt.join("\n"))),
  );
  const move = {
    path,
    line: section.line,
    subject: section.title,
    agents: agentsOf(origin),
    kind: to.kind,
    to: to.path,
    saves: saved - cost,
  };
  if (saved >= LEAST_MOVED_SHARE * section.tokens) {
    claimed.set(to.path, text);
    return [{ ...move, cut: cutOut(section, origin, to, (passage) => fates.get(passage) ?? "stays") }];
  }
  const parts = inParts();
  const isWorthSplitting = topic.kind !== "reference" && !parts.length && !passages.every(({ isFixed }) => isFixed);
  return isWorthSplitting ? [{ ...move, saves: section.tokens - cost, obstacle: HAS_RULES }] : parts;
}

function canAllMove(passages: Passage[], origin: Origin, takesOrders: boolean): boolean {
  return passages.every((passage) => fateOf(passage, origin, { takesOrders, allowsExcerpts: false }) === "moves");
}

/** Gives a whole rule file its folder as its scope. What must stay loaded goes to a new rule beside it. */
function scopeWhole(topic: Topic, origin: Origin, snapshot: Snapshot): Move[] | undefined {
  const scope = topic.kind === "folder" && scopingFrontMatter(topic.folder, origin, snapshot);
  const { path, blob } = origin;
  const { status, fields } = frontMatterOf(blob);
  if (!scope || (status !== "absent" && status !== "valid")) return undefined;
  const end = status === "valid" ? closingLineOf(blob) : 0;
  const replaced = scope.flatMap((text) => fields.get(text.split(":")[0] ?? "") ?? []);
  const isKept = (_: string, index: number) =>
    !replaced.some(({ line, endLine }) => line <= index + 2 && index + 2 <= endLine);
  const lines = [
    "---",
    ...blob.lines.slice(1, Math.max(end - 1, 0)).filter(isKept),
    ...scope.slice(1),
    ...(end ? [] : [""]),
  ];
  const header: Replacement = { kind: "replace", path, line: 1, endLine: end, lines };

  const outline = outlineOf(blob);
  const staying = new Set(passagesIn(outline).filter((passage) => !canAllMove([passage], origin, true)));
  const saves = outline.tokens - sumBy([...staying], ({ tokens }) => tokens);
  const rest: Destination = {
    kind: "scoped rule",
    path: siblingOf(path, "always"),
    frontMatter: blob.lines.slice(0, end),
  };
  if (saves < LEAST_MOVED_SHARE * outline.tokens || snapshot.has(rest.path)) return undefined;
  const split = staying.size
    ? cutOut(outline, origin, rest, (passage) => (staying.has(passage) ? "moves" : "stays"))
    : undefined;
  const cut = { ...split, replacements: [header, ...(split?.replacements ?? [])] };
  return [
    { kind: "scope", path, line: 1, subject: path, to: `${topic.folder}/**`, agents: agentsOf(origin), saves, cut },
  ];
}

/** For a document or data file that loads only because one line imports it. */
function importToPointer(origin: Origin, snapshot: Snapshot): Move | undefined {
  const { path, blob, readers } = origin;
  const places = new Map(readers.map(({ file: { arrival } }) => [JSON.stringify(arrival), arrival]));
  const [arrival] = places.values();
  if (places.size > 1 || arrival?.by !== "import" || /^(?:AGENTS|CLAUDE|GEMINI)\./.test(nameOf(path))) return undefined;
  const { from, line } = arrival;
  const outline = isProse(origin) ? outlineOf(blob) : undefined;
  const passages = outline ? passagesIn(outline) : [];
  const isDocument =
    !outline || /^(?:readme|changelog|architecture)\b/i.test(nameOf(path)) || canAllMove(passages, origin, false);
  if (!isDocument) return undefined;

  const move = {
    kind: "pointer" as const,
    path: from,
    line,
    subject: path,
    to: path,
    agents: agentsOf(origin),
    saves: blob.tokens(),
  };
  if (!canAllMove(passages, origin, true)) return { ...move, obstacle: HAS_RULES };
  const text = snapshot.read(from)?.lines[line - 1] ?? "";
  const imports = [...text.matchAll(/(?<!\S)@([\w./-]*\w)/g)];
  const own = imports.find(([, written]) => snapshot.resolve(`${folderOf(from) || "."}/${written}`).path === path);
  if (!own || imports.length > 1) return { ...move, obstacle: "its line holds other imports" };
  const pointer =
    text.trim() === own[0] ? `Read \`${path}\` when a task needs it.` : text.replace(own[0], () => `\`${path}\``);
  return { ...move, cut: { replacements: [{ kind: "replace", path: from, line, endLine: line, lines: [pointer] }] } };
}

/** Merging spares only an agent that loads both copies, but it halves the text that other moves must deal with. */
function copyMoves(all: Origin[], wanted: Origin[]): Move[] {
  const files = all
    .filter(({ readers }) => readers.some(({ file }) => file.kind === "instructions" && file.arrival.by !== "import"))
    .toSorted((a, b) => Number(b.path === "AGENTS.md") - Number(a.path === "AGENTS.md"))
    .slice(0, MOST_COPIES_COMPARED);
  return files.flatMap((copy, index) => {
    const lines = keyedLinesOf(copy.blob);
    const sharedWith = ({ blob }: Origin) => [...lines].filter(([key]) => keyedLinesOf(blob).has(key));
    const source = files
      .slice(0, index)
      .find((other) => sharedWith(other).length >= Math.max(LEAST_COPIED_LINES, COPY_SHARE * lines.size));
    if (!source || ![copy, source].some((origin) => wanted.includes(origin))) return [];
    const onlyIn = ({ path, blob }: Origin, other: Origin) =>
      [...keyedLinesOf(blob)].flatMap(([key, { line }]) =>
        keyedLinesOf(other.blob).has(key) ? [] : { path, line, text: blob.lines[line - 1] ?? "" },
      );
    const agents = agentsOf(copy).filter((id) => agentsOf(source).includes(id));
    const shared = sharedWith(source).map(([, { line }]) => copy.blob.lines[line - 1]);
    return {
      kind: "one source",
      path: copy.path,
      line: 1,
      subject: copy.path,
      to: "AGENTS.md",
      agents,
      saves: agents.length ? copy.blob.tokens(shared.join("\n")) : 0,
      obstacle: "a person has to choose what the one file says",
      differences: [...onlyIn(copy, source), ...onlyIn(source, copy)],
    };
  });
}
