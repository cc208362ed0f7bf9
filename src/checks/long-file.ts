import { formatNumber, listOf } from "../text/wording.js";
import type { Check } from "./check.js";

const ADVISED_LINES = 200;

export const longFile: Check = {
  id: "long-file",
  severity: "notice",
  followsText: true,
  inCommit: ({ affected }) =>
    affected.flatMap(({ path, blob, loads }) =>
      loads
        .filter(({ startedIn, file }) => startedIn === "" && file.load === "always")
        // Counted as the agent receives it, without stripped comments and front matter.
        .filter(({ file }) => file.text.trimEnd().split("\n").length > ADVISED_LINES)
        .map(({ agent, file }) => ({
          path,
          line: Math.min(ADVISED_LINES + 1, blob.lines.length),
          subject: "length",
          agents: [agent],
          explain: (agents) => ({
            what: `This file has ${formatNumber(blob.lines.length)} lines; the makers of Claude Code advise under ${ADVISED_LINES}.`,
            consequence: `Its ${formatNumber(blob.tokens(file.text))} tokens are in every request of ${listOf(agents)}.`,
            fix: "Move what only some tasks need into a skill or a scoped rule.",
          }),
        })),
    ),
};
