import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, gitTree } from "../../src/index.js";
import { Checkout } from "../support/checkout.js";

const rules = (count) => "Keep it short.\n".repeat(count);

function withHistory() {
  const checkout = Checkout.of({ "a.ts": "" });
  checkout.commit({ "CLAUDE.md": `${rules(10)}\n@docs/api.md\n` }, "Add instructions");
  checkout.commit({ "b.ts": "" });
  checkout.branch("side", { "docs/api.md": rules(50) }).commit({ "docs/api.md": rules(100) });
  checkout.git("checkout", "main");
  checkout.git("merge", "--no-ff", "side", "-m", "Merge the API guide");
  checkout.commit({ "docs/api.md": rules(40) }, "Trim the guide");
  return checkout;
}

test("charts the first-parent history and names the largest jumps", async () => {
  const { stdout } = await withHistory().cli(["history"], { env: { COLUMNS: "60" } });
  expect(stdout.replace(/\b[0-9a-f]{7}\b/g, "0a1b2c3")).toMatchInlineSnapshot(`
    "Tokens in every request, over 5 commits

    Claude Code: 204 tokens now
      444 ┤                               ██████████
          │                               ██████████
          │                               ██████████
          │                               ██████████▇▇▇▇▇▇▇▇▇▇▇
          │                               █████████████████████
          │          ▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅▅█████████████████████
        0 └────────────────────────────────────────────────────
           2026-01-02                                2026-01-02

      Jump  Commit   Date
      +400  0a1b2c3  2026-01-02  Merge the API guide
                                 docs/api.md
      −240  0a1b2c3  2026-01-02  Trim the guide
                                 docs/api.md
       +44  0a1b2c3  2026-01-02  Add instructions
                                 CLAUDE.md
    "
  `);
});

test("--max-count starts from what that commit already loads", async () => {
  const { commits, agents } = await withHistory().json(["history", "-n", "2"]);
  expect(commits).toBe(2);
  expect(agents[0].points.map(({ change }) => change)).toEqual([0, -240]);
  expect(agents[0].jumps).toMatchObject([
    { subject: "Trim the guide", files: [{ path: "docs/api.md", change: -240 }] },
  ]);
});

test("counts what a declared link leads to, from the commit that adds it", async () => {
  const checkout = Checkout.of({ "a.ts": "" });
  checkout.commit({ "ai/main.md": rules(10) });
  checkout.commit({ "ai/rules/a.md": rules(5) });
  checkout.commit({ "ai/rules/b.md": rules(2) });
  checkout.commit({ "ai/main.md": rules(20) });
  checkout.commit({ ".github/context-review.yml": "links: { CLAUDE.md: ai/main.md, .claude/rules: ai/rules/* }\n" });
  const [{ points }] = (await checkout.json(["history"])).agents;
  expect(points.map(({ tokens }) => tokens)).toEqual([0, 40, 60, 68, 108]);
});

test("says that a shallow clone has only part of the history", async () => {
  expect((await withHistory().clone("--depth=1").cli(["history"])).stderr).toContain("--unshallow");
});

test("the commits that it skips change nothing", async () => {
  const contents = {
    "CLAUDE.md": ["@docs/a.md\n", { symlink: "AGENTS.md" }],
    "AGENTS.md": [rules(3), rules(4)],
    "docs/a.md": [rules(1), "@deep/b.md\n"],
    "docs/deep/b.md": [rules(2)],
    ".claude/rules/x/r.md": [rules(5)],
    ".cursor/rules/r.mdc": [`---\nalwaysApply: true\n---\n${rules(6)}`],
    ".agents/skills/s/SKILL.md": ["---\nname: s\ndescription: Ships it.\n---\n"],
    "opencode.json": ['{ "instructions": ["**/*.txt"] }'],
    "notes/n.txt": [rules(7)],
  };
  const edits = Object.entries(contents).flatMap(([path, texts]) => [...texts, null].map((text) => ({ [path]: text })));
  const checkout = Checkout.of({ "a.ts": "" });
  const commits = fc.sample(fc.constantFrom(...edits), { seed: 3, numRuns: 70 }).map((edit) => checkout.commit(edit));
  for (const agent of ["claude-code", "codex", "cursor", "opencode"]) {
    const [{ points }] = (await checkout.json(["history", "--agent", agent])).agents;
    expect(points.length).toBeGreaterThan(3);
    for (const [index, commit] of commits.entries()) {
      const [{ files }] = (await explain(await gitTree(checkout.dir, commit), { agent })).agents;
      const startup = files.filter(({ load }) => load === "always" || load === "listed");
      const total = startup.reduce((sum, { tokens }) => sum + tokens, 0);
      expect(points.findLast((point) => point.index <= index + 1).tokens).toBe(total);
    }
  }
});
