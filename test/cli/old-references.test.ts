import { describe, expect, test } from "vitest";
import { audit } from "../../src/index.js";
import { Checkout, cli } from "../support/checkout.js";
import { treeOf } from "../support/review.js";

const clock = "def to_local_time(moment, port):\n    return moment.astimezone(port.zone)\n";
const start = {
  "AGENTS.md": "Rates are in `tax/rates.py`.\n\nConvert with `to_local_time()`.\n\nParse with `left-pad`.\n",
  "tax/rates.py": "STANDARD = 19\n",
  "clock.py": clock,
  "package.json": '{ "dependencies": { "left-pad": "1" } }\n',
};
const renamed = { "clock.py": clock.replace("to_local_time", "in_zone") };

async function resultOf(checkout, ...args) {
  const { findings, notes } = JSON.parse((await cli([...args, "--format", "json"], { cwd: checkout.dir })).stdout);
  return { findings: findings.filter(({ check }) => check.startsWith("stale-")), notes };
}

function rotten() {
  const checkout = Checkout.of(start);
  const steps = [
    { "tax/rates.py": null, "vat/rates.py": start["tax/rates.py"] },
    { "vat/rates.py": null, "shop/levies.py": start["tax/rates.py"] },
    renamed,
    { "package.json": "{}\n" },
  ];
  const commits = steps.map((changes) => {
    checkout.commit(changes);
    return checkout.git("rev-parse", "HEAD").slice(0, 10);
  });
  return { checkout, commits };
}

describe("an audit", () => {
  test("cites the commits that removed what the text names, and `fix --all` follows old renames", async () => {
    const { checkout, commits } = rotten();
    const { findings, notes } = await resultOf(checkout, "audit");
    expect(notes).toEqual([]);
    expect(findings.map(({ message }) => message.split(". ")[0])).toEqual([
      `Commit \`${commits[0]}\` (2026-01-02) renames \`tax/rates.py\` to \`shop/levies.py\``,
      `Commit \`${commits[2]}\` (2026-01-02) renames \`to_local_time\` to \`in_zone\``,
      `Commit \`${commits[3]}\` (2026-01-02) removes the dependency \`left-pad\` from \`package.json\``,
    ]);
    await cli(["fix", "--all"], { cwd: checkout.dir });
    expect(checkout.read("AGENTS.md")).toBe(
      start["AGENTS.md"].replace("tax/rates", "shop/levies").replace("to_local_time", "in_zone"),
    );
  });

  test("offers no new name that has gone since", async () => {
    const { checkout } = rotten();
    checkout.commit({ "clock.py": "\n" });
    const { findings } = await resultOf(checkout, "audit");
    expect(findings.find(({ line }) => line === 3)).not.toHaveProperty("edits");
  });

  test("leaves later words alone that tell of a removal or match an old name by chance", async () => {
    const { checkout } = rotten();
    checkout.commit({ "AGENTS.md": "Hello.\n" });
    checkout.commit({ "AGENTS.md": "We dropped `to_local_time`.\n\nAdd a table, such as `vat/rates.py`.\n" });
    expect((await resultOf(checkout, "audit")).findings).toEqual([]);
  });

  test("takes a name that was first cited after its removal for a story or a library's", async () => {
    const { checkout } = rotten();
    checkout.commit({ "AGENTS.md": "Hello.\n" });
    const text = "In May `to_local_time` lost an hour.\n\nCheck out a tag that still has `vat/rates.py`.\n";
    checkout.commit({ "GEMINI.md": text });
    expect((await resultOf(checkout, "audit")).findings).toEqual([]);
  });

  test("knows a line's age after it has moved to another file", async () => {
    const { checkout } = rotten();
    checkout.commit({ "AGENTS.md": "Hello.\n", "GEMINI.md": "Convert with `to_local_time()`.\n" });
    expect((await resultOf(checkout, "audit")).findings).toMatchObject([{ check: "stale-name", path: "GEMINI.md" }]);
  });

  test("takes a file's name alone for the file that still bears it", async () => {
    const text = "```\nA --> locales/en/\nB --> order.ts\n```\n";
    const files = { "locales/en/order.ts": "a\n", "locales/en/cart.ts": "b\n", "types/order.ts": "c\n" };
    const checkout = Checkout.of({ "AGENTS.md": text, ...files });
    checkout.commit({ "locales/en/order.ts": null });
    expect((await resultOf(checkout, "audit")).findings).toEqual([]);
  });

  test("takes no old name for one in a skill that could be any project's", async () => {
    const skill =
      "---\nname: times\ndescription: Converts times.\n---\n\nWrite a `to_local_time()` in `tax/rates.py`.\n";
    const checkout = Checkout.of({ ...start, "AGENTS.md": "Hello.\n", ".agents/skills/times/SKILL.md": skill });
    checkout.commit({ "clock.py": null, "tax/rates.py": null });
    expect((await resultOf(checkout, "audit")).findings).toEqual([]);
  });

  test("claims nothing while a neighbour is too large to read", async () => {
    const checkout = Checkout.of({ ...start, "main.py": clock + "pass\n".repeat(220_000) });
    checkout.commit({ "clock.py": null });
    expect((await resultOf(checkout, "audit")).findings).toEqual([]);
  });

  test("sees a removal that is not committed", async () => {
    const checkout = Checkout.of(start);
    checkout.write({ "clock.py": "\n" });
    expect((await resultOf(checkout, "audit")).findings).toMatchObject([
      { message: expect.stringMatching(/^An uncommitted/) },
    ]);
  });

  test("says what it could not check", async () => {
    const { checkout } = rotten();
    checkout.git("config", "uploadpack.allowFilter", "true");
    expect((await resultOf(checkout.clone("--depth=1"), "audit")).notes).toEqual([
      expect.stringContaining("--unshallow"),
    ]);
    expect((await resultOf(checkout.clone("--filter=blob:none"), "audit")).notes).toEqual([
      expect.stringContaining("partial clone"),
    ]);
    expect((await audit(treeOf(start))).notes).toEqual([expect.stringContaining("no history")]);
  });
});

test("the work tree, the index, a commit and a merge give the same findings", async () => {
  const checkout = Checkout.of({ ...start, "other.rb": "# to_local_time\n" });
  checkout.git("switch", "--create", "feature");
  checkout.write(renamed);
  const { findings } = await resultOf(checkout, "diff", "main");
  expect(findings).toMatchObject([{ check: "stale-name", line: 3 }]);
  checkout.git("add", "--all");
  expect((await resultOf(checkout, "diff", "--staged")).findings).toEqual(findings);
  checkout.commit({ "other.rb": "# ours\n" });
  expect((await resultOf(checkout, "diff", "main", "feature")).findings).toEqual(findings);
  checkout.git("switch", "main");
  checkout.commit({ "other.rb": "# a conflict in code is no obstacle\n" });
  expect(await resultOf(checkout, "diff", "main", "feature")).toEqual({ findings, notes: [] });
  checkout.commit({ "zones.py": clock });
  expect((await resultOf(checkout, "diff", "main", "feature")).findings).toEqual([]);
});
