import { pathsOf } from "../agents/loader/find.js";
import { code } from "../text/quote.js";
import type { Check, DraftFinding } from "./check.js";

export const deprecatedFile: Check = {
  id: "deprecated-file",
  severity: "notice",
  inCommit: ({ snapshot, surveys }) =>
    surveys.flatMap(({ agent, root }) =>
      agent.sources(snapshot, "").flatMap((source) => {
        const { replacedBy } = source;
        if (!replacedBy || !agent.owns(source.path)) return [];
        // One that is hidden already is not-loaded's.
        const isRead = (path: string) =>
          snapshot.leadsToFile(path) && !root.omissions.some((omitted) => omitted.path === path);
        return pathsOf(snapshot, source, "")
          .filter(isRead)
          .map(
            (path): DraftFinding => ({
              path,
              line: 1,
              subject: "deprecated",
              agents: [agent.id],
              explain: () => ({
                what: `${code(source.path)} is a legacy form.`,
                consequence: `${agent.name} has replaced it with ${code(replacedBy)}.`,
                fix: "Move the text there.",
              }),
            }),
          );
      }),
    ),
};
