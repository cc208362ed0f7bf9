import { type ChangedFile, changedFiles } from "../diff.js";
import { type Call, found, page, pageSize, Refusal, type Route } from "../http.js";
import type { Repository } from "../repository.js";
import { timestamp } from "../shapes.js";

const MOST_COMPARED_FILES = 300;

export const gitRoutes: Route[] = [
  {
    route: "GET /repos/{owner}/{repo}/git/ref/{ref}",
    needs: "contents=read",
    answer({ repository, params: { ref = "" } }) {
      if (!repository.branches.size) throw new Refusal(409, "Git Repository is empty.");
      const sha = found(ref.startsWith("heads/") ? repository.branches.get(ref.slice(6)) : undefined);
      const { url } = repository;
      return { ref: `refs/${ref}`, node_id: `REF_${sha}`, url, object: { type: "commit", sha, url } };
    },
  },
  {
    route: "GET /repos/{owner}/{repo}/git/commits/{commit_sha}",
    needs: "contents=read",
    async answer({ repository, params: { commit_sha = "" } }) {
      const { commit, ...rest } = await commitJson(repository, commit_sha);
      const verification = { verified: false, reason: "unsigned", signature: null, payload: null, verified_at: null };
      return { ...rest, ...commit, verification };
    },
  },
  {
    route: "GET /repos/{owner}/{repo}/git/trees/{tree_sha}",
    needs: "contents=read",
    async answer({ github, repository, url, params: { tree_sha = "" } }) {
      const { git } = repository;
      const sha = (await git.commitAt(resolve(repository, tree_sha)))?.tree ?? tree_sha;
      const object = await git.object(sha);
      // GitHub does not find the empty tree.
      found(object?.type === "tree" && object.size > 0 ? object : undefined);
      const items = await (url.searchParams.has("recursive") ? git.walk(sha) : git.level(sha));
      const limit = github.limits.treeEntries;
      return { sha, url: url.href, tree: items.slice(0, limit), truncated: items.length > limit };
    },
  },
  {
    route: "GET /repos/{owner}/{repo}/git/blobs/{file_sha}",
    needs: "contents=read",
    answer: ({ repository, params: { file_sha = "" } }) => blobJson(repository, file_sha),
  },
  {
    route: "GET /repos/{owner}/{repo}/contents/{path}",
    needs: "contents=read",
    async answer({ repository, url, params: { path = "" } }) {
      const { git } = repository;
      const { tree } = found(await git.commitAt(resolve(repository, url.searchParams.get("ref") ?? "main")));
      let sha = tree;
      for (const name of path.split("/")) sha = found((await git.level(sha)).find((item) => item.path === name)).sha;
      const urls = {
        git_url: null,
        html_url: null,
        download_url: null,
        _links: { git: null, html: null, self: url.href },
      };
      return { ...(await blobJson(repository, sha)), type: "file", name: path.split("/").at(-1), path, ...urls };
    },
  },
  {
    route: "GET /repos/{owner}/{repo}/commits",
    needs: "contents=read",
    async answer(call) {
      const { repository, url } = call;
      const { sha } = found(await repository.git.commitAt(resolve(repository, url.searchParams.get("sha") ?? "main")));
      const count = pageSize(call) * Number(url.searchParams.get("page") ?? 1) + 1;
      const history = (await repository.git.run("rev-list", `--max-count=${count}`, sha)).trim().split("\n");
      return Promise.all(page(call, history).map((each) => commitJson(repository, each)));
    },
  },
  {
    route: "GET /repos/{owner}/{repo}/compare/{basehead}",
    needs: "contents=read",
    async answer(call) {
      const { repository, url, params } = call;
      const { git } = repository;
      const [base = "", head = ""] = (params.basehead ?? "").split("...").map((ref) => resolve(repository, ref));
      const [base_commit] = await Promise.all([commitJson(repository, base), commitJson(repository, head)]);
      const mergeBase = await git.mergeBase(base, head);
      if (!mergeBase) throw new Refusal(404, `No common ancestor between ${base} and ${head}.`);
      const ahead = (await git.firstParents(head, mergeBase, 250)).reverse();
      const behind = await git.firstParents(base, mergeBase, 250);
      const isFirstPage = (url.searchParams.get("page") ?? "1") === "1";
      const files = isFirstPage ? renderable(call, await changedFiles(git, mergeBase, head)) : [];
      return {
        ...Object.fromEntries(
          ["url", "html_url", "permalink_url", "diff_url", "patch_url"].map((key) => [key, url.href]),
        ),
        base_commit,
        merge_base_commit: await commitJson(repository, mergeBase),
        status: ahead.length ? (behind.length ? "diverged" : "ahead") : behind.length ? "behind" : "identical",
        ahead_by: ahead.length,
        behind_by: behind.length,
        total_commits: ahead.length,
        commits: await Promise.all(page(call, ahead).map((sha) => commitJson(repository, sha))),
        files: files.slice(0, MOST_COMPARED_FILES).map((file) => fileJson(repository, file)),
      };
    },
  },
];

export function renderable({ github }: Call, files: ChangedFile[]): ChangedFile[] {
  if (files.length > github.limits.diffFiles)
    throw new Refusal(422, "Server Error: Sorry, this diff is taking too long to generate.");
  return files;
}

export function fileJson({ url }: Repository, file: ChangedFile) {
  const blob = `${url}/git/blobs/${file.sha}`;
  return { ...file, blob_url: blob, raw_url: blob, contents_url: blob };
}

function resolve({ branches }: Repository, ref: string): string {
  return branches.get(ref === "HEAD" ? "main" : ref.replace(/^(refs\/)?heads\//, "")) ?? ref;
}

async function blobJson({ git, url }: Repository, sha: string) {
  const object = await git.object(sha);
  const { size, body } = found(object?.type === "blob" ? object : undefined);
  const content = body.toString("base64").replace(/.{1,60}/g, "$&\n");
  return { sha, node_id: `B_${sha}`, url: `${url}/git/blobs/${sha}`, size, content, encoding: "base64" };
}

export async function commitJson(repository: Repository, id: string) {
  const { sha, tree, parents, time } = found(await repository.git.commitAt(id));
  const url = `${repository.url}/commits/${sha}`;
  const person = { name: "Local GitHub", email: "local@example.com", date: timestamp(time) };
  return {
    sha,
    node_id: `C_${sha}`,
    url,
    html_url: url,
    comments_url: url,
    author: null,
    committer: null,
    parents: parents.map((parent) => ({ sha: parent, url, html_url: url })),
    commit: { url, author: person, committer: person, message: "Change", comment_count: 0, tree: { sha: tree, url } },
  };
}
