import { randomUUID } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ExpectedError } from "../expected-error.js";
import type { Step } from "../fix/draft.js";
import { chainTo, folderOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { readWorkFile } from "../tree/work-file.js";

/** The work tree as `fix` and `slim` see and change it. Nothing is read or written through a link. */
export class DiskWorkspace {
  constructor(private readonly root: string) {}

  read(path: string): Uint8Array | undefined {
    const content = this.#isInRealFolders(path) ? readWorkFile(join(this.root, path))?.content : undefined;
    return content instanceof Uint8Array ? content : undefined;
  }

  /** Takes all of the steps or, if one fails, none. */
  carryOut(steps: readonly Step[]): void {
    const undos: (() => void)[] = [];
    for (const step of steps) {
      try {
        this.#take(step, undos);
      } catch (error) {
        for (const undo of undos.reverse()) undo();
        const reason = (error as NodeJS.ErrnoException).code;
        if (!reason) throw error;
        throw new ExpectedError(`${code(step.path)} could not be changed (${reason}), so nothing was.`);
      }
    }
  }

  #take(step: Step, undos: (() => void)[]): void {
    const file = join(this.root, step.path);
    if (step.kind === "write") {
      const now = this.read(step.path);
      if (!now || Buffer.compare(now, step.previous)) throw refusal(step.path, "changed during the review");
      replaceFile(file, step.bytes);
      undos.push(() => replaceFile(file, step.previous));
      return;
    }
    const path = step.kind === "rename" ? step.to : step.path;
    if (this.#isTaken(path, step.path)) throw refusal(path, "already exists");
    const target = join(this.root, path);
    const newFolder = mkdirSync(dirname(target), { recursive: true });
    if (newFolder) undos.push(() => rmSync(newFolder, { recursive: true }));
    if (step.kind === "rename") {
      renameSync(file, target);
      undos.push(() => renameSync(target, file));
    } else {
      undos.push(() => this.#stat(path) && rmSync(target));
      writeFileSync(target, step.bytes, { flag: "wx" });
    }
  }

  /** `from` is the file that moves there. */
  #isTaken(path: string, from: string): boolean {
    if (!this.#isInRealFolders(path)) return true;
    const there = this.#stat(path);
    // Where names ignore case, a file that only changes its case finds itself there.
    const isItself = from !== path && from.toLowerCase() === path.toLowerCase() && there?.ino === this.#stat(from)?.ino;
    return there !== undefined && !isItself;
  }

  #isInRealFolders(path: string): boolean {
    return chainTo(folderOf(path)).every((folder) => folder === "" || (this.#stat(folder)?.isDirectory() ?? true));
  }

  #stat(path: string) {
    return lstatSync(join(this.root, path), { throwIfNoEntry: false, bigint: true });
  }
}

function refusal(path: string, reason: string): ExpectedError {
  return new ExpectedError(`${code(path)} ${reason}, so nothing was written.`);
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
