import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { GIT_ENV } from "../cat-file.js";
import { found, type Route } from "../http.js";

export const archiveRoutes: Route[] = [
  {
    route: "GET /repos/{owner}/{repo}/tarball/{ref}",
    needs: "contents=read",
    status: 302,
    answer({ url, headers }) {
      headers.location = url.href.replace("/tarball/", "/legacy.tar.gz/");
    },
  },
  {
    // GitHub serves this from codeload.github.com.
    route: "GET /repos/{owner}/{repo}/legacy.tar.gz/{ref}",
    needs: "contents=read",
    async answer({ repository: { git }, headers, params: { owner, repo, ref = "" } }) {
      const { sha } = found(await git.commitAt(ref));
      const args = [
        "--git-dir",
        git.directory,
        "archive",
        "--format=tar.gz",
        `--prefix=${owner}-${repo}-${sha.slice(0, 7)}/`,
        sha,
      ];
      headers["content-type"] = "application/x-gzip";
      return (await promisify(execFile)("git", args, { env: GIT_ENV, maxBuffer: 2 ** 29, encoding: "buffer" })).stdout;
    },
  },
];
