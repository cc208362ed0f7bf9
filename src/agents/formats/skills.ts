import { frontMatterOf } from "../../markdown/front-matter.js";
import { type Fields, flagOf, textOf } from "../../markdown/front-matter-fields.js";
import { tomlOf } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { GlobStyle } from "../../text/glob.js";
import { folderOf, joinPath, nameOf } from "../../text/paths.js";
import { formatNumber } from "../../text/wording.js";
import type { SkillKey } from "../agent.js";
import type { Limit } from "../losses.js";
import type { FoundFile, Reach, Read, Reading, Source, Way } from "../source.js";
import { filterOf } from "./rules.js";
import { isOpaque, readYaml, type Strictness, type YamlReading } from "./yaml-reading.js";

/** How one agent reads a skill, command or sub-agent. The defaults are those of the Agent Skills specification. */
export interface Dialect {
  yaml?: Strictness;
  requires?: readonly ("name" | "description")[];
  /** Makes a description from the body, where there is none. */
  describe?(body: string): string;
  /** Broken front matter costs the file only its fields. */
  survivesFlaws?: boolean;
  needsFrontMatter?: boolean;
  rejectsByteOrderMark?: boolean;
  validName?: { pattern: RegExp; expected: string };
  /** The name comes from the path, whatever the front matter says. */
  isNamedByPath?: boolean;
  /** What stands before each name, as a plugin's own does. */
  prefix?: string;
  /** Any further reason to drop the file. */
  rejects?(fields: Fields, file: FoundFile): YamlReading["flaw"];
  descriptionLimit?: Limit;
  honours?: readonly SkillKey[];
  /** Keys that people write here by mistake, each with the one that works. */
  mistakenKeys?: Record<string, string>;
  globs?: GlobStyle;
  /** Whether something outside its front matter keeps it from the list. */
  isHidden?(file: FoundFile): boolean;
  entry?(name: string, description: string, path: string): string;
}

export function entryWithPath(name: string, description: string, path: string): string {
  return `<skill>\n<name>${name}</name>\n<description>${description}</description>\n<location>${path}</location>\n</skill>`;
}

/** The `skills` folders below these folders, the one that wins a clash of names first. */
export function skills(homes: readonly string[], reach: Reach, dialect: Dialect = {}, depth = 2): Source[] {
  const holds = { endings: ["/SKILL.md"], depth };
  return homes.map((home) => ({ kind: "skill", path: joinPath(home, "skills"), reach, holds, read: listed(dialect) }));
}

export function commands(path: string, reach: Reach, read: Read, options: Partial<Source> = {}): Source {
  return { kind: "command", path, reach, read, holds: { endings: [".md"], depth: Infinity }, ...options };
}

export function subagents(path: string, reach: Reach, dialect: Dialect = {}, options: Partial<Source> = {}): Source {
  return { ...commands(path, reach, listed(dialect), options), kind: "subagent" };
}

/** Reads a file of which the agent lists the name and description. */
export function listed(dialect: Dialect): Read {
  return (file) => {
    const { blob, path } = file;
    const reading = path.endsWith(".toml") ? readToml(blob) : readYaml(blob, dialect.yaml ?? "forgiving");
    const { fields, body, flaw } = reading;
    const rejection = isOpaque(blob) ? undefined : rejectionOf(file, reading, dialect);
    if (rejection) return { ways: [], misread: { ...rejection, outcome: "dropped" } };

    const { honours = [], descriptionLimit: limit, entry = (name, text) => `- ${name}: ${text}` } = dialect;
    const honoured = (key: SkillKey) => (honours.includes(key) ? fields.get(key) : undefined);
    const name = (dialect.prefix ?? "") + ((!dialect.isNamedByPath && textOf(fields.get("name"))) || nameFrom(path));
    const stated = textOf(fields.get("description")) || dialect.describe?.(body) || "";
    const whole = [stated, textOf(honoured("when_to_use"))].filter(Boolean).join(" - ");
    const listing = { name, description: whole.slice(0, limit?.size) };
    const misread =
      flaw && frontMatterOf(blob).fields.size
        ? { ...flaw, outcome: "undescribed" as const }
        : mistakenKey(fields, dialect);
    if (flagOf(honoured("disable-model-invocation")) || dialect.isHidden?.(file)) {
      return { ways: [{ load: "manual", text: body, listing, honours }] };
    }
    const filter = filterOf(honoured("paths"), dialect.globs ?? "rooted");
    const text = entry(name, listing.description, path);
    const way: Way = { load: filter ? "scoped" : "listed", text, body, listing, honours, filter };
    if (limit && whole.length > limit.size) {
      way.overflow = { line: fields.get("description")?.line ?? 1, limit, used: whole.length };
    }
    return { ways: [way], misread };
  };
}

function rejectionOf(file: FoundFile, { fields, flaw }: YamlReading, dialect: Dialect): YamlReading["flaw"] {
  const { requires = ["description"], validName, descriptionLimit: limit } = dialect;
  const { blob } = file;
  if (flaw) return dialect.survivesFlaws ? undefined : flaw;
  if (dialect.rejectsByteOrderMark && blob.hasByteOrderMark) return { line: 1, problem: { is: "byte-order-mark" } };
  if (dialect.needsFrontMatter && frontMatterOf(blob).status === "absent") {
    return { line: 1, problem: { is: "missing-key", key: "description" } };
  }
  const key = requires.find((required) => !textOf(fields.get(required)));
  if (key) return { line: fields.get(key)?.line ?? 1, problem: { is: "missing-key", key } };
  const [name, description] = [fields.get("name"), fields.get("description")];
  if (name && validName && !validName.pattern.test(textOf(name))) {
    return { line: name.line, problem: { is: "bad-value", key: "name", expected: validName.expected } };
  }
  if (description && limit?.drops && textOf(description).length > limit.size) {
    const expected = `at most ${formatNumber(limit.size)} characters`;
    return { line: description.line, problem: { is: "bad-value", key: "description", expected } };
  }
  return dialect.rejects?.(fields, file);
}

/** A key that misses one which the agent acts on, as `disable_model_invocation` does. */
function mistakenKey(fields: Fields, { honours = [], mistakenKeys = {} }: Dialect): Reading["misread"] {
  const letters = (key: string) => key.toLowerCase().replace(/[-_ ]/g, "").replace("invok", "invoc");
  for (const [key, { line }] of fields) {
    const expected = Object.hasOwn(mistakenKeys, key)
      ? mistakenKeys[key]
      : honours.find((known) => letters(known) === letters(key));
    if (expected && !fields.has(expected))
      return { line, problem: { is: "wrong-key", key, expected }, outcome: "unheeded" };
  }
  return undefined;
}

function nameFrom(path: string): string {
  if (nameOf(path) === "SKILL.md") return nameOf(folderOf(path));
  const below = /(?:^|\/)(?:commands?|agents?)\/(.*)/.exec(path)?.[1] ?? nameOf(path);
  return below.replace(/(\.agent)?\.\w+$/, "").replaceAll("/", ":");
}

function readToml(blob: TextBlob): YamlReading {
  const entries = Object.entries(tomlOf(blob) ?? {});
  const fields: Fields = new Map(entries.map(([key, value]) => [key, { value, line: 1, endLine: 1 }]));
  return { fields, body: textOf(fields.get("developer_instructions")) };
}
