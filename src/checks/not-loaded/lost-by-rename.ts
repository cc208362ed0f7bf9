import type { LoadedFile, Survey } from "../../agents/agent.js";
import { isForeign } from "../../agents/ownership.js";
import type { Change } from "../../context/repository.js";
import { surveysOf } from "../../context/sides.js";
import { code } from "../../text/quote.js";
import { agentsDo, plural } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";

/** Files that an agent loaded and, renamed, loads no more. `explained` are the findings that already give a cause. */
export function lostByRename(change: Change, explained: readonly DraftFinding[]): DraftFinding[] {
  const { head, renames } = change;
  return (renames.size ? surveysOf(change) : []).flatMap(({ before, after }) => {
    const { agent } = before;
    const { omissions, misreadings, cuts, imports } = after.root;
    const causes = explained.flatMap(({ cause }) => cause ?? []);
    const known = new Set([...explained, ...causes, ...omissions, ...misreadings, ...cuts].map(({ path }) => path));
    const named = new Set(imports.map(({ target }) => target));
    const lost = before.root.files.flatMap((file) => {
      const from = [file.path, ...carriersOf(file)].find((path) => renames.has(path)) ?? "";
      const to = renames.get(from);
      const now = renames.get(file.path) ?? file.path;
      // A lost import, or a setting that still names the old path, is broken-import's.
      const isNamed = file.arrival.by === "import" || named.has(file.path);
      const isExplained = isNamed || known.has(from) || known.has(to ?? from);
      const stillLoads = head.files.get(now)?.agents.includes(agent.id);
      if (to === undefined || isExplained || stillLoads || isForeign(to, head.snapshot)) return [];
      return isMistake(file, now, after, change) ? [{ from, to }] : [];
    });
    const [first] = lost;
    if (!first) return [];
    const others = new Set(lost.map(({ from }) => from)).size - 1;
    return {
      path: first.to,
      line: 1,
      subject: "renamed",
      agents: [agent.id],
      explain: (agents) => ({
        what: `This change renames ${code(first.from)} to ${code(first.to)}${others ? `, and moves ${plural(others, "more file")} like it` : ""}.`,
        consequence: `${agentsDo(agents, "do", "does")} not look there, so those instructions no longer load.`,
        fix: "Keep the old path, as the file or as a symlink to the new one.",
      }),
    };
  });
}

/** The setting or link through which the file loads. */
function carriersOf({ arrival }: LoadedFile): string[] {
  return arrival.by === "setting" ? [arrival.from] : arrival.by === "symlink" ? [arrival.link] : [];
}

// Moving a rule to the docs or a skill to an archive takes it out of the context on purpose.
function isMistake({ load, kind }: LoadedFile, path: string, after: Survey, { head }: Change): boolean {
  const isStillInUse = after.agent.markers(head.snapshot).length > 0;
  const isLeftBare = load === "always" && !after.root.files.some((file) => file.load === "always");
  return head.files.has(path) ? isStillInUse || kind === "instructions" : isLeftBare;
}
