import { type Finding, isBlocking, isSerious, type Review } from "../../review/result.js";
import { plural } from "../../text/wording.js";
import { absentOn } from "../failure.js";
import { marker } from "../marker.js";
import { linksOf } from "../read/pull.js";
import type { Commenter, Write } from "./commenter.js";
import { fixedText, inlineText, updatedText } from "./inline-text.js";
import { isUndecided, type Placement, placementOf } from "./placement.js";
import { PullDiff } from "./pull-diff.js";

const MOST_COMMENTS = 10;

interface Placed extends Placement {
  finding: Finding;
}

/** The writes that bring the inline comments in line with a review. */
export async function planInline(commenter: Commenter, review: Review): Promise<Write[]> {
  const { api, pull } = commenter;
  const links = linksOf(api, pull);
  const byFingerprint = new Map(review.findings.map((finding) => [finding.fingerprint, finding]));
  const serious = [...byFingerprint.values()].filter(isSerious);
  const wanted = review.policy.comments === "inline" ? serious : [];
  if (!wanted.length && !(await mayHaveCommented(commenter))) return [];

  const existing = await commenter.inlineComments();
  // A finding in a file that could not be read is not gone, only unseen.
  const isComplete = !review.unread.some(isBlocking);
  const { updateReviewComment } = api.octokit.rest.pulls;
  const edits = existing.flatMap((comment) => {
    const finding = byFingerprint.get(comment.words[0] ?? "");
    const body = finding ? updatedText(comment, finding, links) : isComplete && fixedText(comment, pull.head.sha);
    return body ? { send: () => updateReviewComment({ ...api.repo, comment_id: comment.id, body }) } : [];
  });
  const placed = await placeNew(commenter, wanted, new Set(existing.map(({ words }) => words[0])));
  return [...posts(commenter, placed), ...edits];
}

/** Spares most silent reviews a request. GitHub's count alone could lag behind a comment just made. */
async function mayHaveCommented(commenter: Commenter): Promise<boolean> {
  if (commenter.isFirstReview) return false;
  return Boolean(commenter.pull.review_comments) || (await commenter.summaries()).length > 0;
}

async function placeNew(commenter: Commenter, findings: Finding[], commented: Set<unknown>): Promise<Placed[]> {
  const isNew = ({ fingerprint }: Finding) => !commented.has(fingerprint);
  // Those with a comment take their places among the ten too, or each redelivery would bring the next ten.
  const worstTen = (hasPlace: (finding: Finding) => unknown) =>
    findings
      .filter((finding) => !isNew(finding) || hasPlace(finding))
      .slice(0, MOST_COMMENTS)
      .filter(isNew);
  if (!worstTen(() => true).length) return [];

  const secrets = findings.filter(({ check }) => check === "secret");
  const reading = PullDiff.read(commenter.api, commenter.pull.number, (part) => {
    const hasPlace = (finding: Finding) => placementOf(finding, part, secrets);
    return worstTen((finding) => isUndecided(finding, part) || hasPlace(finding)).every(hasPlace);
  });
  // GitHub refuses to render a very large diff. The findings are then in the summary and the annotations alone.
  const diff = (await absentOn([422], reading)) ?? new PullDiff([]);
  const chosen = worstTen((finding) => placementOf(finding, diff, secrets));
  const earlier = chosen.length && !commenter.isFirstReview ? await commenter.everCommented() : new Set();
  return chosen.flatMap((finding) => {
    const placement = placementOf(finding, diff, secrets);
    return placement && !earlier.has(finding.fingerprint) ? { finding, ...placement } : [];
  });
}

function posts({ api, pull }: Commenter, placed: Placed[]): Write[] {
  const { createReview, createReviewComment } = api.octokit.rest.pulls;
  const target = { ...api.repo, pull_number: pull.number, commit_id: pull.head.sha };
  const commentOf = (each: Placed) => ({ ...each.anchor, body: inlineText(each.finding, linksOf(api, pull), each) });
  const postAlone = (each: Placed): Write => ({
    send: () =>
      createReviewComment({ ...target, ...commentOf(each), ...(!each.anchor.line && { subject_type: "file" }) }),
  });

  // A review cannot hold a comment on a whole file.
  const onFiles = placed.filter(({ anchor }) => !anchor.line).map(postAlone);
  const onLines = placed.filter(({ anchor }) => anchor.line);
  if (!onLines.length) return onFiles;
  const fingerprints = onLines.map(({ finding }) => finding.fingerprint);
  const body = `${marker("review", fingerprints)}\n\n${plural(onLines.length, "finding")} about what coding agents are told.`;
  const send = () => createReview({ ...target, event: "COMMENT", body, comments: onLines.map(commentOf) });
  // One comment that GitHub will not take makes it refuse the whole review, without saying which.
  return [{ send, instead: onLines.map(postAlone) }, ...onFiles];
}
