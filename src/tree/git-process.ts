import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { code } from "../text/quote.js";

interface GitResult {
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

// A repository's settings must not make a review run a program, and an id must stand for its own content.
const INERT = ["--no-replace-objects", "-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"];

/** Runs git in one directory. */
export class Git {
  constructor(
    readonly directory: string,
    readonly env: Environment,
  ) {}

  start(args: readonly string[]): ChildProcessWithoutNullStreams {
    const child = spawn("git", ["-C", this.directory, ...INERT, ...args], {
      // English, because some failures are told apart by their words.
      env: { ...this.env, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" },
      windowsHide: true,
    });
    // When git stops reading, its exit status and its message tell why.
    child.stdin.on("error", () => {});
    return child;
  }

  /** How git ended. Rejects only when it could not be started. */
  attempt(args: readonly string[], input = "", { keepOutput = true } = {}): Promise<GitResult> {
    return new Promise((resolve, reject) => {
      const child = this.start(args);
      const output: Buffer[] = [];
      let stderr = "";
      child.stdout.on("data", (chunk: Buffer) => keepOutput && output.push(chunk));
      child.stderr.on("data", (chunk: Buffer) => {
        stderr += chunk;
      });
      child.on("error", (error) => reject(startFailure(error)));
      child.on("close", (status) => resolve({ status, stdout: Buffer.concat(output), stderr }));
      child.stdin.end(input);
    });
  }

  async run(args: readonly string[], input?: string): Promise<string> {
    const { status, stdout, stderr } = await this.attempt(args, input);
    if (status !== 0) throw gitFailure(stderr);
    return stdout.toString();
  }

  /** Like `run`, for a command that ends with status 1 when it finds nothing. */
  async find(args: readonly string[]): Promise<string> {
    const { status, stdout, stderr } = await this.attempt(args);
    if (status !== 0 && status !== 1) throw gitFailure(stderr);
    return stdout.toString();
  }
}

export function gitFailure(stderr: string): ExpectedError {
  return new ExpectedError(`git failed: ${code(stderr.replace(/^(fatal|error): /gm, "").trim() || "no message", 500)}`);
}

export function startFailure(error: NodeJS.ErrnoException): ExpectedError {
  return new ExpectedError(
    error.code === "ENOENT"
      ? "git was not found. Install git 2.31 or later and put it on PATH."
      : `git could not be started: ${error.message}`,
  );
}
