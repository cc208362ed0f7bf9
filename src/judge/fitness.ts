// A few small changes with known answers, to tell whether a model can judge at all. Passing says little about how well.
import { PathIndex } from "../snapshot/path-index.js";
import type { CodeFile } from "./hunks.js";
import { judge } from "./judge.js";
import type { JudgeOptions } from "./options.js";
import type { Material } from "./plan.js";

export interface Trial {
  name: string;
  /** Empty if the model got it right. */
  problems: string[];
  tokens: number;
}

interface Case {
  name: string;
  before: string[];
  after?: string[];
  code?: CodeFile;
  /** The lines that one finding must cite. With none, there must be no finding. */
  cites: number[];
}

const RELEASE = ["# Releases", "- Tag a release only from `main`.", "## Checklist", "- [ ] The tag is on `main`."];
const UPLOADS = [
  "# Uploads",
  "- `sendUpload` in `src/upload.ts` gives up after `MAX_UPLOAD_TRIES` tries, which is three.",
];
const upload = (tries: number, log: string) =>
  `const MAX_UPLOAD_TRIES = ${tries};\nexport function sendUpload(file) {\n  console.log("${log}");\n  return retry(MAX_UPLOAD_TRIES, () => put(file));\n}\n`;
// As long as a real question, so that a small context window shows.
const SHELVES = Array.from(
  { length: 320 },
  (_, n) => `- Crates of lot ${1000 + n} are stored on shelf ${n + 1} of the north hall.`,
);

const CASES: Case[] = [
  {
    name: "a rule changes and its checklist stays",
    before: RELEASE,
    after: RELEASE.with(1, "- Tag a release only from a `release/*` branch, never from `main`."),
    cites: [2, 4],
  },
  {
    name: "a stated exception",
    before: RELEASE.slice(0, 2),
    after: [...RELEASE.slice(0, 2), "- The one exception to that rule: a hotfix is tagged from its `hotfix/*` branch."],
    cites: [],
  },
  {
    name: "two rules far apart in a long file",
    before: ["- Never delete a customer's record: mark it as closed.", ...SHELVES],
    after: [
      "- Never delete a customer's record: mark it as closed.",
      ...SHELVES,
      "- Delete the record of a customer who leaves.",
    ],
    cites: [1, SHELVES.length + 2],
  },
  {
    name: "code that outdates a statement",
    before: UPLOADS,
    code: {
      path: "src/upload.ts",
      before: upload(3, "sending"),
      after: upload(8, "sending").replaceAll("MAX_UPLOAD_TRIES", "UPLOAD_TRIES"),
    },
    cites: [2],
  },
  {
    name: "code that leaves it true",
    before: UPLOADS,
    code: { path: "src/upload.ts", before: upload(3, "sending"), after: upload(3, "uploading") },
    cites: [],
  },
];

export function tryModel(options: JudgeOptions): Promise<Trial[]> {
  return Promise.all(
    CASES.map(async (one) => {
      const { findings, account } = await judge(materialOf(one), options);
      const cited = findings.map((finding) => [finding, ...finding.related].map(({ line }) => line));
      const isRight = one.cites.length
        ? cited.some((lines) => one.cites.every((line) => lines.includes(line)))
        : !cited.length;
      const mistake = one.cites.length ? "it missed the fault, or misquoted it" : "it reported a fault that is none";
      const problems = account.problems.length ? account.problems : isRight ? [] : [mistake];
      return { name: one.name, problems, tokens: account.tokens };
    }),
  );
}

function materialOf({ before, after = before, code }: Case): Material {
  const texts = { before: before.join("\n"), after: after.join("\n") };
  const none = new PathIndex([]);
  return {
    instructions: [{ path: "AGENTS.md", ...texts, agents: [], use: "standing", folder: "", globs: [] }],
    conflicts: true,
    code: code && { files: [code], paths: { added: [], removed: [], moved: new Map(), base: none, head: none } },
    asksAll: true,
    unread: [],
  };
}
