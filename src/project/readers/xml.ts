import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { lineCounter } from "../../text/lines.js";

export interface Element {
  /** The names of the elements that lead to it: "project/parent/version". */
  path: string;
  attributes: Record<string, string | undefined>;
  line: number;
  /** Its own text, or that of its child of that name. */
  text(child?: string): string | undefined;
}

/** The elements whose path matches, in the file's order. Undefined for a file that does not parse. */
export function elementsAt(blob: TextBlob, path: RegExp): Element[] | undefined {
  return elementsOf(blob)?.filter((element) => path.test(element.path));
}

const elementsOf = perBlob(({ text }): Element[] | undefined => {
  const elements: Element[] = [];
  const lineOf = lineCounter(text);
  const visit = (node: XmlElement, path: string) => {
    const children = node.children.filter((child) => child instanceof XmlElement);
    const textOf = (child?: string) => (child ? children.find(({ name }) => name === child) : node)?.text.trim();
    elements.push({ path, attributes: node.attributes, line: lineOf(node.start), text: textOf });
    for (const child of children) visit(child, `${path}/${child.name}`);
  };
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    if (root) visit(root, root.name);
    return elements;
  } catch {
    return undefined;
  }
});
