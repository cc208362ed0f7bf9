import type { Survey } from "../agents/agent.js";
import type { Cut } from "../agents/losses.js";
import { isForeign } from "../agents/ownership.js";
import { type Session, sessionsOf } from "../agents/sessions.js";
import type { Change } from "../context/repository.js";
import { joinSides, surveysOf } from "../context/sides.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { formatNumber, listOfFirst, plural } from "../text/wording.js";
import type { Check, DraftFinding, Wording } from "./check.js";

interface Loss extends Session {
  cut: Cut;
  /** The first file that the same shared limit cuts, when that is another one. */
  leader?: string;
  /** The files after this one that it takes whole. */
  followers: string[];
}

// A file that is cut already is reported again only when it loses this share of its limit more.
const MUCH_MORE = 0.1;

export const truncated: Check = {
  id: "truncated",
  severity: "error",
  inCommit: ({ surveys, snapshot }) =>
    surveys.flatMap((survey) => separateLosses(lossesOf(survey), new Map()).map((loss) => draftOf(loss, snapshot))),
  inChange(change) {
    const { base, head, basePathOf, renames } = change;
    const sides = surveysOf(change).map(({ before, after }) => {
      const [was, is] = [lossesOf(before), lossesOf(after)];
      const earlier = new Map([...was].map(([path, loss]) => [renames.get(path) ?? path, loss]));
      const later = new Map([...is].map(([path, loss]) => [basePathOf(path), loss]));
      return {
        before: separateLosses(was, later).map((loss) => draftOf(loss, base.snapshot)),
        after: separateLosses(is, earlier).map((loss) => ({
          ...draftOf(loss, head.snapshot, earlier.get(loss.cut.path)),
          cause: causeOf(loss, change),
        })),
      };
    });
    return joinSides(sides);
  },
};

/** The losses that are findings of their own, given those of the change's other side. */
function separateLosses(losses: Map<string, Loss>, others: Map<string, Loss>): Loss[] {
  const listOverflowed = [...others.values()].some(({ cut }) => cut.limit.of === "listing");
  return [...losses.values()].filter(({ cut, leader }) => {
    // One full list is one fault, wherever its end falls.
    if (cut.limit.of === "listing") return !leader && !listOverflowed;
    // A file behind a cut one is part of that finding, unless that cut is old.
    return !leader || others.has(leader);
  });
}

/** For each file its first loss, seen from the root if it has one there. */
function lossesOf(survey: Survey): Map<string, Loss> {
  const losses = new Map<string, Loss>();
  for (const session of sessionsOf(survey)) {
    for (const [first, ...rest] of groupBy(session.loadout.cuts, sharedLimitOf).values()) {
      for (const cut of [first, ...rest]) {
        const known = losses.get(cut.path);
        const followers = cut === first ? rest.map(({ path }) => path) : [];
        if (!known || known.cut.limit.onlyWith) {
          losses.set(cut.path, { ...session, cut, followers, leader: cut === first ? undefined : first.path });
        } else if (cut.limit.of === "together") known.followers.push(...followers);
      }
    }
  }
  return losses;
}

/** The same for all cuts that one limit makes together. */
function sharedLimitOf({ limit, load, path }: Cut): string {
  const isShared = limit.of === "listing" || (limit.of === "together" && load === "always");
  return `${limit.size} ${isShared ? "" : path}`;
}

function draftOf(loss: Loss, snapshot: Snapshot, before?: Loss): DraftFinding {
  const { agent, cut } = loss;
  const isAtStartup = ({ startedIn, cut: { load } }: Loss) => startedIn === "" && load === "always";
  const blocks = isAtStartup(loss) && !(before && isAtStartup(before)) && cut.limit.evidence !== "second-hand";
  const followers = [...new Set(loss.followers)].filter((path) => !isForeign(path, snapshot));
  return {
    path: cut.path,
    line: cut.line,
    subject: agent.id,
    agents: [agent.id],
    severity: blocks ? "error" : "warning",
    amount: cut.lost,
    worsened: before !== undefined && losesMuchMore(cut, before.cut),
    explain: () => explain({ ...loss, followers }),
  };
}

function losesMuchMore({ limit, lost }: Cut, before: Cut): boolean {
  return limit.onlyWith === before.limit.onlyWith ? lost - before.lost > MUCH_MORE * limit.size : !limit.onlyWith;
}

/** The file that grew, when an untouched one is cut by the limit that they share. */
function causeOf({ cut, loadout }: Loss, change: Change): DraftFinding["cause"] {
  const isTouched = (path: string) => change.edited.has(path) || change.added.has(path);
  if (cut.limit.of !== "together" || isTouched(cut.path)) return undefined;
  const grown = loadout.files.find(({ load, path }) => load === cut.load && isTouched(path));
  return grown && { path: grown.path, line: [...change.addedLines(grown.path)][0] ?? 1, side: "head" };
}

function explain({ agent: { name }, startedIn, cut, followers }: Loss): Wording {
  const { limit, used, lost, blob, line } = cut;
  const amount = (count: number) => plural(count, limit.unit.slice(0, -1));
  const excess = amount(used - limit.size);
  const raise = limit.setting ? `, or raise ${code(limit.setting)}` : "";
  if (limit.of === "listing") {
    return {
      what: `The descriptions of skills and commands pass the room of about ${amount(limit.size)} that ${name} gives its list.`,
      consequence: `About ${plural(followers.length + 1, "entry", "entries")}, from this one on, ${followers.length ? "arrive" : "arrives"} as a bare name.`,
      fix: `Shorten the descriptions${raise ? "," : " or"} set \`disable-model-invocation: true\` where only people call a skill${raise}.`,
    };
  }
  if (limit.of === "description") {
    return {
      what: `This description has ${amount(used)}, and ${name} lists the first ${formatNumber(limit.size)}.`,
      consequence: "The rest plays no part when the model decides whether to use it.",
      fix: `Cut ${excess}, and say first when it applies.`,
    };
  }
  const isShared = limit.of === "together" && used > (limit.unit === "bytes" ? blob.size : blob.text.length);
  const size = isShared
    ? `With the files that load before it, this file comes to ${amount(used)}`
    : `This file has ${amount(used)}`;
  const when = [
    startedIn && `when started in ${code(`${startedIn}/`)}`,
    cut.load === "scoped" && "on demand",
    limit.onlyWith && `with ${limit.onlyWith}`,
  ];
  const reads = [limit.evidence === "second-hand" ? "is reported to read" : "reads", ...when].filter(Boolean).join(" ");
  const firstLost = blob.lines.slice(line - 1).find((text) => text.trim());
  const start = firstLost === undefined ? "" : ` from line ${line} on, starting with ${code(firstLost, 60)}`;
  const whole = followers.map((path) => code(path));
  const also = whole.length ? `, and all of ${listOfFirst(3, whole, "more file")}` : "";
  return {
    what: `${size}, ${formatNumber(used - limit.size)} over the ${formatNumber(limit.size)} that ${name} ${reads}.`,
    consequence: cut.isWhole
      ? `${name} leaves out the whole file${also}.`
      : `${name} drops ${amount(lost)}${start}${also}.`,
    fix: `Cut ${excess}${raise ? "," : " or"} move a section to a file that is read when needed${raise}.`,
  };
}
