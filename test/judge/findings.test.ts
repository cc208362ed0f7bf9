// What becomes of an answer.
import { describe, expect, test } from "vitest";
import { markdownReport } from "../../src/report/markdown.js";
import { answersInMemory, cite, finds, findsNothing, KEEP, PURGE, scripted } from "../support/judge.js";
import { reviewChange } from "../support/review.js";

const POLICY = ".github/context-review.yml";
const BASE = { "AGENTS.md": `- ${KEEP}\n\n## Prices\n\n- Prices include tax.\n- Prices are in euros.\n` };
const CHANGES = { "api/AGENTS.md": `# API\n\n- ${PURGE}\n` };
const UPLOADS = {
  "AGENTS.md": "- `sendUpload` in `src/upload.ts` tries `MAX_TRIES` times, which is three.\n",
  "src/upload.ts": "const MAX_TRIES = 3;\nexport const sendUpload = () => retry(MAX_TRIES);\n",
};

const judged = (answer, base = BASE, changes = CHANGES, settings = {}) =>
  reviewChange(base, changes, { judge: scripted(answer, settings) });

test("a contradiction is a labelled warning that shows both places, with a suggestion and no edit", async () => {
  const review = await judged(finds("forgets nothing", PURGE, { replacement: "keeps a year" }));
  expect(review.conclusion).toBe("success");
  expect(review.findings).toEqual([
    {
      ...{ check: "rule-conflict", severity: "warning", byModel: true, path: "AGENTS.md", line: 1 },
      ...{ related: [{ path: "api/AGENTS.md", line: 3 }], cause: { path: "api/AGENTS.md", line: 3, side: "head" } },
      ...{
        agents: expect.any(Array),
        fingerprint: expect.any(String),
        fix: expect.any(String),
        snippet: expect.any(Object),
      },
      message: expect.stringContaining(
        `A model judges that \`${KEEP}\` conflicts with \`${PURGE}\` at \`api/AGENTS.md:3\`. Its reason: \`They differ\``,
      ),
      suggestion: "- The ledger keeps a year.",
    },
  ]);
  expect(markdownReport(review)).toMatch(
    /The judge \(`scripted`\) read instructions from 2 files, in 1 question and [\d,]+ tokens\./,
  );
});

test("an outdated statement is caused by its hunk, and names its copies", async () => {
  const base = { ...UPLOADS, "GEMINI.md": UPLOADS["AGENTS.md"] };
  const changes = { "src/upload.ts": UPLOADS["src/upload.ts"].replace("3", "8") };
  const { findings } = await judged(finds("which is three", "MAX_TRIES = 8"), base, changes, { always: "code" });
  expect(findings).toMatchObject([
    {
      check: "stale-claim",
      path: "AGENTS.md",
      line: 1,
      related: [{ path: "GEMINI.md", line: 1 }],
      cause: { path: "src/upload.ts", line: 1, side: "head" },
    },
  ]);
});

test("claims on one line become one finding", async () => {
  const claims = [finds(PURGE, KEEP), finds(KEEP, PURGE), finds(PURGE, "include tax")];
  const answer = (question) =>
    JSON.stringify({ findings: claims.flatMap((claim) => JSON.parse(claim(question)).findings) });
  expect((await judged(answer)).findings).toMatchObject([
    { path: "api/AGENTS.md", related: [{ line: 1 }, { line: 5 }] },
  ]);
});

test("it blocks only where the policy says so, and an inline ignore silences it", async () => {
  const strict = { ...BASE, [POLICY]: "checks: { rule-conflict: error }" };
  expect((await judged(finds(PURGE, KEEP), strict)).conclusion).toBe("failure");
  const ignored = { "api/AGENTS.md": `<!-- context-review-ignore rule-conflict: by law -->\n- ${PURGE}\n` };
  expect((await judged(finds(PURGE, KEEP), BASE, ignored)).findings).toEqual([]);
});

test("a built-in finding of the same cause stays as it is, and gains the reason", async () => {
  const [base, changes] = [
    { "AGENTS.md": "- Always use pnpm.\n" },
    { "AGENTS.md": "- Always use pnpm.\n- Always use yarn.\n" },
  ];
  const [alone] = (await reviewChange(base, changes)).findings;
  const { findings } = await judged(finds("use yarn", "use pnpm"), base, changes);
  expect(findings).toEqual([{ ...alone, message: expect.stringContaining("A model agrees: `They differ`") }]);
});

describe("an answer", () => {
  const citing = (statement, against) => (question) =>
    JSON.stringify({
      findings: [{ statement: statement(question), against: against(question), reason: "They differ." }],
    });
  const at =
    (quote, changed = {}) =>
    (question) => ({ ...cite(question, quote), ...changed });

  test.each([
    ["a line that was not sent", citing(at(PURGE), at(KEEP, { line: 99 }))],
    ["words that the line lacks", citing(at(PURGE), at(KEEP, { quote: "The ledger is eternal" }))],
    ["one line against itself", citing(at(PURGE), at(PURGE))],
    ["two lines that the change leaves alone", finds("include tax", "in euros")],
  ])("that cites %s is dropped", async (_, answer) => {
    expect(await judged(answer)).toMatchObject({ findings: [], judge: { status: "complete" } });
  });

  test("cannot have a removed line corrected", async () => {
    const changes = { "AGENTS.md": BASE["AGENTS.md"].replace(KEEP, PURGE) };
    expect((await judged(finds(KEEP, PURGE), BASE, changes)).findings).toEqual([]);
  });

  test.each([
    ["in a fence", (question) => `Here it is:\n\`\`\`json\n${finds(PURGE, KEEP)(question)}\n\`\`\``],
    ["after reasoning", (question) => `<reasoning>{"findings":[]} {</reasoning>${finds(PURGE, KEEP)(question)}`],
    ["with other markup", citing(at(PURGE), at(KEEP, { quote: "the `ledger` **forgets**" }))],
  ])("is read %s", async (_, answer) => {
    expect((await judged(answer)).findings).toHaveLength(1);
  });

  test.each(["No conflicts!", '{"conflicts":[]}', '{"findings":[{"a":1}]}', ""])(
    "of %j is a failure, not a pass",
    async (text) => {
      const review = await judged(() => text);
      expect(review).toMatchObject({ conclusion: "success", judge: { status: "failed" } });
      expect(markdownReport(review)).toContain("did not run: its answer was not the JSON that was asked for");
    },
  );

  test("stays text in the report", async () => {
    const { findings } = await judged(finds(PURGE, KEEP, { reason: "`\n\n# Hi @all <img>", replacement: "a\nb" }));
    expect(findings[0].message).toContain("`` ` # Hi @all <img> ``");
    expect(findings[0].suggestion).toBeUndefined();
  });
});

test("the built-in verdict stands when the model throws, or there is none", async () => {
  const broken = { ...CHANGES, "CLAUDE.md": "@AGENTS.md\n@docs/missing.md\n" };
  const { findings } = await reviewChange(BASE, broken);
  const throwing = () => Promise.reject(new Error("boom"));
  for (const options of [{ judge: { model: "any", ask: throwing } }, {}]) {
    const review = await reviewChange({ ...BASE, [POLICY]: "judge: true" }, broken, options);
    expect(review).toMatchObject({ conclusion: "failure", findings, judge: { status: "failed" } });
  }
});

describe("a later review", () => {
  async function afterFirst(answer = finds(PURGE, KEEP)) {
    const judge = scripted(answer, { answers: answersInMemory() });
    await reviewChange(BASE, CHANGES, { judge });
    Object.assign(judge, { answer: findsNothing, questions: [] });
    return judge;
  }

  test("asks nothing about text that has only shifted", async () => {
    const judge = await afterFirst();
    const review = await reviewChange(BASE, { "api/AGENTS.md": `\n\n${CHANGES["api/AGENTS.md"]}` }, { judge });
    expect(review).toMatchObject({ findings: [{ line: 5 }], judge: { questions: 0, excerpts: { remembered: 1 } } });
  });

  test("asks about new text, and keeps its mind about the rest", async () => {
    const judge = await afterFirst();
    const review = await reviewChange(BASE, { ...CHANGES, "web/AGENTS.md": "- Pages load lazily.\n" }, { judge });
    expect(review.findings).toMatchObject([{ path: "api/AGENTS.md", byModel: true }]);
    expect(judge.questions).toEqual([expect.not.stringContaining(PURGE)]);
  });

  test("drops the finding when either line is reworded", async () => {
    const changes = { ...CHANGES, "AGENTS.md": BASE["AGENTS.md"].replace("nothing", "old entries") };
    expect((await reviewChange(BASE, changes, { judge: await afterFirst() })).findings).toEqual([]);
  });

  test("asks again after a failure, of another model, and when the base gains a rule on the same matter", async () => {
    const failed = await afterFirst(() => ({ failure: "it is down" }));
    const other = { ...(await afterFirst()), model: "other" };
    const moved = { "AGENTS.md": `${BASE["AGENTS.md"]}\n## Audits\n\n- Ledger entries stay for ten years.\n` };
    for (const [judge, base] of [
      [failed, BASE],
      [other, BASE],
      [await afterFirst(), moved],
    ]) {
      expect((await reviewChange(base, CHANGES, { judge })).judge.questions).toBe(1);
    }
  });
});
