import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ExpectedError } from "../src/expected-error.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OUTPUTS = ["dist/app/app.js", "dist/o200k_base.bin"];

/** The App's workers run compiled code. */
export function buildIfStale(): void {
  const changedAt = (path: string) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  const builtAt = Math.min(...OUTPUTS.map(changedAt));
  if (sources.every((path) => changedAt(join("src", path)) <= builtAt)) return;
  // Standard output belongs to the demo's JSON.
  const { status } = spawnSync("npm run -s build", { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new ExpectedError("The build failed. Run `npm ci` first.");
}
