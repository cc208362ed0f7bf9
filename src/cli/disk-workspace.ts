import { randomUUID } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, renameSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ExpectedError } from "../expected-error.js";
import type { Workspace } from "../fix/apply-edits.js";
import type { Step } from "../fix/draft.js";
import { chainTo, folderOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { readWorkFile } from "../tree/work-file.js";

/** The work tree as `fix` sees and changes it. Nothing is read or written through a link. */
export class DiskWorkspace implements Workspace {
  constructor(private readonly root: string) {}

  read(path: string): Uint8Array | undefined {
    const content = this.#isInRealFolders(path) ? readWorkFile(join(this.root, path))?.content : undefined;
    return content instanceof Uint8Array ? content : undefined;
  }

  isTaken(path: string, from?: string): boolean {
    if (!this.#isInRealFolders(path)) return true;
    const there = this.#stat(path);
    // Where names ignore case, a file that only changes its case finds itself there.
    const isItself = from?.toLowerCase() === path.toLowerCase() && there?.ino === this.#stat(from)?.ino;
    return there !== undefined && !isItself;
  }

  carryOut(steps: readonly Step[]): void {
    for (const step of steps) {
      try {
        this.#take(step);
      } catch (error) {
        const reason = (error as NodeJS.ErrnoException).code;
        if (!reason) throw error;
        throw new ExpectedError(
          `${code(step.path)} could not be changed (${reason}). \`git diff\` shows what was fixed.`,
        );
      }
    }
  }

  #take(step: Step): void {
    const file = join(this.root, step.path);
    const target = step.kind === "rename" ? join(this.root, step.to) : file;
    mkdirSync(dirname(target), { recursive: true });
    if (step.kind === "rename") renameSync(file, target);
    else if (step.kind === "delete") unlinkSync(file);
    else if (step.kind === "create") writeFileSync(file, step.bytes, { flag: "wx" });
    else replaceFile(file, step.bytes);
  }

  #isInRealFolders(path: string): boolean {
    return chainTo(folderOf(path)).every((folder) => folder === "" || (this.#stat(folder)?.isDirectory() ?? true));
  }

  #stat(path: string) {
    return lstatSync(join(this.root, path), { throwIfNoEntry: false, bigint: true });
  }
}

/** In one step, so that a full disk loses nothing, and a hard link's other name keeps its content. */
function replaceFile(file: string, bytes: Uint8Array): void {
  const next = join(dirname(file), `.context-review-${randomUUID()}`);
  try {
    writeFileSync(next, bytes, { flag: "wx", mode: 0o600 });
    chmodSync(next, lstatSync(file).mode);
    renameSync(next, file);
  } finally {
    rmSync(next, { force: true });
  }
}
