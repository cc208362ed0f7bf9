import { createHash } from "node:crypto";
import { AGENTS } from "../agents/index.js";
import type { Repository } from "../context/repository.js";
import type { Edit } from "../edits/edit.js";
import { inTextOrder } from "../text/paths.js";
import { bySeverity, type GradedFinding } from "./grading.js";
import { secretsIn, withoutSecrets } from "./masking.js";
import { type Finding, type UnreadFile, unreadMessage } from "./result.js";

export function fingerprintOf(check: string, basePath: string, subject: string): string {
  return createHash("sha256").update([check, basePath, subject].join("\0")).digest("hex").slice(0, 16);
}

export function findingOf(finding: GradedFinding, repository: Repository, basePath = finding.path): Finding {
  const { check, severity, path, line, related = [], amount, cause, edits } = finding;
  const agents = repository.surveys.map(({ agent }) => agent).filter(({ id }) => finding.agents.includes(id));
  // A finding in a settings file may concern an agent that is not otherwise in use.
  const named = agents.length ? agents : AGENTS.filter(({ id }) => finding.agents.includes(id));
  const { what, consequence, fix, snippet } = finding.explain(named.map(({ name }) => name));
  const secrets = secretsIn([finding, ...related].flatMap((place) => repository.snapshot.fetched(place.path) ?? []));
  const mask = (text: string) => withoutSecrets(text, secrets);
  return {
    check: check.id,
    severity,
    path,
    line,
    message: mask([what, consequence, fix].filter(Boolean).join(" ")),
    ...(fix && { fix: mask(fix) }),
    agents: agents.map(({ id }) => id),
    related,
    fingerprint: fingerprintOf(check.id, basePath, finding.subject),
    ...(snippet && { snippet: { ...snippet, text: mask(snippet.text) } }),
    ...(amount !== undefined && { amount }),
    ...(cause && { cause }),
    ...(edits?.length && edits.every((edit) => mask(textOf(edit)) === textOf(edit)) ? { edits } : {}),
  };
}

/** For the formats that list nothing but findings. */
export function unreadFinding(file: UnreadFile): Finding {
  const { path, blocking } = file;
  return {
    check: "unread",
    severity: blocking ? "error" : "notice",
    path,
    line: 1,
    message: unreadMessage(file),
    agents: [],
    related: [],
    fingerprint: fingerprintOf("unread", path, ""),
  };
}

export function worstFirst(a: Finding, b: Finding): number {
  return bySeverity(a, b) || inTextOrder(a.path, b.path) || a.line - b.line || inTextOrder(a.check, b.check);
}

function textOf(edit: Edit): string {
  return "lines" in edit ? edit.lines.join("\n") : "";
}
