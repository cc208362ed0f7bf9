import { nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";

export const personalFile: Check = {
  id: "personal-file",
  severity: "warning",
  inCommit: ({ snapshot, surveys, files }) =>
    surveys.flatMap(({ agent }) =>
      agent.personalFiles
        .flatMap((name) => snapshot.named(nameOf(name)).filter((path) => `/${path}`.endsWith(`/${name}`)))
        .filter((path) => snapshot.entry(path))
        .map(
          (path): DraftFinding => ({
            path,
            line: 1,
            subject: "committed",
            agents: files.get(path)?.agents ?? [agent.id],
            explain: (agents) => ({
              what: `${code(nameOf(path))} is meant for one developer, and it is committed.`,
              consequence:
                path.endsWith(".md") && !files.has(path)
                  ? "Everyone who clones the repository gets it."
                  : `It applies to everyone who uses ${listOf(agents, "or")} here.`,
              fix: `Move what the team needs to ${code(nameOf(path).replace(".local.", "."))}, untrack this file and add it to \`.gitignore\`.`,
            }),
          }),
        ),
    ),
};
