import { type ExposedFile, exposedFiles, exposedInChange } from "../context/exposed.js";
import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { lineCounter } from "../text/lines.js";
import { findSecrets } from "../text/secrets.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";

export const secret: Check = {
  id: "secret",
  severity: "error",
  followsText: true,
  coversForeignFiles: true,
  mostPerFile: 20,
  inCommit: (repository) => exposedFiles(repository).flatMap(draftsIn),
  inChange(change) {
    const { before, after } = exposedInChange(change);
    return { before: before.flatMap(draftsIn), after: after.flatMap(draftsIn) };
  },
};

const credentialsOf = perBlob(({ text }) => {
  const lineOf = lineCounter(text);
  const credentials = findSecrets(text)
    .filter(({ certain }) => certain)
    .map(({ kind, start, end }) => ({
      kind,
      line: lineOf(start),
      value: text.slice(start, end).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ""),
    }));
  return groupBy(credentials, ({ value }) => value);
});

function draftsIn({ path, blob, agents, role }: ExposedFile): DraftFinding[] {
  return [...credentialsOf(blob)].map(([value, [{ kind, line }, ...repeats]]) => ({
    path,
    line,
    // Only a hash of the subject leaves the review.
    subject: value,
    agents,
    // A skill's documents are often copies of a vendor's manual, whose example keys look real.
    severity: role === "reference" ? "warning" : undefined,
    explain: (names) => ({
      what: `This line holds ${withArticle(kind)}${repeats.length ? `, which is in ${plural(repeats.length, "other place")} of the file too` : ""}.`,
      consequence: `Everyone who can read the repository has it${role === "loaded" ? `, and this file goes to the model of ${listOf(names)}` : ""}.`,
      fix: "Revoke it, since it stays in the git history, and name an environment variable in its place.",
    }),
  }));
}

function withArticle(kind: string): string {
  return `${/^(?:[aeiou]|npm|xAI)/i.test(kind) ? "an" : "a"} ${kind}`;
}
