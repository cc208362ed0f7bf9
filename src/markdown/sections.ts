// Two versions of a file differ in a few sections, and parsing is the costliest step of a review. So the nodes of each
// section are kept by its text, and only sections never seen before go to the parser.
import { LRUCache } from "lru-cache";
import type { Nodes, RootContent } from "mdast";

interface Place {
  line: number;
  offset: number;
}

/** From one heading to the next. */
interface Section extends Place {
  text: string;
  /** A fence or comment left open reads differently when text follows it. */
  key: string;
}

/** Nodes, and the place in their own positions at which the section starts. */
interface Parsed extends Place {
  nodes: RootContent[];
}

const CACHED_CHARACTERS = 100_000;
const cache = new LRUCache<string, Parsed>({ maxSize: CACHED_CHARACTERS, sizeCalculation: (_, key) => key.length });

// A link's definition reaches into every section.
const DEFINITION = /^[ \t>*+\d.)-]*\[[^\]]{1,999}\]:/m;

/** The same nodes that `parse` gives for the whole of `text`. */
export function parseBySection(text: string, parse: (text: string) => RootContent[]): RootContent[] {
  if (DEFINITION.test(text)) return parse(text);
  const sections = sectionsOf(text);
  const parsed = sections.map(({ key }) => cache.get(key));
  for (let start = parsed.indexOf(undefined); start >= 0; start = parsed.indexOf(undefined, start)) {
    let end = start;
    while (end < sections.length && !parsed[end]) end += 1;
    const run = parseRun(sections.slice(start, end), sections[end], parse);
    if (!run) return parse(text);
    parsed.splice(start, run.length, ...run);
  }
  return sections.flatMap((section, index) => {
    const { nodes = [], line = 0, offset = 0 } = parsed[index] ?? {};
    const shift = { line: section.line - line, offset: section.offset - offset };
    return shift.line || shift.offset ? nodes.map((node) => shifted(node, shift)) : nodes;
  });
}

function sectionsOf(text: string): Section[] {
  const starts: Place[] = [{ line: 1, offset: 0 }];
  let fence = "";
  let offset = 0;
  for (const [index, line] of text.split("\n").entries()) {
    const marks = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    if (marks?.startsWith(fence)) fence = fence ? "" : marks;
    else if (!fence && index > 0 && /^#{1,6} /.test(line)) starts.push({ line: index + 1, offset });
    offset += line.length + 1;
  }
  return starts.map((start, index) => {
    const next = starts[index + 1];
    const part = text.slice(start.offset, next?.offset);
    return { ...start, text: part, key: `${next ? "+" : "."}${part}` };
  });
}

/** Undefined when the parser does not agree that each section, and the one after them, starts with a heading. */
function parseRun(run: Section[], next: Section | undefined, parse: (text: string) => RootContent[]) {
  const origin = run[0] ?? { line: 1, offset: 0 };
  const placeOf = ({ line, offset }: Place) => ({ line: line - origin.line + 1, offset: offset - origin.offset });
  const nodes = parse(run.map(({ text }) => text).join("") + (next ? "# next" : ""));
  const headings = new Map(nodes.map((node, index) => [node.type === "heading" && node.position?.start.offset, index]));
  const cuts = [...run.slice(1), ...(next ? [next] : [])].map((section) => headings.get(placeOf(section).offset));
  if (cuts.includes(undefined)) return undefined;
  return run.map((section, index) => {
    const result = { ...placeOf(section), nodes: nodes.slice(cuts[index - 1] ?? 0, cuts[index]) };
    cache.set(section.key, result);
    return result;
  });
}

function shifted<Node extends Nodes>(node: Node, shift: Place): Node {
  const move = ({ line, column, offset = 0 }: { line: number; column: number; offset?: number }) => ({
    line: line + shift.line,
    column,
    offset: offset + shift.offset,
  });
  const { position } = node;
  return {
    ...node,
    position: position && { start: move(position.start), end: move(position.end) },
    ...("children" in node && { children: node.children.map((child) => shifted(child, shift)) }),
  };
}
