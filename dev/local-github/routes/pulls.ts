import { z } from "zod";
import { addIssueComment, addReview, commentBody, draftComment } from "../comments.js";
import { type Call, found, invalid, page, Refusal, type Route, validated } from "../http.js";
import { fullPullJson, pullJson, timestamp } from "../shapes.js";
import { commitJson, fileJson, renderable } from "./git.js";

const R = "/repos/{owner}/{repo}";
const [READ, WRITE] = ["pull_requests=read", "pull_requests=write"] as const;
const MOST_FILES = 3000;
const FOLDED_ROLES: Record<string, string> = { maintain: "write", triage: "read" };

const withBody = z.object({ body: commentBody });
const review = z.object({
  commit_id: z.string().optional(),
  event: z.literal("COMMENT").optional(),
  body: commentBody.optional(),
  comments: z.array(draftComment).optional(),
});
const singleComment = draftComment.extend({ commit_id: z.string(), subject_type: z.enum(["line", "file"]).optional() });

export const pullRoutes: Route[] = [
  {
    route: `GET ${R}/pulls`,
    needs: READ,
    answer(call) {
      const query = call.url.searchParams;
      const key = query.get("sort") === "updated" ? "updatedAt" : "createdAt";
      const pulls = call.repository.pulls
        .filter(({ state }) => ["all", state].includes(query.get("state") ?? "open"))
        .filter(({ baseRef }) => baseRef === (query.get("base") ?? baseRef))
        .sort((a, b) => a[key] - b[key]);
      const direction = query.get("direction") ?? (key === "createdAt" ? "desc" : "asc");
      return page(call, direction === "desc" ? pulls.reverse() : pulls).map(pullJson);
    },
  },
  { route: `GET ${R}/pulls/{pull_number}`, needs: READ, answer: ({ pull }) => fullPullJson(pull) },
  {
    route: `GET ${R}/pulls/{pull_number}/files`,
    needs: READ,
    answer: async (call) =>
      page(call, renderable(call, await call.pull.files()).slice(0, MOST_FILES)).map((file) =>
        fileJson(call.repository, file),
      ),
  },
  {
    route: `GET ${R}/pulls/{pull_number}/commits`,
    needs: READ,
    answer: async (call) =>
      Promise.all(page(call, await call.pull.commits()).map((sha) => commitJson(call.repository, sha))),
  },
  {
    route: `GET ${R}/collaborators/{username}/permission`,
    needs: "metadata=read",
    answer({ github, repository, params: { username = "" } }) {
      const role = repository.roles.get(username) ?? "read";
      return {
        permission: FOLDED_ROLES[role] ?? role,
        role_name: role,
        user: { ...github.user(username), role_name: role },
      };
    },
  },
  {
    route: `GET ${R}/issues/{issue_number}/comments`,
    needs: READ,
    answer: (call) => page(call, call.pull.issueComments),
  },
  {
    route: `POST ${R}/issues/{issue_number}/comments`,
    needs: WRITE,
    status: 201,
    answer({ pull, caller, body }) {
      if (pull.locked) throw new Refusal(403, "Unable to create comment because issue is locked.");
      return addIssueComment(pull, caller, validated(withBody, body).body);
    },
  },
  { route: `PATCH ${R}/issues/comments/{comment_id}`, needs: WRITE, answer: (call) => edit(call, "issueComments") },
  {
    route: `DELETE ${R}/issues/comments/{comment_id}`,
    needs: WRITE,
    status: 204,
    answer({ repository, params }) {
      const isIt = ({ id }: { id: number }) => id === Number(params.comment_id);
      const { issueComments } = found(repository.pulls.find((pull) => pull.issueComments.some(isIt)));
      issueComments.splice(issueComments.findIndex(isIt), 1);
    },
  },
  {
    route: `GET ${R}/pulls/{pull_number}/comments`,
    needs: READ,
    answer: (call) => page(call, call.pull.reviewComments),
  },
  {
    route: `POST ${R}/pulls/{pull_number}/comments`,
    needs: WRITE,
    status: 201,
    async answer({ pull, caller, body }) {
      const { commit_id, ...draft } = validated(singleComment, body);
      const { id } = await addReview(pull, caller, { commit_id, event: "COMMENT", comments: [draft] });
      return pull.reviewComments.find((comment) => comment.pull_request_review_id === id);
    },
  },
  { route: `PATCH ${R}/pulls/comments/{comment_id}`, needs: WRITE, answer: (call) => edit(call, "reviewComments") },
  { route: `GET ${R}/pulls/{pull_number}/reviews`, needs: READ, answer: (call) => page(call, call.pull.reviews) },
  {
    route: `POST ${R}/pulls/{pull_number}/reviews`,
    needs: WRITE,
    answer({ pull, caller, body }) {
      const request = validated(review, body);
      if (request.event && !request.body) throw invalid("A review that comments needs a body");
      return addReview(pull, caller, request);
    },
  },
];

function edit({ repository, params, body }: Call, list: "issueComments" | "reviewComments") {
  const comments = repository.pulls.flatMap((pull): { id: number }[] => pull[list]);
  const comment = found(comments.find(({ id }) => id === Number(params.comment_id)));
  return Object.assign(comment, validated(withBody, body), { updated_at: timestamp() });
}
