// Runs `fleet --org` twice over 200 repositories on the local GitHub, with faults injected.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { TRANSIENT_FAULTS } from "../dev/local-github/faults.js";
import { startLocalGitHub } from "../dev/local-github/index.js";
import type { Fleet } from "../src/review/fleet.js";
import { CLI } from "./speed/timing.js";

const REPOSITORIES = 200;

const github = await startLocalGitHub();
const home = mkdtempSync(join(tmpdir(), "fleet-"));
for (let index = 0; index < REPOSITORIES; index += 1) {
  const rules = Array.from({ length: index + 1 }, (_, n) => `- Region ${n} settles through its own account.\n`);
  const files = { "AGENTS.md": rules.join(""), "CLAUDE.md": index % 10 ? "@AGENTS.md\n" : "@docs/gone.md\n" };
  await github.createRepository(`acme/service-${index}`, { files });
}
github.faults.random({ rate: 0.05, kinds: [...TRANSIENT_FAULTS, "secondary-limit", "rate-limit"] });

const env = { HOME: home, GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.personalToken("bench") };
for (const run of ["first", "second"]) {
  const [start, faults] = [performance.now(), github.faults.injected];
  github.requests.length = 0;
  const args = [CLI, "fleet", "--org", "acme", "--format", "json"];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  const { repositories, unread }: Fleet = JSON.parse(stdout);
  console.log(run, {
    seconds: Math.round((performance.now() - start) / 1000),
    audited: repositories.length,
    withErrors: repositories.filter(({ counts }) => counts.error).length,
    unread: unread.length,
    faults: github.faults.injected - faults,
    requests: github.requests.length,
    beyondListAndHeads: github.requests.filter((line) => !/\/repos$|\/git\/ref\//.test(line)).length,
  });
}
await github.stop();
rmSync(home, { recursive: true });
