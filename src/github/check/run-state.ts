import * as z from "zod";
import { parseJson } from "../../text/json.js";
import { marker, readMarker } from "../marker.js";

const stateSchema = z.object({
  /** The branch that the verdict is for. */
  base: z.string(),
  /** In a stack, the branch under all its layers, whose policy applies. */
  stackBase: z.string().optional(),
  /** What a merge group's run needs to be run again. */
  group: z.object({ baseSha: z.string(), headRef: z.string() }).optional(),
  /** This pull request's own, whatever others on the commit make of the run's. */
  conclusion: z.enum(["success", "neutral", "failure"]).optional(),
  /** Of all that the run shows. Absent when there was no review. */
  digest: z.string().optional(),
  /** Of the fingerprints of its errors and warnings. */
  findingsDigest: z.string().optional(),
  /** Whether the change has a finding, alters what an agent is told, or removes a name that instructions cite. */
  affectsAgents: z.boolean().optional(),
  /** What the Accept button stands for: ids with their amounts, and who may press it. */
  offer: z.object({ to: z.enum(["writers", "others"]), blockers: z.record(z.string(), z.number()) }).optional(),
  acceptedBy: z.string().optional(),
  commentsDue: z.boolean().optional(),
  /** The judge's answers, as `RunAnswers` packs them. */
  judged: z.string().optional(),
});

/** Lives in the run's `output.text`. Only the App can write there, whereas any maintainer can edit its comments. */
export type RunState = z.infer<typeof stateSchema>;

export function stateText(state: RunState): string {
  const hidden = marker("run", [Buffer.from(JSON.stringify(state)).toString("base64url")]);
  return `${hidden}\n\nThe same review runs on your machine with \`context-review diff\`.`;
}

export function readState(text: string | null | undefined): RunState | undefined {
  const [encoded = ""] = readMarker("run", text) ?? [];
  return stateSchema.safeParse(parseJson(Buffer.from(encoded, "base64url").toString())).data;
}
