import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import picocolors from "picocolors";
import * as z from "zod";
import { briefReport } from "../report/brief.js";
import { explanationTree } from "../report/explanation.js";
import { headline } from "../report/headline.js";
import { audit } from "../review/audit.js";
import type { Review } from "../review/result.js";
import { review } from "../review/review.js";
import { plural } from "../text/wording.js";
import { compare, treeAt } from "../tree/git-comparison.js";
import { explainAt } from "./explain.js";
import { type Host, packageVersion } from "./host.js";
import { type Options, openRepository, orgPolicyFor } from "./options.js";

const READ_ONLY = { readOnlyHint: true, openWorldHint: false };
const PLAIN = { width: 110, colors: picocolors.createColors(false) };
// An answer lands in the agent's context, which is what this tool is meant to keep small.
const MOST_FINDINGS = 40;

/** Serves the repository's reviews over stdio. Every request of the agent pays for these descriptions: keep them short. */
export async function mcp(host: Host, options: Options): Promise<void> {
  const orgPolicy = await orgPolicyFor(host, options);
  const open = () => openRepository(host, options);
  const optional = (description: string) => z.string().optional().describe(description);
  serveStdio(() => {
    const server = new McpServer({ name: "context-review", version: packageVersion() });
    server.registerTool(
      "review",
      {
        description:
          "Finds faults that this branch brings to agent instructions, skills and settings. Run after editing them.",
        inputSchema: z.object({
          base: optional("Default: the default branch"),
          head: optional("Default: the work tree"),
        }),
        annotations: READ_ONLY,
      },
      async (refs) => {
        const { base, head, ...sides } = await compare(await open(), refs);
        return answer(reviewText(await review(base, head, { ...sides, orgPolicy }), false));
      },
    );
    server.registerTool(
      "audit",
      { description: "Lists their faults, old ones too.", inputSchema: z.object({}), annotations: READ_ONLY },
      async () => answer(reviewText(await audit(await treeAt(await open()), { orgPolicy }), true)),
    );
    server.registerTool(
      "explain",
      {
        description: "Shows which files each agent loads, with tokens.",
        inputSchema: z.object({
          agent: optional("Such as codex"),
          cwd: optional("Start folder"),
          touch: optional("A file being edited"),
        }),
        annotations: READ_ONLY,
      },
      async (asked) => answer(explanationTree(await explainAt(await open(), undefined, asked), PLAIN)),
    );
    return server;
  });
}

function reviewText(result: Review, isAudit: boolean): string {
  const further = result.findings.length - MOST_FINDINGS;
  return [
    `${result.conclusion}: ${headline(result, { audit: isAudit })}`,
    ...briefReport({ ...result, findings: result.findings.slice(0, MOST_FINDINGS) }),
    ...(further > 0 ? [`${plural(further, "further finding")} left out.`] : []),
    ...result.notes,
  ].join("\n");
}

function answer(text: string) {
  return { content: [{ type: "text" as const, text }] };
}
