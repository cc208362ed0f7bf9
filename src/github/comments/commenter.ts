import { z } from "zod";
import type { RepositoryApi } from "../api.js";
import { MalformedAnswer, optional } from "../failure.js";
import { readMarker } from "../marker.js";
import type { Pull } from "../read/pull.js";

/** Who the comments come from. A personal token has no `appId`, and an App may not know its `login`. */
export interface Author {
  login?: string;
  appId?: number;
}

/** One request that changes the pull request's comments. */
export type Write = () => Promise<unknown>;

const commentSchema = z.object({
  id: z.int(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  performed_via_github_app: z.object({ id: z.int() }).nullish(),
  in_reply_to_id: z.int().nullish(),
});

export interface OwnComment {
  id: number;
  body: string;
  /** Of its marker. */
  words: string[];
}

/** Finds the author's own comments on a pull request. Anyone can paste a marker, so the marker alone proves nothing. */
export class Commenter {
  #summaries?: Promise<OwnComment[]>;

  constructor(
    readonly api: RepositoryApi,
    readonly pull: Pull,
    readonly author: Author,
    /** No review came before this one, so there is nothing to bring up to date. */
    readonly isFirstReview = false,
  ) {}

  /** Oldest first. There is more than one only if a write that timed out landed late. */
  summaries(): Promise<OwnComment[]> {
    this.#summaries ??= this.#own("summary", `issues/${this.pull.number}/comments`);
    return this.#summaries;
  }

  inlineComments(): Promise<OwnComment[]> {
    return this.#own("finding", `pulls/${this.pull.number}/comments`);
  }

  /** The fingerprints that reviews have commented on. They outlive a comment that a person deletes. */
  async everCommented(): Promise<Set<string>> {
    const reviews = await optional(this.#own("review", `pulls/${this.pull.number}/reviews`));
    return new Set(reviews?.flatMap(({ words }) => words));
  }

  async #own(kind: "summary" | "finding" | "review", path: string): Promise<OwnComment[]> {
    const { login, appId } = this.author;
    const comments = await this.api.list(path, z.array(commentSchema));
    return comments.flatMap(({ id, body, user, performed_via_github_app: app, in_reply_to_id }) => {
      const words = readMarker(kind, body);
      if (!body || !words || in_reply_to_id) return [];
      // Only comments on the conversation name their app.
      if (app && appId) return app.id === appId ? { id, body, words } : [];
      if (!login) throw new MalformedAnswer("GitHub has not told the App its name.");
      return user?.login.toLowerCase() === login.toLowerCase() ? { id, body, words } : [];
    });
  }
}
