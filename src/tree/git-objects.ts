import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { MAX_FILE_BYTES } from "../limits.js";
import { type Git, gitFailure, startFailure } from "./git-process.js";

interface GitObject {
  id: string;
  size: number;
  /** Absent for a blob over the limit for one file, whose bytes are dropped as they arrive. */
  bytes?: Buffer;
}

const IDLE_MS = 1000;
const NEWLINE = 10;

/** Cuts the output of `git cat-file --batch` into one answer for each request, wherever its chunks end. */
export class BatchParser {
  #header = "";
  #body?: { object: GitObject; received: number };

  constructor(private readonly answer: (object: GitObject | undefined) => void) {}

  push(chunk: Buffer): void {
    for (let offset = 0; offset < chunk.length; ) {
      offset = this.#body ? this.#takeBody(this.#body, chunk, offset) : this.#takeHeader(chunk, offset);
    }
  }

  #takeHeader(chunk: Buffer, offset: number): number {
    const end = chunk.indexOf(NEWLINE, offset);
    this.#header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const [, id, type, digits] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(this.#header) ?? [];
    const size = Number(digits);
    this.#header = "";
    if (!id) this.answer(undefined);
    else if (type === "blob" && size > MAX_FILE_BYTES) this.#body = { object: { id, size }, received: 0 };
    else this.#body = { object: { id, size, bytes: Buffer.allocUnsafe(size) }, received: 0 };
    return end + 1;
  }

  #takeBody(body: { object: GitObject; received: number }, chunk: Buffer, offset: number): number {
    const { bytes, size } = body.object;
    // A newline follows every body.
    const end = Math.min(chunk.length, offset + size + 1 - body.received);
    if (bytes) chunk.copy(bytes, body.received, offset, end);
    body.received += end - offset;
    if (body.received > size) {
      this.#body = undefined;
      this.answer(body.object);
    }
    return end;
  }
}

interface Request {
  count: number;
  answers: (GitObject | undefined)[];
  resolve(answers: (GitObject | undefined)[]): void;
  reject(error: Error): void;
}

/** One `git cat-file --batch` for all reads. While idle it does not keep Node alive, and after a second it ends. */
export class GitObjects {
  #child?: ChildProcessWithoutNullStreams;
  #idleTimer?: NodeJS.Timeout;
  readonly #requests: Request[] = [];

  constructor(private readonly git: Git) {}

  /** The object for each id or revision, in order; undefined where there is none. No name may hold a line break. */
  read(names: readonly string[]): Promise<(GitObject | undefined)[]> {
    if (!names.length) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      clearTimeout(this.#idleTimer);
      this.#child ??= this.#start();
      this.#requests.push({ count: names.length, answers: [], resolve, reject });
      keepAlive(this.#child, true);
      this.#child.stdin.write(`${names.join("\n")}\n`);
    });
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = this.git.start(["cat-file", "--batch"]);
    const parser = new BatchParser((object) => this.#answer(child, object));
    let stderr = "";
    const fail = (error: Error) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      for (const { reject } of this.#requests.splice(0)) reject(error);
    };
    child.stdout.on("data", (chunk: Buffer) => parser.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => {
      stderr = (stderr + chunk).slice(-2000);
    });
    child.on("error", (error) => fail(startFailure(error)));
    child.on("close", () => fail(gitFailure(stderr)));
    return child;
  }

  #answer(child: ChildProcessWithoutNullStreams, object: GitObject | undefined): void {
    const [request] = this.#requests;
    if (!request || request.answers.push(object) < request.count) return;
    this.#requests.shift();
    request.resolve(request.answers);
    if (this.#requests.length) return;
    keepAlive(child, false);
    this.#idleTimer = setTimeout(() => {
      this.#child = undefined;
      child.stdin.end();
    }, IDLE_MS).unref();
  }
}

function keepAlive(child: ChildProcessWithoutNullStreams, wanted: boolean): void {
  for (const handle of [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])]) {
    if (wanted) handle.ref();
    else handle.unref();
  }
}
