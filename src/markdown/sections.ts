// Two versions of a file differ in a few sections, and parsing is the costliest step of a review. So each section is
// parsed as a blob of its own, which all versions share.
import type { Nodes, RootContent } from "mdast";

interface Place {
  line: number;
  offset: number;
}

/** From one heading to the next. */
export interface Section extends Place {
  text: string;
}

// A link's definition reaches into every section.
const DEFINITION = /^[ \t>*+\d.)-]*\[[^\]]{1,999}\]:/m;

export function sectionsOf(text: string): Section[] {
  const starts: Place[] = [{ line: 1, offset: 0 }];
  let fence = "";
  let offset = 0;
  for (const [index, line] of DEFINITION.test(text) ? [] : text.split("\n").entries()) {
    const marks = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    if (marks?.startsWith(fence)) fence = fence ? "" : marks;
    else if (!fence && index > 0 && /^#{1,6} /.test(line)) starts.push({ line: index + 1, offset });
    offset += line.length + 1;
  }
  return starts.map((start, index) => ({ ...start, text: text.slice(start.offset, starts[index + 1]?.offset) }));
}

/** The nodes that `parse` gives for the whole text, or undefined when it does not agree with where the sections end. */
export function parseSections(sections: Section[], parse: (text: string) => RootContent[]): RootContent[] | undefined {
  const parsed: RootContent[][] = [];
  for (const section of sections) {
    const isLast = section === sections.at(-1);
    // A fence or comment left open would swallow the heading that follows.
    const nodes = parse(isLast ? section.text : `${section.text}#`);
    const end = nodes.at(-1);
    if (!isLast && (end?.type !== "heading" || end.position?.start.offset !== section.text.length)) return undefined;
    const own = isLast ? nodes : nodes.slice(0, -1);
    parsed.push(section.offset ? own.map((node) => movedTo(section, node)) : own);
  }
  return parsed.flat();
}

function movedTo<Node extends Nodes>(start: Place, node: Node): Node {
  const move = ({ line, column, offset = 0 }: { line: number; column: number; offset?: number }) => ({
    line: line + start.line - 1,
    column,
    offset: offset + start.offset,
  });
  const { position } = node;
  return {
    ...node,
    position: position && { start: move(position.start), end: move(position.end) },
    ...("children" in node && { children: node.children.map((child) => movedTo(start, child)) }),
  };
}
