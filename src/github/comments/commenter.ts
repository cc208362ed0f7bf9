import type { Run } from "../check/runs.js";
import { classifyFailure, MalformedAnswer, optional } from "../failure.js";
import type { JobContext } from "../job.js";
import { readMarker } from "../marker.js";
import type { Pull } from "../read/pull.js";
import type { ReviewContext } from "../read/review.js";

/** Who the comments come from. A personal token has no `appId`, and an App may not know its `login`. */
interface Author {
  login?: string;
  appId?: number;
}

/** One request that changes the pull request's comments. */
export interface Write {
  send(): Promise<unknown>;
  /** What to try if GitHub refuses it as invalid. */
  instead?: Write[];
}

/** What comments on the conversation, inline comments and reviews have in common, and the fields of some. */
interface Comment {
  id: number | bigint;
  body?: string;
  user?: { login: string } | null;
  performed_via_github_app?: { id: number } | null;
  in_reply_to_id?: number;
  line?: number;
  start_line?: number | null;
}

export interface OwnComment {
  id: number;
  body: string;
  /** Of its marker. */
  words: string[];
  /** Where an inline comment sits in the newest commit. */
  lines?: { first: number; last: number };
}

/** Reads and writes the author's own comments on a pull request. Anyone can paste a marker, so that proves nothing. */
export class Commenter {
  /** The errors of writes that GitHub refused for good, as on a locked conversation. */
  readonly refusals: unknown[] = [];
  written = 0;
  #summaries?: Promise<OwnComment[]>;

  constructor(
    readonly api: ReviewContext,
    readonly pull: Pull,
    readonly author: Author,
    /** No review came before this one, so there is nothing to bring up to date. */
    readonly isFirstReview = false,
  ) {}

  /** `ownRun` is any run of the App's, which tells its name if GitHub did not. */
  static forApp(api: JobContext, pull: Pull, ownRun?: Run, isFirstReview = false) {
    const slug = api.app.slug ?? ownRun?.app?.slug;
    return new Commenter(api, pull, { login: slug && `${slug}[bot]`, appId: api.app.id }, isFirstReview);
  }

  /** Oldest first. There is more than one only if a write that timed out landed late. */
  summaries(): Promise<OwnComment[]> {
    const { octokit, repo } = this.api;
    const query = { ...repo, issue_number: this.pull.number, per_page: 100 };
    this.#summaries ??= this.#own("summary", octokit.paginate(octokit.rest.issues.listComments, query));
    return this.#summaries;
  }

  inlineComments(): Promise<OwnComment[]> {
    const { octokit, repo } = this.api;
    const query = { ...repo, pull_number: this.pull.number, per_page: 100 };
    return this.#own("finding", octokit.paginate(octokit.rest.pulls.listReviewComments, query));
  }

  /** The fingerprints that reviews have commented on. They outlive a comment that a person deletes. */
  async everCommented(): Promise<Set<string>> {
    const { octokit, repo } = this.api;
    const query = { ...repo, pull_number: this.pull.number, per_page: 100 };
    const reviews = await optional(this.#own("review", octokit.paginate(octokit.rest.pulls.listReviews, query)));
    return new Set(reviews?.flatMap(({ words }) => words));
  }

  /** Goes on after a refusal. A transient failure throws. */
  async perform(writes: readonly Write[]): Promise<void> {
    for (const { send, instead } of writes) {
      try {
        await send();
        this.written += 1;
      } catch (error) {
        const { kind, retry } = classifyFailure(error);
        if (retry) throw error;
        if (kind === "refused" && instead) await this.perform(instead);
        else this.refusals.push(error);
      }
    }
  }

  async #own(kind: "summary" | "finding" | "review", comments: Promise<Comment[]>): Promise<OwnComment[]> {
    return (await comments).flatMap((comment) => {
      const { id, body, line, start_line, in_reply_to_id } = comment;
      const words = readMarker(kind, body);
      if (!body || !words || in_reply_to_id || !this.#wrote(comment)) return [];
      return { id: Number(id), body, words, lines: line ? { first: start_line ?? line, last: line } : undefined };
    });
  }

  #wrote({ user, performed_via_github_app: app }: Comment): boolean {
    const { login, appId } = this.author;
    // Only comments on the conversation name their app.
    if (app && appId) return app.id === appId;
    if (!login) throw new MalformedAnswer("GitHub has not told the App its name.");
    return user?.login.toLowerCase() === login.toLowerCase();
  }
}
