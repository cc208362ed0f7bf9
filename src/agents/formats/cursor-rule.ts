import { frontMatterOf } from "../../markdown/front-matter.js";
import { cursorFrontMatterOf } from "../../markdown/front-matter-cursor.js";
import { type Fields, globsOf, textOf } from "../../markdown/front-matter-fields.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Load } from "../agent.js";
import type { Limit } from "../losses.js";
import type { FoundFile, Read, Reading, Way } from "../source.js";
import { foreignScopeKey, listedRule, unconfirmedFilterOf } from "./rules.js";
import { isOpaque } from "./yaml-reading.js";

const DESCRIPTION_LIMIT: Limit = { size: 1_536, unit: "characters", of: "description", evidence: "code" };

/** An `.mdc` rule, in the first of Cursor's four modes that fits it. */
export const cursorRule: Read = (file) => {
  const { blob } = file;
  if (isOpaque(blob)) return { ways: [{ load: "manual", text: blob.text }] };
  const parsed = cursorFrontMatterOf(blob);
  if (!parsed) {
    const { status, line } = frontMatterOf(blob);
    const problem = { is: status === "unclosed" || status === "displaced" ? status : "absent" } as const;
    return { ways: [], misread: /\S/.test(blob.text) ? { line, problem, outcome: "dropped" } : undefined };
  }
  const way = wayOf(file, parsed.fields, parsed.body);
  return { ways: [way], misread: way.load === "always" ? undefined : misreadingOf(blob, parsed.fields, way.load) };
};

function wayOf(file: FoundFile, fields: Fields, text: string): Way {
  if (fields.get("alwaysApply")?.value === true) return { load: "always", text };
  // Cursor leaves the brackets and quotes of a YAML list in the patterns. Nobody has shown that they fail to match.
  const globs = globsOf(fields.get("globs")).map((glob) => glob.replace(/^\[?\s*["']|["']\s*\]?$|^\[\]$/g, ""));
  const isList = /^\[[^"'].*\]$/.test(textOf(fields.get("globs")));
  const bare = isList ? globs.map((glob) => glob.replace(/^\[|\]$/g, "")) : globs;
  const filter = unconfirmedFilterOf(fields.get("globs"), "rooted", bare.filter(Boolean));
  if (filter) return { load: "scoped", text, filter };
  const description = fields.get("description");
  const whole = textOf(description);
  if (!description || !whole) return { load: "manual", text };
  const way = listedRule(file, whole.slice(0, DESCRIPTION_LIMIT.size), text);
  const overflow = { line: description.line, limit: DESCRIPTION_LIMIT, used: whole.length };
  return whole.length > DESCRIPTION_LIMIT.size ? { ...way, overflow } : way;
}

function misreadingOf(blob: TextBlob, fields: Fields, outcome: Load): Reading["misread"] {
  const badValue = (key: string, expected: string, replacement?: string): Reading["misread"] => ({
    line: fields.get(key)?.line ?? 1,
    problem: { is: "bad-value", key, expected, replacement },
    outcome,
  });
  if (/^(true|yes|on)$/i.test(textOf(fields.get("alwaysApply")))) {
    return badValue("alwaysApply", "a bare, lower-case true", "true");
  }
  for (const [key, { value, line }] of fields) {
    if (value !== true || !/^always[-_ ]?apply$/i.test(key)) continue;
    return { line, problem: { is: "wrong-key", key, expected: "alwaysApply" }, outcome };
  }
  if (outcome === "scoped") return undefined;
  const meant = frontMatterOf(blob).fields;
  if (!fields.has("alwaysApply") || !fields.has("globs")) {
    const isLost = (key: string) =>
      !fields.has(key) && (globsOf(meant.get(key)).length || meant.get(key)?.value === true);
    const line = Math.max(1, ...[...fields.values()].map(({ endLine }) => endLine));
    if (isLost("alwaysApply") || isLost("globs")) return { line, problem: { is: "ended-early" }, outcome };
  }
  const globs = globsOf(meant.get("globs"));
  if (globs.length && fields.has("globs")) return badValue("globs", "its patterns on the same line", globs.join(", "));
  if (/^[>|][+-]?$/.test(textOf(fields.get("description")))) {
    const replacement = textOf(meant.get("description")).replace(/\s+/g, " ");
    const misread = badValue("description", "its text on the same line", replacement || undefined);
    return misread && { ...misread, outcome: "undescribed" };
  }
  return foreignScopeKey(fields, "globs", outcome);
}
