import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { ExpectedError } from "../expected-error.js";
import type { OrgPolicy } from "../review/read-policy.js";
import { code } from "../text/quote.js";
import type { Host } from "./host.js";

export interface OrgPolicyOptions {
  orgPolicy?: string;
  directory?: string;
}

/** The file that `--org-policy` names. One that cannot be read stops the review, since its locks would not hold. */
export async function orgPolicyFor(host: Host, options: OrgPolicyOptions): Promise<OrgPolicy | undefined> {
  const { orgPolicy: name, directory = "." } = options;
  if (name === undefined) return undefined;
  const content = await readFile(resolve(host.cwd(), directory, name)).catch((error: NodeJS.ErrnoException) => {
    const reason = { ENOENT: "does not exist", EISDIR: "is a folder" }[error.code ?? ""] ?? "cannot be read";
    throw new ExpectedError(`The file for \`--org-policy\`, ${code(name)}, ${reason}.`);
  });
  return { name, content };
}
