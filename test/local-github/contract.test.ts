import { execFileSync } from "node:child_process";
import { createSign } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { ROUTES } from "../../dev/local-github/router.js";
import { archiveRoutes } from "../../dev/local-github/routes/archive.js";
import { readDescription } from "./description.js";

const R = "/repos/acme/shop";
const lines = (count, changed = -1) =>
  Array.from({ length: count }, (_, n) => (n === changed ? "x\n" : `${n}\n`)).join("");

const github = await startLocalGitHub();
const repository = await github.createRepository("acme/shop", {
  files: { "a.md": lines(40), "docs/old.md": "Moves.\n", "gone.md": "Goes.\n", link: { symlink: "a.md" } },
});
const pull = await repository.openPull({
  changes: {
    "a.md": lines(40, 19),
    "docs/old.md": null,
    "docs/new.md": "Moves.\n",
    "gone.md": null,
    link: "Text.\n",
  },
});
const token = github.installationToken(repository.installation);
afterAll(() => github.stop());

function jwt(secondsLeft = 300) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const claims = `${part({ alg: "RS256" })}.${part({ iss: github.app.id, exp: Date.now() / 1000 + secondsLeft })}`;
  return `${claims}.${createSign("sha256").update(claims).sign(github.appEnv.PRIVATE_KEY, "base64url")}`;
}

async function call(line, body = undefined, credentials = token) {
  const [method, path] = line.split(" ");
  const headers = { authorization: `bearer ${credentials}` };
  const response = await fetch(github.apiUrl + path, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  return { status: response.status, link: response.headers.get("link"), data: text && JSON.parse(text) };
}

const run = (fields = {}) => ({ name: "check", head_sha: pull.headSha, ...fields });
const output = (fields) => ({ output: { title: "Title", summary: "Summary", ...fields } });
const annotation = { path: "a.md", start_line: 1, end_line: 1, annotation_level: "notice", message: "Note" };
const review = (...comments) => ({
  event: "COMMENT",
  body: "Review",
  commit_id: pull.headSha,
  comments: comments.map((comment) => ({ path: "a.md", body: "Comment", side: "RIGHT", ...comment })),
});

test("every route answers as GitHub's OpenAPI description says", async () => {
  const { description, faultsIn } = readDescription("@octokit/openapi");
  expect(faultsIn({ $ref: "#/components/schemas/simple-user" }, { login: null })).not.toEqual([]);
  const seen = new Set(["POST /graphql", ...archiveRoutes.map(({ route }) => route)]);
  const check = async (line, body = undefined, credentials = token) => {
    const { route } = ROUTES.find(({ pattern }) => pattern.test(line.split("?")[0]));
    const [method, template] = route.split(" ");
    const { status, data } = await call(line, body, credentials);
    const declared = description.paths[template][method.toLowerCase()].responses[status];
    expect([line, status < 300 && declared !== undefined]).toEqual([line, true]);
    const schema = declared.content?.["application/json"].schema;
    // The description's choice between a file, a folder and a link is ambiguous for a validator.
    const exact = template.includes("/contents/") ? { $ref: "#/components/schemas/content-file" } : schema;
    expect([line, exact ? faultsIn(exact, data) : []]).toEqual([line, []]);
    seen.add(route);
    return data;
  };

  const { id: delivery } = await github.deliver(pull.event("opened"));
  for (const line of [
    "GET /app",
    "GET /app/installations",
    `POST /app/installations/${repository.installation.id}/access_tokens`,
    "GET /app/hook/deliveries",
    `POST /app/hook/deliveries/${delivery}/attempts`,
  ]) {
    await check(line, undefined, jwt());
  }
  await check("GET /user", undefined, github.personalToken("dana"));
  const { id } = await check(`POST ${R}/check-runs`, run());
  await check(`PATCH ${R}/check-runs/${id}`, { conclusion: "success", ...output({ annotations: [annotation] }) });
  const comment = await check(`POST ${R}/issues/1/comments`, { body: "First" });
  await check(`PATCH ${R}/issues/comments/${comment.id}`, { body: "Second" });
  await check(`POST ${R}/pulls/1/reviews`, review({ line: 20 }));
  const onFile = { path: "docs/new.md", subject_type: "file", body: "Moved", commit_id: pull.headSha };
  const inline = await check(`POST ${R}/pulls/1/comments`, onFile);
  await check(`PATCH ${R}/pulls/comments/${inline.id}`, { body: "Edited" });
  const { tree } = await check(`GET ${R}/git/trees/${pull.headSha}?recursive=1`);
  await check("GET /installation/repositories");
  await check("GET /orgs/acme/repos");
  for (const path of [
    "git/ref/heads/main",
    `git/commits/${pull.headSha}`,
    `git/blobs/${tree[0].sha}`,
    "contents/docs/old.md",
    `compare/main...${pull.headSha}`,
    `check-runs/${id}`,
    `commits/${pull.headSha}/check-runs`,
    "pulls",
    "pulls/1",
    "commits",
    "pulls/1/commits",
    "pulls/1/files",
    "pulls/1/comments",
    "pulls/1/reviews",
    "issues/1/comments",
    "collaborators/dana/permission",
  ]) {
    await check(`GET ${R}/${path}`);
  }
  await check(`DELETE ${R}/issues/comments/${comment.id}`);
  expect([...seen].sort()).toEqual(ROUTES.map(({ route }) => route).sort());
});

test("its repositories are sound git repositories", () => {
  const git = (...args) => execFileSync("git", ["--git-dir", repository.git.directory, ...args], { encoding: "utf8" });
  git("fsck", "--strict");
  expect(git("show", "refs/pull/1/head:docs/new.md")).toBe("Moves.\n");
});

test("lists changed files with their patches", async () => {
  expect((await call(`GET ${R}/pulls/1/files`)).data).toMatchObject([
    {
      filename: "a.md",
      status: "modified",
      additions: 1,
      deletions: 1,
      patch: expect.stringMatching(/^@@ -17,7 \+17,7/),
    },
    { filename: "docs/new.md", previous_filename: "docs/old.md", status: "renamed", changes: 0 },
    { filename: "gone.md", status: "removed", patch: "@@ -1 +0,0 @@\n-Goes." },
    { filename: "link", status: "changed", additions: 1, deletions: 1 },
  ]);
});

describe("refuses", () => {
  test.each([
    ["a line outside the diff", () => call(`POST ${R}/pulls/1/reviews`, review({ line: 20 }, { line: 24 }))],
    ["a file outside the diff", () => call(`POST ${R}/pulls/1/reviews`, review({ path: "b.md", line: 1 }))],
    ["a head line of a deleted file", () => call(`POST ${R}/pulls/1/reviews`, review({ path: "gone.md", line: 1 }))],
    [
      "a range that starts before its hunk",
      () => call(`POST ${R}/pulls/1/reviews`, review({ start_line: 16, start_side: "RIGHT", line: 20 })),
    ],
    ["an oversized comment", () => call(`POST ${R}/issues/1/comments`, { body: "x".repeat(65_537) })],
    ["a summary of too many bytes", () => call(`POST ${R}/check-runs`, run(output({ summary: "é".repeat(40_000) })))],
    ["51 annotations", () => call(`POST ${R}/check-runs`, run(output({ annotations: Array(51).fill(annotation) })))],
    ["a run on an unknown commit", () => call(`POST ${R}/check-runs`, run({ head_sha: "1".repeat(40) }))],
  ])("%s, and stores nothing", async (_, attempt) => {
    const stored = () => [pull.reviewComments.length, pull.issueComments.length, repository.checkRuns.length];
    const before = stored();
    expect((await attempt()).status).toBe(422);
    expect(stored()).toEqual(before);
  });

  test("bad credentials", async () => {
    expect((await call(`GET ${R}/pulls/1`, undefined, "guess")).status).toBe(401);
    expect((await call("GET /app", undefined, token)).status).toBe(401);
    expect((await call("GET /app", undefined, jwt(-1))).status).toBe(401);
  });

  test("a missing permission, and another installation's token", async () => {
    expect((await call(`POST ${R}/check-runs`, run(), github.personalToken("dana"))).status).toBe(403);
    const { installation } = await github.createRepository("other/repository");
    expect((await call(`GET ${R}/pulls/1`, undefined, github.installationToken(installation))).status).toBe(404);
  });

  test("a query that GitHub's schema does not allow", async () => {
    const { data } = await call("POST /graphql", { query: '{ repository(owner: "acme", name: "shop") { colour } }' });
    expect(data.errors[0].message).toContain("colour");
  });
});

test("pages lists and caps files", async () => {
  const changes = Object.fromEntries(Array.from({ length: 3001 }, (_, n) => [`many/${n}`, "Same.\n"]));
  const { number, headSha } = await repository.openPull({ changes });
  const first = await call(`GET ${R}/pulls/${number}/files`);
  expect(first.data).toHaveLength(30);
  expect(first.link).toContain('page=2>; rel="next"');
  const last = await call(`GET ${R}/pulls/${number}/files?per_page=500&page=30`);
  expect(last.data).toHaveLength(100);
  expect(last.link).not.toContain("next");
  expect((await call(`GET ${R}/compare/main...${headSha}`)).data.files).toHaveLength(300);
});

test("a fault can come before or after the effect", async () => {
  const count = pull.issueComments.length;
  const post = () => call(`POST ${R}/issues/1/comments`, { body: "Hello" });
  github.faults.add(/comments/, { kind: "error" });
  expect([(await post()).status, pull.issueComments.length]).toEqual([502, count]);
  github.faults.add(/comments/, { kind: "reset-after" });
  await expect(post()).rejects.toThrow();
  expect(pull.issueComments).toHaveLength(count + 1);
});
