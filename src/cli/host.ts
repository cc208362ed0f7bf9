import { readFileSync } from "node:fs";
import type { Environment } from "../environment.js";
import { packageFile } from "../package-files.js";

interface Stream {
  write(text: string): unknown;
  on(event: "error", listener: (error: NodeJS.ErrnoException) => void): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** The parts of a process that the CLI uses. */
export interface Host {
  argv: readonly string[];
  env: Environment;
  cwd(): string;
  stdout: Stream;
  stderr: Stream;
  exitCode?: number | string | null;
}

export const EXIT = { passed: 0, failed: 1, noReview: 2 } as const;

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string }).version;
}
