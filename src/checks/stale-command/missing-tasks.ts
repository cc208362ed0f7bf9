// A task that one commit does not define. Most of this tells a command that must work from one that only looks so.
import { distance } from "fastest-levenshtein";
import { isCurrent, isPortable } from "../../context/applicability.js";
import { commandHomesOf } from "../../context/homes.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import { type Invocation, invocationsOf, needsTask } from "../../project/invocations.js";
import { allManifests } from "../../project/manifests.js";
import { mayAnswer, type Reach, reachOf } from "../../project/reach.js";
import { hasCaveatInOrAbove, isHistory, isPlaceholder } from "../../rules/caveats.js";
import { isOnlyMentioned, isToBeDefined, readsAsEnglish } from "../../rules/command-wording.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { nearest } from "../../text/nearest.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { Candidate } from "../candidates.js";
import type { DraftFinding, Wording } from "../check.js";
import { isSilencedAt, type Named, placesOf, withManyMerged } from "../grouping.js";

type MissingTask = Candidate & Named;

const EVERYDAY_COMMAND = /^(?:make|just|task) (?!(?:build|dev|start|test|lint|format|fmt|typecheck|coverage)$)[a-z]+$/;
// A part in capitals, as in "test_SCENARIO", stands for whatever is meant.
const STAND_IN = /(?:^|[_:-])[A-Z]{3,}(?:$|[_:-])/;

/** In the affected files, leaving out the invocations that are `reported` already. */
export function missingTasksIn(
  { files, affected, snapshot }: Repository,
  reported?: ReadonlySet<Invocation>,
): MissingTask[] {
  return affected.filter((file) => isCurrent(file, files)).flatMap((file) => missingIn(file, snapshot, reported));
}

export function commandOf({ lead, name }: Invocation): string {
  return lead === "`" ? name : lead.replaceAll("\\\n", "") + name;
}

function missingIn(file: ContextFile, snapshot: Snapshot, reported?: ReadonlySet<Invocation>): MissingTask[] {
  const asked = invocationsOf(file.blob)
    .filter((invocation) => needsTask(invocation) && isCommandLine(invocation) && !reported?.has(invocation))
    .flatMap((invocation) => {
      const reach = reachOf(invocation, commandHomesOf(file, invocation.block, snapshot), snapshot);
      return reach ? { invocation, reach } : [];
    });
  const missing = asked.filter(
    ({ invocation, reach }) => !reach.manifests.some(({ tasks }) => tasks.has(invocation.name)),
  );
  // A skill whose commands this repository mostly lacks is written for any repository.
  const isAboutThis =
    !(isPortable(file) || file.via) || asked.length - missing.length >= Math.max(2, missing.length * 2);
  return [...groupBy(missing, ({ invocation: { kind, name } }) => `${kind.id} ${name}`)].map(([subject, group]) => {
    const proven = isAboutThis
      ? group.filter(({ invocation, reach }) => isProvenMissing(invocation, reach, snapshot))
      : [];
    const [{ invocation, reach } = group[0]] = proven;
    return {
      ...placesOf(
        file,
        (proven.length ? proven : group).map((one) => one.invocation),
      ),
      subject,
      explain: (agents) => wordMissing(invocation, reach, agents),
      isProven: proven.length > 0,
      file,
      name: commandOf(invocation),
    };
  });
}

function isCommandLine({ name, form, lead, block, end }: Invocation): boolean {
  const endsLine = /^ *(?:$|[\n#&-]|\w+=)/.test(block.text.slice(end, end + 80));
  const looksLikeOne = form === "shell" || / run /.test(lead) || (block.kind === "code" && endsLine);
  return looksLikeOne && !readsAsEnglish(lead + name);
}

/** Whether the text says that the command works here, and nothing else can make it work. */
function isProvenMissing(invocation: Invocation, { manifests, isExact }: Reach, snapshot: Snapshot): boolean {
  const { name, kind } = invocation;
  if (manifests.length === 0 && !kind.needsFile) return false;
  if (isPlaceholder(name) || STAND_IN.test(name) || isHistory(invocation)) return false;
  const doubts = ["example", "absent", "optional", "negated", "elsewhere"] as const;
  if (hasCaveatInOrAbove(invocation, doubts)) return false;
  if (isToBeDefined(invocation) || (EVERYDAY_COMMAND.test(commandOf(invocation)) && isOnlyMentioned(invocation)))
    return false;
  if (mayAnswer(manifests, invocation, snapshot)) return false;
  // The text may be about one package without saying which.
  return isExact || allManifests(snapshot, kind)?.every(({ tasks }) => !tasks.has(name)) === true;
}

function wordMissing(invocation: Invocation, { manifests }: Reach, agents: readonly string[]): Wording {
  const { name, kind } = invocation;
  const manifest =
    kind.scope === "repository" ? undefined : (manifests.find(({ tasks }) => tasks.size) ?? manifests[0]);
  const names = (manifest ? [manifest] : manifests).flatMap(({ tasks }) => [...tasks.keys()]);
  const close = names.length ? nearest(name, names) : "";
  const isClose = close && (close.includes(name) || name.includes(close) || distance(name, close) <= 2);
  return {
    what: `${manifest ? code(manifest.path) : "The repository"} has no ${kind.noun} ${code(name)}.`,
    consequence: `The text tells ${listOf(agents)} to run ${code(commandOf(invocation))}, which fails.`,
    fix: `Correct the command or remove it${isClose ? `; the nearest name is ${code(close)}` : ""}.`,
  };
}

/** Many in one file become one finding. Those that are `old` stay apart, so that they are still known as old. */
export function missingTaskFindings(missing: MissingTask[], old: MissingTask[] = []): DraftFinding[] {
  const known = new Set(old.map(({ subject }) => subject));
  const staysApart = ({ file, subject, line }: MissingTask) =>
    known.has(subject) || isSilencedAt(file, line, "stale-command");
  return withManyMerged(missing, staysApart, (commands, agents) => ({
    what: `The repository does not define ${commands}.`,
    consequence: `The text tells ${listOf(agents)} to run them, which fails.`,
    fix: "Correct the commands or remove them.",
  }));
}
