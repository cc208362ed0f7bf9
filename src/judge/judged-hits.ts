import type { DraftFinding, Location } from "../checks/check.js";
import type { Repository } from "../checks/repository.js";
import { meetingOf } from "../rules/together.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { ClaimedPair } from "./answer.js";
import type { Question, SentLine } from "./question.js";

const MOST_HITS = 10;

/** The model's pairs that hold up: both lines were sent, one is new, and one agent can load both at once. */
export function judgedHits(
  pairs: readonly ClaimedPair[],
  { lines }: Question,
  head: Repository,
  known: readonly Location[],
): DraftFinding[] {
  const taken = new Set(known.map(placeName));
  const hits = pairs.flatMap(({ a, b, reason }): DraftFinding[] => {
    const [first, second] = [lines[Math.max(a, b) - 1], lines[Math.min(a, b) - 1]];
    if (!first || !second || first.text === second.text) return [];
    const [added, other] = first.isNew ? [first, second] : [second, first];
    const agents = meetingOf(added.file, other.file, head.snapshot)?.agents ?? [];
    if (!added.isNew || !agents.length || taken.has(placeName(locationOf(added)))) return [];
    taken.add(placeName(locationOf(added)));
    return [
      {
        ...locationOf(added),
        subject: ["judged", ...[added, other].map(ruleOf).sort()].join("\0"),
        agents,
        severity: "warning",
        related: [locationOf(other)],
        explain: (names) => ({
          what: `A model judges that ${code(ruleOf(added))} may conflict with ${code(ruleOf(other))} at ${code(placeName(locationOf(other)))}.${reason.trim() && ` Its reason: ${code(reason)}.`}`,
          consequence: `${listOf(names)} can load both.`,
          fix: "If it is right, keep one rule, or say where each applies.",
        }),
      },
    ];
  });
  return hits.slice(0, MOST_HITS);
}

function locationOf({ file, line }: SentLine): Location {
  return { path: file.path, line };
}

function placeName({ path, line }: Location): string {
  return `${path}:${line}`;
}

function ruleOf({ text }: SentLine): string {
  return text.replace(/^\s*[-*+]\s+/, "").trim();
}
