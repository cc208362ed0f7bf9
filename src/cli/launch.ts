import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import type { run } from "./run.js";

const BUNDLE = new URL("./bundle.cjs", import.meta.url);
export const BYTECODE = new URL("./bundle.bytecode", import.meta.url);

/** The commands that the bundle leaves out, since their libraries are large and their time goes to the network. */
export const UNBUNDLED_COMMANDS = ["pr", "serve"];

/** V8 refuses bytecode from another version of itself, and then compiles the source as usual. */
export function compileBundle(cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, bundleUrl) {${readFileSync(BUNDLE, "latin1")}\n})`;
  return new Script(source, { filename: BUNDLE.href, cachedData });
}

/** Finding and compiling some 400 modules takes longer than a review, so the build joins and compiles them. */
export async function loadCli(args: readonly string[]): Promise<typeof run> {
  if (!existsSync(BYTECODE) || args.some((arg) => UNBUNDLED_COMMANDS.includes(arg)))
    return (await import("./run.js")).run;
  const module = { exports: {} as { run: typeof run } };
  compileBundle(readFileSync(BYTECODE)).runInThisContext()(module.exports, createRequire(BUNDLE), module, BUNDLE.href);
  return module.exports.run;
}
