import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const PAIR = {
  id: "p",
  a: "The ledger forgets nothing.",
  b: "Purge entries once they are a year old.",
  label: "conflict",
};

test("the benchmark scores a model at any endpoint", { timeout: 60_000 }, async () => {
  const server = createServer(async (request, response) => {
    const rows = JSON.parse(await text(request)).messages[1].content.split("\n");
    const [a, b] = [PAIR.a, PAIR.b].map((rule) =>
      Number.parseInt(
        rows.find((row) => row.includes(rule)),
        10,
      ),
    );
    const content = JSON.stringify({ conflicts: [{ a, b, reason: "One keeps, one purges." }] });
    response.setHeader("content-type", "application/json").end(JSON.stringify({ choices: [{ message: { content } }] }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "pairs-"));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, "pairs.jsonl");
  writeFileSync(file, JSON.stringify(PAIR));

  const env = { ...process.env, JUDGE_URL: `http://127.0.0.1:${server.address().port}/v1`, JUDGE_MODEL: "any" };
  const score = async (...flags) =>
    (await promisify(execFile)(process.execPath, ["--import", "tsx", "bench/pairs.ts", file, ...flags], { env }))
      .stdout;
  expect(await score()).toContain("recall 0.0% of 1");
  expect(await score("--judge")).toContain("precision 100.0%, recall 100.0% of 1; 0 blocked rightly");
});
