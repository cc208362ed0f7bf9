import { frontMatterOf } from "../../markdown/front-matter.js";
import type { Fields } from "../../markdown/front-matter-fields.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Misreading } from "../losses.js";

/** strict: valid YAML only. forgiving: quotes troublesome values and tries again. lenient: falls back to reading lines. */
export type Strictness = "strict" | "forgiving" | "lenient";

export interface YamlReading {
  /** Empty when there is a `flaw`. */
  fields: Fields;
  body: string;
  flaw?: Pick<Misreading, "line" | "problem">;
}

/** The front matter that a YAML parser of this strictness gets. */
export function readYaml(blob: TextBlob, strictness: Strictness): YamlReading {
  const { status, fields, line, body } = frontMatterOf(blob);
  if (status === "absent" || status === "valid") return { fields, body };
  if (status === "loose" && strictness !== "strict") return { fields, body };
  if (status === "invalid" && strictness === "lenient") {
    return { fields: new Map([...fields].filter(([, { value }]) => typeof value === "string")), body };
  }
  return { fields: new Map(), body, flaw: { line, problem: { is: status } } };
}

/** Whether the real text is out of sight, so that nothing can be said about its front matter. */
export function isOpaque(blob: TextBlob): boolean {
  return blob.unread !== undefined || blob.text.startsWith("version https://git-lfs.github.com/spec/");
}
