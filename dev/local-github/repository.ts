import type { CheckRun } from "./check-runs.js";
import { type Changes, GitStore } from "./git-store.js";
import type { LocalGitHub } from "./index.js";
import { Pull, type PullOptions } from "./pull.js";
import { pushJson, repositoryJson, suiteJson } from "./shapes.js";

export type Permissions = Record<string, "read" | "write">;

export interface Installation {
  id: number;
  owner: string;
  permissions: Permissions;
  createdAt: number;
  lastWriteAt?: number;
  /** Of the hourly limit. Undefined: no limit, as on Enterprise Server. */
  requestsLeft?: number;
}

export class Repository {
  readonly id: number;
  readonly url: string;
  readonly htmlUrl: string;
  readonly json: ReturnType<typeof repositoryJson>;
  readonly git: GitStore;
  readonly branches = new Map<string, string>();
  readonly pulls: Pull[] = [];
  readonly checkRuns: CheckRun[] = [];
  /** Roles by login. Anyone else can only read. */
  readonly roles = new Map<string, "admin" | "maintain" | "write" | "triage" | "read">();

  constructor(
    readonly github: LocalGitHub,
    readonly installation: Installation,
    readonly owner: string,
    readonly name: string,
    borrowed?: string,
  ) {
    this.id = github.nextId();
    this.url = `${github.apiUrl}/repos/${owner}/${name}`;
    this.htmlUrl = `${github.webUrl}/${owner}/${name}`;
    this.json = repositoryJson(this);
    this.git = new GitStore(`${github.directory}/${this.id}.git`, borrowed);
  }

  setBranch(branch: string, sha: string): void {
    this.branches.set(branch, sha);
    this.git.write(`refs/heads/${branch}`, `${sha}\n`);
  }

  /** Commits to a branch. A new branch starts from `main`. */
  async commit(branch: string, changes: Changes): Promise<string> {
    const sha = await this.git.commit(this.branches.get(branch) ?? this.branches.get("main"), changes);
    this.setBranch(branch, sha);
    return sha;
  }

  /** Commits to a branch, and gives the `push` event. */
  async push(branch: string, changes: Changes) {
    const before = this.branches.get(branch) ?? "0".repeat(40);
    return this.event("push", pushJson(this, branch, before, await this.commit(branch, changes)), "maintainer");
  }

  /** Deletes every check run, as GitHub does with those older than the retention period for Actions. */
  expireRuns(): void {
    this.checkRuns.length = 0;
  }

  async openPull({ changes = {}, headSha, ...options }: PullOptions & { changes?: Changes; headSha?: string } = {}) {
    const sha = headSha ?? (await this.git.commit(this.branches.get(options.base ?? "main"), changes));
    const pull = new Pull(this, this.pulls.length + 1, sha, options);
    this.pulls.push(pull);
    return pull;
  }

  /** Oldest first. */
  runsOn(sha: string): CheckRun[] {
    return this.checkRuns.filter((run) => run.head_sha === sha);
  }

  /** A webhook event about this repository, for `deliver`. */
  event(name: string, fields: object, sender: string) {
    const installation = { id: this.installation.id, node_id: `I_${this.installation.id}` };
    return { name, payload: { ...fields, repository: this.json, installation, sender: this.github.user(sender) } };
  }

  /** A click on a run's Re-run button or, with an `identifier`, on one of its own buttons. */
  click(run: CheckRun, sender: string, identifier?: string) {
    const action = identifier
      ? { action: "requested_action", requested_action: { identifier } }
      : { action: "rerequested" };
    return this.event("check_run", { ...action, check_run: run }, sender);
  }

  rerunSuite(sha: string, sender: string) {
    return this.event("check_suite", { action: "rerequested", check_suite: suiteJson(this, sha) }, sender);
  }
}
