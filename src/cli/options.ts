// The options that several commands share, and the repository and policy that they name.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Severity } from "../checks/check.js";
import { ExpectedError } from "../expected-error.js";
import type { OrgPolicy } from "../review/read-policy.js";
import { code } from "../text/quote.js";
import { GitRepository } from "../tree/git-repository.js";
import type { Host } from "./host.js";

export interface Options {
  directory?: string;
  color?: boolean;
  orgPolicy?: string;
}

/** Of `diff`, `audit` and `pr`. */
export interface ReviewOptions extends Options {
  format: "terminal" | "json" | "markdown" | "sarif" | "github" | "gitlab";
  failOn?: Severity;
  quiet?: boolean;
  judge?: boolean;
  judgeCode?: boolean;
  judgeWith?: "claude";
}

/** The repository that `-C` names, or the one around the working directory. */
export function openRepository(host: Host, { directory = "." }: Options): Promise<GitRepository> {
  return GitRepository.open(resolve(host.cwd(), directory), host.env);
}

/** The file that `--org-policy` names. One that cannot be read stops the review, since its locks would not hold. */
export async function orgPolicyFor(host: Host, options: Options): Promise<OrgPolicy | undefined> {
  const { orgPolicy: name, directory = "." } = options;
  if (name === undefined) return undefined;
  const content = await readFile(resolve(host.cwd(), directory, name)).catch((error: NodeJS.ErrnoException) => {
    const reason = { ENOENT: "does not exist", EISDIR: "is a folder" }[error.code ?? ""] ?? "cannot be read";
    throw new ExpectedError(`The file for \`--org-policy\`, ${code(name)}, ${reason}.`);
  });
  return { name, content };
}
