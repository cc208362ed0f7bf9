// The user's installed Claude Code as a plain model, with its login and without anything that text could set off.

import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import type { Environment } from "../../environment.js";
import { parseJson } from "../../text/json.js";
import { code } from "../../text/quote.js";
import { sumBy } from "../../text/sum.js";
import type { Model, Prompt, Reply } from "../options.js";

const TIMEOUT_MS = 600_000;
const SYSTEM_FILE = "system.txt";
// `--safe-mode` alone still obeys the working directory's settings. `--bare` would lose the login.
const ARGUMENTS = [
  ...["-p", "--safe-mode", "--setting-sources", "user", "--tools", "", "--strict-mcp-config"],
  ...["--disable-slash-commands", "--no-session-persistence"],
  ...["--system-prompt-file", SYSTEM_FILE, "--output-format", "json"],
];
// Even with no tools, Claude Code reads and sends a file that the prompt names as `@path`. The variable that stops
// this is undocumented, so the sign is replaced too.
const VARIABLES = { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1", CLAUDE_CODE_MAX_RETRIES: "1" };
const INERT_AT = "\uFF20";

const result = z.object({
  is_error: z.boolean(),
  result: z.string(),
  usage: z.record(z.string(), z.unknown()).catch({}),
});

export function claudeModel(env: Environment): Model {
  const ask: Model["ask"] = async (prompt, signal) => {
    let folder: string | undefined;
    try {
      folder = await mkdtemp(join(tmpdir(), "context-review-"));
      await writeFile(join(folder, SYSTEM_FILE), prompt.system);
      return await run(prompt, { cwd: folder, env: { ...env, ...VARIABLES }, signal });
    } catch {
      return { failure: "Claude Code could not be started in a temporary folder" };
    } finally {
      if (folder) await rm(folder, { recursive: true, force: true }).catch(() => {});
    }
  };
  return { model: "Claude Code", ask };
}

function run({ text }: Prompt, options: { cwd: string; env: NodeJS.ProcessEnv; signal?: AbortSignal }): Promise<Reply> {
  return new Promise((resolve) => {
    const child = execFile("claude", ARGUMENTS, { ...options, timeout: TIMEOUT_MS }, (error, stdout, stderr) => {
      if (error?.code === "ENOENT") resolve({ failure: "there is no `claude` on the PATH" });
      else if (error?.killed) resolve({ failure: `it gave no answer in ${TIMEOUT_MS / 1000} s` });
      else resolve(replyIn(stdout) ?? { failure: `Claude Code ended with ${code(stderr.trim() || "no result")}` });
    });
    // A program that ends before it has read its input says why in its output.
    child.stdin?.on("error", () => {}).end(text.replaceAll("@", INERT_AT));
  });
}

function replyIn(stdout: string): Reply | undefined {
  const { data } = result.safeParse(parseJson(stdout));
  if (!data) return undefined;
  const { is_error: failed, result: text, usage } = data;
  if (failed) return { failure: `Claude Code said ${code(text)}` };
  const tokens = sumBy(Object.entries(usage), ([name, count]) => (name.endsWith("_tokens") && Number(count)) || 0);
  return { text: text.replaceAll(INERT_AT, "@"), tokens: tokens || undefined };
}
