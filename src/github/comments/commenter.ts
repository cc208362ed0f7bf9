import { z } from "zod";
import type { RepositoryApi } from "../api.js";
import { readMarker } from "../marker.js";
import type { Pull } from "../read/pull.js";

/** Who the comments come from. A personal token has no `appId`. */
export interface Author {
  login: string;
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
  ) {}

  /** Oldest first. There is more than one only if a write that timed out landed late. */
  summaries(): Promise<OwnComment[]> {
    this.#summaries ??= this.#own("summary", `issues/${this.pull.number}/comments`);
    return this.#summaries;
  }

  inlineComments(): Promise<OwnComment[]> {
    return this.#own("finding", `pulls/${this.pull.number}/comments`);
  }

  reviews(): Promise<OwnComment[]> {
    return this.#own("review", `pulls/${this.pull.number}/reviews`);
  }

  async #own(kind: "summary" | "finding" | "review", path: string): Promise<OwnComment[]> {
    const { login, appId } = this.author;
    const comments = await this.api.list(path, z.array(commentSchema));
    return comments.flatMap(({ id, body, user, performed_via_github_app: app, in_reply_to_id }) => {
      const words = readMarker(kind, body);
      // Only comments on the conversation name their app.
      const isOwn = app && appId ? app.id === appId : user?.login.toLowerCase() === login.toLowerCase();
      return body && words && isOwn && !in_reply_to_id ? { id, body, words } : [];
    });
  }
}
