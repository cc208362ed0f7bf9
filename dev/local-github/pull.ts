import type { CheckRun } from "./check-runs.js";
import { addIssueComment, type IssueComment, type ReviewComment } from "./comments.js";
import { type ChangedFile, changedFiles } from "./diff.js";
import type { Changes } from "./git-store.js";
import type { Repository } from "./repository.js";
import { eventPullJson, headCommitJson } from "./shapes.js";

export interface PullOptions {
  base?: string;
  author?: string;
  fork?: boolean;
  draft?: boolean;
  /** Makes it a layer of a native stack on this branch. */
  stackBase?: string;
}

/** Changing a pull request sends no webhook: pass `pull.event(action)` to `deliver`, when and as often as you like. */
export class Pull {
  readonly id: number;
  readonly url: string;
  readonly htmlUrl: string;
  readonly author: string;
  readonly fork: boolean;
  readonly headRef: string;
  readonly issueComments: IssueComment[] = [];
  readonly reviewComments: ReviewComment[] = [];
  readonly reviews: object[] = [];
  /** The heads that force pushes replaced. */
  readonly replacedHeads: string[] = [];
  /** As on GitHub, this is neither the tip of the base nor the merge base once the base has moved. */
  readonly recordedBaseSha: string;
  state: "open" | "closed" = "open";
  draft: boolean;
  locked = false;
  baseRef: string;
  stackBase?: string;
  /** The next reads get these. */
  readonly staleAnswers: object[] = [];
  createdAt = Date.now();
  updatedAt = Date.now();
  #before: { sha: string; baseRef: string };

  constructor(
    readonly repository: Repository,
    readonly number: number,
    public headSha: string,
    { base = "main", author = "author", fork = false, draft = false, stackBase }: PullOptions,
  ) {
    this.id = repository.github.nextId();
    this.url = `${repository.url}/pulls/${number}`;
    this.htmlUrl = `${repository.htmlUrl}/pull/${number}`;
    this.author = author;
    this.fork = fork;
    this.draft = draft;
    this.stackBase = stackBase;
    this.headRef = `change-${number}`;
    this.baseRef = base;
    this.recordedBaseSha = this.#tip;
    this.#before = { sha: headSha, baseRef: base };
    repository.git.write(`refs/pull/${number}/head`, `${headSha}\n`);
  }

  /** The newest run on the head commit, which is the one that branch protection reads. */
  get checkRun(): CheckRun | undefined {
    return this.repository.runsOn(this.headSha).at(-1);
  }

  async push(changes: Changes): Promise<string> {
    return this.#moveTo(await this.repository.git.commit(this.headSha, changes));
  }

  /** Replaces all commits with one on the tip of the base, or with an existing commit. */
  async forcePush(target: Changes | string): Promise<string> {
    this.replacedHeads.push(this.headSha);
    return this.#moveTo(typeof target === "string" ? target : await this.repository.git.commit(this.#tip, target));
  }

  /** Makes the next `reads` show the pull request as it is now, whatever happens to it. */
  lagBehind(reads: number): void {
    this.staleAnswers.push(...Array(reads).fill(eventPullJson(this)));
  }

  retarget(base: string): void {
    this.updatedAt = Date.now();
    this.#before.baseRef = this.baseRef;
    this.baseRef = base;
  }

  close(): void {
    this.state = "closed";
  }

  /** A person's comment. */
  comment(login: string, body: string): IssueComment {
    return addIssueComment(this, { login }, body);
  }

  event(action: string) {
    const details = {
      synchronize: { before: this.#before.sha, after: this.headSha },
      edited: { changes: { base: { ref: { from: this.#before.baseRef }, sha: { from: this.recordedBaseSha } } } },
    }[action];
    const fields = { action, number: this.number, pull_request: eventPullJson(this), ...details };
    return this.repository.event("pull_request", fields, this.author);
  }

  /** Puts `changes` on `baseSha` as a merge queue would. Gives the new commit and a maker of its events. */
  async enqueue(changes: Changes, baseSha = this.#tip) {
    const headSha = await this.repository.git.commit(baseSha, changes);
    const group = {
      head_sha: headSha,
      head_ref: `refs/heads/gh-readonly-queue/${this.baseRef}/pr-${this.number}-${baseSha}`,
      head_commit: headCommitJson(headSha),
      base_sha: baseSha,
      base_ref: `refs/heads/${this.baseRef}`,
    };
    const event = (action = "checks_requested") =>
      this.repository.event("merge_group", { action, merge_group: group }, this.author);
    return { headSha, group, event };
  }

  async files(): Promise<ChangedFile[]> {
    const [{ git }, head] = [this.repository, this.headSha];
    return changedFiles(git, (await git.mergeBase(this.#tip, head)) ?? this.#tip, head);
  }

  /** Oldest first. */
  async commits(): Promise<string[]> {
    const [{ git }, head] = [this.repository, this.headSha];
    return (await git.firstParents(head, await git.mergeBase(this.#tip, head), 250)).reverse();
  }

  get #tip(): string {
    return this.repository.branches.get(this.baseRef) ?? this.recordedBaseSha;
  }

  #moveTo(sha: string): string {
    this.#before.sha = this.headSha;
    this.headSha = sha;
    this.updatedAt = Date.now();
    this.repository.git.write(`refs/pull/${this.number}/head`, `${sha}\n`);
    return sha;
  }
}
