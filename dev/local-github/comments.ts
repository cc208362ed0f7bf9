import { z } from "zod";
import type { Caller } from "./auth.js";
import { type ChangedFile, downTo, hunkShowing } from "./diff.js";
import { invalid } from "./http.js";
import type { Pull } from "./pull.js";
import { appJson, timestamp } from "./shapes.js";

export type IssueComment = ReturnType<typeof issueComment>;
export type ReviewComment = ReturnType<typeof reviewComment>;
type Author = Pick<Caller, "login" | "app">;

export const commentBody = z.string().min(1).max(65_536, "Body is too long (maximum is 65536 characters)");

const side = z.enum(["LEFT", "RIGHT"]);
export const draftComment = z.strictObject({
  path: z.string(),
  body: commentBody,
  line: z.int().optional(),
  side: side.optional(),
  start_line: z.int().optional(),
  start_side: side.optional(),
});
type Draft = z.infer<typeof draftComment> & { subject_type?: "line" | "file" };

function common({ repository: { github } }: Pull, { login }: Author, body: string) {
  const id = github.nextId();
  const [user, now] = [github.user(login), timestamp()];
  return { id, node_id: `C_${id}`, body, user, author_association: "NONE", created_at: now, updated_at: now };
}

function issueComment(pull: Pull, author: Author, body: string) {
  const { repository } = pull;
  const comment = common(pull, author, body);
  return {
    ...comment,
    url: `${repository.url}/issues/comments/${comment.id}`,
    html_url: `${pull.htmlUrl}#issuecomment-${comment.id}`,
    issue_url: `${repository.url}/issues/${pull.number}`,
    performed_via_github_app: author.app ? appJson(repository.github, author.app) : null,
  };
}

export function addIssueComment(pull: Pull, author: Author, body: string): IssueComment {
  const comment = issueComment(pull, author, body);
  pull.issueComments.push(comment);
  return comment;
}

function reviewComment(pull: Pull, author: Author, draft: Draft, hunk: string, commit: string, reviewId: number) {
  const comment = common(pull, author, draft.body);
  const url = `${pull.repository.url}/pulls/comments/${comment.id}`;
  const html_url = `${pull.htmlUrl}#discussion_r${comment.id}`;
  return {
    ...comment,
    url,
    html_url,
    pull_request_review_id: reviewId,
    pull_request_url: pull.url,
    path: draft.path,
    subject_type: draft.subject_type ?? "line",
    line: draft.line,
    original_line: draft.line,
    side: draft.side ?? "RIGHT",
    start_line: draft.start_line ?? null,
    start_side: draft.start_side ?? null,
    in_reply_to_id: undefined as number | undefined,
    diff_hunk: hunk,
    commit_id: commit,
    original_commit_id: commit,
    _links: { self: { href: url }, html: { href: html_url }, pull_request: { href: pull.url } },
  };
}

/** Adds a review with all its comments or, if one lies outside the diff, nothing. */
export async function addReview(
  pull: Pull,
  author: Author,
  { commit_id = pull.headSha, event, body = "", comments = [] }: ReviewRequest,
) {
  if (pull.locked) throw invalid("The conversation is locked");
  if (![...(await pull.commits()), ...pull.replacedHeads, pull.headSha].includes(commit_id)) {
    throw invalid("commit_id is not part of the pull request");
  }
  const files = await pull.files();
  const hunks = comments.map((draft) => hunkOf(draft, files));
  const { id, user, author_association } = common(pull, author, body);
  const html_url = `${pull.htmlUrl}#pullrequestreview-${id}`;
  const _links = { html: { href: html_url }, pull_request: { href: pull.url } };
  const state = event ? "COMMENTED" : "PENDING";
  const links = { html_url, pull_request_url: pull.url, _links };
  const review = { id, node_id: `PRR_${id}`, user, author_association, body, state, commit_id, ...links };
  pull.reviews.push(review);
  // Without an event the review stays pending, and nobody sees its comments.
  const shown = event ? comments : [];
  pull.reviewComments.push(
    ...shown.map((draft, at) => reviewComment(pull, author, draft, hunks[at] ?? "", commit_id, id)),
  );
  return review;
}

interface ReviewRequest {
  commit_id?: string;
  event?: string;
  body?: string;
  comments?: Draft[];
}

function hunkOf({ path, line, side = "RIGHT", start_line, start_side, subject_type }: Draft, files: ChangedFile[]) {
  const file = files.find(({ filename }) => filename === path);
  if (!file) throw invalid("Path could not be resolved");
  if (subject_type === "file") return "";
  const hunk = line && hunkShowing(file.patch, side, line);
  if (!hunk) throw invalid("Line could not be resolved");
  if (start_line === undefined) return downTo(hunk, side, line);
  if (start_line >= line || !start_side) throw invalid("Start line must precede the end line, and name its side");
  if (hunkShowing(file.patch, start_side, start_line) !== hunk) throw invalid("Start line must be in the same hunk");
  return downTo(hunk, side, line);
}

/** A person's reply to an inline comment. */
export function reply(pull: Pull, to: ReviewComment, login: string, body: string): ReviewComment {
  const comment = { ...to, ...common(pull, { login }, body), in_reply_to_id: to.id };
  pull.reviewComments.push(comment);
  return comment;
}
