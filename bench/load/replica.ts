import { readFileSync } from "node:fs";
import type { LocalGitHub } from "../../dev/local-github/index.js";
import { WEBHOOK_PATH } from "../../src/app/server.js";
import { metric, spawnApp } from "../../test/app/support/app-process.js";

export type Replica = Awaited<ReturnType<typeof startReplica>>;

export async function startReplica(github: LocalGitHub, env: Record<string, string> = {}) {
  const app = spawnApp({ ...github.appEnv, ...env }, github.directory);
  const url = await app.listening();
  const replica = {
    ...app,
    webhookUrl: url + WEBHOOK_PATH,
    peakMb: 0,
    metric: (name: string) => metric(url, `context_review_${name}`),
    /** Linux keeps the true peak. Elsewhere it is the highest of these samples. */
    async sampleMemory() {
      const peakKb =
        process.platform === "linux" && /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${app.pid}/status`, "utf8"));
      const bytes = peakKb ? Number(peakKb[1]) * 1024 : await metric(url, "process_resident_memory_bytes");
      replica.peakMb = Math.max(replica.peakMb, Math.round(bytes / 1e6));
    },
  };
  return replica;
}
