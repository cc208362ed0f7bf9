import { accessSync, constants, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseEnv } from "node:util";
import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { decode } from "../text/decode.js";

/** The file's variables, with those of the real environment on top. */
export function withEnvFile(path: string, env: Environment): Environment {
  const set = Object.entries(env).filter(([, value]) => value);
  return { ...parseEnv(textOf(path)), ...Object.fromEntries(set) };
}

export function assertWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch {
    throw new ExpectedError(
      `APP_ID, PRIVATE_KEY and WEBHOOK_SECRET are missing, and a new App's could not be saved in ${path}. Set them, or start in a folder that you can write to.`,
    );
  }
}

/** Sets variables and keeps the file's other lines. Only its owner can read the result. */
export function saveInEnvFile(path: string, values: Record<string, string>): void {
  const kept = textOf(path)
    .split("\n")
    .filter((line) => !Object.hasOwn(values, /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? ""));
  const added = Object.entries(values).map(([name, value]) => `${name}=${valueText(value)}`);
  // A new file, since writing to the old one would keep its mode.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, `${[kept.join("\n").trimEnd(), ...added].join("\n").trimStart()}\n`, {
    mode: 0o600,
    flag: "wx",
  });
  renameSync(draft, path);
}

/** Without quotes where none are needed, since `docker run --env-file` takes them for a part of the value. */
function valueText(value: string): string {
  const oneLine = value.replace(/\r?\n/g, "\\n");
  return /[#"'`]|^\s|\s$/.test(oneLine) ? `"${oneLine}"` : oneLine;
}

function textOf(path: string): string {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder named .env is usually a Python environment.
    if (code === "ENOENT" || code === "EISDIR") return "";
    throw new ExpectedError(`${path} cannot be read (${code}).`);
  }
}
