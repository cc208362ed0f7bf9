import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

export interface GitObject {
  type: string;
  size: number;
  body: Buffer;
}

/** Git without the user's settings, which could change a diff, and without a surrounding hook's variables. */
export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "/dev/null" };

/** One long-lived `git cat-file`, started on first use. */
export class CatFile {
  #process?: ChildProcessWithoutNullStreams;
  #buffer: Buffer = Buffer.alloc(0);
  readonly #waiting: { resolve(object?: GitObject): void; reject(error: Error): void }[] = [];

  constructor(
    readonly directory: string,
    readonly mode: "--batch" | "--batch-check",
  ) {}

  read(id: string): Promise<GitObject | undefined> {
    this.#process ??= this.#start();
    this.#process.stdin.write(`${id}\n`);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  close(): void {
    this.#process?.stdin.end();
  }

  #start() {
    const child = spawn("git", ["--git-dir", this.directory, "cat-file", this.mode], { env: GIT_ENV });
    const fail = (error: Error) => {
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    };
    child.on("error", fail).on("close", () => fail(new Error("git cat-file ended.")));
    child.stdin.on("error", fail);
    child.stdout.on("data", (chunk) => this.#take(chunk));
    return child;
  }

  #take(chunk: Buffer): void {
    this.#buffer = Buffer.concat([this.#buffer, chunk]);
    for (let end = this.#buffer.indexOf(10); end >= 0; end = this.#buffer.indexOf(10)) {
      const [, type = "", size] = this.#buffer.toString("latin1", 0, end).split(" ");
      const length = size && this.mode === "--batch" ? Number(size) + 1 : 0;
      if (this.#buffer.length < end + 1 + length) return;
      const body = this.#buffer.subarray(end + 1, end + length);
      this.#waiting.shift()?.resolve(size ? { type, size: Number(size), body } : undefined);
      this.#buffer = this.#buffer.subarray(end + 1 + length);
    }
  }
}
