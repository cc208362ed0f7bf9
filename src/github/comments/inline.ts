import type { Links } from "../../report/links.js";
import type { Finding, Review } from "../../review/result.js";
import { plural } from "../../text/wording.js";
import { marker } from "../marker.js";
import { linksOf } from "../read/pull.js";
import type { Commenter, OwnComment, Write } from "./commenter.js";
import { FIXED, fixedText, inlineText, wordingOf } from "./inline-text.js";
import { isUndecided, placementOf } from "./placement.js";
import { PullDiff } from "./pull-diff.js";

const MOST_COMMENTS = 10;

export async function planInline(commenter: Commenter, review: Review): Promise<Write[]> {
  const byFingerprint = new Map(review.findings.map((finding) => [finding.fingerprint, finding]));
  const serious = [...byFingerprint.values()].filter(({ severity }) => severity !== "notice");
  const wanted = review.policy.comments === "inline" ? serious : [];
  if (!wanted.length && commenter.pull.review_comments === 0) return [];

  const existing = await commenter.inlineComments();
  const { api, pull } = commenter;
  // A finding in a file that could not be read is not gone, only unseen.
  const isComplete = !review.unread.some(({ blocking }) => blocking);
  const edits = existing.flatMap((comment) => {
    const finding = byFingerprint.get(comment.words[0] ?? "");
    const body = finding
      ? updatedText(comment, finding, linksOf(pull))
      : isComplete && comment.words[1] !== FIXED && fixedText(comment, pull.head.sha);
    return body ? () => api.write("PATCH", `pulls/comments/${comment.id}`, { body }) : [];
  });
  const commented = new Set(existing.map(({ words }) => words[0]));
  return [...(await planNew(commenter, wanted, commented)), ...edits];
}

// The comment's lines may no longer be the finding's, so it names the place and offers no suggestion.
function updatedText({ words }: OwnComment, finding: Finding, links: Links): string | undefined {
  return words[1] === wordingOf(finding) ? undefined : inlineText(finding, links, { isOnCause: true });
}

async function planNew(commenter: Commenter, findings: Finding[], commented: Set<unknown>): Promise<Write[]> {
  const { api, pull } = commenter;
  const isNew = ({ fingerprint }: Finding) => !commented.has(fingerprint);
  if (!findings.some(isNew)) return [];

  // Those with a comment take their places among the ten too, or each redelivery would bring the next ten.
  const worstTen = (hasPlace: (finding: Finding) => unknown) =>
    findings
      .filter((finding) => !isNew(finding) || hasPlace(finding))
      .slice(0, MOST_COMMENTS)
      .filter(isNew);
  if (!worstTen(() => true).length) return [];
  const diff = await PullDiff.read(api, pull.number, (part) =>
    worstTen((finding) => isUndecided(finding, part) || placementOf(finding, part)).every((finding) =>
      placementOf(finding, part),
    ),
  );
  const chosen = worstTen((finding) => placementOf(finding, diff));
  // A review outlives its comments, so one that a person deleted does not come back.
  const earlier = new Set(chosen.length ? (await commenter.reviews()).flatMap(({ words }) => words) : []);
  const drafts = chosen.flatMap((finding) => {
    const placement = earlier.has(finding.fingerprint) ? undefined : placementOf(finding, diff);
    return placement
      ? { finding, comment: { ...placement.anchor, body: inlineText(finding, linksOf(pull), placement) } }
      : [];
  });

  const commit_id = pull.head.sha;
  const onLines = drafts.filter(({ comment }) => comment.line);
  const fingerprints = onLines.map(({ finding }) => finding.fingerprint);
  const body = `${marker("review", fingerprints)}\n\n${plural(onLines.length, "finding")} about what coding agents are told.`;
  const comments = onLines.map(({ comment }) => comment);
  const postReview = () =>
    api.write("POST", `pulls/${pull.number}/reviews`, { commit_id, event: "COMMENT", body, comments });
  // A review cannot hold a comment on a whole file.
  const onFiles = drafts
    .filter(({ comment }) => !comment.line)
    .map(
      ({ comment }) =>
        () =>
          api.write("POST", `pulls/${pull.number}/comments`, { ...comment, commit_id, subject_type: "file" }),
    );
  return comments.length ? [postReview, ...onFiles] : onFiles;
}
