import picocolors from "picocolors";
import { ExpectedError } from "../expected-error.js";
import { inertJson, withoutWorkflowCommands } from "../report/inert.js";
import type { Terminal } from "../report/terminal-layout.js";
import { visible } from "../text/quote.js";
import type { Host } from "./host.js";

const WIDTH = { least: 40, usual: 100, most: 110 };
const CLEAR_LINE = "\r\u001b[K";

/** The flag decides, then `NO_COLOR`, then `FORCE_COLOR`, then whether a person is looking. */
export function terminalOf({ env, stdout }: Host, color?: boolean): Terminal {
  const forced = env.FORCE_COLOR ? !["0", "false"].includes(env.FORCE_COLOR) : undefined;
  const wanted = color ?? (env.NO_COLOR ? false : (forced ?? (stdout.isTTY === true && env.TERM !== "dumb")));
  const columns = stdout.columns || Number(env.COLUMNS) || WIDTH.usual;
  return { width: Math.max(WIDTH.least, Math.min(columns, WIDTH.most)), colors: picocolors.createColors(wanted) };
}

export function printText({ stdout }: Host, text: string): void {
  stdout.write(`${withoutWorkflowCommands(text)}\n`);
}

export function printJson({ stdout }: Host, value: unknown): void {
  stdout.write(`${inertJson(value)}\n`);
}

/** A remark for the person, kept out of the output that a program may be reading. */
export function printRemark({ stderr }: Host, text: string): void {
  stderr.write(`context-review: ${withoutWorkflowCommands(visible(text))}\n`);
}

export function printFailure(host: Host, error: unknown): void {
  if (error instanceof ExpectedError) printRemark(host, error.message);
  else printRemark(host, `this is a bug; please report it.\n${error instanceof Error ? error.stack : String(error)}`);
}

/** Shows what `work` is doing on one line of a terminal's stderr, and erases it at the end. */
export async function withProgress<T>(
  { stderr, env }: Host,
  first: string,
  work: (show: (status: string) => void) => Promise<T>,
): Promise<T> {
  if (!stderr.isTTY || env.TERM === "dumb") return work(() => {});
  const show = (status: string) => stderr.write(`${CLEAR_LINE}${status.slice(0, (stderr.columns || 80) - 2)}…`);
  show(first);
  try {
    return await work(show);
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
