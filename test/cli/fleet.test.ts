import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { Checkout, cli, temporaryFolder } from "../support/checkout.js";
import { rules } from "../support/fleet.js";

const BROKEN = { "CLAUDE.md": `${rules(3)}\n@docs/gone.md\n` };

describe("folders", () => {
  const run = (folders, args = [], home = temporaryFolder()) =>
    cli(["fleet", ...folders, ...args], { env: { HOME: home } });

  test("are ranked heaviest first, with their sections and findings", async () => {
    const [light, heavy] = [Checkout.of(BROKEN), Checkout.of({ "AGENTS.md": `# Shop\n\n## Regions\n\n${rules(40)}` })];
    const { status, stdout } = await run([light.dir, heavy.dir], ["--format", "json"]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      version: 1,
      repositories: [
        { name: basename(heavy.dir), sections: [{ title: "Regions", line: 3 }, { title: "" }], counts: { error: 0 } },
        { name: basename(light.dir), findings: [{ check: "broken-import" }], counts: { error: 1 } },
      ],
    });
    expect((await run([light.dir, heavy.dir])).stdout).toMatch(/^2 repositories: 0 over the ceiling, 1 with errors/);
  });

  test("that cannot be read are named, and the others still audited", async () => {
    const good = Checkout.of(BROKEN);
    mkdirSync(join(good.dir, "inner"));
    const bad = [join(good.dir, "inner"), join(good.dir, "missing"), temporaryFolder(), Checkout.of().dir];
    const { status, stdout, stderr } = await run([good.dir, ...bad], ["--format", "json"]);
    expect([status, JSON.parse(stdout).repositories.length, JSON.parse(stdout).unread.length]).toEqual([0, 1, 4]);
    for (const folder of bad) expect(stderr).toContain(folder);
    expect((await run(bad)).status).toBe(2);
  });

  test("are audited again after a new commit, or under another owner's policy", async () => {
    const [checkout, home] = [Checkout.of(BROKEN), temporaryFolder()];
    const errors = async (...args) =>
      JSON.parse((await run([checkout.dir], ["--format", "json", ...args], home)).stdout).repositories[0].counts.error;
    expect(await errors()).toBe(1);
    checkout.write({ "owner.yml": "checks: { broken-import: warning }\n" });
    expect(await errors("--org-policy", join(checkout.dir, "owner.yml"))).toBe(0);
    checkout.commit({ "docs/gone.md": "Round down.\n" });
    expect(await errors()).toBe(0);
  });

  test("or an organisation must be named, and not both", async () => {
    expect(await run([])).toMatchObject({ status: 2, stderr: expect.stringContaining("--org") });
    expect((await run(["."], ["--org", "acme"])).status).toBe(2);
  });
});

describe("an organisation", () => {
  async function organisation() {
    const github = await startLocalGitHub();
    onTestFinished(() => github.stop());
    const shop = await github.createRepository("acme/shop", { files: BROKEN });
    await github.createRepository("acme/mail", { files: { "AGENTS.md": rules(20) } });
    await github.createRepository("acme/.github", { files: { ".github/context-review.yml": "mode: advisory\n" } });
    const env = { HOME: temporaryFolder(), GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.personalToken("dana") };
    const run = (org = "acme", changes = {}) =>
      cli(["fleet", "--org", org, "--format", "json"], { env: { ...env, ...changes } });
    return { github, shop, run, fleet: async () => JSON.parse((await run()).stdout) };
  }

  test("is read under its owner's policy, and a second run asks only for the list and the heads", async () => {
    const { github, shop, fleet } = await organisation();
    const first = await fleet();
    expect(first.repositories.map(({ name, mode }) => `${name} ${mode}`)).toEqual([
      "acme/mail advisory",
      "acme/shop advisory",
      "acme/.github advisory",
    ]);
    github.requests.length = 0;
    expect(await fleet()).toEqual(first);
    expect(github.requests.filter((line) => !/\/orgs\/acme\/repos$|\/git\/ref\/heads\/main$/.test(line))).toEqual([]);

    await shop.commit("main", { "CLAUDE.md": rules(30) });
    expect((await fleet()).repositories[0]).toMatchObject({ name: "acme/shop", counts: { error: 0 } });
  });

  test("is read through a rate limit, and a repository that is refused is listed and tried again next time", async () => {
    const { github, fleet } = await organisation();
    github.faults.add(/mail\/git\/trees/, { kind: "secondary-limit", seconds: 1 });
    github.faults.add(/shop\/git\/trees/, { kind: "error", status: 403 });
    expect(await fleet()).toMatchObject({
      repositories: [{ name: "acme/mail" }, { name: "acme/.github" }],
      unread: [{ name: "acme/shop", reason: expect.stringContaining("read access") }],
    });
    expect(await fleet()).toMatchObject({ repositories: { length: 3 }, unread: [] });
  });

  test("that is unknown, or a bad token, is named", async () => {
    const { run } = await organisation();
    expect(await run("nobody")).toMatchObject({ status: 2, stderr: expect.stringContaining("`nobody`") });
    expect(await run("acme", { GITHUB_TOKEN: "wrong" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("token"),
    });
  });
});
