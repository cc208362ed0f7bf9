import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** A file of this package, found alike from the sources, the compiled modules and the CLI's bundle. */
export function packageFile(path: string): URL {
  return new URL(path, pathToFileURL(createRequire(import.meta.url).resolve("context-review/package.json")));
}
