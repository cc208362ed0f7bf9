import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Profile } from "../../review/fleet.js";
import { type Host, packageVersion } from "../host.js";
import { printRemark } from "../output.js";

/** One repository of a fleet, on disk or on GitHub. */
export interface Member {
  name: string;
  /** Finds the commit to audit, which is all that a cached repository costs. */
  open(): Promise<{
    /** All that the profile depends on, apart from `--org-policy` and this program. */
    key: unknown[];
    profile(): Promise<Profile>;
  }>;
}

/** Keeps each profile in a file of its own as soon as it is made, so that a stopped run resumes. */
export function profileCache(host: Host): (key: unknown[], make: () => Promise<Profile>) => Promise<Profile> {
  const { XDG_CACHE_HOME, HOME = homedir() } = host.env;
  const folder = join(XDG_CACHE_HOME || join(HOME, ".cache"), "context-review", "fleet");
  let hasWarned = false;

  return async (key, make) => {
    // The bundle's file names hold a hash of their code, so another build of the same version starts afresh too.
    const name = createHash("sha256").update(JSON.stringify([packageVersion(), import.meta.url, key]));
    const file = join(folder, `${name.digest("hex")}.json`);
    const kept = await readFile(file, "utf8")
      .then((text) => JSON.parse(text) as Profile)
      .catch(() => undefined);
    if (kept) return kept;

    const made = await make();
    try {
      // Findings quote private repositories.
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const draft = `${file}.${randomUUID()}`;
      await writeFile(draft, JSON.stringify(made));
      await rename(draft, file);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!hasWarned) printRemark(host, `${folder} cannot be written (${code}), so the next run starts over.`);
      hasWarned = true;
    }
    return made;
  };
}
